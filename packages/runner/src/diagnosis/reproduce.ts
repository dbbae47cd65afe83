import { describeNeeds, isLeftOut, lacking } from '@rulewright/spec';
import { type EnginePool, trails } from '../engines/engine-pool.js';
import { examine, type Examined, type CaseViolation } from '../cases/examine.js';
import { applyLaw } from '../cases/play.js';
import { schemaProblem } from '../files/validate.js';

/** How often an input is sent to see whether its answer is always the same. */
export const REPEATS = 64;
/** How often one is sent whose answer may vary, so that a failure shows which takes bad luck. */
const LUCKY_REPEATS = 1000;

/** What a saved failure needs, to be shown again. */
export type SavedCase = Pick<CaseViolation, 'id' | 'input' | 'inputs'>;

/** What came of showing a failure again. */
export interface Reproduction {
  violations: CaseViolation[];
  /** Whether some input got no answer that could be judged. */
  unanswered: boolean;
}

/** Why a saved failure cannot be tried on this engine, if it cannot. */
export function obstacleTo({ referee, suite }: EnginePool, saved: SavedCase): string | undefined {
  const { edition } = referee;
  const { clauses, schemas, parameters } = edition;
  const inputs = saved.inputs ?? [saved.input];
  const malformed = inputs.map((input) => schemaProblem(schemas.input, input)).find(Boolean);
  if (malformed) return `The case is no input of these rules: ${malformed}.`;
  const used = new Set(inputs.flatMap((input) => edition.uses(input, parameters)));
  const rule = [...clauses, ...suite.laws].find(({ id }) => id === saved.id) ?? {};
  if (isLeftOut(rule, referee)) return `The engine leaves out ${saved.id}.`;
  const unmet = [
    ...[...used].filter((one) => !referee.features.has(one)),
    ...lacking(rule, referee),
  ];
  if (unmet.length > 0) {
    return `The engine does not claim ${describeNeeds(unmet)}, which this case needs.`;
  }
  const unfit = inputs.map((input) => edition.objection(input, referee)).find(Boolean);
  return unfit && `The case does not fit what the engine now declares. ${unfit}`;
}

/**
 * Sends the inputs of a failure to a fresh copy of the engine, and judges all that comes back.
 * @param times - how often it is sent, if it has only one
 */
export async function reproduce(
  pool: EnginePool,
  saved: SavedCase,
  times = 1,
): Promise<Reproduction> {
  const { suite, referee } = pool;
  const inputs = saved.inputs ?? new Array<unknown>(times).fill(saved.input);
  const last = inputs.at(-1);
  const law = suite.laws.find(({ id }) => id === saved.id);
  const isLucky = suite.edition.ownRandomSource && !law && referee.forward(last).isLucky;
  const repeats = isLucky
    ? LUCKY_REPEATS
    : saved.id === suite.determinism.id
      ? REPEATS
      : Number(trails(saved.id));
  const ask = async (list: unknown[]): Promise<(Examined & { input: unknown })[]> => {
    const replies = await pool.alone(list);
    return replies.map((reply, n) => ({ ...examine(referee, list[n], reply), input: list[n] }));
  };
  const turns = await ask([...inputs, ...new Array<unknown>(repeats).fill(last)]);
  const violations = turns.flatMap((turn) => turn.violations);
  const unanswered = turns.some(({ judgement }) => !judgement || judgement.unjudged);

  if (saved.id === suite.determinism.id) {
    for (let copy = 0; copy < 3; copy++) {
      const { lawViolation } = applyLaw(
        suite.determinism,
        [...turns, ...(await ask([last]))],
        referee,
      );
      if (lawViolation)
        return { violations: [{ ...lawViolation, input: last, inputs }], unanswered };
    }
  }
  if (!law) return { violations, unanswered };
  // A law with no related inputs, or none in this case, speaks of each answer by itself.
  const lots = law.related && saved.inputs ? [turns] : turns.map((turn) => [turn]);
  const lawViolations = lots.flatMap((lot) => applyLaw(law, lot, referee).lawViolation ?? []);
  return { violations: [...lawViolations, ...violations], unanswered };
}
