import { certify, merge, Verifier, suiteOf } from '@rulewright/cli';
import { faults } from '@rulewright/cli/faults';
import { createEngine, defaultSteps } from '@rulewright/engine-arena-hero';
import { parameters01, parameters014 } from '@rulewright/spec-arena-hero';
import { describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { sound } from './engines-with-bugs.js';

const EDITION = 'arena-hero@0.1';
const COMBAT = { features: ['combat'], cases: 400 };
const told = ({ failures }) => failures.map(({ id, explanation }) => [id, explanation]);
const withValues = (values, steps) => createEngine({ ...parameters01, ...values }, { steps });

describe('an explanation', () => {
  test('names the value that the engine has, and not just one that fits its smallest scene', async () => {
    const report = await certify(EDITION, withValues({ shotRange: 1 }), COMBAT);
    expect(report.failures.map(({ explanation }) => explanation)).toEqual(['`shotRange` were 1']);
    expect(report.failures[0].message).toContain('acts as if `shotRange` were 1');
  });

  test('is left out where other cases speak against every guess', async () => {
    const far = withValues({ shotRange: 4 });
    const engine = (input) => (input.world.tick % 2 === 0 ? far : sound)(input);
    expect(told(await certify(EDITION, engine, COMBAT))).toEqual([
      ['combat.shot-range', undefined],
    ]);
  });

  test('tells two bugs under one clause apart', async () => {
    const engine = withValues({ workerVision: 4, coreVision: 4 });
    const report = await certify(EDITION, engine, { features: ['views'], cases: 600 });
    expect(told(report).sort()).toEqual([
      ['views.radius', '`coreVision` were 4'],
      ['views.radius', '`workerVision` were 4'],
    ]);
  });

  test('is found beside a bug that spoils every answer', async () => {
    const writeEvents = (state, player) =>
      defaultSteps.writeEvents(state, player).map((one) => ({ ...one, tick: one.tick + 1 }));
    const engine = withValues({ shotRange: 4 }, { writeEvents });
    const report = await certify(EDITION, engine, { ...COMBAT, features: ['combat', 'events'] });
    expect(told(report)).toContainEqual(['combat.shot-range', '`shotRange` were 4']);
    expect(report.failures).toHaveLength(2);
  });

  test.runIf(THOROUGH)('is the same from shards', async () => {
    const engine = withValues({ shotRange: 4 });
    const options = { features: ['combat'], cases: 150 };
    const shard = (index) => certify(EDITION, engine, { ...options, shard: { index, count: 2 } });
    const merged = await merge(EDITION, [await shard(1), await shard(2)]);
    expect(merged.failures).toEqual((await certify(EDITION, engine, options)).failures);
    expect(told(merged)).toEqual([['combat.shot-range', '`shotRange` were 4']]);
  });
});

test('a bug in plain movement is shown without a migrating Core', async () => {
  const { create } = faults.find(({ id }) => id === 'second-friend-refused');
  const [[edition, { run }]] = Object.entries(create().rulesets);
  const features = ['movement', 'migration'];
  const { failures } = await certify(edition, run, { features, cases: 400 });
  expect(failures.map(({ id }) => id)).toEqual(['movement.sharing']);
  expect(JSON.stringify(failures[0].input)).not.toContain('move_direction');
});

describe('in an engine that also sends events and views', () => {
  const certified = (id, options) => {
    const [[edition, { run }]] = Object.entries(
      faults.find((one) => one.id === id).create().rulesets,
    );
    return certify(edition, run, options);
  };

  test('a false reason is the same bug as the refusal that gives it', async () => {
    const options = { features: ['economy', 'events'], cases: 700 };
    const { failures } = await certified('vanguard-heals-to-two', options);
    expect(failures.map(({ id, echoes }) => [id, echoes])).toEqual([
      ['economy.heal', ['events.heal']],
    ]);
  });

  test('an event that is wrong in another part is another bug, even under the same clause', async () => {
    const writeEvents = (state, player) =>
      defaultSteps
        .writeEvents(state, player)
        .map((one) => (one.reason_code === 'NOT_AT_OWN_CORE' ? { ...one, position: [7, 7] } : one));
    const { engine } = faults.find(({ id }) => id === 'vanguard-heals-to-two');
    const both = engine(parameters014, { parameters: {}, steps: { writeEvents } });
    const options = { features: ['economy', 'events'], cases: 700 };
    const { failures } = await certify('arena-hero@0.14', both, options);
    expect(failures.map(({ id }) => id)).toEqual(['economy.heal', 'events.heal']);
    expect(failures[1].mismatches[0].actual.position).toEqual([7, 7]);
  });

  test('two wrong fields of one event are two failures', async () => {
    const spoiled = (one) => {
      if (one.event_type !== 'SWEEP_RESOLVED') return one;
      const { targets_hit } = one.values;
      return targets_hit > 0
        ? { ...one, position: [7, 7] }
        : { ...one, values: { targets_hit: 9 } };
    };
    const writeEvents = (state, player) => defaultSteps.writeEvents(state, player).map(spoiled);
    const options = { features: ['combat', 'events'], cases: 200 };
    const { failures } = await certify(EDITION, withValues({}, { writeEvents }), options);
    expect(failures.map(({ id }) => id)).toEqual([
      'events.sweep-resolved',
      'events.sweep-resolved',
    ]);
  });

  test('a wrong value is not charged to an event or a view that only shows it', async () => {
    const options = { features: ['movement', 'migration', 'events', 'views'], cases: 200 };
    const report = await certify(EDITION, withValues({ migrationTicks: 3 }), options);
    expect(told(report)).toEqual([
      [expect.stringMatching(/^migration/), '`migrationTicks` were 3'],
    ]);
  });

  test('a value that fits one rule is no explanation if another rule with it is kept', async () => {
    const { failures } = await certified('kit-without-shield', { cases: 200, seed: 3 });
    expect(failures.map(({ id }) => id)).toEqual(['respawn.kit']);
    expect(failures[0].message).not.toContain('shieldCap');
  });

  test('events of several types that come twice are one failure, which shows both copies', async () => {
    const deliverEvent = (state, player, event) => {
      defaultSteps.deliverEvent(state, player, event);
      if (/^(SHOT|SWEEP)/.test(event.event_type))
        defaultSteps.deliverEvent(state, player, { ...event });
    };
    const options = { features: ['combat', 'events'], cases: 100 };
    const { failures } = await certify(EDITION, withValues({}, { deliverEvent }), options);
    expect(failures).toHaveLength(1);
    const [{ expected, actual }] = failures[0].mismatches;
    expect(actual).toEqual([expected, expected]);
  });

  test.runIf(THOROUGH)(
    'one of two events that is missing is shown as that, and shrunk',
    async () => {
      const options = { features: ['combat', 'economy', 'events'], cases: 3000 };
      const { failures } = await certified('storage-overflows-once-a-tick', options);
      expect(failures.map(({ id }) => id)).toEqual(['economy.overflow']);
    },
  );

  test('the Beacon is drawn if the bug needs it, and only then', async () => {
    const hasBeacon = async (id) => {
      const { failures } = await certified(id, { features: ['combat'], cases: 1500, bail: true });
      return failures[0].picture.panels[0].legend.some(({ text }) => text === 'Beacon');
    };
    expect([await hasBeacon('beacon-stops-shot'), await hasBeacon('shot-range-two')]).toEqual([
      true,
      false,
    ]);
  });
});

test('a recorded answer is charged to where it first went wrong', () => {
  const [red, core] = ['a', '1'].map((digit) =>
    [8, 4, 4, 4, 12].map((length) => digit.repeat(length)).join('-'),
  );
  const moving = { move_direction: 'RIGHT', move_progress: 3 };
  const start = { tick: 1, core_action: { type: 'START_MOVE', direction: 'RIGHT' } };
  const world = {
    ...{ tick: 1, obstacles: [], resources: [[2, 0]], piles: [], beacon: { position: [0, 0] } },
    players: [{ id: red, username: 'red', resources: 0 }],
    objects: [
      { kind: 'CORE', id: core, owner_id: red, position: [0, 0], hp: 5, shield: 0, ...moving },
    ],
  };
  const input = { world, plans: [{ player_id: red, source: 'AGENT', plan: start }] };
  const output = { world: createEngine(parameters014)(input).world };
  Object.assign(output.world.objects[0], moving, { move_progress: 1 });
  const verifier = new Verifier(suiteOf('arena-hero@0.14'));
  verifier.run({ input, output }, 'here');
  expect(verifier.result().failures).toMatchObject([
    { id: 'migration.terrain', seenAs: ['migration.busy'] },
  ]);
});

describe('while a run goes on', () => {
  test('a failure is told, and then its scene, long before the last case', async () => {
    let done = 0;
    const heard = [];
    await certify(EDITION, withValues({ sweepDamage: 2 }), {
      ...COMBAT,
      onProgress: (progress) => (done = progress.done ?? done),
      onNews: ({ kind, failure }) => heard.push([kind, failure?.explanation, done < 100]),
    });
    expect(heard).toEqual([
      ['found', undefined, true],
      ['shrunk', '`sweepDamage` were 2', true],
    ]);
  });
});
