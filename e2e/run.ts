import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
export const MAIN = join(ROOT, 'dist/main.js');
export const PYTHON = ['python3', join(ROOT, 'examples/python/engine.py')];

export const scratch = () => mkdtempSync(join(process.env.RULEWRIGHT_SCRATCH, 'test-'));

/** Runs a program as a user's shell would, without what npm and Vitest put in the environment. */
export function run(
  [program, ...args],
  { cwd = scratch(), env = {}, started = () => undefined } = {},
) {
  const own = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig))|VITEST|FORCE_COLOR|NO_COLOR|NODE_ENV)/.test(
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

/** Runs the built command. The first argument is split at spaces; `engine` goes after `--`. */
export function rulewright(words, engine, options) {
  const args = typeof words === 'string' ? words.split(' ') : words;
  return run([process.execPath, MAIN, ...args, ...(engine ? ['--', ...engine] : [])], options);
}

export const faulty = (id) => ['rulewright', 'adapter', '--fault', id];
export const ids = ({ report }) => report.failures.map(({ id }) => id);
