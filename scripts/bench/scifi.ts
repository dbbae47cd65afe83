import { createArena, createEngine } from '@rulewright/engine-scifi';
import { scifi1 } from '@rulewright/spec-scifi';
import type { Action, Input } from '@rulewright/spec-scifi/messages';
import { batch, compared, medians, type Row, timed } from './measure.js';

const USUAL = { units: 4, rounds: 6 };
/** Each unit has a square of this side, with a wall in it. */
const PLOT_METERS = 10;

/**
 * In each round every unit turns, moves and fires, and then ten ticks pass.
 * @param watched - whether each of those has frames, as on a server, or only the first
 */
function script({ units: count, rounds }: typeof USUAL, watched: boolean): Input {
  const perRow = Math.ceil(Math.sqrt(count));
  const units = Array.from({ length: count }, (_, n) => ({
    id: `unit-${n}`,
    team: n % 2 ? 'red' : 'blue',
    x: ((n % perRow) + 0.5) * PLOT_METERS,
    y: (Math.floor(n / perRow) + 0.5) * PLOT_METERS,
    energyReserve: 100,
    upperBodyFacingDegrees: 0,
    lowerBodyFacingDegrees: 0,
  }));
  const steps = Array.from({ length: rounds }, (_, round): Input['steps'] => {
    const commands = units.map(({ id }, n) => {
      const heading = {
        directionDegrees: (n * 47 + round * 110) % 360,
        directionFrame: 'world' as const,
      };
      const actions = ['aim', 'move', 'project'].map((type): Action => ({
        id: `${type}-${round}`,
        type,
        ...heading,
        ...(type === 'project' && { energyAmount: 0.2 }),
      }));
      return { playerId: id, actions };
    });
    const rest: Input['steps'] = watched
      ? Array.from({ length: 9 }, () => ({ op: 'tick' }))
      : [{ op: 'wait', ticks: 9 }];
    return [{ op: 'tick', commands }, ...rest];
  }).flat();
  const world = {
    widthMeters: perRow * PLOT_METERS,
    heightMeters: Math.ceil(count / perRow) * PLOT_METERS,
    energyRegenPerSecond: 5,
    walls: units.map(({ x, y }) => ({ x: x + 3, y: y - 1, width: 0.5, height: 2 })).slice(0, 4),
    units,
  };
  return { world, steps };
}

/** A server sends each tick's frames, and keeps none. */
function serve({ world, steps }: Input): void {
  const arena = createArena(world, scifi1.parameters);
  for (const step of steps) if (step.op === 'tick') arena.tick(step);
}

export async function scifi(): Promise<Row[]> {
  const engine = createEngine(scifi1.parameters);
  const large = { units: 10 * USUAL.units, rounds: 10 * USUAL.rounds };
  const rows: Row[] = [];
  for (const watched of [false, true]) {
    const cost = (size: typeof USUAL, runs: number): (() => number) => {
      const input = script(size, watched);
      const play = watched ? serve : engine;
      return batch(runs, () => timed(() => play(input)) / (size.units * size.rounds * 10));
    };
    const what = `scifi unit-tick, at 10 × script and units, frames ${watched ? 'in every tick' : 'in one tick of ten'}`;
    rows.push(compared(what, ...(await medians([cost(large, 1), cost(USUAL, 100)], 9, 2)), 2));
  }
  return rows;
}
