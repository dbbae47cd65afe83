import type { Cell } from '@rulewright/spec-arena-hero/messages';
import { isInBounds, neighbour } from '../state/cells.js';
import { moveEntity } from '../state/entities.js';
import { report } from '../state/events.js';
import type { EntityState, State } from '../state/state.js';
import { isObstacle, isResource } from '../state/tiles.js';

/** The reasons that the game has for a failed move. */
export type MoveFailure =
  | 'MOVE_OUT_OF_BOUNDS'
  | 'MOVE_BLOCKED_TERRAIN'
  | 'CORE_DESTINATION_TERRAIN_BLOCKED'
  | 'MOVE_CONTESTED'
  | 'MOVE_SWAP_BLOCKED'
  | 'MOVE_DESTINATION_OCCUPIED'
  | 'MOVE_DEPENDENCY_FAILED'
  | 'CELL_UNIT_LIMIT';

/** One entity's attempt to step to the next cell. It succeeds unless a step sets `failure`. */
export interface Intent {
  readonly mover: EntityState;
  readonly from: Cell;
  readonly to: Cell;
  failure: MoveFailure | undefined;
}

/** Phase: Units that move and Cores that finish a migration all go at once. */
export function resolveMovement(state: State): void {
  state.steps.moveTogether(state, [...state.entities.values()]);
}

/** Resolves the intents of these entities, given in order of id, as one simultaneous move. */
export function moveTogether(state: State, entities: readonly EntityState[]): void {
  const { steps } = state;
  const intents = entities
    .map((entity) => steps.intentOf(state, entity))
    .filter((intent) => intent !== undefined);
  for (const intent of intents) intent.failure = steps.terrainFailure(state, intent);

  // Both checks get the same list, so a claim that fails one of them still counts in the other.
  const claims = intents.filter((intent) => intent.failure === undefined);
  steps.failContested(state, claims);
  steps.failSwaps(state, claims);
  steps.settleMoves(state, intents);

  for (const intent of intents) steps.applyMove(state, intent);
}

/** Where an entity is trying to go in this Tick, if anywhere. */
export function intentOf(state: State, mover: EntityState): Intent | undefined {
  const from = mover.position;
  if (mover.kind === 'UNIT') {
    if (mover.action.type !== 'MOVE') return undefined;
    return { mover, from, to: neighbour(from, mover.action.direction), failure: undefined };
  }
  const { migration } = mover;
  if (migration === undefined || !state.steps.isMigrationDue(state, migration)) return undefined;
  return { mover, from, to: neighbour(from, migration.direction), failure: undefined };
}

/** Whether the terrain of a cell admits an entity. */
export function mayEnter(state: State, mover: EntityState, cell: Cell): boolean {
  return !isObstacle(state, cell) && (mover.kind === 'UNIT' || !isResource(state, cell));
}

/** Why the map alone stops an intent, if it does. */
export function terrainFailure(state: State, { mover, to }: Intent): MoveFailure | undefined {
  const inside = isInBounds(state, to);
  if (inside && state.steps.mayEnter(state, mover, to)) return undefined;
  if (mover.kind === 'CORE') return 'CORE_DESTINATION_TERRAIN_BLOCKED';
  return inside ? 'MOVE_BLOCKED_TERRAIN' : 'MOVE_OUT_OF_BOUNDS';
}

/** Carries out a settled intent and reports it. A migration ends whatever the outcome. */
export function applyMove(state: State, { mover, to, failure }: Intent): void {
  if (mover.kind === 'CORE') mover.migration = undefined;
  if (failure !== undefined) {
    report(state, mover, mover.kind === 'CORE' ? 'CORE_MOVE_FAILED' : 'UNIT_MOVE_FAILED', {
      reason_code: failure,
    });
    return;
  }
  moveEntity(state, mover, to);
  state.steps.carryBeacon(state, mover);
  report(state, mover, mover.kind === 'CORE' ? 'CORE_MOVE_SUCCEEDED' : 'UNIT_MOVE_SUCCEEDED');
}
