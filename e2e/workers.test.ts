/** @module-tag slow */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { faulty, ids, ROOT, rulewright } from './run.js';

const REFERENCE = ['rulewright', 'adapter'];
const misbehaving = (mode) => [process.execPath, join(ROOT, 'e2e/fixtures/misbehaving.js'), mode];

test.each(
  everyNth(4, [
    ['a correct engine', 'scifi@1 --features frames,transfer', REFERENCE, 0],
    ['a scripted game', 'party@1', REFERENCE, 0],
    ['a bug', 'arena-hero@0.1 --jobs 2', faulty('shot-through-obstacle'), 1],
    ['--only', 'arena-hero@0.14 --only combat.shot*', REFERENCE, 3],
  ]),
)('worker threads change nothing in the report of %s', async (_, words, engine, code) => {
  const run = (workers) => rulewright(`certify ${words} --cases 1800 --workers ${workers}`, engine);
  const [alone, helped] = [await run(0), await run(2)];
  expect(helped.code).toBe(code);
  expect(helped.report).toEqual(alone.report);
});

test.runIf(THOROUGH)(
  "an answer that is too deep to be handed to a worker is still the engine's failure",
  async () => {
    const result = await rulewright(
      'certify arena-hero@0.1 --cases 3000 --workers 1',
      misbehaving('deep-now-and-then'),
    );
    expect([result.code, ids(result)]).toEqual([1, ['protocol.schema']]);
  },
);
