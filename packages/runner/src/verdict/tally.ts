import {
  describeNeeds,
  type Edition,
  inForce,
  type Judgement,
  type Law,
  type Referee,
  unmetNeeds,
} from '@rulewright/spec';
import { BrokenLaws } from '../diagnosis/broken-laws.js';
import type { Case } from '../cases/cases.js';
import { featuresOf } from '../engines/negotiate.js';
import type { Played, Turn } from '../cases/play.js';
import type { Assessment, Check, Failure, Reading, Status } from '../files/report.js';
import type { Counts } from '../shards/shard-report.js';

/** An excuse is overused if it is taken more than this many times as often as all other readings together. */
const EXCUSES = 20;
const COUNTERS = ['exercised', 'unjudged', 'readings', 'unanswered', 'idle', 'hidden'] as const;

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
  private readonly unanswered = new Counter();
  private readonly idle = new Counter();
  private readonly hidden = new Counter();
  readonly brokenLaws: BrokenLaws;
  /** By reason. */
  readonly unjudged = new Counter();
  private readonly accused = new Set<string>();
  private readonly readings = new Counter();
  private readonly instances = new Map<string, string>();

  /** @param laws - as `lawsOf` gives them, with that of determinism last */
  constructor(
    private readonly edition: Edition,
    private readonly laws: readonly Law[],
  ) {
    this.brokenLaws = new BrokenLaws(laws.at(-1)?.id);
  }

  /**
   * Adds the judged answers of one case.
   * @param counts - whether it counts toward coverage, which an example does not
   */
  add(judgements: readonly Judgement[], counts: boolean): void {
    for (const { unjudged, readings, violations } of judgements) {
      if (unjudged) this.unjudged.add(unjudged);
      for (const key of new Set(readings.map(({ point, reading }) => `${point} ${reading}`))) {
        this.readings.add(key);
      }
      for (const { point, instance } of readings) if (instance) this.instances.set(instance, point);
      for (const { id } of violations) this.accused.add(id);
    }
    if (counts) for (const id of shownBy(judgements)) this.exercised.add(id);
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
  }

  /**
   * The parts of an assessment that follow from the counts.
   * @param bailed - whether failing cases after the first were left as they are
   */
  summary(
    features: ReadonlySet<string>,
    failures: readonly Failure[],
    wanted: (id: string) => boolean = () => true,
    bailed = false,
  ): Pick<Assessment, 'ruleset' | 'features' | 'checks' | 'readings' | 'notes'> {
    const { edition, brokenLaws } = this;
    const { parameters } = edition;
    const check = (item: Edition['clauses'][number], kind: Check['kind']): Check => {
      const { id, origin = 'source' } = item;
      const unmet = unmetNeeds(item, features);
      const exercised = this.exercised.get(id) ?? 0;
      const [unjudged, hidden] = [this.unanswered.get(id), this.hidden.get(id)];
      const lawBroken = brokenLaws.ids.has(id) && wanted(id);
      const cause = lawBroken
        ? brokenLaws.explanation(id, failures)
        : failures.find((one) => one.id === id || one.echoes?.includes(id))?.id;
      const status = statusOf({
        broken: cause !== undefined || (lawBroken && !bailed),
        'not-applicable': unmet.length > 0,
        skipped: !wanted(id),
        unjudged:
          (unjudged ?? 0) > exercised + (this.idle.get(id) ?? 0) ||
          (bailed && (lawBroken || this.accused.has(id))),
        'not-exercised': exercised === 0,
      });
      return {
        ...{ id, kind, text: item.text(parameters), origin, status, exercised },
        ...(unjudged && { unjudged }),
        ...(hidden && { hidden }),
        ...(status === 'not-applicable' && { needs: describeNeeds(unmet) }),
        ...(cause && cause !== id && { explainedBy: cause, inputs: brokenLaws.inputsOf(id) }),
      };
    };
    return {
      ruleset: edition.id,
      features: {
        tested: [...features],
        notTested: featuresOf(edition).filter((id) => !features.has(id)),
      },
      checks: [
        ...inForce(edition.clauses, parameters).map((clause) => check(clause, 'clause')),
        ...inForce(this.laws, parameters).map((law) => check(law, 'law')),
      ],
      readings: this.otherReadings(),
      notes: [...this.unjudged]
        .sort()
        .map(([why, count]) => `Left unjudged, ${count} in all: ${why}`),
    };
  }

  /** A doubt for each open point at which the engine nearly always takes the excuse. */
  overusedExcuses(): string[] {
    return this.edition.openPoints.flatMap(({ id, readings, excuse }) => {
      const count = (reading?: string): number => this.readings.get(`${id} ${reading}`) ?? 0;
      const others = Object.keys(readings).filter((reading) => reading !== excuse);
      const otherwise = others.reduce((sum, reading) => sum + count(reading), 0);
      if (count(excuse) <= EXCUSES * Math.max(1, otherwise)) return [];
      return [
        `At ${id}, the engine took the reading "${excuse}" in ${count(excuse)} cases, and another in ${otherwise}. ` +
          'That is allowed now and then, but it leaves too little to judge.',
      ];
    });
  }

  private otherReadings(): Reading[] {
    return this.edition.openPoints.flatMap(({ id, question, readings }) => {
      const [[, reference] = ['', ''], ...others] = Object.entries(readings);
      return others.flatMap(([reading, engine]) => {
        const count = this.readings.get(`${id} ${reading}`);
        const instances = [...this.instances]
          .flatMap(([text, point]) => (point === id ? [text] : []))
          .sort();
        return count
          ? [
              {
                id,
                question,
                reading,
                engine,
                reference,
                count,
                ...(instances.length > 0 && { instances }),
              },
            ]
          : [];
      });
    });
  }
}

/** The first status that is true of a rule. If none is, the rule has held. */
function statusOf(facts: Record<Exclude<Status, 'held'>, boolean>): Status {
  return (Object.entries(facts).find(([, isTrue]) => isTrue)?.[0] ?? 'held') as Status;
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
