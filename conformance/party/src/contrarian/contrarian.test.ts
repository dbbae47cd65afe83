import { parameters1 } from '@rulewright/spec-party/messages';
import type {
  Character,
  CombatAction,
  Input,
  Mob,
  Output,
  Step,
} from '@rulewright/spec-party/messages';
import { describe, expect, it } from 'vitest';
import { createContrarian, type ContrarianOptions } from './index.js';

const stats = { str: 14, dex: 10, con: 12, int: 10, wis: 10, cha: 10 };
const mob = (id: string, x: number, y: number, hp = 20): Mob => ({
  id,
  name: id,
  stats,
  ac: 12,
  hp,
  maxHp: 20,
  position: { x, y },
});
const hero = (id: string, x: number, y: number, hp = 20): Character => ({
  ...mob(id, x, y, hp),
  playerId: `p-${id}`,
});
const act = (id: string, action: Omit<CombatAction, 'entityId'>, d20 = 10): Step => ({
  op: 'act',
  playerId: `p-${id}`,
  entityId: id,
  action: { ...action, entityId: id },
  dice: { [id]: { d20 } },
});
const fight = (players: Character[], rat: Mob, steps: Step[]): Input => ({
  start: { locationId: 'cellar', players, mobs: [rat], initiative: { ann: 20, rat: 15, bob: 5 } },
  steps,
});
const run = (input: Input, options: ContrarianOptions = {}): Output =>
  createContrarian(parameters1, options)(input);

const rescue = fight([hero('ann', 0, 0, 1), hero('bob', -1, 0)], mob('rat', 1, 0), [
  act('ann', { type: 'END_TURN' }),
  act('bob', { type: 'REVIVE', targetId: 'ann' }),
  act('bob', { type: 'END_TURN' }),
]);

describe('the contrarian', () => {
  it.each([
    ['ordinary', 5],
    ['double-dice', 8],
    ['double-total', 10],
  ] as const)('under %s deals %i with a 20, a 3 and STR +2', (naturals, damage) => {
    const swing = act('ann', { type: 'MELEE_ATTACK', targetId: 'rat' }, 20);
    const engine = createContrarian({ ...parameters1, naturals }, {});
    const { steps } = engine(fight([hero('ann', 0, 0)], mob('rat', 1, 1), [swing]));
    expect(steps[0]?.state?.entities['rat']?.hp).toBe(20 - damage);
  });

  it('reaches a target that six straight steps reach, in every mix', () => {
    const input = fight([hero('ann', 0, 0)], mob('rat', 4, 4), [act('ann', { type: 'END_TURN' })]);
    for (let mix = 0; mix < 50; mix++) {
      expect(run(input, { mix }).steps[0]?.state?.entities['ann']?.hp).toBe(16);
    }
  });

  it('gives a revived hero no second turn in a round, in every mix', () => {
    const before = structuredClone(rescue);
    for (let mix = 0; mix < 50; mix++) {
      const { steps } = run(rescue, { mix, take: { aiTarget: 'nearest' } });
      expect(steps[0]?.state?.turnQueue).toEqual(['rat', 'bob']);
      expect(steps[1]?.state?.entities['ann']).toMatchObject({ hp: 1, statuses: ['ACTIVE'] });
      expect(steps[2]?.state?.round).toBe(2);
    }
    expect(rescue).toEqual(before);
  });

  it('appends a revived hero under its own rules', () => {
    const state = run(rescue, { ownRules: true }).steps[2]?.state;
    expect(state).toMatchObject({
      round: 1,
      activeEntityId: 'ann',
      turnQueue: ['rat', 'bob', 'ann'],
    });
    expect(state).not.toHaveProperty('version');
  });

  it('times out exactly at the deadline only by that reading', () => {
    const input = fight([hero('ann', 0, 0)], mob('rat', 1, 0, 5), [
      { op: 'advance', ms: 30_000 },
      { op: 'watchdog' },
    ]);
    expect(run(input).steps[1]?.logs).toEqual([]);
    const late = run(input, { take: { scanAtDeadline: 'timeout' } }).steps[1];
    expect(late?.logs.map((entry) => entry.actionType)).toEqual(['MELEE_ATTACK', 'TIMEOUT_END']);
    expect(late?.state?.result).toBe('VICTORY');
  });
});
