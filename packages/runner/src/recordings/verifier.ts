import { referee } from '@rulewright/judge';
import { applicable, type Exchange, type Frame, type Referee, type Suite } from '@rulewright/spec';
import { examine, loneViolation, type CaseViolation } from '../cases/examine.js';
import { frequencyViolation } from '../chance/wrong-frequency.js';
import { firstOfEach } from '../diagnosis/diagnose.js';
import { explainRecorded } from '../diagnosis/explain.js';
import { failureOf } from '../diagnosis/failure.js';
import { checkDeclared, featuresOf } from '../engines/negotiate.js';
import type { Assessment, Failure, Vector } from '../files/report.js';
import { checkFormat } from '../files/saved-files.js';
import { failureKey } from '../diagnosis/signature.js';
import { checkOptions, type RunOptions } from '../run-options.js';
import { baselineOf, withKnown } from '../verdict/baseline.js';
import { wantedBy } from '../verdict/patterns.js';
import { summaryOf } from '../verdict/checks.js';
import { Tally } from '../verdict/tally.js';
import { unknownName, UsageError } from '../usage-error.js';
import { dropNulls, schemaProblem } from '../files/validate.js';
import { verdictOf } from '../verdict/verdict.js';
import vectorSchema from '../../schemas/vector.schema.json' with { type: 'json' };

/** What recorded data shows. `conformant` means only that all that could be judged holds. */
export interface Verification extends Assessment {
  /** The inputs with their outputs that were judged. */
  runs: number;
  /** The players' states that were judged. */
  states: number;
  /** Those of the states that carry on from the one before, so that the step was judged too. */
  steps: number;
}

/** Which failures in recorded data are asked for. */
export interface VerifyOptions extends Pick<RunOptions, 'only' | 'baseline'> {
  /**
   * Asks only whether the data fits the edition. Records of another edition are then taken, and the
   * first failure is thrown as a `UsageError`.
   */
  trial?: boolean;
}

/** The right answers that are kept for each set of features. */
const MOST_WITNESSES = 100;

/** The smallest violation of a rule so far. */
interface Kept {
  violation: CaseViolation;
  size: number;
  source: string;
  /** It is absent for a player's state, which is no input of the rules. */
  judge?: Referee;
}

function at(source: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${source}: ${error.message}`) : error;
  }
}

/** Judges recorded data, a piece at a time, with no engine. */
export class Verifier {
  private readonly tally: Tally;
  private readonly features: readonly string[];
  private readonly tested = new Set<string>();
  private readonly referees = new Map<string, Referee>();
  private readonly smallest = new Map<string, Kept>();
  /** For each referee, some of the right answers, against which a guess at a bug is held. */
  private readonly witnesses = new Map<Referee, Exchange[]>();
  /** By reason. */
  private readonly unjudged = new Map<string, { count: number; first: string }>();
  /** For each clause with a chance, an input in which that was drawn. */
  private readonly drawn = new Map<string, unknown>();
  private readonly counts = { runs: 0, states: 0, steps: 0 };

  /**
   * @param chosen - the features to judge; by default all of which the data shows a sign
   * @param declared - the engine's `parameters`, for records that do not have their own
   * @throws UsageError if an option does not fit the edition.
   */
  constructor(
    private readonly suite: Suite,
    private readonly chosen?: readonly string[],
    private readonly declared: Record<string, unknown> = {},
    private readonly options: VerifyOptions = {},
  ) {
    this.features = chosen ?? featuresOf(suite.edition);
    checkOptions(suite, { ...options, features: this.features });
    checkDeclared(suite, declared);
    this.tally = new Tally([]);
  }

  /**
   * Judges one input with its output.
   * @param source - where it comes from, such as a file and line
   * @throws UsageError if it is malformed.
   */
  run(record: unknown, source: string): void {
    const { edition } = this.suite;
    const { id, schemas, parameters } = edition;
    at(source, () => checkFormat(record));
    const problem = schemaProblem(vectorSchema, record);
    if (problem) throw new UsageError(`${source}: Expected {"input", "output"}, but ${problem}.`);
    const { input: recorded, output, features: own, ruleset = id } = record as Vector;
    if (ruleset !== id && !this.chosen && !this.options.trial) {
      throw new UsageError(
        `${source}: It is for ${ruleset}. To hold it against ${id} all the same, name the --features.`,
      );
    }
    const known = this.suite.edition.features.map((one) => one.id);
    // A line from another edition may name features that this one lacks. One that differs only in
    // upper or lower case is a typing error.
    const unknown = own?.find(
      (one) => !known.includes(one) && (ruleset === id || known.includes(one.trim().toLowerCase())),
    );
    if (unknown !== undefined) {
      throw new UsageError(`${source}: ${unknownName('feature', unknown, known).message}`);
    }
    const { parameters: declared = this.declared } = record as Vector;
    checkDeclared(this.suite, declared, `${source}: `);
    const input = edition.regular?.(recorded) ?? recorded;
    const malformed = schemaProblem(schemas.input, input);
    if (malformed) throw new UsageError(`${source}: In the input, ${malformed}.`);

    // A record that does not say which features it has is taken to have those that it shows.
    const silent = own || this.chosen ? [] : (edition.silent?.(input, output) ?? []);
    const asked = this.features.filter(
      (one) => (own?.includes(one) ?? true) && !silent.includes(one),
    );
    const unasked = edition.uses(input, parameters).filter((one) => !asked.includes(one));
    const judge = this.referee([...asked, ...unasked], declared);
    const objection =
      asked.length > 0 ? edition.objection(input, judge) : 'It has none of the features.';
    if (objection) return this.passOver(objection, source);

    const { violations, judgement, answer } = examine(judge, input, {
      kind: 'result',
      result: output,
    });
    const inScope = applicable(this.suite.edition.clauses, this.referee(asked));
    // The rules also run the features that were left out, but a mismatch that those may have
    // caused is not reported.
    const answerable = (one: CaseViolation): boolean => {
      const ids = one.suspects.map(({ id }) => id);
      const general =
        !inScope.find(({ id }) => id === one.id)?.needs?.length && one.reach !== 'apart';
      return (
        !judgement || (!general && ids.every((id) => inScope.some((clause) => clause.id === id)))
      );
    };
    const charged = violations.filter((one) => unasked.length === 0 || answerable(one));
    if (judgement?.unjudged) return this.passOver(judgement.unjudged, source);
    if (charged.length === 0 && violations.some(({ reach }) => reach === 'spreads')) {
      return this.passOver('It differs in a feature that was left out.', source);
    }
    if (judgement) this.tally.add([judgement], true);
    for (const { clause } of judgement?.rolls?.flat().flatMap(({ draws }) => draws) ?? [])
      this.drawn.set(clause, input);
    this.counts.runs++;
    const witnesses = this.witnesses.get(judge) ?? [];
    if (violations.length === 0 && witnesses.length < MOST_WITNESSES)
      this.witnesses.set(judge, [...witnesses, { input, answer }]);
    for (const feature of asked) this.tested.add(feature);
    for (const one of charged) this.keep(one, this.suite.size(input), source, judge);
  }

  /**
   * Judges one player's states, as the game's own server sent them.
   * @param frames - in order of time. They may have gaps, and may change player.
   * @throws UsageError if one is malformed, or the ruleset has no such recordings.
   */
  recording(frames: Iterable<Frame & { source: string; planSource?: string }>): void {
    const { recordings, edition } = this.suite;
    if (!recordings) throw new UsageError(`${edition.id} has no recordings of players' states.`);
    const claims = this.referee(this.features);
    let previous: Frame | undefined;
    for (const frame of frames) {
      const problem =
        dropNulls(frame.state) ??
        dropNulls(frame.plan) ??
        schemaProblem(recordings.schema, frame.state);
      if (problem) throw new UsageError(`${frame.source}: It is no player's state: ${problem}.`);
      const unfit =
        (frame.plan ?? undefined) === undefined ? undefined : recordings.checkPlan?.(frame);
      const { planSource = frame.source } = frame;
      if (unfit?.malformed) throw new UsageError(`${planSource}: It is no plan: ${unfit.reason}`);
      if (unfit) this.passOver(`A plan was not used. ${unfit.reason}`, planSource);
      const before = previous?.number === frame.number - 1 ? previous : undefined;
      const { continues, exercised, broken } = recordings.judge(frame, before, claims);
      for (const id of exercised) if (claims.applies({ id })) this.tally.exercised.add(id);
      for (const { id, mismatch } of broken.filter(claims.applies)) {
        const input = { previous: continues ? before?.state : undefined, state: frame.state };
        this.keep(loneViolation(id, input, { mismatches: [mismatch] }), 0, frame.source);
      }
      this.counts.states++;
      this.counts.steps += Number(continues);
      for (const feature of this.features) this.tested.add(feature);
      previous = frame;
    }
  }

  /** What all the data so far shows. */
  result(): Verification {
    const { suite } = this;
    const wanted = wantedBy(this.options.only);
    const found = firstOfEach(
      [...this.smallest.values()].map(({ violation, source, judge }): Failure => {
        const explained =
          judge && explainRecorded(suite, judge, violation, this.witnesses.get(judge) ?? []);
        const shown = explained && wanted(explained.id) ? explained : violation;
        return { ...failureOf(shown, suite, judge), source };
      }),
    );
    for (const frequency of this.tally.frequencies()) {
      const { id, isWrong } = frequency;
      if (isWrong && wanted(id) && found.length === 0)
        found.push(
          failureOf(
            frequencyViolation(frequency, this.drawn.get(id)),
            suite,
            this.referee([...this.tested]),
          ),
        );
    }
    const baseline = baselineOf(this.options.baseline);
    const failures = baseline ? withKnown(found, baseline) : found;
    const summary = summaryOf(this.tally, this.referee([...this.tested]), { failures, wanted });
    const judged = summary.checks.some(({ status }) => status === 'held' || status === 'broken');
    const doubts = judged ? [] : ['Nothing in the data could be judged.'];
    const limits = this.counts.states > 0 ? [this.suite.recordings?.limits ?? ''] : [];
    const unjudged = [...this.unjudged].map(
      ([why, { count, first }]) => `Left unjudged, ${count} in all, the first at ${first}: ${why}`,
    );
    const notes = [...unjudged, ...limits];
    return {
      ...summary,
      ...this.counts,
      verdict: verdictOf(failures, doubts),
      failures,
      doubts,
      notes,
    };
  }

  private passOver(reason: string, source: string): void {
    const { count = 0, first = source } = this.unjudged.get(reason) ?? {};
    this.unjudged.set(reason, { count: count + 1, first });
  }

  private keep(one: CaseViolation, size: number, source: string, judge?: Referee): void {
    if (this.options.trial) throw new UsageError(`${source}: It breaks ${one.id}.`);
    // A malformed answer cannot be judged by what --only names either.
    if (!wantedBy(this.options.only)(one.id) && !one.id.startsWith('protocol.')) return;
    if (size >= (this.smallest.get(failureKey(one))?.size ?? Infinity)) return;
    this.smallest.set(failureKey(one), { violation: one, size, source, judge });
  }

  private referee(features: readonly string[], declared = this.declared): Referee {
    const key = JSON.stringify([features, declared]);
    const made = this.referees.get(key) ?? referee(this.suite.edition, features, declared);
    this.referees.set(key, made);
    return made;
  }
}
