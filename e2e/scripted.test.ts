/** @module-tag slow */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certify, counterexampleOf, inProcess, replay, suiteOf } from '@rulewright/cli';
import * as party from '@rulewright/conformance-party/contrarian';
import * as scifi from '@rulewright/conformance-scifi/contrarian';
import { createEngine as partyEngine } from '@rulewright/engine-party';
import { createEngine as scifiEngine, defaultSteps } from '@rulewright/engine-scifi';
import { party1 } from '@rulewright/spec-party';
import { scifi1 } from '@rulewright/spec-scifi';
import { describe, expect, test } from 'vitest';
import { everyNth, FAILURES_ONLY, THOROUGH } from './depth.js';
import { ids, ROOT, rulewright, scratch } from './run.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const messages = ({ failures }) => failures.map(({ id, message }) => `${id}: ${message}`);

/** A feature with all that it needs. */
function withNeeds(edition, id) {
  const { needs = [] } = edition.features.find((one) => one.id === id);
  return [...new Set([id, ...needs.flatMap((need) => withNeeds(edition, need))])];
}

describe.each([
  ['party', party1, partyEngine, party, { naturals: 'double-dice', diagonalCost: 1.5 }],
  ['scifi', scifi1, scifiEngine, scifi, scifi.otherParameters[0]],
])('%s', (name, edition, createEngine, { createContrarian }, parameters) => {
  const { id } = edition;

  test('an engine with other choices and other parameters breaks no rule', async () => {
    const engine = createContrarian({ ...edition.parameters, ...parameters }, { mix: 21 });
    const report = await certify(id, engine, {
      ...FAILURES_ONLY,
      cases: THOROUGH ? 2000 : 100,
      parameters,
    });
    expect(messages(report)).toEqual([]);
    expect(report.readings.length).toBeGreaterThan(0);
  });

  test('an engine that has other parameters and does not say so fails', async () => {
    const engine = createEngine({ ...edition.parameters, ...parameters });
    expect((await certify(id, engine, { bail: true })).verdict).toBe('nonconformant');
  });

  test.each(
    everyNth(
      9,
      edition.features.map((feature, mix) => [feature.id, mix]),
    ),
  )('claiming only %s and what it needs breaks no rule', async (feature, mix) => {
    const engine = createContrarian(edition.parameters, { mix });
    const features = withNeeds(edition, feature);
    expect(messages(await certify(id, engine, { ...FAILURES_ONLY, features, cases: 100 }))).toEqual(
      [],
    );
  });

  test("the exchange in the docs is the reference engine's", () => {
    const [request, response] = [...read(`docs/${name}.md`).matchAll(/^```json\n(.*?)^```/gms)]
      .map(([, text]) => JSON.parse(text))
      .filter(({ jsonrpc }) => jsonrpc);
    expect(createEngine(edition.parameters)(request.params.input)).toEqual(response.result);
  });

  test.each(
    everyNth(
      2,
      [
        ['python', 'python3', 'engine.py'],
        ['typescript', join(ROOT, 'node_modules/.bin/tsx'), 'engine.ts'],
      ],
      Number(name === 'party'),
    ),
  )('the %s skeleton speaks the protocol, and lacks the rules', async (language, ...engine) => {
    const { cwd } = await rulewright(`init ${language} --edition ${id}`);
    const result = await rulewright(`certify ${id} --bail`, engine, { cwd });
    expect(result.code).toBe(1);
    expect(ids(result)).toEqual([expect.not.stringMatching(/^(protocol|law)\./)]);
  });

  test.runIf(THOROUGH)(
    'vectors pass verify under their own parameters, and a changed one does not',
    async () => {
      const cwd = scratch();
      const run = (...words) => rulewright(words, undefined, { cwd });
      const declared = JSON.stringify(parameters);
      await run('vectors', id, '--cases', '30', '--parameters', declared, '--out', 'all.jsonl');
      expect((await run('verify', id, 'all.jsonl')).code).toBe(0);
      const text = readFileSync(join(cwd, 'all.jsonl'), 'utf8');
      const changed = text.replace(/("output":.*?"(?:hp|energyReserve)":)/, '$11');
      writeFileSync(join(cwd, 'changed.jsonl'), changed);
      expect((await run('verify', id, 'changed.jsonl')).code).toBe(1);
    },
  );
});

test('a declared value that only a ruling binds is named as unchecked', async () => {
  const parameters = { projectDamagePerEnergy: 2, projectCooldownSeconds: 0.5 };
  const engine = scifiEngine({ ...scifi1.parameters, ...parameters });
  const notesWith = async (...more) => {
    const features = ['frames', 'projectiles', ...more];
    return (await certify('scifi@1', engine, { ...FAILURES_ONLY, features, parameters, cases: 1 }))
      .notes;
  };
  const note = 'Declared, but named only by rules that are not claimed: projectDamagePerEnergy.';
  expect(await notesWith()).toContain(note);
  expect(await notesWith('rulings')).not.toContain(note);
});

test('a counterexample replays under the parameters that it was found with', async () => {
  const parameters = { bodyRadiusMeters: 0.1 };
  const wrong = scifiEngine({ ...scifi1.parameters, ...parameters, transferFee: 1 });
  const features = ['frames', 'transfer'];
  const report = await certify('scifi@1', wrong, { features, parameters, bail: true });
  const saved = counterexampleOf(report, report.failures[0]);
  const verdictWith = async (claim) => {
    const rulesets = { 'scifi@1': { features, run: wrong, ...claim } };
    const engine = inProcess(() => ({ name: 'small', version: '', rulesets }));
    return (await replay(suiteOf('scifi@1'), saved, engine)).verdict;
  };
  expect([await verdictWith({ parameters }), await verdictWith({})]).toEqual([
    'nonconformant',
    'inconclusive',
  ]);
});

test.runIf(THOROUGH)(
  'a party engine with formulas and rulings of its own breaks no rule',
  async () => {
    const features = party1.features
      .map(({ id }) => id)
      .filter((id) => id !== 'formulas' && id !== 'rulings');
    const engine = party.createContrarian(party1.parameters, { mix: 2, ownRules: true });
    expect(
      messages(
        await certify('party@1', engine, {
          ...FAILURES_ONLY,
          features,
          cases: THOROUGH ? 2000 : 150,
        }),
      ),
    ).toEqual([]);
  },
);

test('a scifi unit that dies before it gets anywhere may call its move blocked', async () => {
  const eliminate = (state, unit) => {
    defaultSteps.eliminate(state, unit);
    unit.blocked = true;
  };
  const engine = scifiEngine(scifi1.parameters, { steps: { eliminate } });
  expect(
    messages(
      await certify('scifi@1', engine, {
        ...FAILURES_ONLY,
        features: ['frames', 'movement'],
        cases: 600,
      }),
    ),
  ).toEqual([]);
});

test.runIf(THOROUGH)('scifi cases bring about every outcome that the docs name', async () => {
  const table = /^\| Action +\| Succeeds as.*?\n\n/ms.exec(read('docs/scifi.md'))[0];
  const named = table.split('\n').flatMap(
    (row) =>
      row
        .split('|')
        .slice(2)
        .join()
        .match(/(?<=`)[a-z-]+(?=`)/g) ?? [],
  );
  const reference = scifiEngine(scifi1.parameters);
  const seen = new Set();
  const engine = (input) => {
    const output = reference(input);
    for (const frame of output.steps.flatMap(({ frames = {} }) => Object.values(frames))) {
      for (const { outcome } of frame?.actionResults ?? []) seen.add(outcome);
    }
    return output;
  };
  const suite = suiteOf('scifi@1');
  await certify({ ...suite, edition: { ...suite.edition, examples: [] } }, engine, {
    ...FAILURES_ONLY,
    cases: 1000,
  });
  expect(named.length).toBeGreaterThan(35);
  expect(named.filter((outcome) => !seen.has(outcome))).toEqual([]);
});
