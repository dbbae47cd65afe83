import { certify, merge } from '@rulewright/cli';
import { copyOf } from '@rulewright/spec';
import { beforeEach, expect, test, vi } from 'vitest';
import { hardSweeps, sound } from './engines-with-bugs.js';

const EDITION = 'arena-hero@0.1';
const HOUR = 3_600_000;
const TIMED = { features: ['combat'], time: HOUR, timeout: 10 * HOUR };
const never = () => new Promise(() => undefined);
const counts = ({ checks }) => checks.map(({ id, exercised }) => [id, exercised]);

// The tests move the clock, so that the speed of the machine decides nothing.
let clock;
beforeEach(() => {
  clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
});

/** A run that has one millisecond left once so many cases are done. */
function timed(cases, options) {
  const end = clock + HOUR - 1;
  const onProgress = ({ done }) => done >= cases && (clock = end);
  return certify(EDITION, sound, { ...TIMED, ...options, onProgress });
}

test('a run that ends in time has played the first so many cases', async () => {
  const report = await timed(150);
  const again = await certify(EDITION, sound, { features: ['combat'], cases: report.reached });
  expect([report.cases, counts(report)]).toEqual([again.cases, counts(again)]);
});

test('an engine that still owes answers is not certified, and their cases count as begun', async () => {
  let calls = 0;
  const stalling = (input) => {
    if (++calls <= 100) return sound(input);
    clock = 2 * HOUR;
    return never();
  };
  const { verdict, doubts, cases, reached } = await certify(EDITION, stalling, TIMED);
  expect([verdict, doubts[0]]).toEqual(['inconclusive', expect.stringContaining('owed answers')]);
  expect(reached).toBeGreaterThan(cases);
});

test('merged shards reach as far as the one that got furthest', async () => {
  const quick = await timed(200, { shard: { index: 1, count: 2 } });
  const slow = await timed(60, { shard: { index: 2, count: 2 } });
  const { reached } = await merge(EDITION, copyOf([slow, quick]));
  expect([reached, slow.reached]).toEqual([quick.cases * 2 - 1, slow.cases * 2]);
});

test('the time can run out in shrinking, which the failure then says', async () => {
  const stalling = (input) => (clock > 0 ? never() : hardSweeps(input));
  const onProgress = ({ stage }) => stage === 'shrinking' && (clock = 2 * HOUR);
  const { failures } = await certify(EDITION, stalling, { ...TIMED, bail: true, onProgress });
  expect(failures).toMatchObject([{ unfinished: true }]);
});
