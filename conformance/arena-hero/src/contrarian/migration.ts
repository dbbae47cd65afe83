import type { Direction } from '@rulewright/spec-arena-hero/messages';
import { cores, occupants, report, terrainBars, type Board, type CorePiece } from './board.js';
import { step } from './grid.js';

const lastTickFreedoms = {
  SPAWN: 'last-tick-spawn',
  REPAIR_SHIELD: 'last-tick-repair',
  HEAL: 'last-tick-heal',
  PICKUP_BEACON: 'last-tick-beacon-action',
  DROP_BEACON: 'last-tick-beacon-action',
  START_MOVE: 'last-tick-start',
} as const;

function inLastTick({ rules }: Board, progress: number): boolean {
  return progress + 1 >= rules.migrationTicks;
}

function reportProgress({ rules }: Board, core: CorePiece, progress: number): void {
  report(core, 'CORE_MOVE_PROGRESS', { values: { progress, required: rules.migrationTicks } });
}

/** Marks the Cores whose action is turned down because they are migrating. */
export function markBusyCores(board: Board): void {
  for (const core of cores(board)) {
    const { type } = core.action;
    if (!core.migration || type === 'WAIT' || type === 'CANCEL_MOVE' || type === 'SELF_DESTRUCT')
      continue;
    core.busy =
      !inLastTick(board, core.migration.progress) ||
      board.choose.refuses(lastTickFreedoms[type], core.id);
  }
}

/** Cancels or advances each migration, ahead of movement. */
export function advanceMigrations(board: Board): void {
  const { choose } = board;
  for (const core of cores(board)) {
    const { migration, id } = core;
    if (!migration) continue;
    const last = inLastTick(board, migration.progress);
    migration.progress++;
    if (
      core.action.type === 'CANCEL_MOVE' &&
      (!last || choose.reading('last-tick-cancel', id) === 'in-time')
    ) {
      if (choose.sends('progress-event-on-cancel', id))
        reportProgress(board, core, migration.progress);
      report(core, 'CORE_MOVE_CANCELLED');
      core.migration = undefined;
      core.action = { type: 'WAIT' };
      core.upheavals.push('cancel');
    } else if (!last || choose.sends('progress-event-in-last-tick', id)) {
      reportProgress(board, core, migration.progress);
    }
  }
}

/** Starts new migrations, and fails each cancel that found nothing to cancel. */
export function startMigrations(board: Board): void {
  for (const core of cores(board)) {
    const { action } = core;
    if (action.type === 'CANCEL_MOVE')
      report(core, 'CORE_ACTION_FAILED', { reason_code: 'CORE_NOT_MOVING' });
    if (action.type === 'START_MOVE' && !core.busy) start(board, core, action.direction);
  }
}

function start(board: Board, core: CorePiece, direction: Direction): void {
  const { rules, choose } = board;
  const destination = step(core.at, direction);
  const there = occupants(board, destination);
  const full = there.length >= rules.cellCapacity;
  const reason = choose.reason(
    'start-failure-reason',
    {
      'core-destination-terrain-blocked': terrainBars(board, core, destination),
      'core-destination-occupied':
        full ||
        there.some(
          (other) => other.side !== core.side || choose.refuses('start-toward-one-friend', core.id),
        ),
      'cell-unit-limit': full,
    },
    core.id,
  );
  if (reason) {
    report(core, 'CORE_MOVE_START_FAILED', { reason_code: reason });
    core.upheavals.push('failed-start');
    return;
  }
  core.migration = { direction, progress: 1 };
  report(core, 'CORE_MOVE_STARTED', {
    values: { destination, progress: 1, required: rules.migrationTicks },
  });
  if (choose.sends('progress-event-on-start', core.id)) reportProgress(board, core, 1);
}

/** Whether migration keeps a Core from serving its Units in this Tick. */
export function isRestricted(board: Board, core: CorePiece, service: 'deposit' | 'heal'): boolean {
  return (
    core.migration !== undefined ||
    core.upheavals.some((upheaval) => board.choose.refuses(`${service}-after-${upheaval}`, core.id))
  );
}

/** Tells a busy Core's owner. It runs last, since a Core that died may keep silent. */
export function reportRefusal({ choose }: Board, core: CorePiece): void {
  if (!core.busy) return;
  const aboutBeacon = core.action.type === 'PICKUP_BEACON' || core.action.type === 'DROP_BEACON';
  if (aboutBeacon && choose.reading('beacon-refusal-event', core.id) === 'beacon-event') return;
  const freedom = core.starved ? 'refusal-from-starved-core' : 'refusal-from-destroyed-core';
  if (core.side.core !== core && !choose.sends(freedom, core.id)) return;
  report(core, 'CORE_ACTION_FAILED', { reason_code: 'CORE_ALREADY_MOVING' });
}
