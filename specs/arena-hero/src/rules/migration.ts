import { Chapter } from '@rulewright/spec';
import type { Board } from '../state/board.js';
import { send, silentOr, tell, under, type Way } from './events/expectation.js';
import { about, failure, holding } from './events/failure.js';
import { neighbour, sameCell } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Cell, Core, Direction, EventBody } from '../messages/index.js';
import { friends, intend, type Intent } from '../state/move-graph.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['migration'] });

export const start = chapter.clause({
  id: 'migration.start',
  text: () =>
    '`START_MOVE` sets a Core migrating toward the next cell, with progress 1. It reserves ' +
    'nothing, and the Core stays on its cell for now.',
});

const startBlocked = chapter.clause({
  id: 'migration.start-blocked',
  text: () => '`START_MOVE` fails if, after movement, the next cell has an enemy on it or is full.',
});

export const coreTerrain = chapter.clause({
  id: 'migration.terrain',
  text: (p) =>
    'A Core neither starts toward nor enters an obstacle or a resource cell' +
    (p.cargoPiles ? ', be it a natural point or a pile.' : '.'),
  rule: (cell: Cell, board: Board): boolean => board.isObstacle(cell) || board.isResource(cell),
});

export const progress = chapter.clause({
  id: 'migration.progress',
  when: (p) => p.migrationTicks > 2,
  text: () => 'A migration gains 1 progress in each Tick, unprompted.',
});

export const arrival = chapter.clause({
  id: 'migration.arrival',
  text: (p) =>
    (p.migrationTicks > 1
      ? `In Tick ${p.migrationTicks} of a migration the Core tries to move, alone. `
      : 'A migration takes 1 Tick. Once all have started, those Cores try to move, at once and by the rules of Units. ') +
    `Whether ${p.migrationTicks > 1 ? 'it' : 'one'} gets there or not, the migration is over.`,
});

export const sameGraph = chapter.clause({
  id: 'migration.among-units',
  when: (p) => p.migrationTicks > 1,
  text: () =>
    "A Core's move resolves together with those of Units, by their rules, with no priority.",
});

const cancel = chapter.clause({
  id: 'migration.cancel',
  when: (p) => p.migrationTicks > 1,
  text: () => '`CANCEL_MOVE` ends a migration and discards its progress.',
});

export const busy = chapter.clause({
  id: 'migration.busy',
  when: (p) => p.migrationTicks > 1,
  text: (p) =>
    `A migrating Core can wait${p.coreSelfDestruct ? ', self-destruct' : ''} or cancel. Any ` +
    'other action has no effect, and the migration goes on.',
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

const STATE = ['move_direction', 'move_progress'];

function progressed(core: Core, reached: number, p: ArenaParameters): EventBody {
  const values = { progress: reached, required: p.migrationTicks };
  return about(core, 'CORE_MOVE_PROGRESS', { values });
}

function mayReportProgress(core: Core, values: number[], tick: Tick, trace: ArenaTrace): void {
  const ways = values.flatMap((value) => send(progressed(core, value, trace.parameters)));
  tell(tick, trace, core.owner_id, silentOr(extraProgress, ways));
}

function halt(core: Core, tick: Tick): void {
  delete core.move_direction;
  delete core.move_progress;
  tick.settled.set(core.id, 'ended');
}

/** Takes each migration one Tick further, and returns the moves that are now due. */
export function arrivals(tick: Tick, trace: ArenaTrace): Intent[] {
  const { board } = tick;
  const intents: Intent[] = [];
  for (const core of board.livingCores()) {
    if (!core.move_direction) continue;
    const reached = (core.move_progress ?? 0) + 1;
    const due = reached >= trace.parameters.migrationTicks;
    const type = tick.actions.get(core.id)?.type ?? 'WAIT';
    const destination = neighbour(core.position, core.move_direction);

    if (type === 'CANCEL_MOVE' && (!due || trace.choose(lateCancel, core.id) === 'cancels')) {
      trace.cite(cancel, core.id, 'position', ...STATE);
      tell(tick, trace, core.owner_id, send(about(core, 'CORE_MOVE_CANCELLED')));
      mayReportProgress(core, [reached, reached - 1], tick, trace);
      tick.actions.delete(core.id);
      halt(core, tick);
      continue;
    }
    trace.cite(due ? arrival : progress, core.id, 'position', ...STATE);
    if (due) {
      for (const { id } of board.at(core.position)) trace.cite(arrival, id, 'position');
      mayReportProgress(core, [reached], tick, trace);
      intents.push(intend(core, destination, trace.decide(coreTerrain, destination, board), board));
      halt(core, tick);
    } else {
      core.move_progress = reached;
      tell(tick, trace, core.owner_id, send(progressed(core, reached, trace.parameters)));
    }
    const allowed = type === 'WAIT' || type === 'CANCEL_MOVE' || type === 'SELF_DESTRUCT';
    if (!allowed && (!due || trace.choose(lateAction, core.id) === 'refused')) {
      tick.busy.add(core.id);
    }
  }
  return intents;
}

/** What a migrating Core is told about an action that it cannot take. */
export function alreadyMoving(core: Core): EventBody {
  return about(core, 'CORE_ACTION_FAILED', { reason_code: 'CORE_ALREADY_MOVING' });
}

/** An engine may refuse a Core's action before the Core moves, and so name the cell that it left. */
export function onEitherCell(core: Core, ways: Way[], { input }: Tick): Way[] {
  const position = input.world.objects.find(({ id }) => id === core.id)?.position;
  if (!position || sameCell(position, core.position)) return ways;
  const early = ways.map((way) => ({
    ...way,
    events: way.events.map((one) => ({ ...one, position })),
  }));
  return [...early, ...under(refusalCell, 'reached', ways)];
}

export const startMigration: ArenaPhase = {
  id: 'start-migration',
  run(tick, trace) {
    for (const core of tick.board.livingCores()) {
      const action = tick.actions.get(core.id);
      if (tick.busy.has(core.id)) refuse(core, tick, trace);
      else if (action?.type === 'START_MOVE') begin(core, action.direction, tick, trace);
      else if (action?.type === 'CANCEL_MOVE') {
        const ways = failure(core, 'CORE_ACTION_FAILED', ['CORE_NOT_MOVING']);
        tell(tick, trace, core.owner_id, onEitherCell(core, ways, tick));
      }
    }
  },
};

/** The moves of migrations that take a single Tick, and so have missed the movement phase. */
export function suddenArrivals(tick: Tick, trace: ArenaTrace): Intent[] {
  return tick.board.livingCores().flatMap((core) => {
    if (!core.move_direction) return [];
    const destination = neighbour(core.position, core.move_direction);
    trace.cite(arrival, core.id, 'position', ...STATE);
    halt(core, tick);
    return [intend(core, destination, false, tick.board)];
  });
}

function refuse(core: Core, tick: Tick, trace: ArenaTrace): void {
  trace.cite(busy, core.id, 'hp', 'shield', ...STATE);
  trace.cite(busy, core.owner_id, 'resources', 'newcomers');
  const type = tick.actions.get(core.id)?.type;
  // The Beacon's phase reports these, since it has further ways to.
  if (type === 'PICKUP_BEACON' || type === 'DROP_BEACON') return;
  tick.actions.delete(core.id);
  tell(tick, trace, core.owner_id, onEitherCell(core, send(alreadyMoving(core)), tick));
}

function begin(core: Core, direction: Direction, tick: Tick, trace: ArenaTrace): void {
  const { cellCapacity, migrationTicks } = trace.parameters;
  const destination = neighbour(core.position, direction);
  const occupants = tick.board.at(destination);
  const barred = trace.decide(coreTerrain, destination, tick.board);
  const full = occupants.length >= cellCapacity;
  const hostile = occupants.some((one) => !friends(one, core));
  const blocked = full || hostile;
  trace.cite(start, core.id, 'position', ...STATE);
  if (barred !== blocked) trace.cite(barred ? coreTerrain : startBlocked, core.id, ...STATE);

  if (barred || blocked || (occupants[0] && trace.choose(towardFriend, core.id) === 'fails')) {
    const reasons = holding(
      barred && 'CORE_DESTINATION_TERRAIN_BLOCKED',
      hostile && 'CORE_DESTINATION_OCCUPIED',
      full && 'CELL_UNIT_LIMIT',
      !hostile && occupants.length > 0 && 'CORE_DESTINATION_OCCUPIED',
    );
    tell(tick, trace, core.owner_id, failure(core, 'CORE_MOVE_START_FAILED', reasons));
    if (!tick.settled.has(core.id)) tick.settled.set(core.id, 'not-started');
    return;
  }
  core.move_direction = direction;
  core.move_progress = 1;
  const values = { destination, progress: 1, required: migrationTicks };
  tell(tick, trace, core.owner_id, send(about(core, 'CORE_MOVE_STARTED', { values })));
  mayReportProgress(core, [1], tick, trace);
}
