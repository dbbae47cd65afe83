import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '..');
export const MAIN = join(ROOT, 'dist/main.js');
export const PYTHON = ['python3', join(ROOT, 'examples/python/engine.py')];

export const scratch = () => mkdtempSync(join(process.env.RULEWRIGHT_SCRATCH, 'test-'));

/** Writes texts by their paths within a folder, and gives the folder. */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs a program as a user's shell would, without what npm, Nx and Vitest put in the environment. */
export function run(
  [program, ...args],
  { cwd = scratch(), env = {}, started = () => undefined } = {},
) {
  const own = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig))|NX_|VITEST|FORCE_COLOR|NO_COLOR|NODE_ENV)/.test(
        name,
      ),
  );
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(own), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  started(child);
  return new Promise((done, failed) => {
    child.on('error', failed).on('close', (code) => {
      const file = join(cwd, 'rulewright-report/report.json');
      const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
      // Prose is wrapped, so it is searched with its white space folded.
      done({
        code,
        ...output,
        text: `${output.stdout} ${output.stderr}`.replace(/\s+/g, ' '),
        report,
        cwd,
      });
    });
  });
}

/** Runs a program that must exit with 0. */
export async function succeed(command, cwd) {
  const result = await run(command, { cwd });
  expect(result.code, `${command.join(' ')}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}

/** Runs the built command. The first argument is split at spaces; `engine` goes after `--`. */
export function rulewright(words, engine, options) {
  const args = typeof words === 'string' ? words.split(' ') : words;
  // Reading further certificates would make each start of Node a fifth slower.
  const env = { NODE_EXTRA_CA_CERTS: undefined, ...options?.env };
  const command = [process.execPath, MAIN, ...args, ...(engine ? ['--', ...engine] : [])];
  return run(command, { ...options, env });
}

export const faulty = (id) => ['rulewright', 'adapter', '--fault', id];
export const ids = ({ report }) => report.failures.map(({ id }) => id);
