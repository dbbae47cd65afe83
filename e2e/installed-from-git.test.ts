/** @module-tag slow */
import { beforeAll, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { blocks, commandsOf, read } from './pages.js';
import { snapshot } from './repository.js';
import { succeed } from './run.js';
import { follow, projectWith } from './user-project.js';

let cwd;
beforeAll(async () => (cwd = await projectWith(`git+file://${await snapshot()}`)), 600_000);

test('it has built itself, and certifies the Python example', async () => {
  const engine = ['python3', 'node_modules/rulewright/examples/python/engine.py'];
  const certify = 'npx rulewright certify arena-hero@0.1 --cases 1000 --'.split(' ');
  expect((await succeed([...certify, ...engine], cwd)).report.verdict).toBe('conformant');
});

let done;

test('the commands of the README do what they say', async () => {
  // Other tests run the long ones on fewer cases.
  const commands = commandsOf(read('README.md')).filter(
    ({ command }) => THOROUGH || !command.includes('certify'),
  );
  done = await follow(commands, cwd);
  expect(done.get('npx rulewright demo').stdout).toContain(blocks(read('README.md'), 'text')[0]);
}, 600_000);

test.runIf(THOROUGH)(
  "so do those of the engine author's guide, after them",
  async () => {
    expect((await follow(commandsOf(read('docs/guide.md')), cwd, done)).size).toBeGreaterThan(5);
  },
  600_000,
);
