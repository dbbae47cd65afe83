import { type Figure, recordOf, rowsOf, type Spot } from '@rulewright/spec';
import type { ScifiParameters } from '@rulewright/spec-scifi';
import { ahead, diagonal } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';
import { sideOf } from './arena.js';
import { rayEnd, spotOf, wallOn } from './geometry.js';
import { type Moment, numberOr } from './replay.js';
import { thinned } from './thinned.js';

type Line = Extract<Figure, { points: Spot[] }>;
type Look = Omit<Line, 'points' | 'side'>;

const MOST_TRAIL_POINTS = 30;

const LOOKS = {
  tether: { kind: 'link', name: 'tether' },
  hack: { kind: 'link', stroke: 'dashed', name: 'hack' },
  hit: { kind: 'strike', name: 'hit' },
  siphon: { kind: 'strike', stroke: 'wavy', name: 'siphoned energy' },
  gift: { kind: 'strike', stroke: 'wavy', name: 'given energy' },
  blocked: { kind: 'strike', stroke: 'wavy', stopped: true, name: 'blocked siphon' },
  shot: { kind: 'strike', stroke: 'dotted', name: 'line of fire' },
  hunt: { kind: 'strike', stroke: 'dotted', name: "drone's target" },
} satisfies Record<string, Look>;

/**
 * What happens between the bodies in one step.
 * @param owners - the unit that sent each action, by the action's id
 */
export function traces(
  moment: Moment,
  owners: ReadonlyMap<string, string>,
  p: ScifiParameters,
): Figure[] {
  const { step, result, actors, shots, worlds } = moment;
  const [before, world] = worlds;
  const places = new Map<unknown, Spot>(
    [...world.units, ...(world.objects ?? [])].map((one) => [one.id, spotOf(one)]),
  );
  const sides = new Map<unknown, number>(
    world.units.map(({ id, team }) => [id, sideOf(team, world)]),
  );
  const line = (look: Look, owner: unknown, from?: Spot, to?: Spot): Figure[] =>
    from && to ? [{ ...look, points: [from, to], side: sides.get(owner) }] : [];
  const between = (look: Look, from: unknown, to: unknown): Figure[] =>
    line(look, from, places.get(from), places.get(to));

  const trails = [...before.units, ...(before.objects ?? [])].flatMap((body): Figure[] => {
    const { id } = body;
    const path = [body, ...result.ticks.flatMap((one) => one.units[id] ?? one.objects?.[id] ?? [])];
    const points = thinned(path, MOST_TRAIL_POINTS).map(spotOf);
    const moved = path.some(({ x, y }) => x !== body.x || y !== body.y);
    return moved ? [{ kind: 'trail', points, side: sides.get(id), name: 'path' }] : [];
  });

  // A wait shows no links, so those that the rules still have stand in.
  const links = (['tether', 'hack'] as const).flatMap((kind) => {
    const held =
      step.op === 'wait'
        ? actors.map((one) => [one.id, one[kind]?.targetId])
        : Object.entries(recordOf(kind === 'tether' ? result.towing : result.hacking));
    return held.flatMap(([holder, target]) => between(LOOKS[kind], holder, target));
  });

  const flows = commandsOf(step).flatMap(({ playerId, actions }) =>
    actions.flatMap(({ type, targetPlayerId }, n) => {
      const { outcome, success } = result.frames?.[playerId]?.actionResults?.[n] ?? {};
      const [own, other] = [places.get(playerId), places.get(targetPlayerId)];
      if (type === 'transfer-energy' && success) return line(LOOKS.gift, playerId, own, other);
      if (type !== 'siphon' || !own || !other) return [];
      if (outcome === 'siphoned') return line(LOOKS.siphon, playerId, other, own);
      const end = wallOn(world, own, other) ?? other;
      return outcome === 'blocked' ? line(LOOKS.blocked, playerId, own, end) : [];
    }),
  );

  const landed = result.ticks.flatMap(({ hits = [] }) => hits);
  const hits = landed.flatMap(({ actionId, targetId, position }): Figure[] =>
    position
      ? [{ kind: 'blast', at: spotOf(position), radius: p.droneBlastRadiusMeters, name: 'blast' }]
      : between(LOOKS.hit, owners.get(actionId), targetId),
  );
  const flights = shots
    .filter(({ actionId }) => !landed.some((hit) => hit.actionId === actionId))
    .flatMap(({ ownerId, from, heading, level }) => {
      const wall = level ? wallOn(world, from, ahead(from, heading, diagonal(world))) : undefined;
      const look = wall ? { ...LOOKS.shot, stopped: true } : LOOKS.shot;
      return line(
        look,
        ownerId,
        spotOf(from),
        wall ?? rayEnd({ ...world, walls: [] }, from, heading),
      );
    });

  const drones = rowsOf(result.drones).flatMap(({ x, y, ownerId, targetId }): Figure[] => {
    const at = spotOf({ x: numberOr(x, 0), y: numberOr(y, 0) });
    return [
      { kind: 'body', at, radius: 0, label: 'd', side: sides.get(ownerId), name: 'drone' },
      ...line(LOOKS.hunt, ownerId, at, places.get(targetId)),
    ];
  });
  return [...trails, ...links, ...flows, ...hits, ...flights, ...drones];
}
