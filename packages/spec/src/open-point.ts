import type { Scoped } from './scope.js';

/** Something that the source leaves open, with every reading that conforms. */
export interface OpenPoint<P = unknown, Reading extends string = string> extends Scoped<P> {
  /** Stable for ever, such as `open.relay`. */
  id: string;
  /** What the source does not say. */
  question: string;
  /** Each reading's name and meaning. The first is the reference engine's. */
  readings: Readonly<Record<Reading, string>>;
  /** A reading that excuses one case, and not nearly all: a run that hardly shows another is inconclusive. */
  excuse?: NoInfer<Reading>;
}

/** One reading of one open point. */
export interface Taken {
  /** The open point's id. */
  point: string;
  /** The reading's name. */
  reading: string;
  /** What it came to this time, where the reading's own words are general. */
  instance?: string;
}

/** Names one reading of a point. */
export function taking<Reading extends string>(
  point: OpenPoint<never, Reading>,
  reading: NoInfer<Reading>,
): Taken {
  return { point: point.id, reading };
}
