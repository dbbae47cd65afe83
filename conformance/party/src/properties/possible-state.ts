import type { Law, Mismatch } from '@rulewright/spec';
import type { CombatState, Output, Party } from '@rulewright/spec-party';
import { newTypes } from '../generators/new-types.js';
import { anyOf } from '../generators/planning/scripts.js';
import { duel, rescue, skirmish } from '../generators/themes/index.js';

function impossibleIn({ entities, turnQueue }: CombatState, label: string): Mismatch[] {
  return Object.values(entities).flatMap(({ id, hp, maxHp, statuses }) => {
    const [isActive, isQueued] = [statuses.includes('ACTIVE'), turnQueue.includes(id)];
    if (hp >= 0 && hp <= maxHp && isActive === hp > 0 && isQueued === isActive) return [];
    const expected = `0 to ${maxHp} HP, and ACTIVE and in the queue only above 0`;
    const actual = `${hp} HP, ${statuses.join(' and ')}, ${isQueued ? 'in' : 'out of'} the queue`;
    return { subject: `${label}, ${id}`, field: 'state', expected, actual };
  });
}

export const possibleState: Law<Party> = {
  id: 'law.possible-state',
  title: 'No step leaves an impossible state',
  text: () =>
    "An entity's HP is from 0 to its `maxHp`. It is ACTIVE and in the queue if it has any, and else neither.",
  needs: ['knockout'],
  weight: 3,
  ...anyOf(skirmish, newTypes, duel, rescue),
  check([run]) {
    if (!run) return 'idle';
    const { start, steps } = run.answer as Output;
    const [first] = [start, ...steps].flatMap(({ state }, n) =>
      state ? impossibleIn(state, n === 0 ? 'start' : `step ${n}`) : [],
    );
    return first ? [first] : 'held';
  },
};
