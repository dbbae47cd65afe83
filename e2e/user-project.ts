// A project of a user's, with Rulewright installed in it.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { read } from './pages.js';
import { ROOT, run, scratch, succeed } from './run.js';

export const install = (packages, cwd) =>
  succeed(['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], cwd);

/** Makes one with these packages, and gives its folder. */
export async function projectWith(...packages) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'package.json'), '{"private": true, "type": "module"}');
  await install(packages, cwd);
  return cwd;
}

const MANIFEST = JSON.parse(read('package.json'));

/** Some of this repository's tools, at the versions that it has. */
export const tools = (...names) => names.map((name) => `${name}@${MANIFEST.devDependencies[name]}`);

/** The path of the file that `npm pack` makes. */
export async function packedFile() {
  // Packing builds, which must not happen to the dist/ that other tests are running.
  const copy = scratch();
  const filter = (path) => !path.includes('.vitepress');
  for (const name of ['dist', 'docs', 'examples', 'specs', 'conformance'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  const manifest = { ...MANIFEST, workspaces: [], scripts: {} };
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const { stdout } = await succeed(['npm', 'pack'], copy);
  return join(copy, stdout.trim());
}

/**
 * Runs a page's commands and checks their exit codes. It gives each one's result.
 * @param done - the results of commands that an earlier page has run in the same folder, on the same files
 */
export async function follow(commands, cwd, done = new Map()) {
  const results = new Map();
  for (const { command, code } of commands) {
    const result = done.get(command) ?? (await run(['sh', '-c', command], { cwd }));
    expect(result.code, `${command}\n${result.stdout}${result.stderr}`).toBe(code);
    results.set(command, result);
  }
  return results;
}

export const typeCheck = (files, cwd) =>
  succeed(
    [...'npx tsc --strict --noEmit --module nodenext --target es2023'.split(' '), ...files],
    cwd,
  );

/** Saves snippets of TypeScript, and gives the names of their files. */
export const saveSnippets = (snippets, cwd) =>
  snippets.map((code, index) => {
    const name = `snippet-${index}${code.includes('vitest') ? '.test' : ''}.ts`;
    writeFileSync(join(cwd, name), code);
    return name;
  });

/** What the snippets of the library's page print, by something that each has in it. */
const PRINTS = {
  resolveTick: /CONFORMANT Certified for combat, events/,
  testConformance: /Tests \d+ passed \| \d+ skipped/,
  startCombat: /Round 2/,
  createArena: /Reserve 40/,
  longBows: /1 to 5 steps.* conformant/,
};

/** Runs a saved snippet, which must succeed, and print what the docs say that it does. */
export async function runSnippet(name, code, cwd) {
  const runner = name.includes('.test') ? ['vitest', 'run', '--no-color'] : ['tsx'];
  const { text } = await succeed(['npx', ...runner, name], cwd);
  for (const [word, printed] of Object.entries(PRINTS))
    if (code.includes(word)) expect(text).toMatch(printed);
}
