import { type Charge, copyOf, type Forward, groupBy, same } from '@rulewright/spec';
import { examine, type CaseViolation } from '../cases/examine.js';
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

  constructor(readonly input: unknown) {}

  run(side: Side): Forward<unknown> {
    return remembered(this.runs, side, () => side.forward(this.input));
  }

  /** A side's output as it is once it has been sent as JSON. */
  answer(side: Side): unknown {
    return remembered(this.answers, side, () => copyOf(this.run(side).output));
  }

  isSame([before, after]: Pair): boolean {
    return same(this.run(before).output, this.run(after).output);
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
    return [...found.values()];
  }

  private violations(judge: Side, author: Side): CaseViolation[] | undefined {
    return remembered(
      remembered(this.verdicts, judge, () => new Map()),
      author,
      () => {
        const reply = { kind: 'result', result: this.answer(author) } as const;
        const { violations, judgement } = examine(judge.referee, this.input, reply);
        return judgement?.unjudged ? undefined : violations;
      },
    );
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
