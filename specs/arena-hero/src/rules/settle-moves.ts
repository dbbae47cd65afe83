import { Chapter, type Trace } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';
import { friends, type Intent, type MoveGraph } from '../state/move-graph.js';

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
  question: 'A friend leaves a cell that was full of friends. Can another enter in the same Tick?',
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
export function settleMoves(
  graph: MoveGraph,
  capacity: number,
  choose: Trace['choose'],
): Set<Intent> {
  const failed = new Set(graph.intents.filter((one) => one.barred || graph.swapsWithEnemy(one)));
  const doomed = new Set(failed);
  const live = (intents: readonly Intent[]): Intent[] => intents.filter((one) => !failed.has(one));

  const contests = (rival: Intent, { mover, occupants, to }: Intent): boolean => {
    if (rival.barred) return choose(barredClaim, to) === 'counts';
    const defended = occupants.some((one) => friends(one, mover));
    return !defended || choose(blockedClaim, to) === 'counts';
  };

  const refusedByReading = (intent: Intent): boolean => {
    const { mover, occupants, from, to } = intent;
    const amongFriends = occupants.length > 0 && occupants.every((one) => friends(one, mover));
    if (!amongFriends || graph.stayers(intent, failed).length >= capacity) return false;
    if (occupants.length < capacity) {
      return graph.heldUp(intent, failed) && choose(stuckFriend, to) === 'fails';
    }
    const swapsFull = graph.oncoming(intent).some((other) => other.occupants.length >= capacity);
    if (swapsFull && choose(fullSwap, [from, to].sort().join()) === 'fails') return true;
    return choose(relay, to) === 'fails';
  };

  const withoutSlot = (entrants: Intent[], first: Intent): Intent[] => {
    const slots = capacity - graph.stayers(first, failed).length;
    const queue = graph.into(first.to).filter((one) => {
      const ahead = one.barred && friends(one.mover, first.mover) && entrants.length >= slots;
      return ahead ? choose(barredClaim, one.mover.id) === 'counts' : entrants.includes(one);
    });
    const needy = queue.slice(slots).filter((one) => graph.onCycle(one, doomed));
    const yielding = queue.filter(
      (one, place) =>
        needy.some((other) => other.from !== one.from && queue.indexOf(other) > place) &&
        slots > 0 &&
        choose(outsider, one.mover.id) === 'cycle',
    );
    return [...queue.filter((one) => !yielding.includes(one)), ...yielding].slice(slots);
  };

  const turnedAway = (cell: string): Intent[] => {
    const entrants = live(graph.into(cell));
    const [first] = entrants;
    if (!first) return [];
    const stayers = graph.stayers(first, failed);
    if (stayers.some((one) => !friends(one, first.mover))) return entrants;
    const refused = entrants.filter(refusedByReading);
    return refused.length > 0 ? refused : live(withoutSlot(entrants, first));
  };

  const unsettled = graph.intents.map(({ to }) => to);
  const fail = (intents: readonly Intent[]): void => {
    for (const intent of intents) {
      failed.add(intent);
      unsettled.push(intent.from, intent.to);
    }
  };

  fail(live(graph.intents).filter((one) => graph.rivals(one).some((r) => contests(r, one))));
  while (unsettled.length > 0) {
    for (const cell of unsettled.splice(0)) fail(turnedAway(cell));
    if (unsettled.length > 0) continue;
    // A rival that was ignored as doomed counts after all if nobody stayed to doom it.
    const undefended = live(graph.intents).filter(
      (one) => graph.rivals(one).some((r) => !r.barred) && graph.stayers(one, failed).length === 0,
    );
    fail(undefended);
  }
  return failed;
}
