import { Chapter } from '@rulewright/spec';
import type { Cell, Core, Direction, Entity, EventBody } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Board } from '../state/board.js';
import { neighbour } from '../state/geometry.js';
import { friends, intend, type Intent } from '../state/move-graph.js';
import type { Events, Tick } from '../state/tick.js';
import { lastRefusal } from './destruction.js';
import { about, eventsOf, failure } from './events/notices.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['migration'] });

export const migrationStart = chapter.clause({
  id: 'migration.start',
  title: 'Starting to migrate',
  echoOf: ['migration.progress'],
  text: () =>
    '`START_MOVE` sets a Core migrating toward the next cell, with progress 1. It reserves ' +
    'nothing, and the Core stays on its cell for now.',
  rule: (_core: Core, direction: Direction): Pick<Core, 'move_direction' | 'move_progress'> => ({
    move_direction: direction,
    move_progress: 1,
  }),
});

export const migrationBlocked = chapter.clause({
  id: 'migration.start-blocked',
  title: 'No start toward a taken cell',
  text: () => '`START_MOVE` fails if, after movement, the next cell has an enemy on it or is full.',
  rule: (
    core: Core,
    occupants: readonly Entity[],
    p: ArenaParameters,
  ): { hostile: boolean; full: boolean } => ({
    hostile: occupants.some((one) => !friends(one, core)),
    full: occupants.length >= p.cellCapacity,
  }),
});

export const coreTerrain = chapter.clause({
  id: 'migration.terrain',
  title: 'Cores need bare ground',
  text: (p) =>
    'A Core neither starts toward nor enters an obstacle or a resource cell' +
    (p.cargoPiles ? ', be it a natural point or a pile.' : '.'),
  rule: (cell: Cell, board: Board): boolean => board.isObstacle(cell) || board.isResource(cell),
  mistakes: { 'lets a Core onto a resource cell': (cell, board) => board.isObstacle(cell) },
});

export const migrationProgress = chapter.clause({
  id: 'migration.progress',
  title: 'A migration goes on by itself',
  when: (p) => p.migrationTicks > 2,
  text: () => 'A migration gains 1 progress in each Tick, unprompted.',
  rule: (progress: number): number => progress + 1,
});

export const migrationArrival = chapter.clause({
  id: 'migration.arrival',
  title: 'The last Tick of a migration',
  text: (p) =>
    (p.migrationTicks > 1
      ? `In Tick ${p.migrationTicks} of a migration the Core tries to move, alone. `
      : 'A migration takes 1 Tick. Once all have started, those Cores try to move, at once and by the rules of Units. ') +
    `Whether ${p.migrationTicks > 1 ? 'it' : 'one'} gets there or not, the migration is over.`,
  /** Whether the Core now tries to move. */
  rule: (progress: number, p: ArenaParameters): boolean => progress >= p.migrationTicks,
});

export const migrationAmongUnits = chapter.clause({
  id: 'migration.among-units',
  title: 'A Core has no right of way',
  when: (p) => p.migrationTicks > 1,
  text: () =>
    "A Core's move resolves together with those of Units, by their rules, with no priority.",
  /** Whether the Core wins a cell that an enemy Unit contests. */
  rule: (_core: Core): boolean => false,
});

export const migrationCancel = chapter.clause({
  id: 'migration.cancel',
  title: 'Cancelling a migration',
  when: (p) => p.migrationTicks > 1,
  text: () => '`CANCEL_MOVE` ends a migration and discards its progress.',
  rule: (action: string): boolean => action === 'CANCEL_MOVE',
});

export const migrationBusy = chapter.clause({
  id: 'migration.busy',
  title: 'A migrating Core is busy',
  when: (p) => p.migrationTicks > 1,
  text: (p) =>
    `A migrating Core can wait${p.coreSelfDestruct ? ', self-destruct' : ''} or cancel. Any ` +
    'other action has no effect, and the migration goes on.',
  /** Whether the action is refused. */
  rule: (action: string): boolean =>
    action !== 'WAIT' && action !== 'SELF_DESTRUCT' && action !== 'CANCEL_MOVE',
});

const lateCancel = chapter.openPoint({
  id: 'open.late-cancel',
  question: 'What does `CANCEL_MOVE` do in the last Tick of a migration?',
  readings: { cancels: 'It prevents the move.', 'too-late': 'It fails with `CORE_NOT_MOVING`.' },
});

const lateAction = chapter.openPoint({
  id: 'open.late-action',
  question: "What becomes of a Core's other actions in the last Tick of a migration?",
  readings: { refused: 'They fail, as in earlier Ticks.', runs: 'They run after the move.' },
});

const towardFriend = chapter.openPoint({
  id: 'open.start-toward-friend',
  question: 'Can a Core start toward a cell that has one friend on it?',
  readings: { starts: 'Yes.', fails: 'No: `CORE_DESTINATION_OCCUPIED`.' },
});

const extraProgress = chapter.openPoint({
  id: 'open.extra-progress',
  needs: ['events'],
  question: 'Is there a `CORE_MOVE_PROGRESS` in the Tick of a start, an arrival or a cancel?',
  readings: { silent: 'No.', sent: 'Yes.' },
});

const refusalCell = chapter.openPoint({
  id: 'open.refusal-cell',
  needs: ['events'],
  question: 'Which cell does an event name that refuses an action in the Tick of an arrival?',
  readings: { left: 'The one that the Core left.', reached: 'The one that it reached.' },
});

const MIGRATION = ['move_direction', 'move_progress'];

/** Takes each migration one Tick further, and returns the moves that are now due. */
export function advanceMigrations(tick: Tick, trace: ArenaTrace): Intent[] {
  const { board } = tick;
  const intents: Intent[] = [];
  for (const core of board.livingCores()) {
    if (!core.move_direction) continue;
    const action = tick.actionOf(core);
    const progress = trace.decide(migrationProgress, core.move_progress ?? 0);
    const arrives = trace.decide(migrationArrival, progress);
    const cancels = trace.decide(migrationCancel, action);
    if (cancels && (!arrives || trace.choose(lateCancel, core.id) === 'cancels')) {
      cancel(core, progress, tick, trace);
      continue;
    }
    trace.cite(arrives ? migrationArrival : migrationProgress, core.id, 'position', ...MIGRATION);
    if (arrives) {
      const destination = neighbour(core.position, core.move_direction);
      for (const { id } of board.at(core.position)) trace.cite(migrationArrival, id, 'position');
      mayReportProgress(core, [progress], tick, trace);
      intents.push(intend(core, destination, trace.decide(coreTerrain, destination, board), board));
      endMigration(core, tick);
    } else {
      core.move_progress = progress;
      tick.tell(core.owner_id, progressEvent(core, progress, trace.parameters));
    }
    const refused = trace.decide(migrationBusy, action);
    if (refused && (!arrives || trace.choose(lateAction, core.id) === 'refused')) {
      tick.busy.add(core.id);
    }
  }
  return intents;
}

export const startMigrationPhase: ArenaPhase = {
  id: 'start-migration',
  run(tick, trace) {
    for (const core of tick.board.livingCores()) {
      const action = tick.actions.get(core.id);
      if (tick.busy.has(core.id)) refuseAction(core, tick, trace);
      else if (action?.type === 'START_MOVE') start(core, action.direction, tick, trace);
      else if (action?.type === 'CANCEL_MOVE') {
        const event = about(core, 'CORE_ACTION_FAILED', { reason_code: 'CORE_NOT_MOVING' });
        tellRefusal(core, event, tick, trace);
      }
    }
  },
};

/** The moves of migrations that take a single Tick, and so have missed the movement phase. */
export function suddenArrivals(tick: Tick, trace: ArenaTrace): Intent[] {
  return tick.board.livingCores().flatMap((core) => {
    if (!core.move_direction || !trace.decide(migrationArrival, core.move_progress ?? 0)) return [];
    const destination = neighbour(core.position, core.move_direction);
    trace.cite(migrationArrival, core.id, 'position', ...MIGRATION);
    endMigration(core, tick);
    return [intend(core, destination, false, tick.board)];
  });
}

function start(core: Core, direction: Direction, tick: Tick, trace: ArenaTrace): void {
  const destination = neighbour(core.position, direction);
  const occupants = tick.board.at(destination);
  const barred = trace.decide(coreTerrain, destination, tick.board);
  const { hostile, full } = trace.decide(migrationBlocked, core, occupants);
  const blocked = hostile || full;
  trace.cite(migrationStart, core.id, 'position', ...MIGRATION);
  if (barred !== blocked)
    trace.cite(barred ? coreTerrain : migrationBlocked, core.id, ...MIGRATION);

  if (barred || blocked || (occupants[0] && trace.choose(towardFriend, core.id) === 'fails')) {
    const reasons = [
      barred && 'CORE_DESTINATION_TERRAIN_BLOCKED',
      hostile && 'CORE_DESTINATION_OCCUPIED',
      full && 'CELL_UNIT_LIMIT',
      !hostile && occupants.length > 0 && 'CORE_DESTINATION_OCCUPIED',
    ];
    tick.tell(core.owner_id, failure(core, 'CORE_MOVE_START_FAILED', reasons, trace));
    if (!tick.settled.has(core.id)) tick.settled.set(core.id, 'not-started');
    return;
  }
  trace.apply(migrationStart, core, direction);
  const progress = core.move_progress ?? 0;
  const values = { destination, progress, required: trace.parameters.migrationTicks };
  tick.tell(core.owner_id, about(core, 'CORE_MOVE_STARTED', { values }));
  mayReportProgress(core, [progress], tick, trace);
}

function cancel(core: Core, progress: number, tick: Tick, trace: ArenaTrace): void {
  trace.cite(migrationCancel, core.id, 'position', ...MIGRATION);
  tick.tell(core.owner_id, about(core, 'CORE_MOVE_CANCELLED'));
  mayReportProgress(core, [progress, core.move_progress ?? 0], tick, trace);
  tick.actions.delete(core.id);
  endMigration(core, tick);
}

function endMigration(core: Core, tick: Tick): void {
  delete core.move_direction;
  delete core.move_progress;
  tick.settled.set(core.id, 'ended');
}

function refuseAction(core: Core, tick: Tick, trace: ArenaTrace): void {
  trace.cite(migrationBusy, core.id, 'hp', 'shield', ...MIGRATION);
  trace.cite(migrationBusy, core.owner_id, 'resources', 'newcomers');
  // The Beacon's phase reports these two, since it has events of its own for them.
  if (['PICKUP_BEACON', 'DROP_BEACON'].includes(tick.actionOf(core))) return;
  tick.actions.delete(core.id);
  tellRefusal(core, alreadyMoving(core), tick, trace);
}

function progressEvent(core: Core, progress: number, p: ArenaParameters): EventBody {
  return about(core, 'CORE_MOVE_PROGRESS', { values: { progress, required: p.migrationTicks } });
}

/** Allows one progress event, with any of these values. */
function mayReportProgress(core: Core, values: number[], tick: Tick, trace: ArenaTrace): void {
  const events = values.map((progress) => progressEvent(core, progress, trace.parameters));
  tick.tell(core.owner_id, () => {
    const sent = events.find((_, n) => trace.choose(extraProgress, `event ${n}`) === 'sent');
    return sent ? [sent] : [];
  });
}

/** What a migrating Core is told about an action that it cannot take. */
export function alreadyMoving(core: Core): EventBody {
  return about(core, 'CORE_ACTION_FAILED', { reason_code: 'CORE_ALREADY_MOVING' });
}

/** An engine may refuse a Core's action before the Core moves, or only after it has died. */
export function tellRefusal(core: Core, refusal: Events, tick: Tick, trace: ArenaTrace): void {
  const left = tick.moved.get(core);
  tick.tell(core.owner_id, () => {
    const died = tick.defeated.has(core.owner_id);
    if (died && trace.choose(lastRefusal, core.id) === 'otherwise') return [];
    const early = left && trace.choose(refusalCell, core.id) === 'left';
    return eventsOf(refusal).map((event) => (early ? { ...event, position: left } : event));
  });
}

/** An engine may also look at the action of a migrating Core before upkeep kills it. */
export function allowEarlyRefusal(core: Core, tick: Tick, trace: ArenaTrace): void {
  const action = tick.actionOf(core);
  if (!core.move_direction || action === 'WAIT') return;
  const event = action === 'CANCEL_MOVE' ? about(core, 'CORE_MOVE_CANCELLED') : alreadyMoving(core);
  tick.tell(core.owner_id, () =>
    trace.choose(lastRefusal, core.id) === 'otherwise' ? [event] : [],
  );
}
