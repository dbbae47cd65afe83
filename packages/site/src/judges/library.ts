import { referee } from '@rulewright/judge';
import type { SpecIndex } from '@rulewright/report';
import { diceFor } from '@rulewright/report/parts';
import { featuresOf, proposalFlaw, UsageError } from '@rulewright/runner/pure';
import { amend, basesOf, type Edition, groupBy, type Suite } from '@rulewright/spec';
import type { Rules } from '../case.js';
import { type Engines, type WrongEngine, wrongEngines } from './wrong-engines.js';

/** The share of an edition's examples from which on a clause counts as routine. */
const ROUTINE = 0.6;
/** With fewer examples than this, a share tells nothing. */
const FEWEST_EXAMPLES = 20;

/** What is known of one edition beside its code. */
export interface Book {
  index: SpecIndex;
  /** The ids of the clauses that are about the form of messages, or that nearly any case meets. */
  routine: Set<string>;
  /** For each clause, the examples in which it has a say. */
  uses: ReadonlyMap<string, readonly unknown[]>;
}

/** The rules of a site, and the engines that play them. */
export class Library {
  private readonly books = new Map<string, Promise<Book>>();

  constructor(
    readonly suites: readonly Suite[],
    private readonly engines: Engines | undefined,
  ) {}

  /** Whether the site has some rules, or can make them. */
  has(rules: Rules): boolean {
    return this.homeOf(rules) !== undefined;
  }

  /** The site's edition that some rules are, or whose parameters they change. */
  homeOf({ ruleset, proposal }: Rules): Suite | undefined {
    const named = (id: string): Suite | undefined =>
      this.suites.find(({ edition }) => edition.id === id);
    const own = named(ruleset);
    // A proposal's file may have been edited since, under the same id.
    return proposal && !proposal.code ? (named(proposal.base) ?? own) : own;
  }

  /** @throws UsageError if the site has no such rules. */
  suiteOf(rules: Rules): Suite {
    const { ruleset: id, proposal } = rules;
    const home = this.homeOf(rules);
    if (!home) {
      const message = `This site does not have the rules of ${id}. "rulewright site" builds one that does.`;
      throw new UsageError(message);
    }
    if (home.edition.id === id || !proposal) return home;
    const { parameters } = proposal;
    const flaw = proposalFlaw(home, { base: home.edition.id, parameters });
    if (flaw) throw new UsageError(flaw.message);
    return amend(home, { id, parameters });
  }

  gameOf(edition: Edition): string {
    return (basesOf(edition).at(-1) ?? edition).id.split('@')[0] ?? '';
  }

  /** The reference engine of some rules, or else their own model. */
  rightEngine(edition: Edition, declared: unknown, roll?: number): (input: unknown) => unknown {
    if (this.engines) return this.engines.referenceEngine(edition, declared);
    const model = referee(edition, featuresOf(edition), declared);
    return (input) => model.forward(input, undefined, diceFor(roll)).output;
  }

  async wrongEngines(rules: Rules): Promise<WrongEngine[]> {
    return wrongEngines(this.suiteOf(rules), (await this.bookOf(rules)).index, this.engines);
  }

  bookOf(rules: Rules): Promise<Book> {
    const { edition } = this.homeOf(rules) ?? this.suiteOf(rules);
    if (!this.books.has(edition.id)) this.books.set(edition.id, load(edition));
    return this.books.get(edition.id) as Promise<Book>;
  }
}

async function load(edition: Edition): Promise<Book> {
  const response = await fetch(new URL(`../rules/${edition.id}/spec.json`, location.href));
  const index = (await response.json()) as SpecIndex;
  const { examples, topics } = index;
  const model = referee(edition, featuresOf(edition), {});
  const uses = groupBy(
    examples.flatMap(({ input }) => [...model.forward(input).exercised]),
    (id) => id,
  );
  const enough = examples.length < FEWEST_EXAMPLES ? Infinity : ROUTINE * examples.length;
  const common = [...uses].flatMap(([id, { length }]) => (length >= enough ? id : []));
  const technical = topics.flatMap((one) => (one.technical ? one.clauses : []));
  return { index, uses, routine: new Set([...common, ...technical]) };
}
