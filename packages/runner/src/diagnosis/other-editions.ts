import { referee } from '@rulewright/judge';
import { isInScope } from '@rulewright/kit';
import { copyOf, type Referee, type Suite } from '@rulewright/spec';
import { Cases } from '../cases/cases.js';
import { examine } from '../cases/examine.js';
import type { EnginePool } from '../engines/engine-pool.js';
import { declaredProblem, featuresOf } from '../engines/negotiate.js';
import { Supervisor } from '../engines/supervisor.js';
import type { SavedViolation } from '../shards/shard-report.js';
import { editionList } from './words.js';

/** The further cases on which other editions are tried, and how many are in flight at once. */
const CASES = { all: 960, atOnce: 32 };

/** Another edition of the same game, bound to the same claims. */
interface Rival {
  suite: Suite;
  judge: Referee;
}

/** The other editions of a game. A proposal has none, as an engine is built for it on purpose. */
export function rivalsOf({ edition, family }: Suite): Suite[] {
  return edition.base ? [] : (family?.() ?? []).filter((one) => one.edition.id !== edition.id);
}

function boundRivals(own: Suite, { features, declared }: Referee): Rival[] {
  return rivalsOf(own).flatMap((suite) => {
    const claimed = featuresOf(suite.edition).filter((id) => features.has(id));
    if (declaredProblem(suite, declared, claimed)) return [];
    return { suite, judge: referee(suite.edition, claimed, declared) };
  });
}

/** What an edition makes of an answer. It says nothing of an input that it cannot reach. */
function isRightFor({ judge }: Rival, input: unknown, answer: unknown): boolean | undefined {
  if (!isInScope(input, judge)) return undefined;
  const result = copyOf(answer ?? null);
  const { violations, judgement } = examine(judge, input, { kind: 'result', result });
  return judgement?.unjudged ? undefined : violations.length === 0;
}

const isOfClause = ({ edition }: Suite, { id }: SavedViolation): boolean =>
  edition.clauses.some((clause) => clause.id === id);

/** The other editions under which the answer that broke a clause is right. */
export function editionsAllowing(suite: Suite, judge: Referee, broken: SavedViolation): string[] {
  if (!isOfClause(suite, broken)) return [];
  return boundRivals(suite, judge)
    .filter((rival) => isRightFor(rival, broken.input, broken.answer))
    .map((rival) => rival.suite.edition.id);
}

/**
 * Says which other editions an engine fits, if it does. Those under which none of its failures is
 * one are tried on cases of their own.
 */
export async function fittingEditions(
  pool: EnginePool,
  violations: readonly SavedViolation[],
  seed: number,
): Promise<string[]> {
  const { suite, referee: own } = pool;
  const broken = violations.filter((one) => isOfClause(suite, one));
  const errors = violations.filter(({ id }) => id.startsWith('protocol.'));
  let rivals = (broken.length > 0 ? boundRivals(suite, own) : []).filter((rival) =>
    [...broken, ...errors].every(({ input, answer }) => isRightFor(rival, input, answer) !== false),
  );
  if (rivals.length === 0) return [];

  const sources = new Map(
    rivals.map((one) => [one, new Cases(one.judge, one.suite.generators, [], seed)]),
  );
  const supervisor = new Supervisor(pool);
  const ask = async (index: number): Promise<void> => {
    const source = sources.get(rivals[index % rivals.length] as Rival) as Cases;
    const input = source.generated(Math.floor(index / rivals.length)).first.value;
    const { reply } = await supervisor.ask(input);
    const answer = reply.kind === 'result' ? reply.result : undefined;
    rivals = rivals.filter((rival) => isRightFor(rival, input, answer) !== false);
  };
  for (let done = 0; done < CASES.all && rivals.length > 0; done += CASES.atOnce)
    await Promise.all(Array.from({ length: CASES.atOnce }, (_, n) => ask(done + n)));
  await supervisor.close();
  if (rivals.length === 0) return [];
  const ids = editionList(rivals.map((one) => one.suite.edition.id));
  return [
    `With these features, the engine fits ${ids} in ${CASES.all} further cases, and none of these failures is one there. If that is the version it follows, claim and certify that.`,
  ];
}
