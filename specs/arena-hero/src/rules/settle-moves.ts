import { Chapter } from '@rulewright/spec';
import type { Entity } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import { friends, type Intent, type MoveGraph } from '../state/move-graph.js';
import { migrationAmongUnits } from './migration.js';
import {
  moveCapacity,
  moveChain,
  moveContested,
  moveCycle,
  moveDependency,
  moveEnemySwap,
  moveOccupied,
  moveSharing,
} from './movement.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['movement'] });

const barredClaim = chapter.openPoint({
  id: 'open.barred-claim',
  needs: ['migration'],
  question: 'A Core heads for a resource cell, and must fail. Does its claim hinder others?',
  readings: { ignored: 'No.', counts: 'It contests the cell, or uses up a friendly slot.' },
});

const blockedClaim = chapter.openPoint({
  id: 'open.blocked-claim',
  question:
    'A mover must fail, because an enemy swaps with it or stays in its way. ' +
    "Does it still contest the cell for that enemy's friends?",
  readings: { counts: 'Yes.', ignored: 'No.' },
});

const stuckFriend = chapter.openPoint({
  id: 'open.stuck-friend',
  question: 'A friend tried to leave a cell and failed, but a slot is left. Can another enter?',
  readings: { enters: 'Yes.', fails: 'No: it depended on that departure.' },
});

const fullSwap = chapter.openPoint({
  id: 'open.full-swap',
  question: 'Can friends swap between two full cells?',
  readings: { swaps: 'Yes.', fails: 'No.' },
});

const relay = chapter.openPoint({
  id: 'open.relay',
  question: 'One friend leaves a full cell, and another stays. Can a third enter in the same Tick?',
  readings: { enters: 'Yes.', fails: 'No.' },
});

const outsider = chapter.openPoint({
  id: 'open.cycle-outsider',
  question: 'An outsider with a lower UUID wants a slot that a cycle needs. Who gets it?',
  readings: { outsider: 'The outsider, and the cycle fails.', cycle: 'The cycle, which turns.' },
});

/**
 * The intents that fail. All are assumed to succeed until something stops them, which is what lets
 * cycles turn. Each failure leaves a mover on its cell, so that cell is looked at again.
 */
export function settleMoves(graph: MoveGraph, trace: ArenaTrace): Set<Intent> {
  return new Settlement(graph, trace).settle();
}

class Settlement {
  private readonly failed: Set<Intent>;
  /** The moves that fail whatever the others do. */
  private readonly hopeless: ReadonlySet<Intent>;
  /** The cells that must be looked at again. */
  private readonly unsettled: string[];

  constructor(
    private readonly graph: MoveGraph,
    private readonly trace: ArenaTrace,
  ) {
    const blocked = (one: Intent): boolean =>
      graph.oncoming(one).some(({ mover }) => trace.decide(moveEnemySwap, one.mover, mover));
    this.hopeless = new Set(graph.intents.filter((one) => one.barred || blocked(one)));
    this.failed = new Set(this.hopeless);
    this.unsettled = graph.intents.map(({ to }) => to);
  }

  settle(): Set<Intent> {
    const { graph, trace, hopeless, unsettled } = this;
    this.failWhere((one) => graph.onCycle(one, hopeless) && !trace.decide(moveCycle, one.mover));
    this.failWhere((one) => this.rivals(one).some((rival) => this.contests(rival, one)));
    while (unsettled.length > 0) {
      for (const cell of unsettled.splice(0)) this.fail(this.turnedAway(cell));
      if (unsettled.length > 0) continue;
      // A rival was ignored because an occupant would keep it out. If none stayed, it counts after all.
      this.failWhere(
        (one) => this.rivals(one).some(({ barred }) => !barred) && this.inTheWay(one).length === 0,
      );
    }
    return this.failed;
  }

  /** The other moves into the same cell that can make this one fail. */
  private rivals({ mover, to }: Intent): Intent[] {
    const hasPriority = (one: Entity): boolean =>
      one.kind === 'CORE' && this.trace.decide(migrationAmongUnits, one);
    const hinders = (other: Entity): boolean =>
      this.trace.decide(moveContested, mover, other) && (!hasPriority(mover) || hasPriority(other));
    return this.graph.into(to).filter((other) => other.mover !== mover && hinders(other.mover));
  }

  /** Whether a rival counts. That is open if terrain or an occupant keeps the rival out. */
  private contests(rival: Intent, { mover, occupants, to }: Intent): boolean {
    if (rival.barred) return this.trace.choose(barredClaim, to) === 'counts';
    const defended = occupants.some((one) => friends(one, mover));
    return !defended || this.trace.choose(blockedClaim, to) === 'counts';
  }

  /** The occupants of a move's destination that make no room for it. */
  private inTheWay({ mover, occupants, to }: Intent): Entity[] {
    return occupants.filter((occupant) => {
      const departure = this.graph.outOf(to).find((one) => one.mover === occupant);
      if (!departure) return true;
      return this.failed.has(departure)
        ? this.trace.decide(moveDependency, occupant)
        : !this.trace.decide(moveChain, mover, occupant);
    });
  }

  /** The moves into a cell that fail as things now stand. */
  private turnedAway(cell: string): Intent[] {
    const { trace } = this;
    const entrants = this.live(this.graph.into(cell));
    const [first] = entrants;
    if (!first) return [];
    const stayers = this.inTheWay(first);
    if (stayers.some((one) => trace.decide(moveOccupied, first.mover, one))) return entrants;
    const refused = entrants.filter(
      (one, place) =>
        (stayers.length + place > 0 && !trace.decide(moveSharing, one.mover)) ||
        this.refusedByReading(one, stayers.length),
    );
    return refused.length > 0 ? refused : this.withoutSlot(entrants, first, stayers.length);
  }

  /** Whether an open point keeps a mover from a free slot among its friends. */
  private refusedByReading(intent: Intent, stayers: number): boolean {
    const { graph, trace } = this;
    const { cellCapacity } = trace.parameters;
    const { mover, occupants, from, to } = intent;
    const amongFriends = occupants.length > 0 && occupants.every((one) => friends(one, mover));
    if (!amongFriends || stayers >= cellCapacity) return false;
    if (occupants.length < cellCapacity) {
      return graph.heldUp(intent, this.failed) && trace.choose(stuckFriend, to) === 'fails';
    }
    const swapsFull = graph.oncoming(intent).some((one) => one.occupants.length >= cellCapacity);
    if (swapsFull && trace.choose(fullSwap, [from, to].sort().join()) === 'fails') return true;
    return stayers > 0 && trace.choose(relay, to) === 'fails';
  }

  /** The entrants of a cell for which it has no slot left. */
  private withoutSlot(entrants: Intent[], first: Intent, stayers: number): Intent[] {
    const { graph, trace } = this;
    const admit = (intents: Intent[]): Entity[] =>
      trace.decide(
        moveCapacity,
        intents.map(({ mover }) => mover),
        stayers,
      );
    const couldTakeSlot = (one: Intent): boolean =>
      friends(one.mover, first.mover) && admit([...entrants, one]).length <= entrants.length;
    const queue = graph
      .into(first.to)
      .filter((one) =>
        one.barred && couldTakeSlot(one)
          ? trace.choose(barredClaim, one.mover.id) === 'counts'
          : entrants.includes(one),
      );
    const admitted = admit(queue);
    const left = queue.filter(({ mover }) => !admitted.includes(mover));
    if (admitted.length === 0) return left;

    // An entrant with a lower UUID may give way to one that a cycle needs.
    const needed = left.filter((one) => graph.onCycle(one, this.hopeless));
    const givingWay = queue.filter(
      (one, place) =>
        needed.some((other) => other.from !== one.from && queue.indexOf(other) > place) &&
        trace.choose(outsider, one.mover.id) === 'cycle',
    );
    if (givingWay.length === 0) return left;
    const others = queue.filter((one) => !givingWay.includes(one));
    return [...others, ...givingWay].slice(admitted.length);
  }

  private live(intents: readonly Intent[]): Intent[] {
    return intents.filter((one) => !this.failed.has(one));
  }

  private failWhere(fails: (intent: Intent) => boolean): void {
    this.fail(this.live(this.graph.intents).filter(fails));
  }

  private fail(intents: readonly Intent[]): void {
    for (const intent of this.live(intents)) {
      this.failed.add(intent);
      this.unsettled.push(intent.from, intent.to);
    }
  }
}
