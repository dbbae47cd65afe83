import type { Film, Plot, Referee, Still } from '@rulewright/spec';
import type { Input, Scifi, ScifiParameters, TickRecord, World } from '@rulewright/spec-scifi';
import { isRunning, rounded } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';
import { arena, sideOf } from './arena.js';
import type { Moment } from './replay.js';
import { sightFigures, sightLines } from './sight.js';
import { thinned } from './thinned.js';
import { traces } from './traces.js';
import { happenings, MOST_STEPS, standing, stepText } from './words.js';

/** The points of one line of the plot. */
const MOST_POINTS = 300;

/** The arena after each step, as an answer has it, and every reserve over time. */
export function film(
  input: Input,
  moments: readonly Moment[],
  p: ScifiParameters,
  { features }: Referee<Scifi>,
): Film {
  const owners = new Map(
    input.steps
      .flatMap(commandsOf)
      .flatMap(({ playerId, actions }) => actions.map(({ id }) => [id, playerId] as const)),
  );
  const shown = moments.slice(0, MOST_STEPS);
  const stills = shown.map((moment, n): Still => {
    const { step, result, actors, worlds, ticks } = moment;
    const [before, time] = ticks;
    // A shield that this step used up is still drawn, so that the hit is seen to land on it.
    const shielded = [...actors, ...(shown[n - 1]?.actors ?? [])]
      .filter(({ pooledShield: shield }) => shield?.strength && isRunning(shield, time + 1))
      .map(({ id }) => id);
    const grid = arena(worlds[1], p, shielded);
    const vision = features.has('vision');
    grid.field.figures.push(
      ...(vision ? sightFigures(moment, p) : []),
      ...traces(moment, owners, p),
    );
    const lines = [
      stepText(step),
      ...happenings(result, before),
      ...standing(result),
      ...(vision ? sightLines(moment) : []),
    ];
    return { title: `After step ${n + 1}, tick ${time}`, grid, lines, time };
  });
  const ticks = shown.flatMap(({ result }) => result.ticks);
  return { stills, plot: energyPlot(input.world, ticks) };
}

function energyPlot(world: World, ticks: readonly TickRecord[]): Plot {
  const series = world.units.map((unit) => {
    const reserves = [unit, ...ticks.map(({ units }) => units[unit.id])];
    const points = reserves.flatMap((body, x) =>
      body ? [{ x, y: rounded(body.energyReserve) }] : [],
    );
    const bends = points.filter(({ y }, n) => y !== points[n - 1]?.y || y !== points[n + 1]?.y);
    return { name: unit.id, side: sideOf(unit.team, world), points: thinned(bends, MOST_POINTS) };
  });
  return { title: 'Energy reserve', unit: 'tick', series };
}
