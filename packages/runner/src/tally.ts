import {
  describeNeeds,
  type Edition,
  inForce,
  type Judgement,
  type Law,
  unmetNeeds,
} from '@rulewright/spec';
import type { Case } from './cases.js';
import { featuresOf } from './negotiate.js';
import type { Played } from './play.js';
import type { Assessment, Check, Failure, Reading, Status } from './report.js';
import type { Counts } from './shard-report.js';

/** An excuse is overused if it comes more than so many times as often as all other readings together. */
const EXCUSES = 20;

/** Counts things, by name. */
export class Counter extends Map<string, number> {
  add(name: string, count = 1): void {
    this.set(name, (this.get(name) ?? 0) + count);
  }
}

/** What the judged answers of a run add up to. */
export class Tally {
  readonly exercised = new Counter();
  /** Laws that were broken, even if a clause is charged with it. */
  readonly brokenLaws = new Set<string>();
  /** By reason. */
  readonly unjudged = new Counter();
  private readonly readings = new Counter();
  private readonly instances = new Map<string, string>();

  constructor(
    private readonly edition: Edition,
    private readonly laws: readonly Law[],
  ) {}

  /** @param counts - whether it counts toward coverage, which an example does not */
  add({ unjudged, violations, exercised, readings }: Judgement, counts: boolean): void {
    if (unjudged) this.unjudged.add(unjudged);
    for (const key of new Set(readings.map(({ point, reading }) => `${point} ${reading}`))) {
      this.readings.add(key);
    }
    for (const { point, instance } of readings) if (instance) this.instances.set(instance, point);
    // Once the state is wrong, nothing is known of the clauses that came after.
    if (!counts || violations.some(({ reach }) => reach === 'spreads')) return;
    for (const id of exercised) this.exercised.add(id);
  }

  addCase({ law, index }: Case, { turns, finding, lawLapse }: Played): void {
    for (const { judgement } of turns) if (judgement) this.add(judgement, index >= 0);
    if (law && finding && finding !== 'idle') this.exercised.add(law.id);
    if (lawLapse) this.brokenLaws.add(lawLapse.id);
  }

  /** As plain data. */
  counts(): Counts {
    return {
      exercised: [...this.exercised],
      unjudged: [...this.unjudged],
      readings: [...this.readings],
      instances: [...this.instances],
      brokenLaws: [...this.brokenLaws],
    };
  }

  /** Adds what another run has counted. */
  absorb(counts: Counts): void {
    for (const name of ['exercised', 'unjudged', 'readings'] as const) {
      for (const [key, count] of counts[name]) this[name].add(key, count);
    }
    for (const [instance, point] of counts.instances) this.instances.set(instance, point);
    for (const id of counts.brokenLaws) this.brokenLaws.add(id);
  }

  /** The parts of an assessment that follow from the counts. */
  summary(
    features: ReadonlySet<string>,
    failures: readonly Failure[],
    wanted: (id: string) => boolean = () => true,
  ): Pick<Assessment, 'ruleset' | 'features' | 'checks' | 'readings' | 'notes'> {
    const { edition } = this;
    const { parameters } = edition;
    const broken = new Set([
      ...failures.flatMap(({ id, echoes = [] }) => [id, ...echoes]),
      ...(failures[0] ? this.brokenLaws : []),
    ]);
    const check = (item: Edition['clauses'][number], kind: Check['kind']): Check => {
      const { id, origin = 'source' } = item;
      const unmet = unmetNeeds(item, features);
      const exercised = this.exercised.get(id) ?? 0;
      const status = statusOf(broken.has(id), unmet.length === 0, wanted(id), exercised);
      const needs = status === 'not-applicable' && { needs: describeNeeds(unmet) };
      return { id, kind, text: item.text(parameters), origin, status, exercised, ...needs };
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

function statusOf(broken: boolean, applies: boolean, wanted: boolean, exercised: number): Status {
  if (broken) return 'broken';
  if (!applies) return 'not-applicable';
  if (!wanted) return 'skipped';
  return exercised > 0 ? 'held' : 'not-exercised';
}
