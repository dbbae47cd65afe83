/**
 * The adapters that `init` writes, built and started with the commands that it prints.
 * @module-tag slow
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { suiteOf } from '@rulewright/cli';
import { referee } from '@rulewright/judge';
import { featuresOf, generatedInputs, schemaProblem } from '@rulewright/runner';
import { copyOf } from '@rulewright/spec';
import { expect, onTestFinished, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { ids, ROOT, rulewright, run, scratch, writeFiles } from './run.js';
import { SPIES } from './skeleton-spies.js';
import { missingFor, offlineOptions, QUICK_BUILDS } from './toolchains.js';

const LANGUAGES = Object.keys(SPIES);
const LARGEST = Number.MAX_SAFE_INTEGER;

/** For each game, how to put a text and the numbers that are hardest to keep into an input. */
const GAMES = {
  'arena-hero@0.14': ({ world }, text) => {
    world.players[0].username = text;
    world.objects[0].position = [LARGEST, -LARGEST];
  },
  'party@1': ({ start }, text) => Object.assign(start, { locationId: text, now: LARGEST }),
  'scifi@1': ({ world }, text) => Object.assign(world.units[0], { team: text, x: 0.1 + 0.2 }),
};

function needToolchain(language, skip) {
  const missing = missingFor(language);
  const message = `The ${language} skeleton needs ${missing.join(' and ')} on the PATH.`;
  if (missing.length > 0 && process.env.CI) throw new Error(message);
  skip(missing.length > 0, message);
}

/** Writes a skeleton, lets `edit` change it, builds it, and gives the command that starts it. */
async function built(language, edition, cwd, edit = () => undefined) {
  const init = await rulewright(['init', language, '--edition', edition], undefined, { cwd });
  expect(init.code, init.text).toBe(0);
  edit();
  const commands = init.stdout.match(/(?<=^ {2}).*/gm);
  const start = commands.pop().split(' -- ')[1];
  for (const command of commands) {
    const build = (options) => run([...command.split(' '), ...options], { cwd, env: QUICK_BUILDS });
    // Libraries are downloaded only if those on this machine do not suffice.
    const offline = await build(offlineOptions(language));
    const { code, text } = offline.code === 0 ? offline : await build([]);
    expect(code, `${offline.text}\n${text}`).toBe(0);
  }
  return start.replace('npx --yes ', '').split(' ');
}

const env = { PATH: `${join(ROOT, 'node_modules/.bin')}${delimiter}${process.env.PATH}` };

/** Each request waits for its response, so an adapter that does not flush gets no further. */
function converse([program, ...args], cwd) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env, LC_ALL: 'C' } });
  onTestFinished(() => child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let [log, id] = ['', 0];
  child.stderr.setEncoding('utf8').on('data', (text) => (log += text));
  return {
    async ask(method, params) {
      child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
      const { value } = await lines.next();
      expect(value, log.slice(-2000)).toBeDefined();
      const response = JSON.parse(value);
      expect(response).toMatchObject({ jsonrpc: '2.0', id });
      return response;
    },
    async end() {
      child.stdin.end();
      const [code] = await once(child, 'close');
      return { code, log };
    },
  };
}

const withoutNulls = (text) => JSON.parse(text, (_, value) => value ?? undefined);

test.for(
  LANGUAGES.flatMap((language, index) =>
    everyNth(3, Object.keys(GAMES), index).map((game) => [language, game]),
  ),
)(
  'the %s skeleton for %s builds, keeps all of each message, and answers an exception with an error',
  async ([language, ruleset], { skip }) => {
    needToolchain(language, skip);
    const cwd = scratch();
    const start = await built(language, ruleset, cwd, () => {
      const { file, calls, before, code } = SPIES[language];
      const text = readFileSync(join(cwd, file), 'utf8');
      const calling = calls.reduce((edited, call) => edited.replace(...call), text);
      writeFileSync(join(cwd, file), calling.replace(before, code + before));
    });
    const suite = suiteOf(ruleset);
    const { edition } = suite;
    const saying = (text) => {
      const input = copyOf(edition.examples[0].input);
      GAMES[ruleset](input, text);
      return input;
    };
    const generated = generatedInputs(suite, THOROUGH ? 400 : 25);
    const model = referee(edition, featuresOf(edition), {});
    const answers = generated.map((input) => model.forward(input).output);
    writeFileSync(join(cwd, 'answers.json'), JSON.stringify(answers));

    const adapter = converse(start, cwd);
    const play = (input) => adapter.ask('run', { ruleset, input });
    expect((await adapter.ask('describe', { protocol: 1 })).result).toMatchObject({
      protocol: 1,
      rulesets: { [ruleset]: { features: [expect.any(String)] } },
    });
    expect((await adapter.ask('dance', {})).error.code).toBe(-32601);
    expect((await play(saying('please throw'))).error).toEqual({
      code: -32603,
      message: expect.stringContaining('no córe 🎲'),
      data: expect.stringContaining('spy'),
    });
    const { error } = await play(saying('please recurse'));
    expect(error.code).toBe(-32603);
    expect(`${error.message} ${error.data}`).toMatch(/overflow|recursion|call stack/i);

    const inputs = [saying('é🎲\u2028"\\'.repeat(20_000)), ...generated];
    for (const input of inputs) {
      const response = await play(input);
      expect(response.error).toBeUndefined();
      const result = withoutNulls(JSON.stringify(response.result));
      expect(schemaProblem(edition.schemas.answer, result)).toBeUndefined();
    }
    await play(saying('please answer'));
    const { code, log } = await adapter.end();
    expect(code).toBe(0);
    expect(log.slice(-100)).toContain('farewell');
    const seen = log.split('\n').flatMap((line) => (line.startsWith('spy ') ? line.slice(4) : []));
    expect(seen.map(withoutNulls)).toEqual(withoutNulls(JSON.stringify([...inputs, answers])));
  },
);

/** A ruleset whose texts look like code, and whose schemas have less usual forms. */
const AWKWARD = `import auction from ${JSON.stringify(join(ROOT, 'examples/auction/auction.ts'))};
const description = 'Ends */ """ \\\\u000a {{run}} \\r oops(\\n oops( \\\\';
const { input, output } = auction.edition.schemas;
const extra = (part) => ({ type: 'object', description, properties: { part } });
const schemas = {
  input: {
    ...input,
    description,
    properties: {
      ...input.properties,
      'a "b"': { type: 'string', format: 'date-time', description },
      class: { enum: ['x"y', '\\\\', '{{edition}}'] },
      tree: { $ref: '#/$defs/a%20tree' },
      extra: { $ref: '#/$defs/extra' },
    },
    $defs: {
      'a tree': { type: 'object', properties: { branches: { type: 'array', items: { $ref: '#/$defs/a%20tree' } } } },
      extra: extra({ type: 'integer' }),
    },
    if: { required: ['class'] },
    then: { properties: { onlyThen: { type: 'integer' } } },
  },
  output: {
    ...output,
    properties: { ...output.properties, extra: { $ref: '#/$defs/extra' } },
    $defs: { extra: extra({ type: 'string' }) },
  },
};
const features = [{ id: 'a "b" \\\\u000a {{run}} $& é', summary: 'All of it' }];
export default { ...auction, edition: { ...auction.edition, features, schemas: { ...auction.edition.schemas, ...schemas } } };
`;

test.for(THOROUGH ? LANGUAGES : ['python'])(
  "the %s skeleton for a user's awkward ruleset fails on a rule",
  async (language, { skip }) => {
    needToolchain(language, skip);
    const cwd = writeFiles(scratch(), { 'awkward.ts': AWKWARD });
    const start = await built(language, 'awkward.ts', cwd);
    const result = await rulewright('certify awkward.ts --bail', start, { cwd, env });
    expect(ids(result), result.text).toEqual([expect.not.stringMatching(/^protocol\./)]);
    if (language === 'python')
      expect(readFileSync(join(cwd, 'messages.py'), 'utf8')).toMatch(
        /only_then: Optional\[int\].*class OutputExtra:.*part: Optional\[str\]/s,
      );
  },
);

test('if one file is in the way, even as a link to nothing, none is written', async () => {
  const cwd = scratch();
  symlinkSync('nowhere', join(cwd, 'messages.go'));
  const { code, text } = await rulewright('init go', undefined, { cwd });
  expect([code, readdirSync(cwd)]).toEqual([2, ['messages.go']]);
  expect(text).toContain('messages.go exists, so nothing was written.');
});
