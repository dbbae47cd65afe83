import {
  type Carried,
  type Charge,
  type Citation,
  copyOf,
  type Forward,
  groupBy,
  same,
} from '@rulewright/spec';
import { examine, type CaseViolation } from '../cases/examine.js';
import { percentOf } from '../chance/odds.js';
import type { Outcome } from './diff-report.js';
import type { Pair, Side } from './side.js';

/** A value that ends differently under two sides. */
export interface Divergence {
  outcome: Outcome;
  /** The sides whose value is what their judge expected, and was not read from their output. */
  presumed: ('old' | 'new')[];
  /** The clauses that decided it. */
  deciders: string[];
  /** The clause that a report would charge, unless the value only follows from another. */
  charged: string | undefined;
  /** Whether it is part of the game's state, and not only of what players are told. */
  lasting: boolean;
}

export const placeOf = ({ subject, field }: Outcome): string => `${subject}\n${field}`;

function remembered<K, V>(memory: Map<K, V>, key: K, work: () => V): V {
  if (!memory.has(key)) memory.set(key, work());
  return memory.get(key) as V;
}

/** One input, which each side resolves and judges at most once. */
export class Scene {
  private readonly runs = new Map<Side, Forward<unknown>>();
  private readonly answers = new Map<Side, unknown>();
  private readonly verdicts = new Map<Side, Map<Side, CaseViolation[] | undefined>>();

  private readonly translations = new Map<Side, Carried | undefined>();

  /** @param home - the side for which it was made. Without one, no side gets it in other terms */
  constructor(
    readonly input: unknown,
    readonly home?: Side,
  ) {}

  /** The scene in a side's own terms, if those differ. */
  carriedTo(side: Side): Carried | undefined {
    const { home, input } = this;
    if (!home || side === home) return undefined;
    return remembered(this.translations, side, () =>
      home.suite.carry?.(input, home.edition.parameters, side.edition.parameters),
    );
  }

  inputFor(side: Side): unknown {
    return this.carriedTo(side)?.input ?? this.input;
  }

  /** Why a side cannot reach it, even in its own terms. */
  objectionOf(side: Side): string | undefined {
    return side.objection(this.inputFor(side));
  }

  run(side: Side): Forward<unknown> {
    return remembered(this.runs, side, () => side.forward(this.inputFor(side)));
  }

  /** The values that a clause has decided with the game's verbs. */
  deedsOf(id: string, side: Side): Citation[] {
    return this.run(side).citations.filter((one) => one.id === id && one.isDeed);
  }

  /** A side's output as it is once it has been sent as JSON. */
  answer(side: Side): unknown {
    return remembered(this.answers, side, () => copyOf(this.run(side).output));
  }

  isSame([before, after]: Pair): boolean {
    if (this.otherChance([before, after])) return false;
    const [home, away] = this.carriedTo(before) ? [after, before] : [before, after];
    return this.carriedTo(away)
      ? same(this.answerFor(away, home), this.answer(away))
      : same(this.run(before).output, this.run(after).output);
  }

  /** Whether a side's own judge accepts its output. A model of physics may stray from its bounds. */
  isSound(side: Side): boolean {
    return this.violations(side, side)?.length === 0;
  }

  /**
   * Where an outcome of one side is wrong under the other. Outputs that differ only in free choices
   * are alike. There is no list if they differ, and neither could be judged.
   */
  contrast(pair: Pair): Divergence[] | undefined {
    if (this.isSame(pair)) return [];
    const [before, after] = pair;
    const ofOld = this.isSound(before) ? this.violations(after, before) : undefined;
    const ofNew = this.isSound(after) ? this.violations(before, after) : undefined;
    return (ofOld ?? ofNew) && this.divergences(pair, ofOld, ofNew);
  }

  /**
   * The same at a fraction of the cost. It takes each output to be sound, and asks the old side only
   * if what the new one finds is not enough.
   */
  glance(pair: Pair, enough: (found: Divergence[]) => boolean): Divergence[] {
    if (this.isSame(pair)) return [];
    const [before, after] = pair;
    const ofOld = this.violations(after, before);
    const found = this.divergences(pair, ofOld);
    return enough(found) ? found : this.divergences(pair, ofOld, this.violations(before, after));
  }

  private divergences(
    pair: Pair,
    ofOld: CaseViolation[] = [],
    ofNew: CaseViolation[] = [],
  ): Divergence[] {
    const found = new Map<string, Divergence>();
    merge(found, ofOld, 'old');
    merge(found, ofNew, 'new');
    // A judge knows nothing of a clause that only the other side has.
    const citations = found.size > 0 ? pair.flatMap((side) => this.run(side).citations) : [];
    const bySubject = groupBy(citations, ({ subject }) => subject);
    for (const { outcome, deciders } of found.values()) {
      const cited = bySubject
        .get(outcome.subject)
        ?.filter(({ fields }) => fields.includes(outcome.field));
      deciders.push(
        ...(cited ?? [])
          .map(({ id }) => id)
          .filter((id) => pair.some((side) => this.run(side).exercised.has(id))),
      );
    }
    const chance = this.otherChance(pair);
    return [...found.values(), ...(chance ? [chance] : [])];
  }

  /** The first draw whose chance differs. Each side allows the other's outcome of it, so no judge would tell. */
  private otherChance([before, after]: Pair): Divergence | undefined {
    for (const [n, old] of this.run(before).draws.entries()) {
      const { clause, subject, field } = old;
      const fresh = this.run(after).draws[n];
      if (fresh?.clause !== clause || fresh.subject !== subject) return undefined;
      if (fresh.least !== old.least || fresh.most !== old.most) {
        const outcome = {
          subject,
          field: `chance for ${field}`,
          old: percentOf(old),
          new: percentOf(fresh),
        };
        return { outcome, presumed: [], deciders: [clause], charged: clause, lasting: true };
      }
    }
    return undefined;
  }

  private violations(judge: Side, author: Side): CaseViolation[] | undefined {
    return remembered(
      remembered(this.verdicts, judge, () => new Map()),
      author,
      () => {
        const result = this.answerFor(judge, author);
        if (result === undefined) return undefined;
        const reply = { kind: 'result', result } as const;
        const { violations, judgement } = examine(judge.referee, this.inputFor(judge), reply);
        return judgement?.unjudged ? undefined : violations;
      },
    );
  }

  /** One side's output in the terms of another. What a side makes of a carried scene cannot be carried back. */
  private answerFor(judge: Side, author: Side): unknown {
    const [there, here] = [this.carriedTo(judge), this.carriedTo(author)];
    if (here) return same(here.input, there?.input) ? this.answer(author) : undefined;
    return there ? there.output(copyOf(this.answer(author))) : this.answer(author);
  }
}

/** A judge's `expected` may be a range in words, so each side's value is taken from its own output. */
function merge(
  found: Map<string, Divergence>,
  violations: CaseViolation[],
  author: 'old' | 'new',
): void {
  const judge = author === 'old' ? 'new' : 'old';
  for (const violation of violations) {
    for (const [n, { mismatch, suspects }] of chargesOf(violation).entries()) {
      const { subject, field, expected, actual } = mismatch;
      const known = found.get(placeOf(mismatch));
      const decided = suspects.filter((one, rank) => rank === 0 || one.decided);
      found.set(placeOf(mismatch), {
        outcome: {
          subject,
          field,
          [judge]: known ? known.outcome[judge] : expected,
          [author]: actual,
        },
        presumed: known && !known.presumed.includes(judge) ? [] : [judge],
        deciders: [...(known?.deciders ?? []), ...decided.map(({ id }) => id)],
        charged: known?.charged ?? (n === 0 ? violation.id : undefined),
        lasting: violation.reach === 'spreads',
      });
    }
  }
}

function chargesOf({ charges, suspects, detail }: CaseViolation): Charge[] {
  const mismatch = { subject: 'the answer', field: 'schema', expected: 'fits', actual: detail };
  return charges ?? [{ mismatch, suspects }];
}
