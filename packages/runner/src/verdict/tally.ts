import type { Judgement, Law, Referee } from '@rulewright/spec';
import { BrokenLaws } from '../diagnosis/broken-laws.js';
import { frequenciesIn, type Frequency, sumsOf } from '../chance/odds.js';
import type { Case } from '../cases/cases.js';
import type { Played, Turn } from '../cases/play.js';
import type { Counts, MistakeTries } from '../shards/shard-report.js';

const COUNTERS = [
  'exercised',
  'unjudged',
  'readings',
  'unanswered',
  'idle',
  'hidden',
  'chances',
] as const;

/** Counts things, by name. */
export class Counter extends Map<string, number> {
  add(name: string, count = 1): void {
    this.set(name, (this.get(name) ?? 0) + count);
  }
}

/** What the judged answers of a run add up to. */
export class Tally {
  /** By id, as are the next three. A case counts once, however many requests it has. */
  readonly exercised = new Counter();
  readonly unanswered = new Counter();
  readonly idle = new Counter();
  readonly hidden = new Counter();
  readonly brokenLaws: BrokenLaws;
  /** By reason. */
  readonly unjudged = new Counter();
  readonly accused = new Set<string>();
  readonly readings = new Counter();
  /** The sums by which chances are tested. */
  readonly chances = new Counter();
  readonly instances = new Map<string, string>();
  /** What came of trying the mistakes on the engine's answers. Each shard adds its own. */
  readonly mistakes: MistakeTries[] = [];

  /** @param laws - as `lawsOf` gives them, with that of determinism last */
  constructor(readonly laws: readonly Law[]) {
    this.brokenLaws = new BrokenLaws(laws.at(-1)?.id);
  }

  /**
   * Adds the judged answers of one case.
   * @param counts - whether it counts toward coverage, which an example does not
   */
  add(judgements: readonly Judgement[], counts: boolean): void {
    for (const { unjudged, readings, violations } of judgements) {
      if (unjudged) this.unjudged.add(unjudged);
      for (const { point, reading } of readings) this.readings.add(`${point} ${reading}`);
      for (const { point, instance } of readings) if (instance) this.instances.set(instance, point);
      for (const { id } of violations) this.accused.add(id);
    }
    if (!counts) return;
    for (const id of shownBy(judgements)) this.exercised.add(id);
    // The later inputs of a case are akin to its first, and an engine may well roll them alike.
    for (const ways of judgements[0]?.rolls ?? [])
      for (const [name, amount] of sumsOf(ways)) this.chances.add(name, amount);
  }

  /** How often each chance has come up. */
  frequencies(): Frequency[] {
    return frequenciesIn(this.chances);
  }

  addCase({ law, index }: Case, { turns, finding }: Played): void {
    this.add(judgementsOf(turns), index >= 0);
    if (law && finding) (finding === 'idle' ? this.idle : this.exercised).add(law.id);
  }

  /**
   * Notes the rules that a generated case was meant to exercise, and did not because the engine's answer was missing or wrong.
   * @param wrongToo - whether wrong answers are looked into as well as missing ones, which takes time
   */
  addLosses({ law }: Case, { turns, finding }: Played, referee: Referee, wrongToo: boolean): void {
    const count = (counter: Counter, lost: Turn[], withLaw: boolean): void => {
      if (lost.length === 0) return;
      const meant = new Set(lost.flatMap(({ input }) => [...referee.forward(input).exercised]));
      const shown = shownBy(judgementsOf(turns));
      for (const id of meant) if (!shown.has(id)) counter.add(id);
      if (law && withLaw) counter.add(law.id);
    };
    const missing = turns.filter(({ judgement }) => !judgement || judgement.unjudged);
    const wrong = turns.filter(({ judgement }) => wrongToo && judgement?.violations.length);
    count(this.unanswered, missing, finding === undefined);
    count(this.hidden, wrong, finding === 'idle');
  }

  /** As plain data. */
  counts(): Counts {
    return {
      exercised: [...this.exercised],
      unjudged: [...this.unjudged],
      readings: [...this.readings],
      instances: [...this.instances],
      brokenLaws: [...this.brokenLaws.ids],
      lawCases: this.brokenLaws.cases,
      unanswered: [...this.unanswered],
      idle: [...this.idle],
      hidden: [...this.hidden],
      accused: [...this.accused],
      mistakes: this.mistakes,
      ...(this.chances.size > 0 && { chances: [...this.chances] }),
    };
  }

  /** Adds what another run has counted. */
  absorb(counts: Counts): void {
    for (const name of COUNTERS) {
      for (const [key, count] of counts[name] ?? []) this[name].add(key, count);
    }
    for (const [instance, point] of counts.instances) this.instances.set(instance, point);
    for (const id of counts.brokenLaws) this.brokenLaws.ids.add(id);
    for (const one of counts.lawCases ?? []) this.brokenLaws.add(one);
    for (const id of counts.accused ?? []) this.accused.add(id);
    this.mistakes.push(...(counts.mistakes ?? []));
  }
}

function judgementsOf(turns: readonly Turn[]): Judgement[] {
  return turns.flatMap(({ judgement }) => judgement ?? []);
}

/** The clauses that some answers exercise. Once the state is wrong, nothing is known of those after. */
function shownBy(judgements: readonly Judgement[]): ReadonlySet<string> {
  const sound = judgements
    .filter(({ violations }) => violations.every(({ reach }) => reach !== 'spreads'))
    .map(({ exercised }) => exercised);
  return sound.length === 1 && sound[0] ? sound[0] : new Set(sound.flatMap((ids) => [...ids]));
}
