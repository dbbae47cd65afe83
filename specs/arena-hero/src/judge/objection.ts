import { Board } from '../state/board.js';
import { cellKey, sameCell } from '../state/geometry.js';
import { beaconShield } from '../rules/beacon.js';
import { friends } from '../state/move-graph.js';
import { storage } from '../rules/storage.js';
import type { ArenaClaims } from '../shapes.js';
import { maxHp, roleOf } from '../state/stats.js';
import type { Declared, Entity, Input, Player } from '../messages/index.js';
import { EVENT_TYPES, isEventType } from './events/kinds.js';

/** The model is written to be read, and its time grows with the square of a world's size. */
const MAX_OBJECTS = 5000;

/** Why the rules say nothing about an input: they cannot reach its world. */
export function objection({ world, plans }: Input, claims: ArenaClaims): string | undefined {
  const p = claims.parameters;
  if (world.objects.length > MAX_OBJECTS) return `It has more than ${MAX_OBJECTS} objects.`;
  const board = new Board(world);
  const { beacon } = world;
  const carried = beacon.carrier_id !== undefined;
  const carrier = board.carrier();
  return (
    firstOf([
      [world.tick < 1, 'Its Tick is below 1.'],
      [board.entities.size < world.objects.length, 'Two objects have one id.'],
      [board.players.size < world.players.length, 'Two players have one id.'],
      [plans.some(({ player_id }) => !board.players.has(player_id)), 'A plan is from no player.'],
      [
        carried && !(carrier && sameCell(carrier.position, beacon.position)),
        'The Beacon is not with its carrier.',
      ],
      [board.isObstacle(beacon.position), 'The Beacon is on an obstacle.'],
      [world.resources.some((cell) => board.isObstacle(cell)), 'A point is on an obstacle.'],
      [board.points.size < world.resources.length, 'A point is listed twice.'],
      [board.piles.size < world.piles.length, 'A cell has two piles.'],
      [world.piles.length > 0 && !p.cargoPiles, 'It has a pile, which this edition does not.'],
      [
        world.piles.some((one) => one.amount < 1 || board.isObstacle(one.position)),
        'A pile is empty or on an obstacle.',
      ],
    ]) ??
    world.objects.map((one) => aboutObject(one, board, claims)).find(Boolean) ??
    world.players.map((one) => aboutPlayer(one, board, claims)).find(Boolean)
  );
}

function aboutObject(entity: Entity, board: Board, claims: ArenaClaims): string | undefined {
  const p = claims.parameters;
  const { owner_id, position, hp } = entity;
  const mates = board.at(position);
  const core = board.coreOf(owner_id);
  const common = firstOf([
    [!board.players.has(owner_id), 'An object belongs to no player.'],
    [core === undefined, 'A Unit has no Core.'],
    [board.isObstacle(position), 'An object is on an obstacle.'],
    [mates.length > p.cellCapacity, 'A cell is overfull.'],
    [mates.some((one) => !friends(one, entity)), 'Enemies share a cell.'],
    [hp < 1 || hp > maxHp(roleOf(entity), p), "An object's HP is out of range."],
  ]);
  if (common) return common;
  if (entity.kind === 'UNIT') {
    const most = entity.unit_type === 'WORKER' ? Math.max(p.harvestYield, p.beaconHarvestYield) : 0;
    const { cargo = 0 } = entity;
    return firstOf([[cargo < 0 || cargo > most, "A Unit's cargo is out of range."]]);
  }
  const { shield, move_direction, move_progress = 0 } = entity;
  const cap = claims.decide(beaconShield, board.holdsBeacon(owner_id));
  const underWay = move_progress >= 1 && move_progress < p.migrationTicks;
  return firstOf([
    [core?.id !== entity.id, 'A player has two Cores.'],
    [board.points.has(cellKey(position)), 'A Core is on a natural point.'],
    [shield < 0 || shield > cap, "A Core's shield is out of range."],
    [move_direction ? !underWay : move_progress !== 0, "A Core's progress is out of range."],
  ]);
}

function aboutPlayer(player: Player, board: Board, claims: ArenaClaims): string | undefined {
  const waiting = player.respawn_at_tick !== undefined;
  const room = claims.parameters.inheritedStores
    ? Infinity
    : claims.decide(storage, board.population(player.id));
  const most = waiting ? 0 : room;
  return firstOf([
    [
      waiting === (board.coreOf(player.id) !== undefined),
      'A player must have a Core or wait for one, and not both.',
    ],
    [player.resources < 0 || player.resources > most, "A player's inventory is out of range."],
  ]);
}

function firstOf(checks: [boolean, string][]): string | undefined {
  return checks.find(([wrong]) => wrong)?.[1];
}

/** Why an engine cannot declare this. */
export function refuse({ bounds, eventTypes }: Declared): string | undefined {
  const [min, max] = bounds ?? [-Infinity, Infinity];
  if (min > 0 || max < 0 || max - min + 1 < 64)
    return '`bounds` must include 0 and span at least 64 cells, as [-32, 31] does.';
  if (eventTypes?.length === 0)
    return '`eventTypes` is empty. Name at least one type, or do not claim the feature `events`.';
  const unknown = eventTypes?.find((type) => !isEventType(type));
  if (unknown === undefined) return undefined;
  const types = EVENT_TYPES.toSorted().join(', ');
  return `\`eventTypes\` names "${unknown.slice(0, 200)}", which is no event type of the game. Choose from ${types}.`;
}
