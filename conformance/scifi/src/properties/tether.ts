import { type Exchange, type Law, recordOf, valuesOf } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { distance, rounded, STRETCH_METERS } from '@rulewright/spec-scifi/toolkit';
import { bulk, runaway, snag } from '../generators/motifs/towing.js';
import { commandsOf } from '../generators/scenes/inputs.js';
import { scenes, staged } from '../generators/scenes/stage.js';
import { sentIn } from './outcomes.js';
import { paired, pathOf } from './tracks.js';

/** A tether may snap a tick late, so one that holds must have been too long for these ticks. */
const OVERDUE_TICKS = 3;

/** What became of the first tether of a run. */
interface Fate {
  /** The distance between the centres in each tick. */
  lengths: number[];
  /** Whether it held in the frames after the first move. */
  holds: boolean[];
}

function fateIn(run: Exchange<Scifi>): Fate {
  const { playerId = '', action } = sentIn(run).find((one) => one.action.type === 'grab') ?? {};
  const places = paired(pathOf(run, playerId), pathOf(run, action?.targetId));
  const moved = run.input.steps.findIndex((step) =>
    commandsOf(step).some(({ actions }) => actions.some(({ type }) => type === 'move')),
  );
  const holds = run.answer.steps
    .filter((_, n) => moved >= 0 && n > moved && run.input.steps[n]?.op === 'tick')
    .map(({ towing }) => recordOf(towing)[playerId] !== undefined);
  return { lengths: places.map(([holder, cargo]) => distance(holder, cargo)), holds };
}

export const tether: Law<Scifi> = {
  id: 'law.tether',
  title: 'A tether can snap',
  text: (p) =>
    `An engine whose tether holds a crate so wide that the centres are over ${p.towBreakDistanceMeters} m ` +
    'apart measures between edges. Then a tether snaps when a wall holds the cargo back, or when the ' +
    'cargo drives off. Otherwise none ever could.',
  needs: ['towing'],
  weight: 1,
  inputs: scenes(bulk),
  related: (_, dice, referee) => [snag, runaway].map((motif) => staged(motif, dice, referee)),
  check(runs, referee) {
    const [wide, ...others] = runs.map(fateIn);
    const limit = valuesOf(referee).towBreakDistanceMeters;
    if (!wide || wide.holds.length === 0) return 'idle';
    const last = wide.lengths.slice(-OVERDUE_TICKS);
    const overlong = last.length === OVERDUE_TICKS && Math.min(...last) > limit + STRETCH_METERS;
    if (!overlong || !wide.holds.at(-1)) return 'held';
    // One that still holds at the end, and longer than that, is left to `tow.snaps`.
    if (others.some(({ lengths, holds }) => holds[0] && Math.max(...lengths) > limit))
      return 'held';
    const actual = `holds at ${rounded(Math.min(...last), 2)} m, and is never stretched in another way`;
    return [
      { subject: 'the tether', field: 'length', expected: `snaps beyond ${limit} m`, actual },
    ];
  },
};
