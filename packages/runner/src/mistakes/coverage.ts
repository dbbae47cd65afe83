import { coarser, type Mistake } from '@rulewright/judge';
import { applicable, groupBy, type Referee, type Suite } from '@rulewright/spec';
import { lawsOf } from '../cases/cases.js';
import type { MistakeTries } from '../shards/shard-report.js';
import type { Tally } from '../verdict/tally.js';
import { wantedMistakes } from './learn.js';
import { areAllOwed, chancesOf, needsOccasion } from './owed.js';
import { Search, type Source } from './search.js';
import { MOST_TRIES } from './trial.js';

/** The share of a default run within which a ruleset's cases should notice each mistake that can show. */
export const EARLY = 0.2;

/** The tries of a mistake that may well not show under an engine's claims. */
const FEW_TRIES = 12;

/** Whether a run would have noticed the breaking of one clause or law. */
export interface Coverage {
  /** How many mistakes it has. */
  mistakes: number;
  /** The names of those that no case told apart. */
  unnoticed: string[];
  /** If it is not exercised: whether the cases never bring it about, this engine never does, or its chance was drawn too seldom. */
  gap?: 'cases' | 'engine' | 'draws';
}

/** What a run has to show for itself. */
export interface Evidence extends Source {
  /** The generated cases that were played. */
  played: number;
  tally: Tally;
  /** Whether a clause or law is among those asked for. */
  wanted(id: string): boolean;
}

/** Whether a mistake was noticed within its chances, which several shards may have shared. */
function isNoticed(tries: readonly MistakeTries[], chances: number): boolean {
  const first = Math.min(...tries.map(({ noticed = Infinity }) => noticed));
  const missed = tries.flatMap((one) => one.missed).filter((index) => index < first);
  return first < Infinity && missed.length < chances;
}

/** The clauses of which one of these mistakes is noticed, once its numbers are far off. */
async function noticedIfCoarse(
  suite: Suite,
  judge: Referee,
  evidence: Evidence,
  mistakes: readonly Mistake[],
): Promise<Set<string>> {
  const all = mistakes.map(coarser);
  const unnoticed = new Set(all);
  const clauses = (): Set<string> =>
    new Set(all.filter((one) => !unnoticed.has(one)).map(({ clause }) => clause));
  const sought = (): Mistake[] => all.filter(({ clause }) => !clauses().has(clause));
  await new Search(suite, judge, evidence, unnoticed).run([0, evidence.played], MOST_TRIES, sought);
  return clauses();
}

/**
 * Says of each clause and law whether its breaking would have been noticed. A rule is exercised
 * when it decided something in the engine's answers, and each of its mistakes that can show under
 * the engine's claims was told apart, or at least one where that is not known.
 */
export async function coverageOf(
  suite: Suite,
  judge: Referee,
  evidence: Evidence,
): Promise<Map<string, Coverage>> {
  const { cases, played, tally, wanted } = evidence;
  const mistakes = await wantedMistakes(suite, judge, wanted);
  const byClause = groupBy(mistakes, ({ clause }) => clause);
  const tried = groupBy(tally.mistakes, ({ clause }) => clause);
  const triesOf = ({ clause, name }: Mistake): MistakeTries[] =>
    tried.get(clause)?.filter((one) => one.name === name) ?? [];
  const unnoticed = new Set(
    mistakes.filter((one) => !isNoticed(triesOf(one), chancesOf(judge, one))),
  );
  const upToEngine = new Set(mistakes.filter((one) => needsOccasion(judge, one)));
  const open = (): Mistake[] => [...unnoticed].filter((one) => !upToEngine.has(one));
  const hasNone = (id: string): boolean =>
    byClause.get(id)?.every((one) => unnoticed.has(one)) ?? false;
  const ids = applicable([...suite.edition.clauses, ...lawsOf(suite)], judge)
    .map(({ id }) => id)
    .filter(wanted);
  const undecided = ids.filter((id) => !tally.exercised.has(id));

  const short = played < cases.usual;
  let allOwed = areAllOwed(judge);
  const search = new Search(suite, judge, evidence, unnoticed);
  const owed = (): Mistake[] => open().filter(({ clause }) => allOwed || hasNone(clause));
  // A short run that never met some rule cannot certify, whatever the search would find.
  const isMissed = (id: string): boolean => !tally.hidden.has(id) && !tally.unanswered.has(id);
  const searches = !short || !undecided.some(isMissed);
  if (searches) await search.run([0, played], MOST_TRIES, owed, short ? [] : undecided);
  // A very short run must notice all that the early cases would. One mistake shows that it does not.
  const early = cases.usual * EARLY;
  if (searches && played < early && !allOwed) {
    await search.run([0, played], FEW_TRIES, open);
    const left = open();
    const pending = (): Mistake[] => (open().length < left.length ? [] : left);
    await search.run([played, early], FEW_TRIES, pending);
    allOwed = open().length < left.length || evidence.stopped();
    for (const mistake of left) unnoticed.add(mistake);
  }

  // Under other values, all of a clause's mistakes may be too small to show.
  const tooFine = searches && !allOwed ? open().filter(({ clause }) => hasNone(clause)) : [];
  const roughlyNoticed = await noticedIfCoarse(suite, judge, evidence, tooFine);

  const frequencies = tally.frequencies();
  const coverage = (id: string): Coverage => {
    const odds = frequencies.find((one) => one.id === id)?.mistakes;
    if (odds) {
      const left = odds.filter(({ noticed }) => !noticed).map(({ name }) => name);
      return { mistakes: odds.length, unnoticed: left, ...(left.length > 0 && { gap: 'draws' }) };
    }
    const own = byClause.get(id) ?? [];
    const left = own.filter((one) => unnoticed.has(one));
    const avoided =
      left.some((one) => upToEngine.has(one)) ||
      (undecided.includes(id) && search.tally.exercised.has(id));
    const blind = allOwed ? left.length > 0 : hasNone(id) && !roughlyNoticed.has(id);
    const lacking = avoided || undecided.includes(id) || blind;
    return {
      mistakes: own.length,
      unnoticed: left.map(({ name }) => name),
      ...(lacking && { gap: avoided && !short ? 'engine' : 'cases' }),
    };
  };
  return new Map(ids.map((id) => [id, coverage(id)]));
}
