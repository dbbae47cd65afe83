import { type Mistake, referee } from '@rulewright/judge';
import { groupBy, mainOf, recordOf, type Referee, type Suite, valuesIn } from '@rulewright/spec';
import { type Case, Cases } from '../cases/cases.js';
import { meetsChance, showsChance } from '../chance/wrong-frequency.js';
import { shrink } from '../diagnosis/shrink.js';
import { featuresOf } from '../engines/negotiate.js';
import { mistakesOf } from './learn.js';
import { noiseIn, quietest } from './quietest.js';
import { Rehearsal } from './rehearsal.js';
import { Trial } from './trial.js';

/** The cases that are searched, those of one clause that are shrunk, and the inputs that shrinking one may try. */
const EFFORT = { cases: 1500, rivals: 3, shrinking: 600 };

/** A small generated case in which a clause decides something. */
export interface TellingCase {
  /** The clause's id. */
  clause: string;
  /** What an engine is sent. */
  input: unknown;
  /** The name of the mistake that it tells from the clause, if any case tells one. */
  mistake?: string;
  /** It is 0 if the scene is to be played with every chance coming up. */
  roll?: number;
  /** What an engine has to declare, for the clause to apply. */
  declared?: Record<string, unknown>;
}

/** A case, and the test that all which it shrinks to must pass. */
interface Lead {
  origin: Case;
  mistake?: Mistake;
  shows(input: unknown): Promise<boolean>;
}

/** Whether a clause decides something in a scene. A chance has to come up. */
function decides(judge: Referee, id: string, input: unknown): boolean {
  const { exercised, draws } = judge.forward(input);
  const own = draws.filter(({ clause }) => clause === id);
  const comesUp = own.some((one) => one.happened && one.least < 1);
  return exercised.has(id) && (own.length === 0 || comesUp);
}

async function leadsFor(
  suite: Suite,
  judge: Referee,
  ids: readonly string[],
): Promise<Map<string, Lead[]>> {
  const mistakes = groupBy(await mistakesOf(suite, judge), ({ clause }) => clause);
  const telling = new Map(ids.map((id) => [id, new Array<Lead>()]));
  const plain = new Map<string, Lead[]>();
  const told = new Set<string>();
  // What an author wrote is the likely slip, and so makes the better picture.
  const best = (id: string): Mistake[] => {
    const all = mistakes.get(id) ?? [];
    return all.some(({ written }) => written) ? all.filter(({ written }) => written) : all;
  };
  const isOpen = (id: string): boolean =>
    mistakes.has(id) ? (telling.get(id)?.length ?? Infinity) < EFFORT.rivals : !told.has(id);
  const rehearsal = new Rehearsal(judge, isOpen, ({ id }) => best(id));
  const cases = new Cases(judge, suite.generators, [], 0);
  for (let index = 0; index < EFFORT.cases && ids.some(isOpen); index++) {
    const origin = cases.generated(index);
    const { differing, played } = await rehearsal.play(origin);
    for (const id of ids.filter(
      (one) => isOpen(one) && played.turns[0]?.judgement?.exercised.has(one),
    )) {
      const test =
        !mistakes.has(id) && showsChance(judge, id, origin.first.value) ? showsChance : decides;
      if (!test(judge, id, origin.first.value)) continue;
      if (!plain.has(id) || test === showsChance)
        plain.set(id, [{ origin, shows: async (input) => test(judge, id, input) }]);
      if (test === showsChance || !meetsChance(judge, id, origin.first.value)) told.add(id);
      for (const mistake of best(id)) {
        const [side, trial] = [differing.get(mistake), new Trial(mistake, judge)];
        const shows = async (input: unknown): Promise<boolean> =>
          side !== undefined &&
          decides(judge, id, input) &&
          (await trial.violationsOf({ dice: origin.dice }, input, side)).length > 0;
        if (!(await shows(origin.first.value))) continue;
        telling.get(id)?.push({ origin, mistake, shows });
        break;
      }
    }
  }
  return new Map([...telling].map(([id, leads]) => [id, leads[0] ? leads : (plain.get(id) ?? [])]));
}

async function smallestUnder(
  suite: Suite,
  judge: Referee,
  ids: readonly string[],
): Promise<TellingCase[]> {
  const found: TellingCase[] = [];
  const all = ids.length > 0 ? [...(await leadsFor(suite, judge, ids))] : [];
  const samples = all.flatMap(([, leads]) => leads.map(({ origin }) => origin.first.value));
  for (const [clause, leads] of all) {
    const shrunk: TellingCase[] = [];
    for (const { origin, mistake, shows } of leads) {
      const smallest = await shrink(origin.first, origin.first.value, {
        arbitrary: origin.arbitrary,
        attempt: async (one) => ((await shows(one)) ? [one] : []),
        isSame: (next, current) => noiseIn(judge, next) <= noiseIn(judge, current),
        willDo: () => false,
        budget: EFFORT.shrinking,
      });
      const input = await quietest(judge, smallest, samples, shows);
      const isLucky = showsChance(judge, clause, input);
      shrunk.push({
        clause,
        input,
        ...(isLucky && { roll: 0 }),
        ...(mistake && { mistake: mistake.name }),
      });
    }
    shrunk.sort(
      (a, b) =>
        noiseIn(judge, a.input) - noiseIn(judge, b.input) ||
        suite.size(a.input) - suite.size(b.input),
    );
    found.push(...shrunk.slice(0, 1));
  }
  return found;
}

/** For each of some clauses, the smallest generated case that tells one of its mistakes apart. */
export async function tellingCases(suite: Suite, ids: readonly string[]): Promise<TellingCase[]> {
  const { edition } = suite;
  const { declared: schema } = edition.schemas;
  const choices = Object.entries(recordOf(mainOf(schema).properties)).flatMap(([name, part]) => {
    const shape = mainOf(schema, part);
    return (shape.type === 'boolean' ? [true, false] : valuesIn(shape)).map((value) => ({
      [name]: value,
    }));
  });
  const found: TellingCase[] = [];
  let left = [...ids];
  for (const declared of [undefined, ...choices]) {
    if (left.length === 0) break;
    const judge = referee(edition, featuresOf(edition), declared ?? {});
    const own = await smallestUnder(
      suite,
      judge,
      left.filter((id) => judge.applies({ id })),
    );
    found.push(...own.map((one) => ({ ...one, ...(declared && { declared }) })));
    left = left.filter((id) => !judge.applies({ id }));
  }
  return found;
}
