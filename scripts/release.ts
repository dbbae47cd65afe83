// Records an edition as released, or accepts a correction of one. A test holds it to that record.
import { suiteOf } from '@rulewright/cli';
import { faults } from '@rulewright/cli/faults';
import { referee } from '@rulewright/judge';
import { featuresOf, generatedInputs } from '@rulewright/runner';
import { inForce, type Suite } from '@rulewright/spec';
import { departures, digestOf, readRelease, releaseOf, writeRelease } from './release-record.js';

/** The generated cases to choose from, and the smallest of them that are kept for each clause. */
const CASES = { tried: 5000, perClause: 4 };

/** The examples, the witnesses of the faults, and small generated cases that cover the clauses. */
function inputsOf(suite: Suite): unknown[] {
  const { edition, size } = suite;
  const model = referee(edition, featuresOf(edition), {});
  const covered = new Map<string, number>();
  const covering = generatedInputs(suite, CASES.tried)
    .sort((a, b) => size(a) - size(b))
    .filter((input) => {
      const ids = [...model.forward(input).exercised];
      if (ids.every((id) => (covered.get(id) ?? 0) >= CASES.perClause)) return false;
      for (const id of ids) covered.set(id, (covered.get(id) ?? 0) + 1);
      return true;
    });
  const ruleset = (id: string): string | undefined => id.split('@')[0];
  const witnesses = faults
    .filter((one) => ruleset(one.edition) === ruleset(edition.id))
    .map(({ witness }) => witness);
  const examples = inForce(edition.examples, edition.parameters).map(({ input }) => input);
  return [...examples, ...witnesses, ...covering].filter(
    (input) => !edition.objection(input, model),
  );
}

const [id] = process.argv.slice(2);
if (!id) throw new Error('Name the edition, as in: npm run release -- party@1');
const suite = suiteOf(id);
const earlier = readRelease(id);
const found = earlier && departures(suite, earlier);
if (found?.length === 0) console.log(`${id} is as it was released.`);
else {
  const release = releaseOf(suite, earlier?.scenes.map(({ input }) => input) ?? inputsOf(suite));
  writeRelease(id, release);
  console.log([...(found ?? []), `Recorded ${release.scenes.length} scenes.`].join('\n'));
  console.log(`Announce it in docs/editions.md, with the fingerprint ${digestOf(release)}.`);
}
