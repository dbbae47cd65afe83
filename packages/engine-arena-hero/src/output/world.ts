import type { Entity, Player, World } from '@rulewright/spec-arena-hero/wire';
import { byCell, copyCell } from '../state/cells.js';
import { byId } from '../state/entities.js';
import type { EntityState, PlayerState, State, Tile } from '../state/state.js';

/** The world for the next Tick, with every list sorted. It shares nothing with the input. */
export function writeWorld(state: State): World {
  const { position, carrier } = state.beacon;
  const tiles = state.tiles.values();
  const where = (test: (tile: Tile) => boolean): Tile[] =>
    tiles.filter(test).sort((a, b) => byCell(a.position, b.position));
  return {
    tick: state.tick + 1,
    obstacles: where((tile) => tile.obstacle).map((tile) => copyCell(tile.position)),
    resources: where((tile) => tile.point).map((tile) => copyCell(tile.position)),
    piles: where((tile) => tile.pile > 0).map((tile) => ({
      position: copyCell(tile.position),
      amount: tile.pile,
    })),
    beacon: { position: copyCell(position), ...(carrier && { carrier_id: carrier.id }) },
    players: state.players.map(writePlayer),
    objects: [...state.entities.values()].sort(byId).map(writeEntity),
  };
}

function writePlayer({ id, username, resources, respawnAt }: PlayerState): Player {
  const waiting = respawnAt !== undefined && { respawn_at_tick: respawnAt };
  return { id, username, resources, ...waiting };
}

function writeEntity(entity: EntityState): Entity {
  const { id, hp } = entity;
  const owner_id = entity.owner.id;
  const position = copyCell(entity.position);
  if (entity.kind === 'UNIT') {
    const unit: Entity = { kind: 'UNIT', id, owner_id, position, hp, unit_type: entity.type };
    if (entity.type === 'WORKER') unit.cargo = entity.cargo;
    return unit;
  }
  const core: Entity = { kind: 'CORE', id, owner_id, position, hp, shield: entity.shield };
  if (entity.migration !== undefined) {
    core.move_direction = entity.migration.direction;
    core.move_progress = entity.migration.progress;
  }
  return core;
}
