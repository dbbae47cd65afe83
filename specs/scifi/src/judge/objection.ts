import { distance } from '../state/compass.js';
import { clearance } from '../state/terrain.js';
import type { ClaimsOf } from '@rulewright/spec';
import type { Scifi } from '../shapes.js';
import type { Input, Point, ScifiParameters, Step, World } from '../messages/index.js';

/** What the judge takes on, far above what a match brings. */
const MOST = { bodies: 100, walls: 200, ticks: 108_000, actions: 64, meters: 10_000 };

const repeats = (ids: string[]): boolean => new Set(ids).size < ids.length;

/** Why the rules say nothing about an input, if they do not. */
export function objection({ world, steps }: Input, claims: ClaimsOf<Scifi>): string | undefined {
  const ticks = steps.reduce((sum, step) => sum + (step.op === 'wait' ? step.ticks : 1), 0);
  const commands = steps.flatMap((step) => (step.op === 'tick' ? (step.commands ?? []) : []));
  if (ticks > MOST.ticks) return `It has more than ${MOST.ticks} ticks.`;
  if (repeats(commands.flatMap(({ actions }) => actions.map(({ id }) => id))))
    return 'Two actions have one id.';
  const players = new Set(world.units.map(({ id }) => id));
  return (
    worldFlaw(world, { ...claims.parameters, ...claims.declared }) ??
    steps.map((step) => stepFlaw(step, players)).find(Boolean)
  );
}

function worldFlaw(world: World, rules: ScifiParameters): string | undefined {
  const { units, objects = [], walls = [], zones = [], widthMeters, heightMeters } = world;
  const bodies = [
    ...units.map((unit) => ({ ...unit, radiusMeters: rules.bodyRadiusMeters })),
    ...objects,
  ];
  const overlapping = <T extends Point & { radiusMeters: number }>(discs: T[]): T[] =>
    discs.filter((a) =>
      discs.some((b) => a !== b && distance(a, b) < a.radiusMeters + b.radiusMeters - 1e-9),
    );

  if (units.length === 0) return 'It has no unit.';
  if (bodies.length > MOST.bodies) return `It has more than ${MOST.bodies} bodies.`;
  if (walls.length + zones.length > MOST.walls)
    return `It has more than ${MOST.walls} walls and zones.`;
  if (Math.max(widthMeters, heightMeters) > MOST.meters)
    return `The arena is over ${MOST.meters} m across.`;
  if (
    widthMeters !== (rules.arenaWidthMeters ?? widthMeters) ||
    heightMeters !== (rules.arenaHeightMeters ?? heightMeters)
  ) {
    return 'The arena is not of the declared size.';
  }
  if (repeats(bodies.map(({ id }) => id))) return 'Two bodies have one id.';
  if (bodies.some(({ id }) => id === '' || id in Object.prototype))
    return 'An id is empty or reserved.';
  if (walls.some(({ width, height }) => Math.min(width, height) <= 0)) return 'A wall has no area.';
  if ([...objects, ...zones].some(({ radiusMeters }) => radiusMeters <= 0))
    return 'A radius is not positive.';
  const stuck = bodies.find((body) => clearance(world, body) < body.radiusMeters - 1e-9);
  if (stuck)
    return `${stuck.id} is in a wall or an edge. Its centre must be ${stuck.radiusMeters} m clear of them.`;
  const [touching, zone] = [overlapping(bodies), overlapping(zones)[0]];
  if (touching.length > 0)
    return `These bodies overlap: ${touching.map(({ id }) => id).join(', ')}.`;
  if (zone) return `The zone at (${zone.x}, ${zone.y}) overlaps another.`;
  const turned = units.find((unit) =>
    [unit.upperBodyFacingDegrees, unit.lowerBodyFacingDegrees].some((one) => one < 0 || one >= 360),
  );
  if (turned) return `A facing of ${turned.id} is not from 0 to under 360.`;
  if ((world.energyRegenPerSecond ?? 0) < 0) return 'Regeneration is negative.';
  const unfit = units.find(
    ({ energyReserve }) => energyReserve < 0 || energyReserve > rules.energyMax,
  );
  return (
    unfit &&
    `${unfit.id} has ${unfit.energyReserve} for its reserve, which must be from 0 to ${rules.energyMax}.`
  );
}

function stepFlaw(step: Step, players: ReadonlySet<string>): string | undefined {
  const commands = step.op === 'tick' ? (step.commands ?? []) : [];
  const named = [...commands.map(({ playerId }) => playerId), ...(step.disconnected ?? [])];
  const stranger = named.find((id) => !players.has(id));
  if (stranger !== undefined) return `A step names ${stranger}, who is no unit.`;
  if (repeats(named)) return 'A player sends two commands for one tick, or one while disconnected.';
  const long = commands.some(({ actions }) => actions.length > MOST.actions);
  return long ? `A command has more than ${MOST.actions} actions.` : undefined;
}
