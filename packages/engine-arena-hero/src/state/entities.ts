import type { Cell, UnitAction } from '@rulewright/spec-arena-hero/messages';
import type { CoreState, EntityState, State, UnitState } from './state.js';
import { nobody, openTile } from './tiles.js';

const WAIT = Object.freeze({ type: 'WAIT' });

/** The living Cores, in order of their owners' ids. */
export function livingCores(state: State): CoreState[] {
  return state.players.map((player) => player.core).filter((core) => core !== undefined);
}

/** The living Units whose action has this type, in order of id. */
export function unitsDoing(state: State, type: UnitAction['type']): UnitState[] {
  const units: UnitState[] = [];
  for (const entity of state.entities.values()) {
    if (entity.kind === 'UNIT' && entity.action.type === type) units.push(entity);
  }
  return units;
}

/** Puts a Core into the world, with no action. */
export function addCore(
  state: State,
  fields: Omit<CoreState, 'kind' | 'action' | 'restricted' | 'leaving'>,
): CoreState {
  const { id, owner, position, hp, shield, migration } = fields;
  const core: CoreState = {
    kind: 'CORE',
    id,
    owner,
    position,
    hp,
    shield,
    migration,
    restricted: migration !== undefined,
    action: WAIT,
    leaving: false,
  };
  owner.core = core;
  register(state, core);
  return core;
}

/** Puts a Unit into the world, with no action. */
export function addUnit(
  state: State,
  fields: Omit<UnitState, 'kind' | 'action' | 'leaving'>,
): UnitState {
  const { id, owner, type, position, hp, cargo } = fields;
  const unit: UnitState = {
    kind: 'UNIT',
    id,
    owner,
    type,
    position,
    hp,
    cargo,
    action: WAIT,
    leaving: false,
  };
  owner.units.add(unit);
  register(state, unit);
  return unit;
}

/** Puts an entity on another cell. It checks nothing, and leaves the Beacon behind. */
export function moveEntity(state: State, entity: EntityState, to: Cell): void {
  leave(state, entity);
  entity.position = to;
  enter(state, entity);
}

/** Takes an entity out of the world, with no event and no other consequence. */
export function removeEntity(state: State, entity: EntityState): void {
  leave(state, entity);
  state.entities.delete(entity.id);
  state.retiredIds.add(entity.id);
  if (entity.kind === 'UNIT') entity.owner.units.delete(entity);
  else entity.owner.core = undefined;
}

function register(state: State, entity: EntityState): void {
  state.entities.set(entity.id, entity);
  enter(state, entity);
}

function enter(state: State, entity: EntityState): void {
  const tile = openTile(state, entity.position);
  tile.occupants = tile.occupants.length === 0 ? [entity] : [...tile.occupants, entity];
}

function leave(state: State, entity: EntityState): void {
  const tile = openTile(state, entity.position);
  const { occupants } = tile;
  tile.occupants = occupants.length === 1 ? nobody : occupants.filter((each) => each !== entity);
}
