import type { Cell, Direction } from '@rulewright/spec-arena-hero/messages';
import { isInBounds, neighbour } from '../state/cells.js';
import { livingCores } from '../state/entities.js';
import { report } from '../state/events.js';
import { byId } from '../state/order.js';
import type { CoreState, Migration, State } from '../state/state.js';
import { occupantsAt } from '../state/tiles.js';

/** Phase: migrations are cancelled or go on, and a migrating Core loses any other action. */
export function advanceMigrations(state: State): void {
  const { steps } = state;
  for (const core of livingCores(state)) {
    if (core.action.type === 'CANCEL_MOVE') steps.cancelMigration(state, core);
    else if (core.migration !== undefined) steps.refuseWhileMigrating(state, core);
    if (core.migration !== undefined) steps.advanceMigration(state, core, core.migration);
  }
}

/** Carries out one `CANCEL_MOVE`. */
export function cancelMigration(state: State, core: CoreState): void {
  if (core.migration === undefined) {
    report(state, core, 'CORE_ACTION_FAILED', { reason_code: 'CORE_NOT_MOVING' });
    return;
  }
  core.migration = undefined;
  report(state, core, 'CORE_MOVE_CANCELLED');
}

/** Turns the action of a migrating Core into `WAIT`, unless it is a self-destruct. */
export function refuseWhileMigrating(state: State, core: CoreState): void {
  if (core.action.type === 'WAIT' || core.action.type === 'SELF_DESTRUCT') return;
  core.action = { type: 'WAIT' };
  report(state, core, 'CORE_ACTION_FAILED', { reason_code: 'CORE_ALREADY_MOVING' });
}

/** Adds one Tick of progress. The last Tick is reported by the move itself. */
export function advanceMigration(state: State, core: CoreState, migration: Migration): void {
  migration.progress += 1;
  if (state.steps.isMigrationDue(state, migration)) return;
  const values = { progress: migration.progress, required: state.parameters.migrationTicks };
  report(state, core, 'CORE_MOVE_PROGRESS', { values });
}

/** Whether a migration, with this Tick's progress counted, makes its move now. */
export function isMigrationDue(state: State, migration: Migration): boolean {
  return migration.progress >= state.parameters.migrationTicks;
}

/** Phase: every `START_MOVE` is tried against the world as movement left it. */
export function startMigrations(state: State): void {
  const { steps } = state;
  const starters: CoreState[] = [];
  for (const core of livingCores(state)) {
    if (core.action.type !== 'START_MOVE') continue;
    steps.startMigration(state, core, core.action.direction);
    starters.push(core);
  }
  // A migration of a single Tick has missed the movement phase, so it gets a round of its own.
  if (state.parameters.migrationTicks <= 1) steps.moveTogether(state, starters.sort(byId));
}

/** Carries out one `START_MOVE`. */
export function startMigration(state: State, core: CoreState, direction: Direction): void {
  const destination = neighbour(core.position, direction);
  const reason_code = state.steps.startFailure(state, core, destination);
  if (reason_code !== undefined) {
    report(state, core, 'CORE_MOVE_START_FAILED', { reason_code });
    return;
  }
  core.migration = { direction, progress: 1 };
  core.restricted = true;
  const values = { destination, progress: 1, required: state.parameters.migrationTicks };
  report(state, core, 'CORE_MOVE_STARTED', { values });
}

/** Why a Core cannot set out for a cell, if there is a reason. */
export function startFailure(state: State, core: CoreState, to: Cell): string | undefined {
  if (!isInBounds(state, to)) return 'CORE_DESTINATION_OUT_OF_BOUNDS';
  if (!state.steps.mayEnter(state, core, to)) return 'CORE_DESTINATION_TERRAIN_BLOCKED';
  const occupants = occupantsAt(state, to);
  if (occupants.some((other) => other.owner !== core.owner)) return 'CORE_DESTINATION_OCCUPIED';
  return occupants.length >= state.parameters.cellCapacity ? 'CELL_UNIT_LIMIT' : undefined;
}
