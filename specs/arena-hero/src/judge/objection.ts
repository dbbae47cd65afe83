import { titleOfType } from '@rulewright/spec';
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
  const buried = world.resources.find((cell) => board.isObstacle(cell));
  const pile = world.piles.find((one) => one.amount < 1 || board.isObstacle(one.position));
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
      [buried !== undefined, `The point at ${buried && cellKey(buried)} is on an obstacle.`],
      [board.points.size < world.resources.length, 'A point is listed twice.'],
      [board.piles.size < world.piles.length, 'A cell has two piles.'],
      [world.piles.length > 0 && !p.cargoPiles, 'It has a pile, which this edition does not.'],
      [
        pile !== undefined,
        `The pile at ${pile && cellKey(pile.position)} is empty or on an obstacle.`,
      ],
    ]) ??
    world.objects.map((one) => aboutObject(one, board, claims)).find(Boolean) ??
    world.players.map((one) => aboutPlayer(one, board, claims)).find(Boolean)
  );
}

/** Says that a number is out of its range, if it is. */
function outOf(what: string, value: number, least: number, most: number): string | undefined {
  if (value >= least && value <= most) return undefined;
  const range =
    most === Infinity ? `at least ${least}` : least < most ? `from ${least} to ${most}` : least;
  return `has ${value} for its ${what}, which must be ${range}`;
}

function aboutObject(entity: Entity, board: Board, claims: ArenaClaims): string | undefined {
  const flaw = flawOf(entity, board, claims);
  if (!flaw) return undefined;
  const owner = board.players.get(entity.owner_id)?.username;
  return `The ${owner ? `${owner} ` : ''}${titleOfType(roleOf(entity))} at ${cellKey(entity.position)} ${flaw}.`;
}

function flawOf(entity: Entity, board: Board, claims: ArenaClaims): string | undefined {
  const p = claims.parameters;
  const { owner_id, position, hp } = entity;
  const mates = board.at(position);
  const core = board.coreOf(owner_id);
  if (!board.players.has(owner_id)) return 'belongs to no player';
  if (core === undefined) return 'has no Core';
  if (board.isObstacle(position)) return 'is on an obstacle';
  if (mates.length > p.cellCapacity)
    return `is one of ${mates.length} objects on a cell that holds ${p.cellCapacity}`;
  if (mates.some((one) => !friends(one, entity))) return 'shares its cell with an enemy';
  const unhealthy = outOf('HP', hp, 1, maxHp(roleOf(entity), p));
  if (unhealthy) return unhealthy;
  if (entity.kind === 'UNIT') {
    const most = entity.unit_type === 'WORKER' ? Math.max(p.harvestYield, p.beaconHarvestYield) : 0;
    return outOf('cargo', entity.cargo ?? 0, 0, most);
  }
  const { shield, move_direction, move_progress = 0 } = entity;
  const cap = claims.decide(beaconShield, board.holdsBeacon(owner_id));
  if (core.id !== entity.id) return "is its player's second Core";
  if (board.points.has(cellKey(position))) return 'is on a natural point';
  const [least, most] = move_direction ? [1, p.migrationTicks - 1] : [0, 0];
  return outOf('shield', shield, 0, cap) ?? outOf('move_progress', move_progress, least, most);
}

function aboutPlayer(player: Player, board: Board, claims: ArenaClaims): string | undefined {
  const waiting = player.respawn_at_tick !== undefined;
  const room = claims.parameters.inheritedStores
    ? Infinity
    : claims.decide(storage, board.population(player.id));
  const flaw =
    waiting === (board.coreOf(player.id) !== undefined)
      ? 'must have a Core or wait for one, and not both'
      : outOf('inventory', player.resources, 0, waiting ? 0 : room);
  return flaw && `The player ${player.username} ${flaw}.`;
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
