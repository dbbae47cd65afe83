import { ANYONE, Chapter, type Clause } from '@rulewright/spec';
import { counted } from './counted.js';
import { send, tell } from './events/expectation.js';
import { about, failure, holding, type Reason } from './events/failure.js';
import { byId, neighbour, sameCell } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { afterMovement } from './attacks.js';
import { followCarrier } from './beacon.js';
import { arrival, arrivals, coreTerrain, sameGraph, suddenArrivals } from './migration.js';
import { friends, intend, type Intent, MoveGraph } from '../state/move-graph.js';
import { settleMoves } from './settle-moves.js';

type Rule = Clause<ArenaParameters>;

export const chapter = new Chapter<ArenaParameters>({ needs: ['movement'] });

export const step = chapter.clause({
  id: 'movement.step',
  text: () =>
    '`MOVE` takes a Unit one cell, onto empty or resource terrain. `UP` lowers y and `LEFT` lowers ' +
    'x. All moves happen at once, and a mover that fails stays where it was.',
});

export const obstacle = chapter.clause({
  id: 'movement.obstacle',
  text: () => 'No Unit enters an obstacle.',
});

export const contested = chapter.clause({
  id: 'movement.contested',
  echoOf: ['migration.among-units'],
  text: () => 'If objects of two or more owners head for one cell, they all fail.',
});

export const enemySwap = chapter.clause({
  id: 'movement.enemy-swap',
  text: () => 'Enemies that would cross one edge in opposite directions both fail.',
});

export const occupied = chapter.clause({
  id: 'movement.occupied',
  text: () => 'A cell can be entered only if every enemy on it gets out.',
});

const dependency = chapter.clause({
  id: 'movement.dependency',
  echoOf: [
    'movement.step',
    'movement.obstacle',
    'movement.contested',
    'movement.enemy-swap',
    'movement.occupied',
    'movement.capacity',
    'movement.sharing',
    'movement.chain',
    'movement.cycle',
  ],
  text: () =>
    'A move that needs a departure fails if that departure does, and so on down the line.',
});

export const capacity = chapter.clause({
  id: 'movement.capacity',
  echoOf: [
    'movement.sharing',
    'movement.chain',
    'movement.cycle',
    'movement.contested',
    'migration.among-units',
  ],
  text: (p) =>
    `A cell holds ${counted(p.cellCapacity, 'object')}. If more friends head for it than it has slots left, ` +
    'those with the lowest UUIDs get in.',
});

const sharing = chapter.clause({
  id: 'movement.sharing',
  when: sharesCells,
  text: () => 'Friends may enter a cell together, or join a friend there, while it has room.',
});

const chain = chapter.clause({
  id: 'movement.chain',
  echoOf: ['movement.cycle', 'migration.among-units'],
  text: () => 'A cell that is being left can be entered in the same Tick, by friend or enemy.',
});

const cycle = chapter.clause({
  id: 'movement.cycle',
  echoOf: ['migration.among-units'],
  text: () =>
    'A closed loop of moves goes through if each of its cells ends with one owner and within ' +
    'capacity. Two friends that swap are such a loop.',
});

export const movement: ArenaPhase = {
  id: 'movement',
  run(tick, trace) {
    const { board } = tick;
    const steps = tick.doing('MOVE').map(([unit, { direction }]) => {
      const destination = neighbour(unit.position, direction);
      return intend(unit, destination, board.isObstacle(destination), board);
    });
    moveAll([...steps, ...arrivals(tick, trace)], tick, trace);
  },
};

export const suddenMigration: ArenaPhase = {
  id: 'sudden-migration',
  when: (p) => p.migrationTicks === 1,
  run: (tick, trace) => moveAll(suddenArrivals(tick, trace), tick, trace),
};

function moveAll(moves: readonly Intent[], tick: Tick, trace: ArenaTrace): void {
  const intents = moves.toSorted((a, b) => byId(a.mover, b.mover));
  if (intents.length > 0) trace.cite(step, ANYONE, 'position');
  for (const knot of new MoveGraph(intents).knots()) {
    const failed = trace.explore({
      work: () =>
        settleMoves(knot, trace.parameters.cellCapacity, (point, at) => trace.choose(point, at)),
      misfit: (outcome) => knot.intents.filter((one) => belied(one, outcome, tick)).length,
      key: (outcome) => knot.intents.map((one) => Number(outcome.has(one))).join(''),
    });
    for (const intent of causesFirst(knot, failed, tick))
      carryOut(intent, knot, failed, tick, trace);
  }
  followCarrier(intents, tick, trace);
}

/** Whether the engine's answer has the mover somewhere other than this outcome leaves it. */
function belied(intent: Intent, failed: ReadonlySet<Intent>, tick: Tick): boolean {
  const seen = tick.answered.get(intent.mover.id)?.position;
  const end = failed.has(intent) ? intent.mover.position : intent.destination;
  return seen !== undefined && !sameCell(seen, end);
}

/** Blame goes to what is cited first, so a mover that only followed another's mistake comes last. */
function causesFirst(knot: MoveGraph, failed: ReadonlySet<Intent>, tick: Tick): Intent[] {
  const misled = (intent: Intent): number =>
    Number(knot.outOf(intent.to).some((ahead) => belied(ahead, failed, tick))) +
    Number(knot.heldUp(intent, failed));
  return knot.intents.toSorted((a, b) => misled(a) - misled(b));
}

function carryOut(
  intent: Intent,
  graph: MoveGraph,
  failed: ReadonlySet<Intent>,
  tick: Tick,
  trace: ArenaTrace,
): void {
  const { mover, destination } = intent;
  const isCore = mover.kind === 'CORE';
  const fails = failed.has(intent);
  const deciding = fails
    ? [whatStopped(intent, graph, failed, trace.parameters)]
    : whatAllowed(intent, graph, failed);
  const amongOthers = isCore && !intent.barred && (fails || graph.intents.length > 1);
  for (const clause of [
    isCore ? arrival : step,
    ...deciding,
    ...(amongOthers ? [sameGraph] : []),
  ]) {
    trace.cite(clause, mover.id, 'position');
  }

  for (const { clause } of tick.changes.get(intent.to) ?? []) {
    if (clause !== afterMovement && !intent.barred) trace.cite(clause, mover.id, 'position');
  }

  if (fails) {
    const type = isCore ? 'CORE_MOVE_FAILED' : 'UNIT_MOVE_FAILED';
    const reasons = trueReasons(intent, graph, failed, trace.parameters);
    tell(tick, trace, mover.owner_id, failure(mover, type, reasons));
    return;
  }
  for (const cell of [mover.position, destination]) {
    tick.noteChange(cell, { entity: mover, clause: afterMovement });
  }
  tick.board.move(mover, destination);
  const type = isCore ? 'CORE_MOVE_SUCCEEDED' : 'UNIT_MOVE_SUCCEEDED';
  tell(tick, trace, mover.owner_id, send(about(mover, type)));
}

function whatStopped(
  intent: Intent,
  graph: MoveGraph,
  failed: ReadonlySet<Intent>,
  p: ArenaParameters,
): Rule {
  if (intent.barred) return intent.mover.kind === 'CORE' ? coreTerrain : obstacle;
  if (graph.swapsWithEnemy(intent)) return enemySwap;
  const idle = graph.stayers(intent, new Set());
  if (idle.some((one) => !friends(one, intent.mover))) return occupied;
  if (graph.rivals(intent).length > 0) return contested;
  const ahead = graph.into(intent.to).indexOf(intent);
  const crowded = idle.length + ahead >= p.cellCapacity;
  return !crowded && graph.heldUp(intent, failed) ? dependency : capacity;
}

function whatAllowed(intent: Intent, graph: MoveGraph, failed: ReadonlySet<Intent>): Rule[] {
  const entrants = graph.into(intent.to);
  const stayers = graph.stayers(intent, failed);
  const rules = [
    (entrants.length > 1 || stayers.length > 0) && sharing,
    stayers.length < intent.occupants.length && chain,
    entrants.some((other) => failed.has(other) && friends(other.mover, intent.mover)) && capacity,
    graph.onCycle(intent, failed) && cycle,
  ];
  return rules.filter((rule) => rule !== false);
}

function trueReasons(
  intent: Intent,
  graph: MoveGraph,
  failed: ReadonlySet<Intent>,
  p: ArenaParameters,
): Reason[] {
  const { mover, occupants, barred, to } = intent;
  const stayers = graph.stayers(intent, failed);
  const fullOfFriends = occupants.filter((one) => friends(one, mover)).length >= p.cellCapacity;
  const relayed = fullOfFriends && graph.outOf(to).length > 0;
  const rivals = graph.rivals(intent);
  const swappers = graph.oncoming(intent).filter((other) => !friends(other.mover, mover));
  const able = (others: Intent[]): boolean => others.some((other) => !other.barred);
  return holding(
    barred && (mover.kind === 'CORE' ? 'CORE_DESTINATION_TERRAIN_BLOCKED' : 'MOVE_BLOCKED_TERRAIN'),
    able(rivals) && 'MOVE_CONTESTED',
    able(swappers) && 'MOVE_SWAP_BLOCKED',
    stayers.some((one) => !friends(one, mover)) && 'MOVE_DESTINATION_OCCUPIED',
    (fullOfFriends || stayers.length + graph.into(to).length > p.cellCapacity) && 'CELL_UNIT_LIMIT',
    (relayed || graph.heldUp(intent, failed)) && 'MOVE_DEPENDENCY_FAILED',
    // These are true as well of another's move that terrain had stopped already.
    rivals.length > 0 && 'MOVE_CONTESTED',
    swappers.length > 0 && 'MOVE_SWAP_BLOCKED',
  );
}
