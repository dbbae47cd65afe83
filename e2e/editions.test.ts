import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certify, suiteOf } from '@rulewright/cli';
import { firstAndLast, gameOf, suites } from '@rulewright/cli/catalogue';
import { describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { rulewright } from './run.js';

/** Enough for each generator and law to have a case. */
const SHORT_RUN = 140;

const referenceOf = (id) => gameOf(id).createEngine(suiteOf(id).edition.parameters);
const between = suites.filter((one) => !firstAndLast.includes(one));

test.each(between.map(({ edition }) => edition.id))(
  'the reference engine breaks nothing in %s',
  async (id) => {
    // A run that is stopped tries no mistakes, which would take longer than its cases.
    const stop = new AbortController();
    const onProgress = ({ done }) => !THOROUGH && done >= SHORT_RUN && stop.abort();
    const options = { signal: stop.signal, onProgress };
    const { failures, cases } = await certify(id, referenceOf(id), options);
    expect(failures).toEqual([]);
    expect(cases).toBeGreaterThanOrEqual(SHORT_RUN);
  },
);

describe('an engine that follows another edition', () => {
  const options = { features: ['combat'], cases: THOROUGH ? 200 : 100 };

  test('is told which', async () => {
    const { failures, notes } = await certify(
      'arena-hero@0.14',
      referenceOf('arena-hero@0.7'),
      options,
    );
    expect(notes).toEqual([expect.stringContaining('the engine fits arena-hero@0.7 in')]);
    expect(failures.find(({ id }) => id === 'combat.shot-line').rightIn).toContain(
      'arena-hero@0.7',
    );
  });

  test.runIf(THOROUGH)('in one rule only is not said to fit it', async () => {
    const { parameters } = suiteOf('arena-hero@0.14').edition;
    const engine = gameOf('arena-hero@0.14').createEngine({ ...parameters, diagonalShots: false });
    const features = ['combat', 'economy'];
    const { failures, notes } = await certify('arena-hero@0.14', engine, { ...options, features });
    expect(failures[0].rightIn).toContain('arena-hero@0.7');
    expect(notes).toEqual([]);
  });
});

test.runIf(THOROUGH)(
  'verify names the editions that data fits, and takes --only and --baseline',
  async () => {
    const { cwd } = await rulewright(
      'vectors arena-hero@0.8 --features combat --cases 200 --out v.jsonl',
    );
    const verify = (flags = '') =>
      rulewright(`verify arena-hero@0.7 v.jsonl --features combat${flags}`, undefined, { cwd });
    const { code, text } = await verify();
    expect(code).toBe(1);
    expect(text).toMatch(/All of this data fits arena-hero@0.8\b/);

    const broken = [...text.matchAll(/✗ ([\w-]+\.[\w-]+) /g)].map(([, id]) => id);
    writeFileSync(join(cwd, 'known.txt'), broken.join('\n'));
    const known = await verify(' --baseline known.txt');
    expect([known.code, known.text]).toEqual([0, expect.stringContaining('in the baseline')]);
    expect((await verify(` --only ${broken[0]}`)).code).toBe(1);
    expect((await verify(' --only combat.sweep*')).code).toBe(0);
    expect((await verify(' --only combat.swep')).code).toBe(2);
  },
);
