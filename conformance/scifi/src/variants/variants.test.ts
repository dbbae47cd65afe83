import { createEngine } from '@rulewright/engine-scifi';
import { parameters1, type Input } from '@rulewright/spec-scifi/messages';
import { describe, expect, it } from 'vitest';
import { faults } from '../faults/index.js';
import {
  act,
  aim,
  ann,
  bob,
  consent,
  dead,
  defend,
  deploy,
  eve,
  give,
  grab,
  hack,
  holding,
  idle,
  max,
  move,
  scan,
  scene,
  shoot,
  signal,
  siphon,
  together,
  wait,
  withBox,
  withdraw,
} from '../faults/scene.js';
import { variants } from './index.js';

const inputs: Input[] = [
  scene([ann, dead(eve), max], [act('ann', shoot()), wait(12)]),
  scene([ann, { ...max, x: 19 }], [act('ann', shoot()), wait(60)]),
  scene([ann], Array.from({ length: 14 }, () => [act('ann', shoot(1)), wait(11)]).flat()),
  scene([ann, { ...eve, x: 6.5, y: 11 }, max], [act('ann', deploy)]),
  scene([holding(26, ann), max], [act('ann', deploy), act('max', siphon('ann'))]),
  scene([ann], [act('ann', deploy), wait(365)]),
  scene([ann, { ...eve, x: 6.7 }], [act('ann', deploy), wait(20)]),
  scene([ann, { ...max, x: 4.9, y: 13 }], [idle]),
  scene([holding(10, ann)], [act('ann', shoot())]),
  scene([holding(1, ann)], [act('ann', scan())]),
  scene([ann, eve, max], [act('ann', siphon('eve'), siphon('max'))]),
  scene([ann, dead(eve), max], [act('ann', siphon('eve'), siphon('max'))]),
  scene([ann, holding(100, bob)], [act('ann', give('bob'))]),
  scene([ann], [act('ann', move()), wait(40), act('ann', aim(0)), wait(40)]),
  scene(
    [ann, bob],
    [act('bob', consent), act('ann', grab('bob')), act('bob', { type: 'allow-tow' })],
  ),
  scene([ann, dead(eve)], [act('ann', hack('eve'), move(270)), wait(22), idle]),
  scene([ann], [act('ann', aim(400))]),
  scene([ann], [act('ann', move(0, 0))]),
  scene([ann, eve], [act('ann', move()), wait(20)]),
  scene([ann, eve], [act('ann', shoot(4)), idle]),
  scene([ann, max], [act('ann', scan()), idle]),
  {
    ...scene([holding(1, ann), holding(1, max)], []),
    steps: [
      {
        op: 'tick',
        commands: [
          { playerId: 'ann', actions: [{ ...siphon('max'), id: 'a1' }] },
          { playerId: 'max', actions: [{ ...siphon('ann'), id: 'a2' }] },
        ],
      },
    ],
  },
  scene(
    [ann, { ...max, upperBodyFacingDegrees: 270 }],
    [together(act('ann', shoot()), act('max', shoot(10, 270))), wait(12)],
  ),
  scene([ann, max], [act('ann', shoot()), act('ann', withdraw), wait(12)]),
  scene(
    [ann, { ...max, x: 12 }],
    [...Array.from({ length: 4 }, () => [act('ann', shoot(1)), wait(7)]).flat(), wait(60)],
  ),
  scene([ann, eve], [act('eve', defend()), act('eve', shoot(1)), act('ann', shoot()), wait(3)]),
  scene([holding(90, ann), max], [act('ann', deploy), wait(3), act('ann', deploy), wait(30)]),
  scene([ann, eve], [together(act('ann', aim(90), siphon('eve')), act('eve', withdraw))]),
  scene([ann, bob, dead(eve), max], [together(act('max', signal), act('ann', hack('eve')))]),
  scene([ann], [act('ann', move(270)), wait(30)], withBox({ kind: 'football', massKg: 1 })),
  scene([ann], [act('ann', move(290)), wait(59), act('ann', move(290)), wait(59)]),
  scene([ann, max], [idle], withBox({ x: 6.5 })),
  scene([ann, max], [idle], { walls: [{ x: 7, y: 9.9, width: 0.5, height: 2 }] }),
  scene([ann], [act('ann', scan(), move()), wait(10), idle]),
  scene([ann, max], [act('ann', move(0)), wait(5), act('ann', shoot()), wait(12)]),
  scene([ann, bob], [act('bob', consent), act('ann', grab('bob')), act('bob', move()), wait(5)]),
  scene(
    [ann, { ...max, upperBodyFacingDegrees: 270 }],
    [together(act('ann', shoot()), act('max', deploy)), wait(20)],
  ),
  ...faults.map(({ witness }) => witness),
];

describe('the variants', () => {
  it('have unique ids in kebab case', () => {
    const ids = variants.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.filter((id) => !/^[a-z]+(-[a-z]+)+$/.test(id))).toEqual([]);
  });

  it.each(variants)(
    '$id differs from the reference engine under the same values',
    ({ declared, steps }) => {
      const parameters = { ...parameters1, ...declared };
      const reference = createEngine(parameters);
      const engine = createEngine(parameters, { steps });
      const differs = (input: Input): boolean =>
        JSON.stringify(engine(input)) !== JSON.stringify(reference(input));
      expect(inputs.some(differs)).toBe(true);
    },
  );
});
