import { readFileSync } from 'node:fs';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { referee } from '@rulewright/judge';
import { failureArticle } from '@rulewright/report/parts';
import { examine, failureOf, featuresOf, generatedInputs, schemaProblem } from '@rulewright/runner';
import { copyOf } from '@rulewright/spec';
import { expect, test } from 'vitest';
import { referenceEngine } from '@rulewright/cli/browser';
import { THOROUGH } from './depth.js';
import fc from 'fast-check';

const { definitions } = JSON.parse(
  readFileSync('packages/runner/schemas/report.schema.json', 'utf8'),
);
const FAILURE = { definitions, $ref: '#/definitions/Failure' };
const ABSURD = [
  undefined,
  0,
  -1,
  0.5,
  1e308,
  -1e308,
  2 ** 53 - 1,
  '',
  'constructor',
  '__proto__',
  true,
  [],
  {},
  [[]],
  [{}],
  [1e15, -1e15],
];

/** Every place in a JSON value, as its holder and its key. */
const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

// A picture that throws would turn a verdict into a crash, and one that fits no schema would spoil report.json.
test.each(firstAndLast)('any wrong answer to $edition.id can be drawn and saved', (suite) => {
  const { edition } = suite;
  const judge = referee(edition, featuresOf(edition), {});
  const runs = generatedInputs(suite, THOROUGH ? 300 : 20).map((input) => [
    input,
    referenceEngine(edition)(copyOf(input)),
  ]);
  const spoilings = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...ABSURD)), {
    minLength: 1,
    maxLength: 3,
  });
  let drawn = 0;
  const property = fc.property(fc.nat(runs.length - 1), spoilings, (n, changes) => {
    const [input, result] = copyOf(runs[n]);
    for (const [kind, which, value] of changes) {
      // By the field's name first, or the many fields of long lists would crowd out the rest.
      const places = placesIn(result).map(([holder, key]) => [
        holder,
        key,
        key.replace(/^[\d-]+$|.{36}/, ''),
      ]);
      const names = [...new Set(places.map(([, , name]) => name))];
      const named = places.filter(([, , name]) => name === names[kind % names.length]);
      const [holder = {}, key] = named[which % named.length] ?? [];
      holder[key] = structuredClone(value);
    }
    for (const violation of examine(judge, input, {
      kind: 'result',
      result: copyOf(result),
    }).violations.slice(0, 1)) {
      const failure = copyOf(failureOf(violation, suite, judge));
      expect(schemaProblem(FAILURE, failure)).toBeUndefined();
      expect(
        failureArticle(failure, 'a').source.match(/<[^<>]*(NaN|Infinity|\[object)/)?.[0],
      ).toBeUndefined();
      if (failure.rightFilm) drawn++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: THOROUGH ? 1500 : 60, endOnFailure: true });
  expect(drawn).toBeGreaterThan(5);
});
