/** @module-tag slow */
import { createHash } from 'node:crypto';
import { certify, inProcess, suiteOf } from '@rulewright/cli';
import { createContrarian } from '@rulewright/conformance-arena-hero/contrarian';
import { createEngine, defaultSteps, occupantsAt } from '@rulewright/engine-arena-hero';
import { inForce } from '@rulewright/spec';
import { parameters01, parameters014 } from '@rulewright/spec-arena-hero';
import { describe, expect, test } from 'vitest';
import { everyNth, FAILURES_ONLY, THOROUGH } from './depth.js';

const EDITIONS = [
  ['arena-hero@0.1', parameters01],
  ['arena-hero@0.14', parameters014],
];
const hash = (text) => createHash('sha1').update(text).digest().readUInt32BE();
const summary = ({ failures, doubts }) => [...failures.map(({ message }) => message), ...doubts];

describe.each(EDITIONS)('%s', (edition, parameters) => {
  // In a quick run the editions share out each list.
  const turn = EDITIONS.findIndex(([id]) => id === edition);

  test.runIf(THOROUGH || turn === 1)(
    'an engine that takes another reading each time is certified, and told which',
    async () => {
      const report = await certify(edition, createContrarian(parameters, { take: { mix: 1 } }), {
        cases: THOROUGH ? 5000 : 2500,
      });
      expect(summary(report)).toEqual([]);
      expect(report.readings.map(({ id }) => id)).toEqual(
        expect.arrayContaining(['open.relay', 'open.shield-clamp']),
      );
    },
  );

  test.runIf(THOROUGH || turn === 0).each(everyNth(3, [[[0, 63]], [[-63, 0]], [[-40, 100]]], turn))(
    'an engine with the bounds %j is never sent outside them',
    async (bounds) => {
      const engine = createContrarian(parameters, { take: { mix: 2 }, bounds });
      const { failures, cases } = await certify(edition, engine, {
        ...FAILURES_ONLY,
        cases: THOROUGH ? 1200 : 300,
        parameters: { bounds },
      });
      expect([failures.map(({ message }) => message), cases]).toEqual([[], THOROUGH ? 1200 : 300]);
    },
  );

  test
    .runIf(THOROUGH || turn === 1)
    .each(
      everyNth(
        10,
        [
          ['movement'],
          ['beacon'],
          ['economy'],
          ['respawn'],
          ['plans'],
          ['respawn,events'],
          ['views'],
          ['combat,views'],
          ['movement,migration,events'],
          ['beacon,economy,plans,events'],
        ],
        turn,
      ),
    )('%s can be claimed alone', async (list) => {
    const engine = createContrarian(parameters, { take: { mix: 3 } });
    expect(
      summary(await certify(edition, engine, { features: list.split(','), cases: 1500 })),
    ).toEqual([]);
  });

  test('what belongs to an unclaimed feature is ignored, however wrong', async () => {
    const reference = createEngine(parameters);
    const careless = (input) => {
      const { world } = reference(input);
      const players = world.players.map(({ id }) => ({
        id,
        resources: 'lots',
        respawn_at_tick: 'never',
      }));
      return {
        world: { ...world, players, beacon: 7, piles: 'none' },
        events: 1,
        views: [],
        receipts: {},
      };
    };
    expect(summary(await certify(edition, careless, { features: ['combat'], cases: 800 }))).toEqual(
      [],
    );
  });
});

test.runIf(THOROUGH)(
  'the 0.1 engine fails 0.14, and each failure involves what has changed',
  async () => {
    const { failures } = await certify('arena-hero@0.14', createEngine(parameters01), {
      cases: 500,
    });
    const texts = (id) => {
      const { clauses, parameters } = suiteOf(id).edition;
      return new Map(inForce(clauses, parameters).map((one) => [one.id, one.text(parameters)]));
    };
    const [before, after] = EDITIONS.map(([id]) => texts(id));
    const changed = [...after.keys()].filter((id) => before.get(id) !== after.get(id));
    // These do not change themselves, but forbid an event, an action or a field that only one edition has.
    const lists = ['events.closed-list', 'plans.schema-only', 'views.no-extra-fields'];
    expect(failures.length).toBeGreaterThan(5);
    expect(
      failures.map(({ id }) => id).filter((id) => ![...changed, ...lists].includes(id)),
    ).toEqual([]);
  },
);

test.each([
  [
    'keyed by username',
    'events.private',
    (input, id, events) => [input.world.players.find((one) => one.id === id).username, events],
  ],
  [
    'with their values beside their fields',
    'events.no-extra-fields',
    (_input, id, events) => [id, events.map(({ values, ...event }) => ({ ...event, ...values }))],
  ],
])('events %s are one failure', async (_, id, slip) => {
  const reference = createEngine(parameters01);
  const engine = (input) => {
    const { world, events } = reference(input);
    return {
      world,
      events: Object.fromEntries(Object.entries(events).map((entry) => slip(input, ...entry))),
    };
  };
  const { failures, readings } = await certify('arena-hero@0.1', engine, {
    features: ['combat', 'events'],
    cases: 400,
  });
  expect([failures.map((one) => one.id), readings]).toEqual([[id], []]);
});

test('an engine that never places anyone is not certified', async () => {
  const engine = createContrarian(parameters01, { take: {} });
  const never = (input) => {
    const players = input.world.players.map((one) => ({
      ...one,
      respawn_at_tick: one.respawn_at_tick && Math.max(one.respawn_at_tick, input.world.tick + 1),
    }));
    return engine({ ...input, world: { ...input.world, players } });
  };
  const { verdict, doubts } = await certify('arena-hero@0.1', never, {
    features: ['respawn'],
    cases: 300,
  });
  expect(verdict).toBe('inconclusive');
  expect(doubts[0]).toContain('respawn.kit');
});

test.each([
  [100, 'inconclusive'],
  [4, 'conformant'],
])('an engine that places 1 respawn in %i is %s', async (odds, expected) => {
  const steps = {
    pickRespawnCell: (state, player, sites) =>
      hash(`${state.tick} ${player.id}`) % odds === 0
        ? defaultSteps.pickRespawnCell(state, player, sites)
        : undefined,
  };
  const { verdict, doubts } = await certify(
    'arena-hero@0.1',
    createEngine(parameters01, { steps }),
    {
      features: ['respawn'],
      cases: 500,
    },
  );
  expect(verdict).toBe(expected);
  expect(doubts.some((doubt) => doubt.includes('open.respawn-cell'))).toBe(odds === 100);
});

test.runIf(THOROUGH)('an engine with three unrelated bugs gets three failures', async () => {
  const steps = {
    isShotBlocked: () => false,
    sweepTargets: (state, _unit, cell) => [...occupantsAt(state, cell)],
    writeEvents: (state, player) =>
      defaultSteps.writeEvents(state, player).map((event) => ({ ...event, tick: event.tick + 1 })),
  };
  const run = createEngine({ ...parameters014 }, { steps });
  const rulesets = { 'arena-hero@0.14': { features: ['combat', 'events'], run } };
  const { failures } = await certify(
    'arena-hero@0.14',
    inProcess(() => ({ name: 'three', version: '', rulesets })),
    { cases: 1500 },
  );
  expect(failures.map(({ id }) => id)).toEqual([
    'combat.sweep-spares-friends',
    'combat.shot-obstacle',
    'events.tick',
  ]);
});
