import {
  type Adjustment,
  ANYONE,
  type Blame,
  type Citation,
  type Clause,
  type Exploration,
  type Interlude,
  type Judge,
  type Mismatch,
  type Moment,
  type OpenPoint,
  type Roll,
  type Rule,
  type RuleClause,
  same,
  type ScriptStep,
  type Span,
  type Taken,
  takesEffect,
} from '@rulewright/spec';
import type { Finding } from './blame.js';
import { Branch, bestOutcomes, EXPLORATION_BUDGET, searchBranches } from './branches.js';
import type { Luck } from './luck.js';
import { type Rulebook, type RuleCall, run } from './rulebook.js';
import { closestWay, type Way } from './ways.js';

/** Unwinds a step. It is made once, since a stack trace would cost more than the step. */
const HALT = new Error('The step was halted.');

/** One run of the rules on one input. Phases see it as a trace, and a game's `judge/` as a judge. */
export class Run implements Judge {
  readonly parameters: unknown;
  readonly features: ReadonlySet<string>;
  readonly declared: unknown;
  state: unknown;
  citations: Citation[] = [];
  observed: Taken[] = [];
  findings: Finding[] = [];
  /** For each step of a script that met a chance: the ways that explain its answer. */
  rolls: Roll[][] = [];
  phase = 0;
  abstained: string | undefined;
  /** Whether every exploration saw all of its branches. */
  thorough = true;
  /** The branches that all explorations have tried. */
  explored = 0;
  /** The id of the clause whose rule is changing a value. */
  private adjusting: string | undefined;
  private gaveUp: { exercised?: Clause } | undefined;
  /** What the subjects of the step in hand begin with. */
  private prefix = '';

  constructor(
    private readonly book: Rulebook,
    public branch: Branch,
    public answer: unknown,
    readonly luck: Luck,
  ) {
    this.parameters = book.parameters;
    this.features = book.features;
    this.declared = book.declared;
  }

  get sound(): boolean {
    return !this.gaveUp && this.findings.length === 0;
  }

  get choices(): readonly Taken[] {
    return this.branch.taken;
  }

  decide<R extends Rule>(clause: RuleClause<unknown, R>, ...args: unknown[]): ReturnType<R> {
    return this.call(clause, args, 'decide') as ReturnType<R>;
  }

  apply<R extends Rule>(clause: RuleClause<unknown, R>, ...args: unknown[]): void {
    const target = args[0] as { id: string };
    const values = this.call(clause, args, 'apply') as object;
    Object.assign(target, values);
    this.cite(clause, target.id, ...Object.keys(values));
  }

  within<R extends Rule>(clause: RuleClause<unknown, R>, own: number, ...args: unknown[]): Span {
    const bound = this.call(clause, args, 'within') as Span;
    if (this.answer !== undefined) return bound;
    // A mistaken bound shows only if the value goes where the right one does not allow.
    const right = this.book.hook ? (this.unhooked(clause, args) as Span) : bound;
    const nearest = Math.min(bound.most, Math.max(bound.least, own));
    const value =
      bound.most > right.most ? bound.most : bound.least < right.least ? bound.least : nearest;
    return { least: value, most: value };
  }

  choose<Reading extends string>(point: OpenPoint<never, Reading>, subject: string): Reading {
    const shown = this.book.choices.get(point.id);
    const readings = Object.keys(point.readings);
    if (!shown && readings.length > 1) return this.branch.choose(point, subject);
    const reading = shown && this.answer !== undefined ? shown.read(this, subject) : readings[0];
    if (reading !== undefined) this.observe({ point: point.id, reading: reading as string });
    return (reading ?? readings[0]) as Reading;
  }

  pick<R extends (...args: never[]) => readonly unknown[]>(
    clause: RuleClause<unknown, R>,
    subject: string,
    field: string,
    ...args: unknown[]
  ): ReturnType<R>[number] | undefined {
    this.luck.since ??= { ...this.now(), step: this.citations.length - 1 };
    const options = this.call(clause, args, 'pick') as readonly unknown[];
    if (options.length > 1) this.luck.subjects.add(subject);
    if (this.answer === undefined) {
      this.cite(clause, subject, field);
      // A mistaken list shows only if the pick is one that the right list does not have.
      const right = this.book.hook ? (this.unhooked(clause, args) as unknown[]) : options;
      const wrong =
        right === options ? [] : options.filter((one) => !right.some((other) => same(one, other)));
      return this.luck.any(wrong.length > 0 ? wrong : options);
    }
    const showing = { clause: clause.id, subject, field };
    const shown = clause.showsPick ? this.luck.shown(showing, options) : undefined;
    // A pick that is read from the answer is to blame for that field only if it turns out to be wrong.
    this.cite(clause, subject, ...(shown && options.length > 0 ? [] : [field]));
    if (shown?.length === 0 && options.length > 0) this.luck.unshown.push(showing);
    return this.branch.pick(shown?.length === 0 ? options.slice(0, 1) : (shown ?? options));
  }

  chance<R extends Rule>(
    clause: RuleClause<unknown, R>,
    subject: string,
    field: string,
    ...args: unknown[]
  ): boolean {
    this.luck.since ??= { ...this.now(), step: this.citations.length - 1 };
    const given = this.call(clause, args, 'chance') as number | Span;
    this.cite(clause, subject, field);
    const showing = { clause: clause.id, subject: this.prefix + subject, field };
    return this.luck.chance(showing, given, this.answer === undefined ? undefined : this.branch);
  }

  /** The chances that it has met since there were so many, if there are any. */
  rollSince(count: number): Roll | undefined {
    const { draws } = this.luck;
    return draws.length > count
      ? { choices: this.branch.choices, draws: draws.slice(count) }
      : undefined;
  }

  free<Args extends unknown[], Value>(pick: (...args: Args) => Value, ...args: Args): Value {
    const choice = this.book.choices.get(pick);
    if (!choice) throw new Error(`The ruleset's "choices" do not say how ${pick.name} is read.`);
    const value = this.answer === undefined ? pick(...args) : choice.read(this, ...args);
    choice.check?.(this, value, ...args);
    return value as Value;
  }

  cite({ id }: Pick<Clause, 'id'>, subject: string, ...fields: readonly string[]): void {
    const { phase, citations } = this;
    citations.push({ id, subject: this.prefix + subject, fields, phase, step: citations.length });
  }

  citeEverywhere({ id }: Clause): void {
    this.citations.push({ id, subject: undefined, fields: [], ...this.now() });
  }

  adjust<Value, Context>(
    { id, isContinuous }: Adjustment<Value, Context>,
    given: Value,
    context: Context,
    subject: string,
    ...fields: readonly string[]
  ): Value {
    let value = given;
    for (const clause of this.book.steppingIn.get(id) ?? []) {
      this.adjusting = clause.id;
      const next = this.call(clause, [value, context], 'decide') as Value;
      this.adjusting = undefined;
      const isWhole = Number.isInteger(value) && !isContinuous;
      if (isWhole ? !Number.isInteger(next) : typeof next !== typeof value || Number.isNaN(next)) {
        const message = `The rule of ${clause.id} must give a ${isWhole ? 'whole number' : typeof value}, and gave ${next}.`;
        throw Object.assign(new Error(message), { near: clause.id });
      }
      if (!same(next, value)) this.cite(clause, subject, ...fields);
      value = next;
    }
    return value;
  }

  reach<Context>({ id }: Interlude<Context>, context: Context): void {
    for (const clause of this.book.steppingIn.get(id) ?? []) {
      const { run } = clause as Clause & { run(context: Context, parameters: unknown): unknown };
      this.onBehalfOf(clause, () => run(context, this.parameters));
    }
  }

  verb(name: string, amounts: readonly unknown[] = [], isValid = Number.isInteger): void {
    if (this.adjusting !== undefined) {
      throw new Error(
        `The rule of ${this.adjusting} calls "${name}", but a rule may only give a value. Use a moment that takes a "run".`,
      );
    }
    const kind = isValid === Number.isInteger ? 'whole number' : 'number';
    for (const one of amounts)
      if (!isValid(one)) throw new Error(`"${name}" takes a ${kind}, and was given ${one}.`);
  }

  onBehalfOf(clause: Clause, work: () => unknown): void {
    const { id } = clause;
    const isGated = this.book.rules.of(clause).rule === takesEffect;
    if (isGated && !this.call(clause, [], 'decide')) return;
    const { citations, findings } = this;
    const [cited, found] = [citations.length, findings.length];
    try {
      if (work() instanceof Promise)
        throw Object.assign(new Error(`${id} must not be async: the game goes on at once.`), {
          near: id,
        });
    } finally {
      // The work is halted where an answer parts from it, which is this clause's matter too.
      const wrong = findings
        .slice(found)
        .map(({ subject, field }) => ({ subject, fields: [field] }));
      for (const { subject, fields } of [...citations.slice(cited), ...wrong])
        citations.push({ id, subject, fields, isDeed: true, ...this.now() });
    }
  }

  applies(clause: Pick<Clause, 'id'>): boolean {
    return this.book.applies(clause);
  }

  abstain(reason: string): void {
    this.abstained ??= reason;
  }

  giveUp(exercised?: Clause): never {
    this.gaveUp = { exercised };
    throw HALT;
  }

  now(): Moment {
    return { phase: this.phase, step: this.citations.length };
  }

  runPhases(after?: (phase: string) => void): void {
    for (const phase of this.book.phases) {
      phase.run(this.state, this);
      after?.(phase.id);
    }
  }

  step<T>({ label, alone, begin, play }: ScriptStep<T>): T {
    const { citations, observed, findings, branch } = this;
    const drawn = this.luck.draws.length;
    const tryWay = (through: Branch): Way<T> => {
      this.citations = [];
      this.observed = [];
      this.findings = [];
      this.gaveUp = undefined;
      this.branch = through;
      this.luck.draws.length = drawn;
      const begun = begin();
      this.untilHalted(() => play(begun));
      const readings = [...through.taken, ...this.observed];
      return {
        begun,
        readings,
        citations: this.citations,
        findings: this.findings,
        gaveUp: this.gaveUp,
        roll: this.rollSince(drawn),
      };
    };
    if (alone) this.answer = undefined;
    this.prefix = `${label}, `;
    const [way, rolls] =
      this.answer === undefined
        ? [tryWay(new Branch()), []]
        : closestWay(tryWay, (reason) => this.abstain(reason));
    if (rolls.length > 0) this.rolls.push(rolls);
    // A step has accounted for its own chances.
    if (this.answer !== undefined) this.luck.draws.length = drawn;
    this.prefix = '';
    this.citations = citations;
    this.observed = observed;
    this.findings = findings;
    this.branch = branch;
    this.keep(way, label);
    return way.begun;
  }

  /** The ids of the clauses that have decided something. */
  exercised(): Set<string> {
    const ids = new Set<string>();
    for (const { id, subject } of this.citations) if (subject !== ANYONE) ids.add(id);
    for (const id of ids) if (!this.book.applies({ id })) ids.delete(id);
    return ids;
  }

  recap(): Set<string> {
    const ids = this.exercised();
    [this.citations, this.observed, this.findings, this.gaveUp] = [[], [], [], undefined];
    this.luck.draws = [];
    return ids;
  }

  tryEach<T>(options: readonly T[]): T {
    return this.branch.pick(options);
  }

  explore<T>(exploration: Exploration<T>): T {
    if (this.answer === undefined) return exploration.work();
    const outer = this.branch;
    const { outcomes, complete } = bestOutcomes(exploration, (branch) => {
      this.explored++;
      this.branch = branch;
    });
    this.branch = outer;
    this.thorough &&= complete;
    const { outcome, taken } = outer.pick(outcomes);
    this.observed.push(...taken);
    return outcome;
  }

  outcomes<T>(work: () => T): { outcome: T; departures: Taken[] }[] {
    const outer = this.branch;
    const all: { outcome: T; departures: Taken[] }[] = [];
    const complete = searchBranches(EXPLORATION_BUDGET, (branch) => {
      this.branch = branch;
      all.push({ outcome: work(), departures: branch.departures });
      return false;
    });
    this.branch = outer;
    this.thorough &&= complete;
    return all;
  }

  observe(taken: Taken): void {
    this.observed.push(taken);
  }

  differ(mismatch: Mismatch, { id }: Clause, blame: Blame = {}): void {
    const { prefix } = this;
    const { reach = 'spreads', direct, at } = blame;
    const decidedBy = blame.decidedBy?.map(([who, what]) => [prefix + who, what] as const);
    const subject = prefix + mismatch.subject;
    this.findings.push({ ...mismatch, subject, otherwise: id, reach, decidedBy, direct, at });
  }

  expect(clause: Clause, subject: string, field: string, expected: unknown, actual: unknown): void {
    this.cite(clause, subject, field);
    if (!same(expected, actual)) this.differ({ subject, field, expected, actual }, clause);
  }

  halt(mismatch: Mismatch, otherwise: Clause, blame?: Blame): never {
    this.differ(mismatch, otherwise, blame);
    throw HALT;
  }

  fail(clause: Clause, mismatch: Mismatch): never {
    this.cite(clause, mismatch.subject, mismatch.field);
    return this.halt(mismatch, clause);
  }

  /** Does some work, up to any `halt`, `fail` or `giveUp`. */
  untilHalted(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error !== HALT) throw error;
    }
  }

  private keep({ citations, readings, findings, gaveUp }: Way<unknown>, label: string): void {
    this.gaveUp = gaveUp;
    if (gaveUp?.exercised) this.cite(gaveUp.exercised, label);
    if (gaveUp) return;
    for (const citation of citations) {
      citation.step = this.citations.length;
      this.citations.push(citation);
    }
    for (const taken of readings) this.observed.push(taken);
    for (const finding of findings) this.findings.push(finding);
  }

  private call(clause: Clause, args: unknown[], use: RuleCall['use']): unknown {
    const { rules, hook, parameters } = this.book;
    const { id, rule, isHooked } = rules.of(clause);
    return hook && isHooked?.()
      ? hook({ id, rule, args, parameters, use })
      : run(rule, args, parameters);
  }

  /** What a rule gives where no hook answers in its place. */
  private unhooked(clause: Clause, args: unknown[]): unknown {
    return run(this.book.rules.of(clause).rule, args, this.parameters);
  }
}
