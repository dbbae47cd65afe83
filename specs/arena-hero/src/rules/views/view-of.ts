import type { Clause } from '@rulewright/spec';
import type { Cell, Entity, Player, SeenObject, View } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import type { ArenaTrace } from '../../shapes.js';
import type { Board } from '../../state/board.js';
import { cellKey } from '../../state/geometry.js';
import { roleOf } from '../../state/stats.js';
import { upkeep } from '../upkeep.js';
import {
  coreOwners,
  flankedObstacle,
  viewBeacon,
  viewCargo,
  viewCounts,
  viewLineOfSight,
  viewMigration,
  viewNoExtraFields,
  viewObjects,
  viewOrder,
  viewOwners,
  viewStatus,
  viewTerrain,
  viewUpkeep,
} from './clauses.js';
import { Eyesight } from './sight.js';

/** Names one obstacle in one player's view. */
export function obstacleInView(playerId: string, cell: Cell): string {
  return `${cellKey(cell)} for ${playerId}`;
}

/** What a player sees of a board. */
export function viewOf(player: Player, board: Board, trace: ArenaTrace): View {
  const sight = new Eyesight(player.id, board, trace);
  const deciding = new Set<Clause<ArenaParameters>>([
    viewStatus,
    viewCounts,
    viewUpkeep,
    viewBeacon,
  ]);
  const sees = (cell: Cell): boolean => {
    const line = sight.lineTo(cell);
    if (line === 'corner' || !deciding.has(viewLineOfSight))
      for (const clause of sight.deciding(cell, line)) deciding.add(clause);
    return line === 'clear';
  };
  const seesObstacle = (cell: Cell): boolean => {
    const line = sight.lineTo(cell);
    if (line !== 'corner') return line === 'clear';
    return trace.choose(flankedObstacle, obstacleInView(player.id, cell)) === 'shown';
  };

  const { obstacles, resources } = trace.decide(
    viewTerrain,
    [...board.obstacles.values()].filter(seesObstacle),
    [...board.points.values()].filter(sees),
    [...board.piles.values()].map(({ position }) => position).filter(sees),
  );
  const enemies = [...board.entities.values()].filter(
    ({ owner_id, position }) => owner_id !== player.id && sees(position),
  );
  const objects = trace.decide(viewOrder, [
    { kind: 'OBSTACLE', positions: obstacles },
    { kind: 'RESOURCE', positions: resources },
    ...[...sight.eyes, ...enemies].map((one) => shown(one, player, board, trace)),
  ]);
  const population = board.population(player.id);
  const view = Object.assign(
    {},
    trace.decide(viewStatus, player, sight.eyes.length > 0),
    trace.decide(viewCounts, player, board),
    trace.parameters.upkeep &&
      trace.decide(viewUpkeep, population, trace.decide(upkeep, population)),
    { champion_beacon: trace.decide(viewBeacon, board.beacon, sees(board.beacon.position)) },
    { objects },
    trace.decide(viewNoExtraFields, player),
  ) as View;

  if (obstacles.length + resources.length > 0) deciding.add(viewTerrain);
  for (const enemy of enemies) {
    deciding.add(viewObjects).add(viewOwners).add(viewOrder).add(viewNoExtraFields);
    if (roleOf(enemy) === 'WORKER') deciding.add(viewCargo);
    if (enemy.kind === 'CORE' && enemy.move_direction) deciding.add(viewMigration);
  }
  for (const clause of deciding) trace.cite(clause, player.id);
  return view;
}

function shown(entity: Entity, viewer: Player, board: Board, trace: ArenaTrace): SeenObject {
  const isOwn = entity.owner_id === viewer.id;
  const cargo = entity.kind === 'UNIT' ? (entity.cargo ?? 0) : 0;
  const open = trace.parameters.optionalCoreOwners && entity.kind === 'CORE';
  const reversed = open && trace.choose(coreOwners, viewer.id) === 'otherwise';
  const named = trace.decide(viewOwners, entity) !== reversed;
  return Object.assign(
    {},
    trace.decide(viewObjects, entity, isOwn),
    named && { owner_username: board.ownerOf(entity).username },
    trace.decide(viewCargo, entity, isOwn) && { cargo },
    entity.kind === 'CORE' &&
      entity.move_direction &&
      trace.decide(viewMigration, entity, entity.move_direction),
  );
}
