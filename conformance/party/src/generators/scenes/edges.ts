import type { PartyParameters } from '@rulewright/spec-party';

export type Offset = [across: number, down: number];

/** Offsets at, just inside and just outside of each range, under each way to measure it. */
export function edgesOf({ closeRange, nearRange, farRange }: PartyParameters): Offset[] {
  const [close, near, far] = [closeRange, nearRange, farRange].map(Math.floor) as [
    number,
    number,
    number,
  ];
  /** The longest diagonal within a range. */
  const slant = (range: number): number => Math.floor(range / Math.SQRT2);
  /** The last cell within a range, in a column. */
  const rim = (range: number, across: number): Offset => [
    across,
    Math.floor(Math.sqrt(range ** 2 - across ** 2)),
  ];
  return [
    rim(closeRange, close),
    [close + 1, 0],
    closeRange < close + 0.5 ? [close, rim(closeRange, close)[1] + 1] : [close + 1, 1],
    [near, 0],
    [near + 1, 0],
    [near, 1],
    [slant(nearRange), slant(nearRange)],
    rim(nearRange, Math.min(near, slant(nearRange) + 1)),
    [slant(nearRange) + 1, slant(nearRange)],
    [near, near],
    [far, 0],
    [far + 1, 0],
    [far, 1],
    [slant(farRange), slant(farRange)],
    [slant(farRange) + 1, slant(farRange)],
    [far, far],
  ];
}

/** The last offset that is within a range for every engine: on a diagonal for Close, and else in a row. */
export function justWithin(reach: number): Offset {
  return reach >= Math.SQRT2 && reach < 2 ? [1, 1] : [Math.floor(reach), 0];
}

/** The first offset that is beyond a range for every engine. */
export const justBeyond = (reach: number): Offset => [Math.floor(reach) + 1, 0];
