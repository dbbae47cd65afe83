import { type Clause, taking } from '@rulewright/spec';
import type { Board } from '../../state/board.js';
import { byCell, byId, cellKey, distance, neighbour, sameCell } from '../../state/geometry.js';
import type { ArenaParameters } from '../../parameters.js';
import { tierOf, upkeepDue } from '../upkeep.js';
import type { ArenaTrace } from '../../shapes.js';
import { roleOf, vision } from '../../state/stats.js';
import type { Cell, Entity, Player, SeenBeacon, SeenObject, View } from '../../messages/index.js';
import * as clauses from './clauses.js';
import { sightLine } from './sight.js';

/** Whether a player sees a cell, and the clauses that decide it, the most particular last. */
export interface Glance {
  seen: boolean;
  /** Only a corner hides it. */
  flanked: boolean;
  deciding: Clause<ArenaParameters>[];
}

export function glance(
  cell: Cell,
  eyes: readonly Entity[],
  board: Board,
  p: ArenaParameters,
): Glance {
  const near = eyes.filter((eye) => distance(eye.position, cell) <= vision(roleOf(eye), p));
  const sights = near.map((eye) => sightLine(eye.position, cell, (one) => board.isObstacle(one)));
  const seen = sights.includes('clear');
  const flanked = !seen && sights.includes('corner');
  const deciding = [clauses.radius];
  if (flanked) deciding.push(clauses.corner);
  else if (near.some((eye) => !seen || cluttered(eye.position, cell, board))) {
    deciding.push(clauses.lineOfSight);
  }
  return { seen, flanked, deciding };
}

/** Whether anything stands in the rectangle between two cells, where it could be taken to block. */
function cluttered(a: Cell, b: Cell, board: Board): boolean {
  for (let x = Math.min(a[0], b[0]); x <= Math.max(a[0], b[0]); x++) {
    for (let y = Math.min(a[1], b[1]); y <= Math.max(a[1], b[1]); y++) {
      const cell: Cell = [x, y];
      if (sameCell(cell, a) || sameCell(cell, b)) continue;
      if (board.isObstacle(cell) || board.at(cell).length > 0) return true;
    }
  }
  return false;
}

/** A player's living objects, in the order of a view. */
export function eyesOf(player: Player, board: Board): Entity[] {
  const core = board.coreOf(player.id);
  return core ? [core, ...board.unitsOf(player.id).sort(byId)] : [];
}

/**
 * What a player sees of a board.
 * @param shows - whether a flanked obstacle is shown, which is the engine's to choose
 */
export function viewOf(
  player: Player,
  board: Board,
  trace: ArenaTrace,
  shows: (obstacle: Cell) => boolean,
): View {
  const p = trace.parameters;
  const eyes = eyesOf(player, board);
  const exercised = new Set([clauses.status, clauses.counts, clauses.upkeep, clauses.beacon]);
  const look = (cell: Cell): Glance => {
    const result = glance(cell, eyes, board, p);
    for (const clause of result.deciding) exercised.add(clause);
    return result;
  };
  const obstacles = [...board.obstacles.values()].filter((cell) => {
    const { seen, flanked } = glance(cell, eyes, board, p);
    if (flanked) trace.observe(taking(clauses.flankedObstacle, shows(cell) ? 'shown' : 'hidden'));
    return seen || (flanked && shows(cell));
  });
  const piles = [...board.piles.values()].map(({ position }) => position);
  const rich = [...board.points.values(), ...piles.filter((at) => !board.points.has(cellKey(at)))];
  const batches = [
    { kind: 'OBSTACLE' as const, positions: obstacles.sort(byCell) },
    { kind: 'RESOURCE' as const, positions: rich.filter((cell) => look(cell).seen).sort(byCell) },
  ].filter(({ positions }) => positions.length > 0);
  const enemies = [...board.entities.values()]
    .filter(({ owner_id, position }) => owner_id !== player.id && look(position).seen)
    .sort((a, b) => a.kind.localeCompare(b.kind) || byId(a, b));
  const beacon = seenBeacon(board, look(board.beacon.position).seen);

  if (batches.length > 0) exercised.add(clauses.terrain);
  if (enemies.length > 0) {
    for (const one of [clauses.objects, clauses.owners, clauses.order, clauses.noExtraFields])
      exercised.add(one);
  }
  if (enemies.some((one) => roleOf(one) === 'WORKER')) exercised.add(clauses.cargo);
  if (enemies.some((one) => one.kind === 'CORE' && one.move_direction))
    exercised.add(clauses.migration);
  for (const clause of exercised) trace.cite(clause, player.id);

  const population = board.population(player.id);
  const waiting = eyes.length === 0;
  return {
    status: waiting ? 'RESPAWNING' : 'ACTIVE',
    ...(waiting && { respawn_at_tick: player.respawn_at_tick }),
    resources: player.resources,
    population,
    ...(p.upkeep && {
      population_tier: tierOf(population, p),
      upkeep_next_tick: trace.decide(upkeepDue, population),
    }),
    champion_beacon: beacon,
    objects: [...batches, ...[...eyes, ...enemies].map((one) => seenObject(one, player, board, p))],
  };
}

function seenBeacon({ beacon: { position, carrier_id } }: Board, seen: boolean): SeenBeacon {
  if (!seen) return { position };
  return carrier_id ? { position, status: 'CARRIED', carrier_id } : { position, status: 'GROUND' };
}

function seenObject(entity: Entity, viewer: Player, board: Board, p: ArenaParameters): SeenObject {
  const { id, position, hp } = entity;
  const controlled = entity.owner_id === viewer.id;
  if (entity.kind === 'UNIT') {
    const { unit_type, cargo = 0 } = entity;
    const load = controlled && unit_type === 'WORKER' && { cargo };
    return { kind: 'UNIT', id, controlled, position, hp, unit_type, ...load };
  }
  const { shield, move_direction, move_progress } = entity;
  return {
    kind: 'CORE',
    id,
    controlled,
    ...(p.publicCoreOwners && { owner_username: board.ownerOf(entity).username }),
    position,
    hp,
    shield,
    state: move_direction ? 'MOVING' : 'NORMAL',
    ...(move_direction && {
      move_direction,
      move_progress,
      move_required_ticks: p.migrationTicks,
      destination: neighbour(position, move_direction),
    }),
  };
}
