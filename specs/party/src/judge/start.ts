import { freeChoice, taking } from '@rulewright/spec';
import { initiative } from '../rules/formulas.js';
import { ownInitiative, ties, tiesAsListed } from '../rules/initiative.js';
import { crowded, legalStart } from '../rules/occupancy.js';
import { entities } from '../rules/start.js';
import type { Fighter } from '../state/encounter.js';
import { COMBAT } from '../state/play.js';
import { type PartyJudge, shownTo } from './shown.js';

export const startChoices = [
  freeChoice(ownInitiative, {
    read(judge: PartyJudge, expected, fighter, bound) {
      if (fighter === judge.state.everyone[0]) checkEntities(judge);
      const actual = shownTo(judge).entity(fighter.id)?.initiative ?? expected;
      if (bound && actual !== expected) {
        judge.halt({ subject: fighter.id, field: 'initiative', expected, actual }, initiative);
      }
      return actual;
    },
  }),

  freeChoice(tiesAsListed, {
    read(judge: PartyJudge, all, order) {
      const seen = idsInOrder(judge);
      const rank = ({ id }: Fighter): number =>
        seen.includes(id) ? seen.indexOf(id) : seen.length;
      return all.toSorted((a, b) => order(a, b) || rank(a) - rank(b));
    },
    check(judge, queue, all, order) {
      if (queue.every((one, n) => n === 0 || order(one, queue[n - 1] ?? one) !== 0)) return;
      const seen = shownTo(judge).outcome && idsInOrder(judge);
      const present = ({ id }: Fighter): boolean => seen?.includes(id) ?? true;
      const [listed, shown] = [tiesAsListed(all, order).filter(present), queue.filter(present)];
      judge.observe(taking(ties, listed.every((one, n) => one === shown[n]) ? 'listed' : 'other'));
    },
  }),
];

/** The log comes first, since one who fell before the first hero's turn has left the queue. */
function idsInOrder(judge: PartyJudge): unknown[] {
  const { unread, outcome } = shownTo(judge);
  return [...unread.map(({ actorId }) => actorId), ...(outcome?.state?.turnQueue ?? [])];
}

/** Nothing can be read of the entities unless they are the right ones. */
function checkEntities(judge: PartyJudge): void {
  const expected = judge.state.everyone.map(({ id }) => id);
  const actual = Object.keys(shownTo(judge).outcome?.state?.entities ?? {});
  if (actual.length !== expected.length || expected.some((id) => !actual.includes(id))) {
    judge.halt({ subject: COMBAT, field: 'entities', expected, actual }, entities);
  }
}

/** An engine that takes a crowded start has to move the entities apart. */
export function checkMovedApart(judge: PartyJudge): void {
  const standing = judge.state.everyone.flatMap((one) => {
    const shown = shownTo(judge).entity(one.id);
    return shown && shown.hp > 0 ? [{ ...one, position: shown.position }] : [];
  });
  const left = crowded(judge, standing);
  if (!judge.applies(legalStart) || judge.decide(legalStart, left)) return;
  const actual = left.map(({ id }) => id);
  judge.fail(legalStart, { subject: COMBAT, field: 'on one cell', expected: [], actual });
}
