import type { Entity, Input, Player } from '@rulewright/spec-arena-hero/messages';
import { addCore, addUnit } from './entities.js';
import { Grid } from './grid.js';
import { sortedById } from './order.js';
import type { PlayerState, Settings, State } from './state.js';
import { openTile } from './tiles.js';

/** Builds the working state. Sorting here is what frees every phase from the input's order. */
export function loadState(input: Input, settings: Settings): State {
  const { world } = input;
  const { parameters, bounds, steps, views } = settings;
  const things = [world.objects, world.obstacles, world.resources, world.piles];
  const state: State = {
    parameters,
    bounds,
    steps,
    views,
    input,
    tick: world.tick,
    players: sortedById(world.players).map(loadPlayer),
    entities: new Map(),
    tiles: new Grid(things.reduce((sum, { length }) => sum + 2 * length, 0)),
    beacon: { position: world.beacon.position, carrier: undefined, taken: false },
    retiredIds: new Set(world.players.map((player) => player.id)),
    receipts: [],
  };

  for (const cell of world.obstacles) openTile(state, cell).obstacle = true;
  for (const cell of world.resources) openTile(state, cell).point = true;
  for (const pile of world.piles) openTile(state, pile.position).pile += pile.amount;

  const owners = new Map(state.players.map((player) => [player.id, player]));
  for (const entity of sortedById(world.objects)) {
    const owner = owners.get(entity.owner_id);
    if (owner === undefined) {
      throw new Error(`Object ${entity.id} belongs to ${entity.owner_id}, who is not a player.`);
    }
    loadEntity(state, entity, owner);
  }

  const carrierId = world.beacon.carrier_id;
  state.beacon.carrier = carrierId === undefined ? undefined : state.entities.get(carrierId);
  state.beacon.taken = state.beacon.carrier !== undefined;
  return state;
}

function loadPlayer(player: Player): PlayerState {
  return {
    id: player.id,
    username: player.username,
    resources: player.resources,
    respawnAt: player.respawn_at_tick,
    core: undefined,
    units: new Set(),
    slots: {},
    events: [],
  };
}

function loadEntity(state: State, entity: Entity, owner: PlayerState): void {
  const { id, position, hp } = entity;
  if (entity.kind === 'UNIT') {
    addUnit(state, { id, owner, position, hp, type: entity.unit_type, cargo: entity.cargo ?? 0 });
    return;
  }
  const direction = entity.move_direction;
  const migration = direction ? { direction, progress: entity.move_progress ?? 1 } : undefined;
  addCore(state, { id, owner, position, hp, shield: entity.shield, migration });
}
