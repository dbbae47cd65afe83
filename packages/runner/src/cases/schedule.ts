import type { Suite } from '@rulewright/spec';
import type { Case, Cases } from './cases.js';
import type { RunOptions } from '../run-options.js';

/** What a run with a time limit keeps back for shrinking and for trying mistakes: this share, up to so many milliseconds. */
const RESERVE = { share: 0.4, most: 20_000 };

/** Which cases a run plays: as many as were asked for, or as there is time for, or its share of those. */
export class Schedule {
  /** The generated cases of all shards together. It is infinite where only time ends the run. */
  readonly count: number;
  private readonly shard: { index: number; count: number };
  /** The milliseconds in which cases may be begun. */
  private readonly time: number;
  private readonly start = performance.now();

  constructor(
    private readonly cases: Cases,
    private readonly suite: Suite,
    { cases: count, time, shard = { index: 1, count: 1 } }: RunOptions,
    deadline = Infinity,
  ) {
    this.count = count ?? (time === undefined ? cases.usual : Infinity);
    this.shard = shard;
    const left = Math.max(1, deadline - this.start);
    this.time = left - Math.min(RESERVE.most, left * RESERVE.share);
  }

  /** The examples, and then the generated cases in the order of their numbers. */
  *queue(): Generator<Case, void> {
    const { index: own, count: stride } = this.shard;
    yield* this.cases.examples(this.suite).filter((_, n) => n % stride === own - 1);
    for (let index = own - 1; index < this.count && this.spent < 1; index += stride) {
      yield this.cases.generated(index);
    }
  }

  /** Whether the cases in flight will be over in time, at the pace of those that are done. */
  hasTimeFor(playing: number, done: number): boolean {
    return done <= playing || this.spent * (done + playing) <= done;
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
