import type { Choose, OpenPoint, Taken } from './open-point.js';

/** One way through the choices of a run: the given picks, and then the first option of each. */
export class Branch {
  readonly taken: Taken[] = [];
  /** The number of options at each choice met. */
  readonly widths: number[] = [];
  private readonly answered = new Map<string, string>();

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

  readonly choose: Choose = <R extends string>(point: OpenPoint<never, R>, subject: string): R => {
    const key = `${point.id} ${subject}`;
    let reading = this.answered.get(key);
    if (reading === undefined) {
      reading = this.pick(
        this.preferred?.point === point.id ? [this.preferred.reading] : Object.keys(point.readings),
      );
      this.answered.set(key, reading);
      this.taken.push({ point: point.id, reading });
    }
    return reading as R;
  };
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
