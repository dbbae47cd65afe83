import { parameters1, type Input, type Outcome, type Store } from '@rulewright/spec-party/messages';
import { describe, expect, it } from 'vitest';
import { createEngine, defaultSteps } from './index.js';
import { act, AVERAGE, hero, mob, start, walk } from './scene.fixture.js';

const run = createEngine(parameters1);
const deeds = (outcome?: Outcome) => outcome?.logs.map((log) => `${log.actorId} ${log.actionType}`);

describe('two heroes against two rats', () => {
  const input: Input = {
    store: {
      characters: [hero('a', 0, 0, { hp: 3, stats: { ...AVERAGE, con: 14 } }), hero('b', 5, 1)],
      parties: [{ id: 'party', characterIds: ['a', 'b'] }],
      quests: [{ id: 'quest', partyId: 'party' }],
      inventory: [
        {
          id: 'salts',
          characterId: 'b',
          name: 'Salts',
          quantity: 1,
          effect: 'REVIVE',
          dice: '2d4',
        },
      ],
    },
    start: {
      locationId: 'cellar',
      questId: 'quest',
      mobs: [mob('rat1', 4, 0, { hp: 5 }), mob('rat2', 2, 0, { hp: 3 })],
      initiative: { a: 18, rat1: 15, b: 12, rat2: 5 },
    },
    steps: [
      walk('a', [1, 0], [2, -1], [3, -1]),
      act('a', 'MELEE_ATTACK', { targetId: 'rat1' }),
      act('a', 'END_TURN', {}, { rat1: { d20: 9 } }),
      { op: 'advance', ms: 30_000 },
      { op: 'watchdog' },
      { op: 'advance', ms: 1 },
      { op: 'watchdog', dice: { b: { d20: 9 }, rat2: { d4: 4 } } },
      walk('b', [5, 0], [4, -1]),
      act('b', 'STABILIZE', { targetId: 'a' }, { b: { d20: 15 } }),
      act('b', 'END_TURN', {}, { rat1: { d20: 2 }, rat2: { d20: 2 } }),
      act('b', 'USE_ITEM', { itemId: 'salts', targetId: 'a' }),
      act('b', 'END_TURN', {}, { rat2: { d20: 2 } }),
      act('a', 'MELEE_ATTACK', { targetId: 'rat1' }),
      act('a', 'END_TURN'),
      act('b', 'MELEE_ATTACK', { targetId: 'rat2' }),
      act('b', 'END_TURN'),
    ],
  };
  const before = JSON.stringify(input);
  const { start: first, steps } = run(input);

  it('queues by initiative and keeps the turn open after an attack', () => {
    expect(first.state?.turnQueue).toEqual(['a', 'rat1', 'b', 'rat2']);
    expect(steps[1]?.state?.entities.rat1?.hp).toBe(2);
    expect(steps[1]?.state?.entities.a?.turnResources.moveRemaining).toBe(3);
    expect(steps[1]?.state?.activeEntityId).toBe('a');
  });

  it('times out only after the deadline, and knocks the first hero out', () => {
    expect(steps[4]?.logs).toEqual([]);
    expect(deeds(steps[6])).toEqual([
      'b MELEE_ATTACK',
      'b TIMEOUT_END',
      'rat2 MELEE_ATTACK',
      'rat2 END_TURN',
      'rat1 MELEE_ATTACK',
      'rat1 END_TURN',
    ]);
    expect(steps[6]?.logs.filter((log) => log.autoResolved)).toHaveLength(2);
    expect(steps[6]?.state).toMatchObject({
      round: 2,
      turnQueue: ['rat1', 'b', 'rat2'],
      turnDeadlineAt: 60_001,
      entities: { a: { hp: 0, statuses: ['KNOCKED'], conditionState: { bleedoutRoundsLeft: 2 } } },
    });
  });

  it('stabilizes on a 15, and revives into the old place in the queue', () => {
    expect(steps[8]?.state?.entities.a?.statuses).toEqual(['KNOCKED', 'STABILIZED']);
    expect(steps[10]?.state).toMatchObject({
      turnQueue: ['a', 'rat1', 'b', 'rat2'],
      activeEntityId: 'b',
      entities: { a: { hp: 4, statuses: ['ACTIVE'] } },
    });
    expect(steps[10]?.stored?.quantities).toEqual({ salts: 0 });
  });

  it('ends in victory, branches the quest and refuses what follows', () => {
    expect(steps[14]?.state?.result).toBe('VICTORY');
    expect(steps[14]?.stored?.quests?.quest?.branch).toBe('success');
    expect(steps[15]?.accepted).toBe(false);
  });

  it('leaves its input alone', () => {
    expect(JSON.stringify(input)).toBe(before);
  });
});

describe('createEngine', () => {
  const duel = start([hero('a', 0, 0)], [mob('rat', 1, 0)]);

  it.each([
    ['another player', { ...act('a', 'DASH'), playerId: 'stranger' }],
    ['a mob without a player', { ...act('rat', 'DASH'), playerId: undefined }],
    ['two entity ids', act('a', 'DASH', { entityId: 'rat' })],
    ['an unknown type', act('a', 'constructor')],
    ['TIMEOUT_END', act('a', 'TIMEOUT_END')],
    ['an attack on oneself', act('a', 'MELEE_ATTACK', { targetId: 'a' })],
    ['a shot without a weapon', act('a', 'RANGED_ATTACK', { targetId: 'rat' })],
    ['a path through an enemy', walk('a', [1, 0], [2, 0])],
    ['a path with a gap', walk('a', [0, 2])],
  ])('refuses %s and changes nothing', (_title, step) => {
    const output = run({ start: duel, steps: [step] });
    expect(output.steps[0]?.accepted).toBe(false);
    expect(output.steps[0]?.state).toEqual(output.start.state);
  });

  it('refuses a start with a hero and an enemy on one cell', () => {
    const crowded = start([hero('a', 0, 0)], [mob('rat', 0, 0)]);
    const output = run({ start: crowded, steps: [{ op: 'watchdog' }] });
    expect(output).toMatchObject({ start: { accepted: false }, steps: [] });
  });

  it.each([
    ['double-total', 10],
    ['double-dice', 8],
    ['ordinary', 5],
  ] as const)('deals 3 + 2 on a 20 under %s as %i', (naturals, damage) => {
    const { steps } = createEngine({ ...parameters1, naturals })({
      start: start([hero('a', 0, 0, { stats: { ...AVERAGE, str: 14 } })], duel.mobs),
      steps: [act('a', 'MELEE_ATTACK', { targetId: 'rat' }, { a: { d20: 20 } })],
    });
    expect(steps[0]?.logs[0]?.damage).toBe(damage);
  });

  it('spends a charge, and ends the turn once everything is spent', () => {
    const store: Store = {
      abilities: [
        {
          id: 'spark',
          name: 'Spark',
          primaryStat: 'int',
          range: 'Near',
          damage: '2d6',
          charges: 3,
          metadata: { bonusAction: true },
        },
      ],
      characterAbilities: [{ characterId: 'a', abilityId: 'spark', chargesRemaining: 2 }],
    };
    const { steps } = run({
      store,
      start: start([hero('a', 0, 0, { movementPerTurn: 1 })], duel.mobs),
      steps: [
        act('a', 'USE_ABILITY', { abilityId: 'spark', targetId: 'rat' }),
        act('a', 'DODGE_DEFEND'),
        walk('a', [0, 1]),
      ],
    });
    expect(steps[2]?.stored?.charges).toEqual({ a: { spark: 1 } });
    expect(steps[2]?.state).toMatchObject({
      round: 2,
      entities: { a: { hp: 10 }, rat: { hp: 4 } },
    });
  });

  it('is defeated when the last hero falls, though an ally stands', () => {
    const fields = { allies: [mob('dog', 9, 9)], initiative: { rat: 20 } };
    const output = run({
      start: start([hero('a', 0, 0, { hp: 2 })], duel.mobs, fields),
      steps: [],
    });
    expect(output.start.state?.result).toBe('DEFEAT');
  });

  it('takes any string as an id', () => {
    const { start: first } = run({
      start: start([hero('__proto__', 0, 0)], [mob('toString', 1, 0)]),
      steps: [],
    });
    expect(Object.keys(first.state?.entities ?? {})).toEqual(['__proto__', 'toString']);
    expect(first.state?.entities['toString' as string]?.initiative).toBe(10);
  });

  it('uses a replaced step', () => {
    const engine = createEngine(parameters1, {
      steps: { armorClass: (battle, target) => defaultSteps.armorClass(battle, target) + 1 },
    });
    const { steps } = engine({
      start: duel,
      steps: [act('a', 'MELEE_ATTACK', { targetId: 'rat' })],
    });
    expect(steps[0]?.logs[0]?.isHit).toBe(false);
  });
});
