import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decline, inProcess, property, subprocess, UsageError } from '@rulewright/cli';
import { faultNamed } from '@rulewright/cli/faults';
import { createEngine } from '@rulewright/engine-arena-hero';
import { createEngine as createScifi } from '@rulewright/engine-scifi';
import { parameters01 } from '@rulewright/spec-arena-hero';
import { parameters1 } from '@rulewright/spec-scifi';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PYTHON, ROOT, scratch } from './run.js';

const ARENA = 'arena-hero@0.1';
const reference = createEngine(parameters01);
const REFERENCE = { [ARENA]: reference, 'scifi@1': createScifi(parameters1) };

async function checked(edition, law, engine, parameters = {}, options = {}) {
  const made = await property(edition, law, engine, options);
  return fc.check(made, { seed: 1, numRuns: 60, ...parameters }).finally(() => made.close());
}

test.each([
  [ARENA, 'law.order-independence', 'attacks-in-list-order'],
  [ARENA, 'law.no-initiative', 'attacks-in-plan-order'],
  [ARENA, 'law.mutual-destruction', 'attacks-in-id-order'],
  [ARENA, 'law.shield-before-hp', 'hp-before-shield'],
  [ARENA, 'law.miss-ambiguity', 'miss-reason-leaks'],
  ['scifi@1', 'law.energy-conservation', 'scifi-slow-leak'],
])('%s: %s holds for the reference engine, and fails for %s', async (edition, law, fault) => {
  expect(await checked(edition, law, REFERENCE[edition])).toMatchObject({
    failed: false,
    numRuns: 60,
  });
  const faulty = inProcess(faultNamed(fault).create);
  const result = await checked(edition, law, faulty, { numRuns: 500, endOnFailure: true });
  expect(result.errorInstance.message).toMatch(new RegExp(`^${law}: .*expected`));
});

test('fast-check shrinks a failure, and replays it from its seed and path', async () => {
  const run = (more) =>
    checked(ARENA, 'law.shield-before-hp', inProcess(faultNamed('hp-before-shield').create), more);
  const { counterexample, counterexamplePath: path, numShrinks } = await run({ seed: 7 });
  expect(numShrinks).toBeGreaterThan(0);
  expect(counterexample[0].world.objects).toHaveLength(3);
  expect((await run({ seed: 7, path, endOnFailure: true })).counterexample).toEqual(counterexample);
});

test('an adapter in another language is held to a law', async () => {
  expect((await checked(ARENA, 'law.no-initiative', subprocess(PYTHON))).failed).toBe(false);
});

const misbehaving = (...args) =>
  subprocess([process.execPath, join(ROOT, 'e2e/fixtures/misbehaving.js'), ...args]);

test('close ends the processes, and the property cannot be run again', async () => {
  const pids = join(scratch(), 'pids');
  const made = await property(ARENA, 'law.determinism', misbehaving('sound', pids));
  await fc.assert(made, { numRuns: 5, seed: 1 });
  await made.close();
  const [adapter] = readFileSync(pids, 'utf8').split('\n').map(Number);
  expect(() => process.kill(adapter, 0)).toThrow('ESRCH');
  expect((await fc.check(made, { endOnFailure: true })).errorInstance.message).toContain('closed');
});

test.each([
  ['protocol.crash', () => misbehaving('crash-some')],
  ['protocol.error', () => () => Promise.reject(new Error('no such cell'))],
  ['protocol.schema', () => () => ({ world: 'none' })],
])('an engine that gives no answer fails with %s', async (id, engine) => {
  const result = await checked(ARENA, 'law.determinism', engine(), {
    numRuns: 200,
    endOnFailure: true,
  });
  expect(result.errorInstance.message).toContain(`${id}: `);
});

test('an engine that declines every case does not pass', async () => {
  const declines = () => {
    throw decline('not today');
  };
  expect((await checked(ARENA, 'law.determinism', declines, { numRuns: 1 })).failed).toBe(true);
});

test.each([
  ['law.shield-before', {}, 'Did you mean "law.shield-before-hp"?'],
  ['combat.shield-first', {}, 'There is no law'],
  ['law.miss-ambiguity', { features: ['combat'] }, 'needs events'],
])('%s is refused with %o', async (law, options, message) => {
  const refusal = await property(ARENA, law, reference, options).catch((error) => error);
  expect(refusal).toBeInstanceOf(UsageError);
  expect(refusal.message).toContain(message);
});
