import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diff, proposal, suiteOf } from '@rulewright/cli';
import { createEngine } from '@rulewright/engine-arena-hero';
import { referee } from '@rulewright/judge';
import { schemaProblem } from '@rulewright/runner';
import { changes014, parameters01, parameters014, rules } from '@rulewright/spec-arena-hero';
import { describe, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { ROOT, rulewright, scratch } from './run.js';

const schema = JSON.parse(
  readFileSync(join(ROOT, 'packages/runner/schemas/diff.schema.json'), 'utf8'),
);
const example = (name) => join(ROOT, 'examples/proposals', name);
const idsOf = (list) => list.map(({ id }) => id);

/** @param quick - options that are left out in a thorough run */
async function compare(before, after, quick = '') {
  const result = await rulewright([
    'diff',
    before,
    after,
    '--out',
    'out',
    ...(THOROUGH ? [] : quick.split(' ')),
  ]);
  const read = (name) => readFileSync(join(result.cwd, 'out', name), 'utf8');
  const found = JSON.parse(read('diff.json'));
  expect(schemaProblem(schema, found)).toBeUndefined();
  return { ...result, ...found, markdown: read('diff.md') };
}

// Each needs an attacker, its Core and a victim's Core, one of which can also stand in the way.
test.each(
  everyNth(
    2,
    [
      ['v0.7-piercing', 'combat,respawn', { 'combat.shot-bodies': 3, 'respawn.wait': 3 }],
      ['v0.8-diagonals', 'combat', { 'combat.shot-line': 3 }],
      ['v0.9-loot', 'combat,economy', { 'economy.loot': 3 }],
      ['v0.13-cell-fire', 'combat,plans', { 'combat.shot-cell': 3, 'plans.required-fields': 2 }],
    ],
    1,
  ),
)("the game's step %s is shown with the fewest objects", async (name, features, objects) => {
  const { code, changes, laws } = await compare(
    'arena-hero@0.1',
    example(`${name}.yaml`),
    `--features ${features} --cases 300`,
  );
  expect(code).toBe(1);
  expect(
    Object.fromEntries(changes.map(({ id, input }) => [id, input.world.objects.length])),
  ).toEqual(objects);
  expect(laws).toEqual([]);
});

test('from 0.1 to 0.14 a change in every view hides none in combat', async () => {
  const options = { features: ['combat', 'views'], cases: 150 };
  const { changes } = await diff('arena-hero@0.1', 'arena-hero@0.14', options);
  expect(idsOf(changes)).toEqual([
    'combat.shot-line',
    'combat.shot-bodies',
    'views.owners',
    'views.no-extra-fields',
  ]);
});

test.runIf(THOROUGH)(
  'edits that work together show each clause once, and none that neither side has',
  async () => {
    const options = { features: ['economy'], cases: 200 };
    const stored = await diff('arena-hero@0.4', 'arena-hero@0.5', options);
    expect(idsOf(stored.changes)).toEqual(['economy.storage', 'economy.overflow']);
    expect(stored.changes[0].causes).toEqual(
      expect.arrayContaining(['storageLimit', 'storageFloor']),
    );
    const { changes } = await diff('arena-hero@0.13', 'arena-hero@0.14', options);
    expect(idsOf(changes)).not.toContain('economy.upkeep-death');
    expect(changes.flatMap(({ id, also }) => [id, ...also])).toContain('economy.attrition');
  },
);

test.runIf(THOROUGH)(
  'from 0.1 to 0.14 every step that still holds is found, in a scene that the engines bear out',
  async () => {
    const { code, changes, schemas, unseen } = await compare('arena-hero@0.1', 'arena-hero@0.14');
    expect(code).toBe(1);
    expect(new Set(changes.map(({ causes }) => causes[0]))).toEqual(
      new Set(Object.keys(changes014)),
    );
    const rare = [
      'economy.harvest-shared',
      'refill.quota',
      'economy.overflow',
      'economy.production-timing',
      'economy.upkeep-death',
    ];
    expect(idsOf(changes)).toEqual(
      expect.arrayContaining([
        ...[
          'economy.harvest',
          'economy.unit-self-destruct',
          'destruction.cargo',
          'economy.storage',
        ],
        ...[
          'respawn.kit',
          'combat.shot-bodies',
          'respawn.wait',
          'combat.shot-line',
          'economy.loot',
        ],
        ...['economy.heal', 'economy.core-self-destruct', 'combat.shot-cell', 'economy.no-upkeep'],
        ...['economy.price', 'views.owners', 'views.upkeep'],
        ...rare,
      ]),
    );
    const [before, after] = [parameters01, parameters014].map((one) => createEngine(one));
    for (const { id, input } of changes) expect(after(input), id).not.toEqual(before(input));
    expect(unseen).toContainEqual({ kind: 'clause', id: 'economy.harvest-pile', beyond: true });
    expect(schemas).toContainEqual({
      schema: 'plan',
      path: 'UnitAction(SHOOT).target_id',
      change: 'is now optional',
      senders: 'compatible',
      receivers: 'breaking',
    });
  },
  400_000,
);

test.each(['arena-hero@0.1', 'arena-hero@0.14', 'party@1', 'scifi@1'])(
  '%s is like itself, and keeps its laws',
  async (id) => {
    const result = await compare(id, id, '--cases 100');
    expect(result).toMatchObject({
      code: 0,
      changes: [],
      laws: [],
      rules: [],
      schemas: [],
      unseen: [],
    });
    expect(result.cases.compared).toBe(result.cases.generated);
  },
);

describe('a law is broken by', () => {
  test.runIf(THOROUGH)('a kill for the plan that arrives first', async () => {
    const { changes, laws, markdown } = await compare(
      'arena-hero@0.14',
      example('first-strike.ts'),
      '--features combat --cases 800',
    );
    expect(idsOf(changes)).toEqual(['combat.first-strike']);
    expect(laws.find(({ id }) => id === 'law.no-initiative').inputs).toHaveLength(2);
    expect(markdown).toContain('#### `law.no-initiative`');
  });

  test.runIf(THOROUGH)('credit for the plan that arrives first', async () => {
    const run = ({ input, expected }) => {
      const arrival = ({ to }) => input.plans.findIndex(({ player_id }) => player_id === to);
      const credits = expected.filter(
        ({ sample }) => sample.event_type === 'DESTRUCTION_PARTICIPATION',
      );
      const late = credits.filter((one) =>
        credits.some(
          (other) =>
            other.sample.target_id === one.sample.target_id && arrival(other) < arrival(one),
        ),
      );
      for (const one of late) expected.splice(expected.indexOf(one), 1);
    };
    const greedy = proposal({
      base: 'arena-hero@0.1',
      id: 'greedy@1',
      phases: { add: [{ id: 'credit', run }] },
    });
    const { laws } = await diff('arena-hero@0.1', greedy, {
      features: ['combat', 'events'],
      cases: 600,
    });
    expect(idsOf(laws)).toContain('law.no-initiative');
  });

  test('a siphon of 110%', async () => {
    const { changes, laws } = await compare(
      'scifi@1',
      example('greedy-siphon.yaml'),
      '--features frames,siphon --cases 600',
    );
    expect(idsOf(changes)).toEqual(['siphon.gains']);
    expect(idsOf(laws)).toEqual(['law.energy-conservation', 'law.no-free-energy']);
  });
});

test.each(
  everyNth(3, [
    ['party@1', 'glancing-blows.ts', 'formula.damage'],
    ['party@1', 'steady-hands.yaml', 'rescue.check'],
    ['scifi@1', 'costly-towing.ts', 'tether.toll'],
  ]),
)('under %s, %s changes %s', async (base, name, id) => {
  const { changes } = await compare(base, example(name), `--cases ${THOROUGH ? 400 : 100}`);
  expect(idsOf(changes)).toEqual([id]);
});

test.runIf(THOROUGH)('an edit that shows at the start of every script hides no other', async () => {
  const both = proposal({
    base: 'party@1',
    id: 'both@1',
    parameters: { defaultMoveBudget: 5, stabilizeDc: 10 },
  });
  const { changes, unseen } = await diff('party@1', both, { cases: 400 });
  expect(new Set(changes.flatMap(({ causes }) => causes))).toEqual(
    new Set(['defaultMoveBudget', 'stabilizeDc']),
  );
  expect(idsOf(unseen)).not.toContain('stabilizeDc');
});

test('two replaced rules each get a scene, though one decides in every scene of the other', async () => {
  const replace = [
    { ...rules.shotRange, rule: (steps) => steps >= 1 && steps <= 5 },
    { ...rules.shotObstacle, rule: () => false },
  ];
  const both = proposal({ base: 'arena-hero@0.14', id: 'both@1', clauses: { replace } });
  const { changes } = await diff('arena-hero@0.14', both, { features: ['combat'], cases: 200 });
  const own = changes.filter(({ id, causes }) => id === causes[0]);
  expect(idsOf(own)).toEqual(['combat.shot-range', 'combat.shot-obstacle']);
});

test.each([{ respawnMinDistance: 25 }, { respawnMaxDistance: 25 }])(
  'the bound %j is a change',
  async (parameters) => {
    const near = proposal({ base: 'arena-hero@0.14', id: 'near@1', parameters });
    const { changes } = await diff('arena-hero@0.14', near, { features: ['respawn'], cases: 100 });
    expect(idsOf(changes)).toEqual(['respawn.distance']);
  },
);

test('a rewording and an idle parameter are alike, and are named', async () => {
  const idle = proposal({
    base: 'arena-hero@0.1',
    id: 'idle@1',
    parameters: { refillPeriod: 8 },
    clauses: { replace: [{ id: 'combat.shot-line', text: () => 'Shots fly straight.' }] },
  });
  const { changes, unseen } = await diff('arena-hero@0.1', idle, { cases: 100 });
  expect(changes).toEqual([]);
  expect(idsOf(unseen)).toEqual(['refillPeriod', 'combat.shot-line']);
});

test('the same seed gives the same diff, whose outputs each side accepts', async () => {
  const short = proposal({
    base: 'arena-hero@0.1',
    id: 'short@1',
    clauses: { replace: [{ ...rules.shotRange, rule: (steps) => steps === 1 }] },
  });
  const options = { features: ['combat'], cases: 100, seed: 7 };
  const found = await diff('arena-hero@0.1', short, options);
  expect(await diff('arena-hero@0.1', short, options)).toEqual(found);
  expect(found.rules).toMatchObject([{ id: 'combat.shot-range', change: 'recoded' }]);
  const [{ input, outputs, share, cases }] = found.changes;
  const wrong = ({ edition }, output) =>
    referee(edition, ['combat'], {}).judge(input, output).violations.length;
  expect(
    [suiteOf('arena-hero@0.1'), short].flatMap((side) => [
      wrong(side, outputs.old),
      wrong(side, outputs.new),
    ]),
  ).toEqual([0, 1, 1, 0]);
  expect(share).toBe(cases / 100);
});

test('two games cannot be compared', async () => {
  const { code, text } = await rulewright('diff party@1 scifi@1 --cases 10');
  expect([code, text]).toEqual([2, expect.stringContaining('No case could be compared')]);
});

describe('sides are not called alike where the cases that an edit touches were not compared', () => {
  test('a buff whose scenes only one side can reach', async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'buff.yaml'), 'base: arena-hero@0.14\nparameters:\n  vanguardHp: 6\n');
    const words = 'diff arena-hero@0.14 buff.yaml --features combat --cases 200';
    const { code, text } = await rulewright(words, undefined, { cwd });
    expect([code, text]).toEqual([3, expect.stringMatching(/cannot reach .* INCONCLUSIVE/)]);
  });

  test('a changed value that a clause names, but not one that nothing uses', async () => {
    const changes = { id: 'other@1', parameters: { upkeepTierSize: 5 } };
    const doubtsOf = async (base) =>
      (await diff(base, proposal({ base, ...changes }), { features: ['combat'], cases: 20 }))
        .doubts;
    const bound = {
      id: 'world.untouched',
      text: (p) => `At most ${p.upkeepTierSize} things change.`,
    };
    const bounded = proposal({
      base: 'arena-hero@0.14',
      id: 'bounded@1',
      clauses: { replace: [bound] },
    });
    expect(await doubtsOf(bounded)).toEqual([
      expect.stringContaining('has changed in world.untouched'),
    ]);
    expect(await doubtsOf('arena-hero@0.14')).toEqual([]);
  });

  test('a new rule that no scene reaches', async () => {
    const brace = { id: 'combat.brace', text: () => 'A Unit may brace.' };
    const changes = {
      clauses: { add: [brace] },
      phases: { add: [{ id: 'brace', run: () => undefined }] },
    };
    const braced = proposal({ base: 'arena-hero@0.1', id: 'braced@1', ...changes });
    const found = await diff('arena-hero@0.1', braced, { features: ['combat'], cases: 50 });
    expect([found.changes, found.doubts]).toEqual([[], [expect.stringContaining('combat.brace')]]);
  });
});
