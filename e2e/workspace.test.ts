// The repository's own guards: the boundaries that lint keeps, and what Nx runs again after an edit.
import { ESLint } from 'eslint';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, succeed } from './run.js';

const nx = async (words) =>
  JSON.parse((await succeed(`npx nx ${words} --json`.split(' '), ROOT)).stdout);

describe('lint', () => {
  const BOUNDARY = '@nx/enforce-module-boundaries';
  const IMPORTS = 'no-restricted-imports';
  const RULE = 'specs/party/src/rules/new-rule.ts';
  const eslint = new ESLint({ cwd: ROOT });
  const brokenBy = async (filePath, code) =>
    (await eslint.lintText(code, { filePath }))[0].messages.map(({ ruleId }) => ruleId);

  // The boundary rule reads the graph that any command of Nx leaves.
  beforeAll(() => nx('show projects'));

  test.each([
    [
      'a spec that imports an engine',
      'specs/party/src/new.ts',
      "export * from '@rulewright/engine-scifi';",
      BOUNDARY,
    ],
    [
      'a spec that reaches an engine by its path',
      'specs/party/src/new.ts',
      "export * from '../../../packages/engine-party/src/index.js';",
      BOUNDARY,
    ],
    [
      'a runner that imports a game',
      'packages/runner/src/new.ts',
      "export * from '@rulewright/spec-party';",
      BOUNDARY,
    ],
    [
      'an engine that takes logic from its spec',
      'packages/engine-party/src/new.ts',
      "export { party1 } from '@rulewright/spec-party';",
      `@typescript-eslint/${IMPORTS}`,
    ],
    ["a rule that imports its game's judge", RULE, "export * from '../judge/index.js';", IMPORTS],
    [
      "a rule that imports the framework's judge",
      RULE,
      "export type { Judge } from '@rulewright/spec';",
      IMPORTS,
    ],
    [
      'a rule that imports the type of an answer',
      RULE,
      "export type { Answer } from '../messages/index.js';",
      IMPORTS,
    ],
    [
      'a rule that reads an answer',
      RULE,
      'export const peek = (state: never): unknown => state["answer"];',
      'no-restricted-syntax',
    ],
  ])('refuses %s', async (_, file, code, rule) => {
    expect(await brokenBy(file, code)).toEqual([rule]);
  });

  test('lets a rule import the vocabulary and the type of an input', async () => {
    const code =
      "export { Chapter } from '@rulewright/spec';\nexport type { Input } from '../messages/index.js';";
    expect(await brokenBy(RULE, code)).toEqual([]);
  });
});

describe('Nx', () => {
  const inputsOf = async (target) => (await nx(`show target inputs ${target}`)).files;

  test('reruns the unit tests of no other game after an edit to one', async () => {
    const affected = await nx('show projects --affected --files=specs/party/src/editions.ts');
    expect(affected).toEqual(
      expect.arrayContaining(['spec-party', 'engine-party', 'conformance-party', 'e2e']),
    );
    expect(affected.filter((name) => /scifi|arena-hero/.test(name))).toEqual([]);
  });

  test("keeps a game's results until the game, the framework or the settings change", async () => {
    const files = await inputsOf('conformance-scifi:test');
    expect(files).toEqual(
      expect.arrayContaining([
        'conformance/scifi/src/game.ts',
        'specs/scifi/schemas/input.schema.json',
        'packages/engine-scifi/src/engine.ts',
        'packages/judge/src/referee.ts',
        'vitest.config.ts',
      ]),
    );
    expect(files.filter((file) => /party|arena-hero/.test(file))).toEqual([]);
  });

  test('keeps the results of these tests only until the docs, the examples or any source change', async () => {
    expect(await inputsOf('e2e:test')).toEqual(
      expect.arrayContaining([
        'README.md',
        'docs/guide.md',
        'examples/python/engine.py',
        'releases/party@1.json.gz',
        'scripts/build.ts',
        'packages/cli/src/main.ts',
        'specs/party/src/editions.ts',
      ]),
    );
  });
});
