import { createEngine, defaultSteps as base } from '@rulewright/engine-party';
import { referee } from '@rulewright/kit';
import { party1 } from '@rulewright/spec-party';
import { expect, test } from 'vitest';
import { act, asBonus, carrying, end, hero, rat, rolling, scene, useItem } from './faults/scene.js';

const features = party1.features.map(({ id }) => id);
const strict = referee(party1, features, {});

// Bob falls while he dodges. The revival uses up Ann's turn, so the rat attacks again, and Bob's turn
// starts, all in one step. A 10 hits him only without the dodge.
const input = scene(
  [hero('bob', 0, 0, { ac: 10, hp: 1 }), hero('ann', -1, 0, { hp: 10, movementPerTurn: 0 }), rat],
  [
    act('bob', 'DODGE_DEFEND'),
    end('bob'),
    rolling(end('ann'), { rat: { d20: 19 } }),
    useItem('ann', 'ann'),
    act('ann', 'REVIVE', { targetId: 'bob' }),
  ],
  carrying('HEAL', asBonus),
);

const keeping = (defending) =>
  createEngine(party1.parameters, {
    steps: {
      revive(battle, one, hp) {
        base.revive(battle, one, hp);
        one.conditionState.defending = defending;
      },
    },
  });

test.each([true, false])(
  'a dodge may outlast a fall (%s), also where the answer no longer shows it',
  (lasts) => {
    const answer = keeping(lasts)(input);
    const blow = answer.steps.at(-1).logs.find(({ actionType }) => actionType === 'MELEE_ATTACK');
    expect(blow.isHit).toBe(!lasts);
    expect(strict.judge(input, answer).violations).toEqual([]);
  },
);
