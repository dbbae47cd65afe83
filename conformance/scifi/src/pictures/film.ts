import {
  type Figure,
  type Film,
  type Plot,
  recordOf,
  rowsOf,
  type Spot,
  type Still,
} from '@rulewright/spec';
import type {
  Answer,
  AnswerStep,
  Input,
  ScifiParameters,
  TickRecord,
  World,
} from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';
import { arena, type Scans, sideOf } from './arena.js';
import { at, MOST_STEPS, stepText } from './words.js';

/** The points of one trail, and of one line of the plot. */
const MOST_POINTS = { trail: 30, plot: 300 };

/** The arena after each step, as an answer has it, and every reserve over time. */
export function film(input: Input, answer: Answer, p: ScifiParameters): Film {
  const results = answer.steps.slice(0, Math.min(input.steps.length, MOST_STEPS));
  const owners = new Map(
    input.steps
      .flatMap(commandsOf)
      .flatMap(({ playerId, actions }) => actions.map(({ id }) => [id, playerId] as const)),
  );
  let [world, time] = [input.world, 0];
  const stills = results.map((result, n): Still => {
    const before = world;
    world = worldAfter(before, result);
    time += result.ticks.length;
    const grid = arena(world, p, scansIn(result));
    grid.field.figures.push(...traces(before, world, result, owners, p));
    const asked = input.steps.slice(n, n + 1).map(stepText);
    return {
      title: `After step ${n + 1}, tick ${time}`,
      grid,
      lines: [...asked, ...news(result)],
      time,
    };
  });
  const ticks = results.flatMap((result) => result.ticks);
  return { stills, plot: energyPlot(input.world, ticks) };
}

const numberOr = (value: unknown, otherwise: number): number =>
  typeof value === 'number' ? value : otherwise;

/** What the answer leaves out stays as it was. A wait has no frames, and so no facings. */
function worldAfter(world: World, { ticks, frames }: AnswerStep): World {
  const last = ticks.at(-1);
  return {
    ...world,
    units: world.units.map((unit) => {
      const { x, y, energyReserve } = { ...unit, ...last?.units[unit.id] };
      const self = recordOf(frames?.[unit.id]?.self);
      return {
        ...unit,
        x,
        y,
        energyReserve,
        upperBodyFacingDegrees: numberOr(self.upperBodyFacingDegrees, unit.upperBodyFacingDegrees),
        lowerBodyFacingDegrees: numberOr(self.lowerBodyFacingDegrees, unit.lowerBodyFacingDegrees),
      };
    }),
    objects: world.objects?.map((one) => {
      const { x, y } = { ...one, ...last?.objects?.[one.id] };
      return { ...one, x, y };
    }),
  };
}

function scansIn({ frames = {} }: AnswerStep): Scans {
  return new Map(
    Object.entries(frames).flatMap(([id, { self }]) => {
      const { activeVisionArcDegrees: arc, activeVisionRangeMeters: range } = self;
      return typeof arc === 'number' && typeof range === 'number' ? [[id, { arc, range }]] : [];
    }),
  );
}

/** Trails, tethers and links, hits, blasts and drones. */
function traces(
  before: World,
  world: World,
  result: AnswerStep,
  owners: ReadonlyMap<string, string>,
  p: ScifiParameters,
): Figure[] {
  const bodies = [...world.units, ...(world.objects ?? [])];
  const sides = new Map<unknown, number>(
    world.units.map(({ id, team }) => [id, sideOf(team, world)]),
  );
  const between = (kind: 'link' | 'strike', from: unknown, to: unknown): Figure[] => {
    const ends = [from, to].flatMap((id) => bodies.find((one) => one.id === id) ?? []);
    return ends.length === 2 ? [{ kind, points: ends.map(spotOf), side: sides.get(from) }] : [];
  };
  const trails = before.units.flatMap((unit): Figure[] => {
    const path = [unit, ...result.ticks.flatMap(({ units }) => units[unit.id] ?? [])];
    const points = thinned(path, MOST_POINTS.trail).map(spotOf);
    const moved = path.some(({ x, y }) => x !== unit.x || y !== unit.y);
    return moved ? [{ kind: 'trail', points, side: sides.get(unit.id) }] : [];
  });
  const links = [result.towing, result.hacking]
    .flatMap((held) => Object.entries(recordOf(held)))
    .flatMap(([holder, target]) => between('link', holder, target));
  const hits = result.ticks
    .flatMap(({ hits = [] }) => hits)
    .flatMap(({ actionId, targetId, position }): Figure[] =>
      position
        ? [{ kind: 'blast', at: spotOf(position), radius: p.droneBlastRadiusMeters }]
        : between('strike', owners.get(actionId), targetId),
    );
  const drones = rowsOf(result.drones).map(({ x, y, ownerId }): Figure => {
    const place = spotOf({ x: numberOr(x, 0), y: numberOr(y, 0) });
    return { kind: 'body', at: place, radius: 0, label: 'd', side: sides.get(ownerId) };
  });
  return [...trails, ...links, ...hits, ...drones];
}

function news({ frames = {}, ticks }: AnswerStep): string[] {
  const results = Object.entries(frames).flatMap(([id, { actionResults = [] }]) =>
    actionResults.length > 0
      ? [`→ ${id}: ${actionResults.map(({ outcome }) => outcome).join(', then ')}`]
      : [],
  );
  const hits = ticks
    .flatMap(({ hits = [] }) => hits)
    .map(({ actionId, targetId = 'nobody', position }) =>
      position ? `→ ${actionId} blows up at ${at(position)}` : `→ ${actionId} hits ${targetId}`,
    );
  return [...results.sort(), ...hits];
}

function energyPlot(world: World, ticks: readonly TickRecord[]): Plot {
  const series = world.units.map((unit) => {
    const reserves = [unit, ...ticks.map(({ units }) => units[unit.id])];
    const points = reserves.flatMap((body, x) =>
      body ? [{ x, y: rounded(body.energyReserve) }] : [],
    );
    const bends = points.filter(({ y }, n) => y !== points[n - 1]?.y || y !== points[n + 1]?.y);
    return {
      name: unit.id,
      side: sideOf(unit.team, world),
      points: thinned(bends, MOST_POINTS.plot),
    };
  });
  return { title: 'Energy reserve', unit: 'tick', series };
}

function spotOf({ x, y }: Spot): Spot {
  return { x: rounded(x), y: rounded(y) };
}

/** Evenly spaced items, the first and the last among them. */
function thinned<T>(items: readonly T[], most: number): T[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, n) => n % stride === 0 || n === items.length - 1);
}
