import type { Cell, Entity, Player, World } from '@rulewright/spec-arena-hero/messages';
import { byCell, copyCell } from '../state/cells.js';
import type { EntityState, PlayerState, State, Tile } from '../state/state.js';

/** The world for the next Tick, in an order that owes nothing to the input's. It shares nothing with the input. */
export function writeWorld(state: State): World {
  const { position, carrier } = state.beacon;
  const terrain = state.tiles
    .values()
    .filter((tile) => tile.obstacle || tile.point || tile.pile > 0)
    .sort((a, b) => byCell(a.position, b.position));
  const cellOf = (tile: Tile): Cell => copyCell(tile.position);
  const objects: Entity[] = [];
  for (const entity of state.entities.values()) objects.push(writeEntity(entity));
  return {
    tick: state.tick + 1,
    obstacles: terrain.filter((tile) => tile.obstacle).map(cellOf),
    resources: terrain.filter((tile) => tile.point).map(cellOf),
    piles: terrain
      .filter((tile) => tile.pile > 0)
      .map((tile) => ({ position: cellOf(tile), amount: tile.pile })),
    beacon: { position: copyCell(position), ...(carrier && { carrier_id: carrier.id }) },
    players: state.players.map(writePlayer),
    objects,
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
    const { type: unit_type, cargo } = entity;
    return unit_type === 'WORKER'
      ? { kind: 'UNIT', id, owner_id, position, hp, unit_type, cargo }
      : { kind: 'UNIT', id, owner_id, position, hp, unit_type };
  }
  const core: Entity = { kind: 'CORE', id, owner_id, position, hp, shield: entity.shield };
  if (entity.migration !== undefined) {
    core.move_direction = entity.migration.direction;
    core.move_progress = entity.migration.progress;
  }
  return core;
}
