// The engines and the judges run in a worker, so that a large case cannot freeze the page.
import type { Suite } from '@rulewright/spec';
import { expose } from 'comlink';
import type { Case, Choice, Rules } from '../case.js';
import { casesIn } from './cases-in.js';
import { Library } from './library.js';
import { resolve, type Resolved } from './resolve.js';
import type { Engines } from './wrong-engines.js';

/** What an edition has to choose from. */
export interface Menu {
  /** The id of the edition whose rulebook has its clauses. */
  book: string;
  game: string;
  /** The JSON Schemas of its input and of a right answer. */
  schemas: { input: object; output: object };
  examples: Choice[];
  /** Each faulty engine, on a scene that shows its mistake, with the rule that it breaks. */
  faults: (Choice & { rule: string })[];
}

/** What a page can ask of its worker. */
export interface Judges {
  /** The site's editions, and the one that the page opens with. */
  editions(): { all: { id: string; game: string }[]; first: string };
  menu(rules: Rules): Promise<Menu>;
  casesIn(text: string, current: string): Choice[];
  resolve(one: Case): Promise<Resolved>;
}

async function menuOf(library: Library, rules: Rules): Promise<Menu> {
  const { edition } = library.suiteOf(rules);
  const { ruleset, proposal } = rules;
  const { examples, topics, clauses, ruleset: book } = (await library.bookOf(rules)).index;
  const topicOf = (id = ''): string =>
    topics.find((one) => one.clauses.includes(id))?.title ?? 'Laws';
  const common = { format: 1, ruleset, proposal } as const;
  return {
    book,
    game: library.gameOf(edition),
    schemas: { input: edition.schemas.input, output: edition.schemas.output },
    examples: examples.map(({ id, title, input, declared, roll, outcome }) => {
      const rule = clauses.find((one) => one.examples.includes(id));
      const name =
        outcome.length === 0 && id.startsWith('case-of-') ? (rule?.title ?? title) : title;
      return {
        id,
        title: name,
        group: topicOf(rule?.id),
        case: { ...common, input, parameters: declared, roll },
      };
    }),
    faults: (await library.wrongEngines(rules)).map(
      ({ id, title, breaks: [rule = ''], witness }) => ({
        ...{ id, title, rule, group: topicOf(rule) },
        case: { ...common, fault: id, input: witness },
      }),
    ),
  };
}

/** One of the editions that a module's default export knows. */
export function editionOf(exported: Suite, id: string): Suite {
  return (
    [exported, ...(exported.family?.() ?? [])].find(({ edition }) => edition.id === id) ?? exported
  );
}

/**
 * Answers the page's questions about some suites.
 * @param first - the place of the one that the page opens with
 */
export function serveJudges(suites: readonly Suite[], first: number, engines?: Engines): void {
  const library = new Library(suites, engines);
  const all = suites.map(({ edition }) => ({ id: edition.id, game: library.gameOf(edition) }));
  const judges: Judges = {
    editions: () => ({ all, first: all[Math.max(0, first)]?.id ?? '' }),
    menu: (rules) => menuOf(library, rules),
    casesIn: (text, current) => casesIn(library, text, current),
    resolve: (one) => resolve(library, one),
  };
  expose(judges);
}
