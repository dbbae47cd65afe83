import { join } from 'node:path';
import { certify, diff, loadSuite, playtest, proposal } from '@rulewright/cli';
import { createEngine } from '@rulewright/engine-arena-hero';
import { describe, expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { read } from './pages.js';
import { ROOT, rulewright, run, scratch, writeFiles } from './run.js';

const example = (name) => join(ROOT, 'examples/proposals', name);
const idsOf = (list) => list.map(({ id }) => id);
const short = (features, cases) => (THOROUGH ? {} : { features: features.split(','), cases });

const EXAMPLES = [
  ['scout.yaml', 'arena-hero@0.14', 'units.scout', 'economy,plans'],
  ['brace.ts', 'arena-hero@0.14', 'combat.brace', 'combat,events,plans'],
  ['core-armour.ts', 'arena-hero@0.14', 'combat.armour', 'combat,events'],
  ['opportunity-attacks.ts', 'party@1', 'attack.opportunity', 'turns,attacks,movement'],
  ['keen-blades.ts', 'party@1', 'formula.keen', 'turns,attacks,formulas'],
  ['pulse.ts', 'scifi@1', 'pulse.hurts', 'frames'],
];

test.each(EXAMPLES)('%s has at most 30 lines, and no cast', (name) => {
  const text = read(`examples/proposals/${name}`);
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(30);
  expect(text.replace(/'.*'|\/\/.*/g, '')).not.toMatch(/\bas [A-Za-z{]|\bany\b[,;)>]|\w!\./);
});

describe.each(everyNth(6, EXAMPLES, 1))('%s', { tags: ['slow'] }, (name, base, id, features) => {
  test('is one change under its own clause, and is played', async () => {
    const suite = await loadSuite(example(name));
    const found = await diff(base, suite, short(features, 300));
    expect(idsOf(found.changes)).toEqual([id]);
    expect(found.laws.filter(({ removed }) => !removed)).toEqual([]);
    const scenarios = [suite.playtest.scenarios[name === 'scout.yaml' ? 2 : 0].id];
    const played = await playtest(base, suite, THOROUGH ? {} : { scenarios, games: 4 });
    const decided = played.scenarios.flatMap(({ measures }) =>
      measures.filter(({ measure }) => measure === id),
    );
    expect(Math.max(...decided.map((one) => one.new.mean))).toBeGreaterThan(0);
  });
});

test.each(everyNth(6, EXAMPLES, 2))(
  '%s runs as an engine, which certifies none',
  { tags: ['slow'] },
  async (name, _, id, features) => {
    const words = [
      'certify',
      example(name),
      ...(THOROUGH ? [] : ['--features', features, '--cases', '100']),
    ];
    const { report, text } = await rulewright(words, [
      'rulewright',
      'adapter',
      '--proposal',
      example(name),
    ]);
    expect(report.failures).toEqual([]);
    expect(report.checks.find((one) => one.id === id).exercised).toBeGreaterThan(0);
    expect(text).toContain('certifies no engine');
  },
);

test.runIf(THOROUGH)('an engine without the new rule fails under that rule', async () => {
  const suite = await loadSuite(example('core-armour.ts'));
  const report = await certify(suite, createEngine(suite.edition.parameters), {
    features: ['combat'],
    bail: true,
  });
  expect(idsOf(report.failures)).toEqual(['combat.armour']);
});

test('YAML sets a new parameter, within its range, and the rulebook marks the rule as proposed', async () => {
  const on = (value) =>
    `base: ${JSON.stringify(example('core-armour.ts'))}\nparameters:\n  coreArmour: ${value}`;
  const cwd = writeFiles(scratch(), { 'two.yaml': on(2), 'less.yaml': on(-1) });
  await expect(loadSuite(join(cwd, 'less.yaml'))).rejects.toThrow(
    /less\.yaml:3:3: coreArmour must be/,
  );
  expect((await rulewright('docs two.yaml --no-code', undefined, { cwd })).code).toBe(0);
  const { stdout } = await run(['grep', '-rh', '-A4', 'first 2 damage', '--include=*.md', '.'], {
    cwd,
  });
  expect(stdout).toContain('This rule is proposed.');
});

test.runIf(THOROUGH)(
  'a buff is carried across, and shows as surviving a blow that killed',
  { tags: ['slow'] },
  async () => {
    const buff = proposal({ base: 'arena-hero@0.14', id: 'buff@1', parameters: { vanguardHp: 6 } });
    const { changes } = await diff('arena-hero@0.14', buff, short('combat', 600));
    expect(changes.flatMap(({ carried }) => carried?.notes ?? []).join()).toContain('Vanguard');
  },
);

test('a rule that leaves a hero standing at 0 HP breaks a law', async () => {
  const add = [
    {
      id: 'move.trap',
      text: () => 'A move kills.',
      at: 'afterMove',
      run: ({ mover }) => void (mover.hp = 0),
    },
  ];
  const trap = proposal({ base: 'party@1', id: 'trap@1', clauses: { add } });
  const { laws } = await diff('party@1', trap, {
    features: ['turns', 'movement', 'attacks', 'ai', 'knockout'],
    cases: 60,
  });
  expect(idsOf(laws)).toContain('law.possible-state');
  const { warnings } = await playtest(trap, undefined, { scenarios: ['ogre'], games: 2 });
  expect(warnings).toEqual([expect.stringContaining('breaks law.possible-state')]);
});

const MODULE =
  "import { proposal } from 'rulewright';\nexport default proposal({\n  base: 'arena-hero@0.14', id: 'x@1',\n";
const clause = (rest) =>
  `${MODULE}  clauses: { add: [{ id: 'x.y', text: () => 'Y.',\n    ${rest} }] },\n});`;

test.each([
  [
    'p.yaml',
    'base: arena-hero@0.14\nunits:\n  SCOUT:\n    hp: 1\n    vison: 8',
    /p\.yaml:5:5: .*"vision"/,
  ],
  [
    'p.yaml',
    'base: arena-hero@0.14\nunits:\n  RANGER: {hp: 1, vision: 2, price: 3}',
    /p\.yaml:3:3: .*RANGER/,
  ],
  ['p.ts', clause("at: 'damgae', rule: (damage) => damage"), /p\.ts:5: .*"damage"/],
  ['p.ts', clause("at: 'damage', run() {}"), /p\.ts:4: .*needs a function "rule"/],
  [
    'p.ts',
    `${MODULE}  newParameters: {\n    shotRange: { value: 1 } },\n});`,
    /p\.ts:5: .*already/,
  ],
])('an error in %s names its line: %s', async (name, text, message) => {
  await expect(loadSuite(join(writeFiles(scratch(), { [name]: text }), name))).rejects.toThrow(
    message,
  );
});

test.each([
  ["at: 'damage', rule: (damage) => damage / 2", /p\.ts:4: .*must give a whole number/],
  [
    "at: 'damage', rule: (damage, { tick, victim }) => (heal(tick, victim, 1), damage)",
    /p\.ts:5: .*calls "heal"/,
  ],
  [
    "at: 'afterCombat', run: ({ tick, hits }, p) => hits.map(({ attacker }) => heal(tick, attacker, p.typo))",
    /p\.ts:5: "heal" takes a whole number/,
  ],
  ["at: 'afterCombat', async run() {}", /p\.ts:4: .*must not be async/],
])('a clause with %s is refused when it runs, with its line', async (rest, message) => {
  const text = `import { heal } from 'rulewright/arena-hero'; ${clause(rest)}`;
  const { code, stderr } = await rulewright(
    'diff arena-hero@0.14 p.ts --features combat --cases 60',
    undefined,
    { cwd: writeFiles(scratch(), { 'p.ts': text }) },
  );
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
