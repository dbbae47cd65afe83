// What the main thread and its workers say to each other. All of it is plain data.
import type { MessagePort } from 'node:worker_threads';
import type { Reply } from '@rulewright/protocol';
import type { Chance } from '../mistakes/lookout.js';
import type { Attempt } from '../mistakes/noticing.js';
import type { Counts } from '../shards/shard-report.js';

/** All that a worker needs in order to make the same cases as its run, and to judge them alike. */
export interface Terms {
  /** The id of a bundled edition. */
  edition: string;
  /** Those under test. */
  features: string[];
  /** The `parameters` of the engine's handshake. */
  declared: unknown;
  /** The run's. */
  seed: number;
  /** The patterns of `--only`. */
  only: readonly string[] | undefined;
}

/** Some generated cases for a worker to play. */
export interface Batch {
  /** Their numbers. */
  indexes: number[];
  /** As in a `Lookout`. It is absent if mistakes are not watched for. */
  before: number[] | undefined;
  /** Takes lists of {@link Question}s, and gives an {@link Answer} to each. */
  port: MessagePort;
}

/** An input for the engine, which only the main thread talks to. */
export interface Question {
  /** Tells it from the others of its batch. */
  id: number;
  /** The case's number. */
  index: number;
  /** What the engine is to run. */
  input: unknown;
}

/** What came of a {@link Question}. */
export interface Answer {
  /** The question's. */
  id: number;
  /** The engine's. */
  reply: Reply;
}

/** What the sound cases of a {@link Batch} add up to. The main thread plays the others over. */
export interface Passed {
  /** Their numbers. */
  indexes: number[];
  /** What they exercised. */
  counts: Counts;
  /** Where mistakes gave other values in them. */
  chances: Chance[];
}

/** What a worker's module exports. */
export interface Tasks {
  /** Gets ready, so that no batch has to wait for that. */
  prepare(): Promise<void>;
  /** Plays some cases. */
  play(batch: Batch): Promise<Passed>;
  /** Says whether a case would have failed an engine that makes a mistake. */
  notices(attempt: Attempt): Promise<boolean>;
}
