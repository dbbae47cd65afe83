import { referee } from '@rulewright/judge';
import type { Reply } from '@rulewright/protocol';
import type { Referee, Suite } from '@rulewright/spec';
import { type Case, Cases, lawsOf } from './cases.js';
import { featuresOf } from '../engines/negotiate.js';
import { directly, play, violationsIn } from './play.js';
import type { RunOptions } from '../run-options.js';
import type { Counts } from '../shards/shard-report.js';
import { overusedExcuses } from '../verdict/readings.js';
import { Tally } from '../verdict/tally.js';

/** What one case showed. */
export interface PlayedCase {
  /** The id of something that it broke. */
  broken?: string;
  /** The clauses and laws that it counts toward. */
  exercised: string[];
  /** Those that explain its answers. */
  readings: Counts['readings'];
}

/** The cases of a run, to be played one at a time and in any order. It has every feature by default. */
export class CasePlayer {
  /** The generated cases. They are numbered from 0, and the examples come after them. */
  readonly generated: number;
  /** The generated cases and the examples together. */
  readonly length: number;
  private readonly judge: Referee;
  private readonly cases: Cases;
  private readonly examples: Case[];

  constructor(
    private readonly suite: Suite,
    { seed = 1, cases, features }: Pick<RunOptions, 'seed' | 'cases' | 'features'>,
  ) {
    this.judge = referee(suite.edition, features ?? featuresOf(suite.edition), {});
    this.cases = new Cases(this.judge, suite.generators, lawsOf(suite), seed, suite.leastCases);
    this.examples = this.cases.examples(suite);
    this.generated = cases ?? this.cases.usual;
    this.length = this.generated + this.examples.length;
  }

  /** Plays one case against a function. */
  async play(number: number, engine: (input: unknown) => Reply): Promise<PlayedCase> {
    const origin = this.examples[number - this.generated] ?? this.cases.generated(number);
    const played = await play(origin, origin.first.value, directly(engine), this.judge);
    const tally = new Tally([]);
    tally.addCase(origin, played);
    return {
      broken: violationsIn(played)[0]?.id,
      exercised: [...tally.exercised.keys()],
      readings: tally.counts().readings,
    };
  }

  /** The doubts that the readings of these cases raise together. */
  doubts(cases: readonly Pick<PlayedCase, 'readings'>[]): string[] {
    const tally = new Tally([]);
    const none = tally.counts();
    for (const { readings } of cases) tally.absorb({ ...none, readings });
    return overusedExcuses(tally, this.suite.edition);
  }
}
