import type { Exploration, OpenPoint, Taken } from '@rulewright/spec';

/** The branches that are tried within one exploration. */
export const EXPLORATION_BUDGET = 2048;

/** One way through the choices of a run: the given picks, and then the first option of each. */
export class Branch {
  readonly taken: Taken[] = [];
  /** Those of them that are not the first of their point. */
  readonly departures: Taken[] = [];
  /** The number of options at each choice met. */
  readonly widths: number[] = [];
  /** The places of the choices that were a matter of chance. */
  private readonly rolled: number[] = [];
  /** Whom each of `taken` is about. */
  private readonly subjects: string[] = [];

  /** @param preferred - a reading that is taken wherever its point is met */
  constructor(
    readonly picks: readonly number[] = [],
    private readonly preferred?: Taken,
  ) {}

  /** Takes one of the options. */
  pick<T>(options: readonly T[]): T {
    const index = this.picks[this.widths.length] ?? 0;
    this.widths.push(options.length);
    return options[index] as T;
  }

  /** Takes one outcome of a chance. */
  roll(): boolean {
    this.rolled.push(this.widths.length);
    return this.pick([false, true]);
  }

  /** Is equal for branches that differ only in their rolls. */
  get choices(): string {
    const own = this.widths.flatMap((width, n) =>
      width > 1 && !this.rolled.includes(n) ? (this.picks[n] ?? 0) : [],
    );
    return own.join();
  }

  choose<R extends string>(point: OpenPoint<never, R>, subject: string): R {
    const { id } = point;
    const { taken, subjects, preferred } = this;
    const earlier = taken.find((one, n) => one.point === id && subjects[n] === subject);
    if (earlier) return earlier.reading as R;
    const readings = preferred?.point === id ? [preferred.reading] : Object.keys(point.readings);
    const now = { point: id, reading: this.pick(readings) };
    taken.push(now);
    subjects.push(subject);
    if (this.picks[this.widths.length - 1]) this.departures.push(now);
    return now.reading as R;
  }
}

/**
 * Hands `visit` every branch, those with the fewest departures from the reference first, until it
 * returns true. Returns false if the budget ran out before that and before the branches did.
 */
export function searchBranches(budget: number, visit: (branch: Branch) => boolean): boolean {
  const queue: number[][] = [[]];
  let complete = true;
  for (const picks of queue) {
    const branch = new Branch(picks);
    if (visit(branch)) return true;
    for (let depth = picks.length; depth < branch.widths.length && complete; depth++) {
      for (let option = 1; option < (branch.widths[depth] ?? 0) && complete; option++) {
        if (queue.length >= budget) complete = false;
        else queue.push([...picks, ...new Array<number>(depth - picks.length).fill(0), option]);
      }
    }
  }
  return complete;
}

/**
 * The distinct outcomes of an exploration that fit the answer best.
 * @param enter - is told each branch before the work is done on it
 */
export function bestOutcomes<T>(
  { work, misfit, key }: Exploration<T>,
  enter: (branch: Branch) => void,
): { outcomes: { outcome: T; taken: Taken[] }[]; complete: boolean } {
  const best = new Map<string, { outcome: T; taken: Taken[] }>();
  let least = Infinity;
  const complete = searchBranches(EXPLORATION_BUDGET, (branch) => {
    enter(branch);
    const outcome = work();
    const wrong = misfit(outcome);
    if (wrong < least) best.clear();
    least = Math.min(least, wrong);
    const name = key(outcome);
    if (wrong === least && !best.has(name)) best.set(name, { outcome, taken: branch.taken });
    return false;
  });
  return { outcomes: [...best.values()], complete };
}
