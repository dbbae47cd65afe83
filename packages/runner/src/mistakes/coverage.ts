import type { Mistake } from '@rulewright/judge';
import { applicable, groupBy, recordOf, type Referee, type Suite } from '@rulewright/spec';
import { type Cases, lawsOf } from '../cases/cases.js';
import { featuresOf } from '../engines/negotiate.js';
import type { MistakeTries } from '../shards/shard-report.js';
import { Tally } from '../verdict/tally.js';
import { mistakesOf } from './learn.js';
import { Rehearsal } from './rehearsal.js';
import { MOST_TRIES, Trial } from './trial.js';
import { chancesOf, needsOccasion } from './watch.js';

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
  /** If it is not exercised: whether the cases never bring it about, or this engine never does. */
  gap?: 'cases' | 'engine';
}

/** What a run has to show for itself. */
export interface Evidence {
  cases: Cases;
  /** The generated cases that were played. */
  played: number;
  tally: Tally;
  /** Whether a clause or law is among those asked for. */
  wanted(id: string): boolean;
  /** Ends the search for what the engine's own answers did not show. */
  stopped(): boolean;
}

/** The claims under which `check` tries an edition: every feature, and then without our rulings. */
export function wholeClaims({ edition }: Suite): string[][] {
  const all = featuresOf(edition);
  const ours = edition.features.filter(({ origin }) => origin === 'ruling').map(({ id }) => id);
  const fromSource = all.filter((id) => !ours.includes(id));
  return fromSource.length < all.length ? [all, fromSource] : [all];
}

/** Under other claims some mistakes cannot show, as when only an unclaimed event would tell of them. */
function canAllShow(suite: Suite, { features, declared }: Referee): boolean {
  return (
    !suite.edition.base &&
    Object.keys(recordOf(declared)).length === 0 &&
    wholeClaims(suite).some(
      (some) => some.length === features.size && some.every((id) => features.has(id)),
    )
  );
}

/** Whether a mistake was noticed within its chances, which several shards may have shared. */
function isNoticed(tries: readonly MistakeTries[], chances: number): boolean {
  const first = Math.min(...tries.map(({ noticed = Infinity }) => noticed));
  const missed = tries.flatMap((one) => one.missed).filter((index) => index < first);
  return first < Infinity && missed.length < chances;
}

/** Plays cases on the rules themselves, for what an engine's own answers have left open. */
class Search {
  /** What the rules themselves exercised in those cases. */
  readonly tally: Tally;
  private readonly trials = new Map<Mistake, { trial: Trial; tries: number }>();

  /** @param unnoticed - loses each mistake that is noticed */
  constructor(
    suite: Suite,
    private readonly judge: Referee,
    private readonly evidence: Evidence,
    private readonly unnoticed: Set<Mistake>,
  ) {
    this.tally = new Tally(lawsOf(suite));
  }

  /**
   * Plays some cases, for as long as anything is sought.
   * @param sought - gives the mistakes that are still looked for, each for at most `most` tries
   * @param ids - of rules that are looked for until they decide something
   */
  async run(
    [from, to]: [number, number],
    most: number,
    sought: () => Mistake[],
    ids: readonly string[] = [],
  ): Promise<void> {
    const { judge, evidence, trials, tally } = this;
    let open = new Map<string, Mistake[]>();
    const rehearsal = new Rehearsal(
      judge,
      (id) => open.has(id),
      ({ id }) => open.get(id) ?? [],
    );
    for (let index = from; index < to && !evidence.stopped(); index++) {
      const left = sought().filter((one) => (trials.get(one)?.tries ?? 0) < most);
      if (left.length === 0 && ids.every((id) => tally.exercised.has(id))) return;
      open = groupBy(left, ({ clause }) => clause);
      const origin = evidence.cases.generated(index);
      const { played, differing } = await rehearsal.play(origin);
      tally.addCase(origin, played);
      for (const [mistake, side] of differing) {
        const { trial = new Trial(mistake, judge), tries = 0 } = trials.get(mistake) ?? {};
        trials.set(mistake, { trial, tries: tries + 1 });
        const violations = await trial.violationsOf(origin, origin.first.value, side);
        if (violations.length > 0) this.unnoticed.delete(mistake);
      }
      // Lets a signal to stop come through.
      if (index % 64 === 63) await new Promise((resolve) => setTimeout(resolve));
    }
  }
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
  const mistakes = (await mistakesOf(suite, judge)).filter(({ clause }) => wanted(clause));
  const byClause = groupBy(mistakes, ({ clause }) => clause);
  const triesOf = ({ clause, name }: Mistake): MistakeTries[] =>
    tally.mistakes.filter((one) => one.clause === clause && one.name === name);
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
  let allOwed = canAllShow(suite, judge);
  const search = new Search(suite, judge, evidence, unnoticed);
  const owed = (): Mistake[] => open().filter(({ clause }) => allOwed || hasNone(clause));
  await search.run([0, played], MOST_TRIES, owed, short ? [] : undecided);
  // A very short run must notice all that the early cases would. One mistake shows that it does not.
  const early = cases.usual * EARLY;
  if (played < early && !allOwed) {
    await search.run([0, played], FEW_TRIES, open);
    const left = open();
    const pending = (): Mistake[] => (open().length < left.length ? [] : left);
    await search.run([played, early], FEW_TRIES, pending);
    allOwed = open().length < left.length;
    for (const mistake of left) unnoticed.add(mistake);
  }

  const coverage = (id: string): Coverage => {
    const own = byClause.get(id) ?? [];
    const left = own.filter((one) => unnoticed.has(one));
    const avoided =
      left.some((one) => upToEngine.has(one)) ||
      (undecided.includes(id) && search.tally.exercised.has(id));
    const lacking = avoided || undecided.includes(id) || (allOwed ? left.length > 0 : hasNone(id));
    return {
      mistakes: own.length,
      unnoticed: left.map(({ name }) => name),
      ...(lacking && { gap: avoided && !short ? 'engine' : 'cases' }),
    };
  };
  return new Map(ids.map((id) => [id, coverage(id)]));
}
