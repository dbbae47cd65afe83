import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suiteOf } from '@rulewright/cli';
import { referee } from '@rulewright/judge';
import { featuresOf, generatedInputs, schemaProblem } from '@rulewright/runner';
import { copyOf } from '@rulewright/spec';
import { Ajv } from 'ajv';
import { FetchingJSONSchemaStore, InputData, JSONSchemaInput, quicktype } from 'quicktype-core';
import { expect, test } from 'vitest';
import { ROOT, run, scratch } from './run.js';

const FOLDER = join(ROOT, 'dist/schemas');
const NAMES = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.json'));
const textOf = (name) => readFileSync(join(FOLDER, name), 'utf8');

test('the published schemas have only what code generators and strict validators take', () => {
  expect(NAMES.length).toBeGreaterThan(20);
  expect(NAMES.filter((name) => /"if": |^ {4}"[^"]*[<>][^"]*": \{/m.test(textOf(name)))).toEqual(
    [],
  );
  for (const name of NAMES)
    new Ajv({ strictTypes: false, strictTuples: false }).compile(JSON.parse(textOf(name)));
  expect(
    NAMES.filter((name) => name.startsWith('protocol') && textOf(name).includes('"number"')),
  ).toEqual([]);
});

test.each([
  ['arena-hero', '0.14'],
  ['party', '1'],
  ['scifi', '1'],
])(
  'the messages of %s come whole through the Python types that quicktype makes',
  async (game, version) => {
    const suite = suiteOf(`${game}@${version}`);
    const model = referee(suite.edition, featuresOf(suite.edition), {});
    const input = generatedInputs(suite, 60);
    const messages = copyOf({ input, output: input.map((one) => model.forward(one).output) });
    const cwd = scratch();
    for (const [name, list] of Object.entries(messages)) {
      const source = new JSONSchemaInput(new FetchingJSONSchemaStore());
      await source.addSource({ name: 'Message', schema: textOf(`${game}/${name}.schema.json`) });
      const inputData = new InputData();
      inputData.addInput(source);
      const { lines } = await quicktype({ inputData, lang: 'python' });
      writeFileSync(join(cwd, `${name}_types.py`), lines.join('\n'));
      writeFileSync(join(cwd, 'messages.json'), JSON.stringify(list));
      const script = `import json, ${name}_types as t
print(json.dumps([t.message_to_dict(t.message_from_dict(one)) for one in json.load(open("messages.json"))]))`;
      const { stdout, stderr } = await run(['python3', '-c', script], { cwd });
      expect(stderr).toBe('');
      const withoutNulls = (text) => JSON.parse(text, (_, value) => value ?? undefined);
      expect(withoutNulls(stdout)).toEqual(withoutNulls(JSON.stringify(list)));
    }
  },
);

test.each([
  [
    'scifi@1',
    (input) => (input.steps = [{ op: 'wait', ticks: 5000 }]),
    /^\/steps\/0\/ticks must be <= \d+, but is 5000$/,
  ],
  [
    'scifi@1',
    (input) => (input.steps = [{ op: 'wiat' }]),
    /^\/steps\/0\/op .*\["tick","wait"\], but is "wiat"$/,
  ],
  [
    'party@1',
    (input) => (input.steps = [{ op: 'advance', ms: 'soon' }]),
    /^\/steps\/0\/ms must be integer/,
  ],
  ['party@1', (input) => (input.steps = [7]), /^\/steps\/0 must be object/],
  [
    'arena-hero@0.1',
    ({ world }) => (world.objects = [{ ...world.objects[0], kind: 'UNIT', unit_type: 'MAGE' }]),
    /^\/world\/objects\/0\/unit_type .*, but is "MAGE"$/,
  ],
])('a wrong value in a union of %s is blamed on its own field', (id, spoil, message) => {
  const suite = suiteOf(id);
  const input = copyOf(suite.edition.examples[0].input);
  spoil(input);
  expect(schemaProblem(suite.edition.schemas.input, input)).toMatch(message);
});
