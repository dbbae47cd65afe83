import { isDeepStrictEqual } from 'node:util';
import { createEngine } from '@rulewright/engine-party';
import { parameters1, type Input } from '@rulewright/spec-party/messages';
import { describe, expect, it } from 'vitest';
import { faults } from '../faults/index.js';
import {
  act,
  ann,
  archer,
  bob,
  carrying,
  end,
  frail,
  hero,
  melee,
  mob,
  rat,
  rolling,
  scene,
  scores,
  timeOut,
  useItem,
} from '../faults/scene.js';
import { engineOf, variants } from './index.js';

const reference = createEngine(parameters1);

const inputs: Input[] = [
  scene([ann, rat], [act('ann', 'AUTO_ACTION')]),
  scene([ann, rat], [act('ann', 'RANGED_ATTACK', { targetId: 'rat' })]),
  scene([ann, rat], [useItem('ann', 'ann')], carrying('HEAL')),
  scene([{ ...ann, ...scores({ dex: 14, wis: 14 }), equipment: { acBase: 13 } }, rat]),
  scene([{ ...ann, ...archer }, mob('rat', 4, 0)], timeOut),
  scene([{ ...ann, ...archer, movementPerTurn: 1 }, mob('rat', 5, 0)], timeOut),
  scene([rat, ann, hero('bob', 3, 0, { hp: 3 })]),
  scene(
    [ann, rat],
    [
      act('ann', 'MOVE', {
        path: [
          { x: 1, y: 0 },
          { x: 2, y: 0 },
        ],
        targetCell: { x: 2, y: 0 },
      }),
    ],
  ),
  scene([ann, bob, rat], [melee('ann', 'rat')]),
  scene([ann, rat], [rolling(melee('ann', 'rat'), { ann: { d20: 18 } })]),
  scene(
    [ann, bob, { ...rat, ...frail }],
    [act('ann', 'DODGE_DEFEND'), end('ann'), melee('bob', 'rat')],
  ),
  scene([rat, ann, { ...bob, hp: 19 }], [end('ann'), end('bob')]),
  scene([rat, { ...ann, ac: 5, equipment: { armor: 'Mail' } }], [], { dice: { rat: { d4: 4 } } }),
  scene(
    [{ ...ann, equipment: { shield: 'Buckler' } }, rat],
    [act('ann', 'DODGE_DEFEND'), rolling(end('ann'), { rat: { d20: 14 } })],
  ),
  scene([mob('rat', 4, 0), { ...ann, ac: 5 }]),
  ...faults.map(({ witness }) => witness),
];

describe('the variants', () => {
  it('have ids of their own', () => {
    const ids = [...variants, ...faults].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it.each(variants)('$id answers otherwise than the reference engine', (variant) => {
    const engine = engineOf(variant, parameters1);
    const differs = (input: Input): boolean => !isDeepStrictEqual(engine(input), reference(input));
    expect(inputs.some(differs)).toBe(true);
  });
});
