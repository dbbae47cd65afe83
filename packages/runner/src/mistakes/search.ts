import type { Mistake } from '@rulewright/judge';
import { groupBy, type Referee, type Suite } from '@rulewright/spec';
import { type Cases, lawsOf } from '../cases/cases.js';
import { Tally } from '../verdict/tally.js';
import { Rehearsal } from './rehearsal.js';
import { Trial } from './trial.js';

/** The cases that are searched. */
export interface Source {
  cases: Cases;
  /** Ends the search. */
  stopped(): boolean;
}

/** Plays cases on the rules themselves, for what an engine's own answers have left open. */
export class Search {
  /** What the rules themselves exercised in those cases. */
  readonly tally: Tally;
  private readonly trials = new Map<Mistake, { trial: Trial; tries: number }>();

  /** @param unnoticed - loses each mistake that is noticed */
  constructor(
    suite: Suite,
    private readonly judge: Referee,
    private readonly source: Source,
    private readonly unnoticed: Set<Mistake>,
  ) {
    this.tally = new Tally(lawsOf(suite));
  }

  /**
   * Plays some cases, for as long as anything is sought.
   * @param sought - gives the mistakes that are still looked for, each for at most `most` tries
   * @param ids - of rules that are looked for until they decide something
   */
  async run(
    [from, to]: [number, number],
    most: number,
    sought: () => Mistake[],
    ids: readonly string[] = [],
  ): Promise<void> {
    const { judge, source, trials, tally } = this;
    let open = new Map<string, Mistake[]>();
    const rehearsal = new Rehearsal(
      judge,
      (id) => open.has(id),
      ({ id }) => open.get(id) ?? [],
    );
    for (let index = from; index < to && !source.stopped(); index++) {
      const left = sought().filter((one) => (trials.get(one)?.tries ?? 0) < most);
      if (left.length === 0 && ids.every((id) => tally.exercised.has(id))) return;
      open = groupBy(left, ({ clause }) => clause);
      const origin = source.cases.generated(index);
      const { played, differing } = await rehearsal.play(origin);
      tally.addCase(origin, played);
      for (const [mistake, side] of differing) {
        const { trial = new Trial(mistake, judge), tries = 0 } = trials.get(mistake) ?? {};
        trials.set(mistake, { trial, tries: tries + 1 });
        const violations = await trial.violationsOf(origin, origin.first.value, side);
        if (violations.length > 0) this.unnoticed.delete(mistake);
      }
      // Lets a signal to stop come through.
      if (index % 64 === 63) await new Promise((resolve) => setTimeout(resolve));
    }
  }
}
