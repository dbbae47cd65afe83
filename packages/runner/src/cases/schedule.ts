import type { Suite } from '@rulewright/spec';
import type { Case, Cases } from './cases.js';
import type { RunOptions } from '../run-options.js';

/** What a run with a time limit keeps back for shrinking and for trying mistakes: this share, up to so many milliseconds. */
const RESERVE = { share: 0.4, most: 20_000 };

/** Which cases a run plays: as many as were asked for, or as there is time for, or its share of those. */
export class Schedule {
  /** The generated cases of all shards together. It is infinite where only time ends the run. */
  count: number;
  private readonly shard: { index: number; count: number };
  /** The milliseconds in which cases may be begun. */
  private readonly time: number;
  private readonly examples: Case[];
  /** The number of the next generated case. */
  private upcoming: number;
  private readonly start = performance.now();

  constructor(
    private readonly cases: Cases,
    suite: Suite,
    { cases: count, time, shard = { index: 1, count: 1 } }: RunOptions,
    deadline = Infinity,
  ) {
    this.count = count ?? (time === undefined ? cases.usual : Infinity);
    this.shard = shard;
    this.examples = cases.examples(suite).filter((_, n) => n % shard.count === shard.index - 1);
    this.upcoming = shard.index - 1;
    const left = Math.max(1, deadline - this.start);
    this.time = left - Math.min(RESERVE.most, left * RESERVE.share);
  }

  /** The next case: an example, and after those a generated one. */
  next(): Case | undefined {
    const example = this.examples.shift();
    if (example) return example;
    const [index] = this.take(1);
    return index === undefined ? undefined : this.cases.generated(index);
  }

  /** The numbers of the next generated cases, lowest first. */
  take(most: number): number[] {
    const taken: number[] = [];
    while (taken.length < most && this.upcoming < this.count && this.spent < 1) {
      taken.push(this.upcoming);
      this.upcoming += this.shard.count;
    }
    return taken;
  }

  /** One more than the highest number that was taken, so that a run of so many cases has them all. */
  get reached(): number {
    return Math.max(0, this.upcoming - this.shard.count + 1);
  }

  /** Whether so many more cases will be over in time, at the pace of those that are done. */
  hasTimeFor(more: number, done: number): boolean {
    return this.spent * (done + more) <= done;
  }

  /** The generated cases that this run will have played, as far as can be told after some. */
  total(done: number): number {
    const share = Math.ceil((this.count - this.shard.index + 1) / this.shard.count);
    const inTime = this.spent > 0 ? Math.ceil(done / Math.min(1, this.spent)) : Infinity;
    return Math.min(share, inTime);
  }

  /** The share of the time that is gone. */
  private get spent(): number {
    return (performance.now() - this.start) / this.time;
  }
}
