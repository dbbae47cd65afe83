import { firstAndLast } from '@rulewright/cli/catalogue';
import { faults } from '@rulewright/cli/faults';
import { referee } from '@rulewright/judge';
import { examine, featuresOf, generatedInputs } from '@rulewright/runner';
import { copyOf, groupBy } from '@rulewright/spec';
import { diff, diffVerdict, proposal, suiteOf } from 'rulewright';
import { record, stepPhase } from 'rulewright/party';
import { describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { fieldsOf, isInOutput } from './shown-values.js';
import fc from 'fast-check';

/** The values that a judge says an answer has, and that it has not. */
function madeUp(judge, input, result) {
  const fields = fieldsOf(judge.edition);
  const { violations, answer } = examine(judge, input, { kind: 'result', result });
  return violations
    .flatMap(({ mismatches }) => mismatches)
    .filter((one) => !isInOutput(one, one.actual, answer, fields));
}

function* slotsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    if (!Array.isArray(value)) yield { owner: value, key };
    yield* slotsIn(part);
  }
}

/** Changes one field of an answer. Each name is as likely as any other, however rare its fields are. */
function spoil(answer, [name, place, other, way]) {
  const pick = (list, number) => list[number % list.length];
  const alike = pick([...groupBy(slotsIn(answer), ({ key }) => key).values()], name);
  const { owner, key } = pick(alike, place);
  const value = owner[key];
  if (way % 4 === 0) Reflect.deleteProperty(owner, key);
  else if (Array.isArray(value)) {
    const copies = way % 2 ? [copyOf(pick(value, other))] : [];
    value.splice(place % (value.length + 1), 1 - copies.length, ...copies);
  } else if (typeof value === 'number') owner[key]++;
  else if (typeof value === 'boolean') owner[key] = !value;
  else owner[key] = pick(alike, other).owner[key];
  return answer;
}

describe('what certify shows as "got" is in the answer', () => {
  test.each(firstAndLast.slice(1))('with any one field of $edition.id spoilt', (suite) => {
    const judge = referee(suite.edition, featuresOf(suite.edition), {});
    const inputs = generatedInputs(suite, THOROUGH ? 300 : 60);
    const rights = new Map(inputs.map((input) => [input, judge.forward(input).output]));
    const spoiling = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat()));
    fc.assert(
      fc.property(fc.noBias(fc.constantFrom(...inputs)), spoiling, (input, how) => {
        expect(madeUp(judge, input, spoil(copyOf(rights.get(input)), how))).toEqual([]);
      }),
      { seed: 1, numRuns: THOROUGH ? 10_000 : 250, endOnFailure: true },
    );
  });

  test('for every fault, on its witness', () => {
    const found = faults.flatMap(({ edition: id, features, witness, engine }) => {
      const { edition } = suiteOf(id);
      const result = copyOf(engine(edition.parameters)(copyOf(witness)));
      return madeUp(referee(edition, features, {}), witness, result);
    });
    expect(found).toEqual([]);
  });
});

describe('what diff shows for a side is in its output', () => {
  const howls = { id: 'mob.howls', text: () => 'An enemy disengages after each change.' };
  const howl = stepPhase('howl', (play) => {
    const mob = play.encounter.everyone.find(({ team }) => team === 'ENEMY');
    if (!play.changed) return;
    play.trace.cite(howls, mob.id);
    record(play, { actor: mob, type: 'DISENGAGE', by: 'ai' });
  });

  test('sides are not alike where one rejects its own output', async () => {
    const changes = { clauses: { add: [howls] }, phases: { add: [howl] } };
    const found = await diff('party@1', proposal({ base: 'party@1', id: 'late@1', ...changes }), {
      cases: 40,
      features: ['turns'],
    }).catch((error) => error);
    expect(found.doubts ?? [found.message]).toEqual([
      expect.stringMatching(/own (schemas and )?clauses/),
    ]);
  });

  test.each([
    [
      'party@1',
      { clauses: { add: [howls] }, phases: { add: [{ ...howl, after: 'order' }] } },
      ['turns'],
    ],
    ['party@1', { parameters: { defaultMoveBudget: 7 } }, ['turns', 'movement', 'attacks', 'ai']],
    ['scifi@1', { parameters: { reachMeters: 0.6 } }, ['frames', 'transfer', 'siphon']],
    [
      'arena-hero@0.1',
      { parameters: { shotRange: 5, respawnDelay: 30 } },
      ['combat', 'respawn', 'events'],
    ],
  ])('%s with %j', async (base, changes, features) => {
    const found = await diff(base, proposal({ base, id: 'changed@1', ...changes }), {
      cases: 200,
      features,
    });
    const fields = fieldsOf(suiteOf(base).edition);
    expect(diffVerdict(found)).toBe('different');
    for (const { outcomes, outputs } of found.changes) {
      expect(outcomes).not.toEqual([]);
      for (const outcome of outcomes) {
        expect(outcome.old).not.toEqual(outcome.new);
        const absent = ['old', 'new'].filter(
          (side) => !isInOutput(outcome, outcome[side], outputs[side], fields),
        );
        expect(absent, JSON.stringify(outcome)).toEqual([]);
      }
    }
  });
});
