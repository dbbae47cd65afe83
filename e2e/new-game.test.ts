// The generator of games, tried in a copy of the repository. That takes a minute, so CI leaves it out.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { snapshot } from './repository.js';
import { THOROUGH } from './depth.js';
import { ids, ROOT, run, scratch, succeed } from './run.js';

const GAME = 'sword-fight';
const cwd = scratch();
const inCopy = (words) => succeed(words.split(' '), cwd);
const newGame = (name) => run(['npm', 'run', 'new-game', '--', name, '--skipInstall'], { cwd });

/** Does the work of "npm install" with links to what is installed. */
function linkPackages() {
  const link = (target, name) => symlinkSync(target, join(cwd, 'node_modules', name), 'junction');
  mkdirSync(join(cwd, 'node_modules/@rulewright'), { recursive: true });
  for (const name of readdirSync(join(ROOT, 'node_modules')))
    if (!['@rulewright', '.cache', '.vite', '.vite-temp'].includes(name))
      link(join(ROOT, 'node_modules', name), name);
  for (const group of ['packages', 'specs', 'conformance']) {
    for (const folder of readdirSync(join(cwd, group)).map((name) => join(group, name))) {
      // The type checker then has only the new projects, and those that import them, to check.
      const built = join(ROOT, folder, 'dist');
      if (existsSync(built))
        cpSync(built, join(cwd, folder, 'dist'), { recursive: true, preserveTimestamps: true });
      link(
        join(cwd, folder),
        JSON.parse(readFileSync(join(cwd, folder, 'package.json'), 'utf8')).name,
      );
    }
  }
}

describe.runIf(THOROUGH)('a new game', () => {
  beforeAll(async () => {
    await inCopy(`git clone ${await snapshot()} .`);
    linkPackages();
    const { code, text } = await newGame(GAME);
    expect(code, text).toBe(0);
    for (const [folder, name] of [
      ['specs/', 'spec'],
      ['packages/engine-', 'engine'],
      ['conformance/', 'conformance'],
    ])
      symlinkSync(
        join(cwd, folder + GAME),
        join(cwd, `node_modules/@rulewright/${name}-${GAME}`),
        'junction',
      );
    await inCopy('npm run prepare');
  }, 600_000);

  test('its reference engine is certified, and so is one with the other reading', async () => {
    const { report } = await inCopy(`node dist/main.js certify ${GAME}@1 -- rulewright adapter`);
    expect(report.verdict).toBe('conformant');
    const { text } = await inCopy(`npm run soak -- readings --only ${GAME}`);
    expect(text).toContain('1 of 1 runs certified');
  });

  test('its fault is charged to the right clause, and each of its mistakes is noticed', async () => {
    expect(ids(await inCopy(`node dist/main.js demo ${GAME}-guard-ignored`))).toEqual([
      'blow.guard',
    ]);
    await inCopy(`node dist/main.js check ${GAME}@1`);
  });

  test('the package exports it, with types and schemas, and writes its rulebook', async () => {
    const script = `import('rulewright/${GAME}/engine').then((one) => console.log(Object.keys(one)))`;
    expect((await succeed([process.execPath, '-e', script], cwd)).stdout).toContain('createEngine');
    await inCopy(`node dist/main.js docs ${GAME}@1 --out rulewright-docs`);
    const files = [
      `dist/types/${GAME}.d.ts`,
      `dist/schemas/${GAME}/proposal.schema.json`,
      'rulewright-docs/spec.json',
    ];
    expect(files.filter((file) => !existsSync(join(cwd, file)))).toEqual([]);
  });

  test('its projects pass lint and their own tests', async () => {
    const { text } = await inCopy(`npx nx test spec-${GAME} --output-style=static`);
    expect(text).toMatch(/1 passed/);
    await inCopy(
      `npx eslint --max-warnings 0 specs/${GAME} packages/engine-${GAME} conformance/${GAME}`,
    );
  });

  test.each(['party', 'kit'])('the name %s is refused, since it is taken', async (name) => {
    const { code, text } = await newGame(name);
    expect([code, text]).toEqual([1, expect.stringContaining('is taken')]);
  });
});
