/** @module-tag slow */
import { beforeAll, describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { commandsOf, read } from './pages.js';
import { snapshot } from './repository.js';
import { succeed } from './run.js';
import { follow, projectWith } from './user-project.js';

// It builds the package once more, which CI has no time for.
describe.runIf(THOROUGH)('the package, installed from Git', () => {
  let cwd;
  beforeAll(async () => (cwd = await projectWith(`git+file://${await snapshot()}`)), 600_000);

  test('has built itself, and certifies the Python example', async () => {
    const engine = ['python3', 'node_modules/rulewright/examples/python/engine.py'];
    const certify = 'npx rulewright certify arena-hero@0.1 --cases 1000 --'.split(' ');
    expect((await succeed([...certify, ...engine], cwd)).report.verdict).toBe('conformant');
  });

  test("follows the README, and then the engine author's guide", async () => {
    const done = await follow(commandsOf(read('README.md')), cwd);
    expect((await follow(commandsOf(read('docs/guide.md')), cwd, done)).size).toBeGreaterThan(5);
  }, 1_200_000);
});
