import { describeNeeds, unmetNeeds } from '@rulewright/spec';
import { type Bench, trails } from './bench.js';
import { examine, type Examined, type Lapse } from './examine.js';
import { applyLaw } from './play.js';
import { schemaProblem } from './validate.js';

/** How often an input is sent to see whether its answer is always the same. */
export const REPEATS = 64;

/** What a saved failure needs, to be shown again. */
export type Recipe = Pick<Lapse, 'id' | 'input' | 'inputs'>;

/** What came of showing a failure again. */
export interface Reproduction {
  lapses: Lapse[];
  /** Whether some input got no answer that could be judged. */
  unanswered: boolean;
}

/** Why a saved failure cannot be tried on this engine, if it cannot. */
export function obstacleTo({ referee, suite }: Bench, recipe: Recipe): string | undefined {
  const { edition } = referee;
  const { clauses, schemas, parameters } = edition;
  const inputs = recipe.inputs ?? [recipe.input];
  const malformed = inputs.map((input) => schemaProblem(schemas.input, input)).find(Boolean);
  if (malformed) return `The case is no input of these rules: ${malformed}.`;
  const used = new Set(inputs.flatMap((input) => edition.uses(input, parameters)));
  const unmet = [
    ...[...used].filter((one) => !referee.features.has(one)),
    ...unmetNeeds(
      [...clauses, ...suite.laws].find(({ id }) => id === recipe.id) ?? {},
      referee.features,
    ),
  ];
  if (unmet.length > 0) {
    return `The engine does not claim ${describeNeeds(unmet)}, which this case needs.`;
  }
  const unfit = inputs.map((input) => edition.objection(input, referee)).find(Boolean);
  return unfit && `The case does not fit what the engine now declares. ${unfit}`;
}

/** Sends the inputs of a failure to a fresh copy of the engine, and judges all that comes back. */
export async function reproduce(bench: Bench, recipe: Recipe): Promise<Reproduction> {
  const { suite, referee } = bench;
  const inputs = recipe.inputs ?? [recipe.input];
  const last = inputs.at(-1);
  const repeats = recipe.id === suite.determinism.id ? REPEATS : Number(trails(recipe.id));
  const ask = async (list: unknown[]): Promise<(Examined & { input: unknown })[]> => {
    const replies = await bench.alone(list);
    return replies.map((reply, n) => ({ ...examine(referee, list[n], reply), input: list[n] }));
  };
  const turns = await ask([...inputs, ...new Array<unknown>(repeats).fill(last)]);
  const lapses = turns.flatMap((turn) => turn.lapses);
  const unanswered = turns.some(({ judgement }) => !judgement || judgement.unjudged);

  if (recipe.id === suite.determinism.id) {
    for (let copy = 0; copy < 3; copy++) {
      const { lawLapse } = applyLaw(suite.determinism, [...turns, ...(await ask([last]))], referee);
      if (lawLapse) return { lapses: [{ ...lawLapse, input: last, inputs }], unanswered };
    }
  }
  const law = suite.laws.find(({ id }) => id === recipe.id);
  if (!law) return { lapses, unanswered };
  // A law with no related inputs speaks of each answer by itself.
  const lots = law.related ? [turns] : turns.map((turn) => [turn]);
  const lawLapses = lots.flatMap((lot) => applyLaw(law, lot, referee).lawLapse ?? []);
  return { lapses: [...lawLapses, ...lapses], unanswered };
}
