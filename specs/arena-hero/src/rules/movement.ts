import { ANYONE, Chapter } from '@rulewright/spec';
import type { Cell, Direction, Entity } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Board } from '../state/board.js';
import { byId, shifted, STEPS } from '../state/geometry.js';
import { friends, intend, type Intent, MoveGraph } from '../state/move-graph.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { afterMovement } from './attacks.js';
import { carryBeacon } from './beacon.js';
import { counted } from './counted.js';
import { about, failure, type Reason } from './events/notices.js';
import { advanceMigrations, suddenArrivals } from './migration.js';
import { settleMoves } from './settle-moves.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['movement'] });

export const moveStep = chapter.clause({
  id: 'movement.step',
  title: 'One cell in a Tick',
  text: () =>
    '`MOVE` takes a Unit one cell, onto empty or resource terrain. `UP` lowers y and `LEFT` lowers ' +
    'x. All moves happen at once, and a mover that fails stays where it was.',
  rule: (direction: Direction): { dx: number; dy: number } => {
    const [dx, dy] = STEPS[direction];
    return { dx, dy };
  },
  mistakes: {
    'lets UP raise y': (direction) => ({ dx: STEPS[direction][0], dy: -STEPS[direction][1] }),
  },
});

export const moveObstacle = chapter.clause({
  id: 'movement.obstacle',
  title: 'Obstacles stop Units',
  text: () => 'No Unit enters an obstacle.',
  rule: (cell: Cell, board: Board): boolean => board.isObstacle(cell),
  mistakes: {
    'lets a resource cell stop a Unit': (cell, board) =>
      board.isObstacle(cell) || board.isResource(cell),
  },
});

export const moveContested = chapter.clause({
  id: 'movement.contested',
  title: 'Nobody wins a contested cell',
  text: () => 'If objects of two or more owners head for one cell, they all fail.',
  /** Whether a mover fails because another heads for the same cell. */
  rule: (mover: Entity, other: Entity): boolean => !friends(mover, other),
  mistakes: {
    'lets the lower UUID win': (mover, other) => !friends(mover, other) && other.id < mover.id,
  },
});

export const moveEnemySwap = chapter.clause({
  id: 'movement.enemy-swap',
  title: 'Enemies cannot swap',
  text: () => 'Enemies that would cross one edge in opposite directions both fail.',
  /** Whether a mover fails because another comes the opposite way. */
  rule: (mover: Entity, oncoming: Entity): boolean => !friends(mover, oncoming),
});

export const moveOccupied = chapter.clause({
  id: 'movement.occupied',
  title: 'An enemy holds its cell',
  text: () => 'A cell can be entered only if every enemy on it gets out.',
  /** Whether an object that stays on the cell keeps the mover out. */
  rule: (mover: Entity, stayer: Entity): boolean => !friends(mover, stayer),
});

export const moveDependency = chapter.clause({
  id: 'movement.dependency',
  title: 'A failed move holds up the queue',
  echoOf: [
    'movement.obstacle',
    'movement.occupied',
    'movement.capacity',
    'movement.sharing',
    'movement.cycle',
  ],
  text: () =>
    'A move that needs a departure fails if that departure does, and so on down the line.',
  /** Whether an occupant that failed to leave is still in the way. */
  rule: (_occupant: Entity): boolean => true,
});

export const moveCapacity = chapter.clause({
  id: 'movement.capacity',
  title: 'How many fit on a cell',
  text: (p) =>
    `A cell holds ${counted(p.cellCapacity, 'object')}. If more friends head for it than it has slots left, ` +
    'those with the lowest UUIDs get in.',
  rule: (entrants: Entity[], stayers: number, p: ArenaParameters): Entity[] =>
    entrants.toSorted(byId).filter((_, place) => stayers + place < p.cellCapacity),
  mistakes: {
    'lets the highest UUIDs in': (entrants, stayers, p) =>
      entrants.toSorted((a, b) => byId(b, a)).filter((_, n) => stayers + n < p.cellCapacity),
  },
});

export const moveSharing = chapter.clause({
  id: 'movement.sharing',
  title: 'Friends can share a cell',
  when: sharesCells,
  text: () => 'Friends may enter a cell together, or join a friend there, while it has room.',
  /** Whether a mover may end on a cell with a friend. */
  rule: (_mover: Entity): boolean => true,
  mistakes: { 'refuses any second friend': () => false },
});

export const moveChain = chapter.clause({
  id: 'movement.chain',
  title: 'Following in line',
  text: () =>
    'A cell whose occupants all leave can be entered in the same Tick, by friend or enemy.',
  /** Whether an occupant that leaves makes room for the mover. */
  rule: (_mover: Entity, _leaver: Entity): boolean => true,
  mistakes: {
    'lets only enemies follow': (mover, leaver) => !friends(mover, leaver),
    'lets only friends follow': (mover, leaver) => friends(mover, leaver),
  },
});

export const moveCycle = chapter.clause({
  id: 'movement.cycle',
  title: 'A loop of moves turns',
  text: () =>
    'A closed loop of moves goes through if each of its cells ends with one owner and within ' +
    'capacity. Two friends that swap are such a loop.',
  /** Whether a mover on a closed loop may go, if no other clause stops it. */
  rule: (_mover: Entity): boolean => true,
});

export const movementPhase: ArenaPhase = {
  id: 'movement',
  run(tick, trace) {
    const { board } = tick;
    const steps = tick.doing('MOVE').map(([unit, { direction }]) => {
      const { dx, dy } = trace.decide(moveStep, direction);
      const destination = shifted(unit.position, [dx, dy]);
      return intend(unit, destination, trace.decide(moveObstacle, destination, board), board);
    });
    moveAll([...steps, ...advanceMigrations(tick, trace)], tick, trace);
  },
};

export const suddenMigrationPhase: ArenaPhase = {
  id: 'sudden-migration',
  when: (p) => p.migrationTicks === 1,
  run: (tick, trace) => moveAll(suddenArrivals(tick, trace), tick, trace),
};

function moveAll(moves: readonly Intent[], tick: Tick, trace: ArenaTrace): void {
  const intents = moves.toSorted((a, b) => byId(a.mover, b.mover));
  if (intents.length > 0) trace.cite(moveStep, ANYONE, 'position');
  for (const group of new MoveGraph(intents).groups()) {
    // The engine picks its readings of the open points, for each group by itself.
    const failed = trace.free(settleMoves, group, trace);
    const heldUp = (intent: Intent): number => Number(group.heldUp(intent, failed));
    for (const intent of group.intents.toSorted((a, b) => heldUp(a) - heldUp(b))) {
      const { mover } = intent;
      if (failed.has(intent)) {
        const reasons = trueReasons(intent, group, failed, trace.parameters);
        tick.tell(mover.owner_id, failure(mover, `${mover.kind}_MOVE_FAILED`, reasons, trace));
      } else move(intent, tick);
    }
  }
  carryBeacon(intents, tick, trace);
}

function move({ mover, destination }: Intent, tick: Tick): void {
  for (const cell of [mover.position, destination]) {
    tick.noteChange(cell, { entity: mover, clause: afterMovement });
  }
  tick.moved.set(mover, mover.position);
  tick.board.move(mover, destination);
  tick.tell(mover.owner_id, about(mover, `${mover.kind}_MOVE_SUCCEEDED`));
}

function trueReasons(
  intent: Intent,
  graph: MoveGraph,
  failed: ReadonlySet<Intent>,
  p: ArenaParameters,
): (Reason | false)[] {
  const { mover, occupants, barred, to } = intent;
  const stayers = graph.stayers(intent, failed);
  const fullOfFriends = occupants.filter((one) => friends(one, mover)).length >= p.cellCapacity;
  const relayed = fullOfFriends && stayers.length > 0 && graph.outOf(to).length > 0;
  const rivals = graph.rivals(intent);
  const swappers = graph.oncoming(intent).filter((other) => !friends(other.mover, mover));
  const able = (others: Intent[]): boolean => others.some((other) => !other.barred);
  return [
    barred && (mover.kind === 'CORE' ? 'CORE_DESTINATION_TERRAIN_BLOCKED' : 'MOVE_BLOCKED_TERRAIN'),
    able(rivals) && 'MOVE_CONTESTED',
    able(swappers) && 'MOVE_SWAP_BLOCKED',
    stayers.some((one) => !friends(one, mover)) && 'MOVE_DESTINATION_OCCUPIED',
    (relayed || stayers.length + graph.into(to).length > p.cellCapacity) && 'CELL_UNIT_LIMIT',
    (relayed || graph.heldUp(intent, failed)) && 'MOVE_DEPENDENCY_FAILED',
    // These are also true where terrain has already stopped the enemy's move.
    rivals.length > 0 && 'MOVE_CONTESTED',
    swappers.length > 0 && 'MOVE_SWAP_BLOCKED',
  ];
}
