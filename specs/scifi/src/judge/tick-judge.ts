import type { ArgumentsOf, Judge, Mismatch, RuleClause, Span } from '@rulewright/spec';
import type { AnswerResult, AnswerStep, ScifiParameters, TickRecord } from '../messages/index.js';
import type { ActionAttempt } from '../rules/attempt.js';
import { commandResults } from '../rules/commands.js';
import type { Scifi, ScifiClause } from '../shapes.js';
import type { Actor } from '../state/scene.js';
import { admits, atMost, rounded, spelled } from '../state/span.js';
import type { Tick } from '../state/tick.js';

export type ScifiJudge = Judge<Scifi>;

/**
 * Holds one tick against the engine's answer. The same checks run over the rules' own output, so
 * that clauses count as exercised. They then report nothing, and the output stays whole.
 */
export class TickJudge {
  /** The engine's result for the step that the tick belongs to. */
  readonly shown: AnswerStep | undefined;
  /** The engine's record of the tick. */
  readonly record: TickRecord | undefined;

  constructor(
    readonly step: ScifiJudge,
    readonly tick = step.state.tick as Tick,
  ) {
    this.shown = step.answer?.steps[tick.index.step];
    this.record = this.shown?.ticks[tick.index.tick];
  }

  /** Whether the engine says that a unit is eliminated at the end of the tick. */
  hasDied({ id }: Pick<Actor, 'id'>): boolean {
    return this.record?.units[id]?.eliminated ?? false;
  }

  /** The result of an action in a frame. A unit that died may have none. */
  resultOf(
    { actor, action }: ActionAttempt,
    frame = this.shown?.frames?.[actor.id],
  ): AnswerResult | undefined {
    const sent = this.tick.commands.find(({ playerId }) => playerId === actor.id)?.actions ?? [];
    return frame?.actionResults?.[this.step.decide(commandResults, sent).indexOf(action)];
  }

  /** What a clause's bound allows an engine. The rules have already kept their own output within it. */
  bound<R extends (...args: never[]) => Span>(
    clause: RuleClause<ScifiParameters, R>,
    ...args: ArgumentsOf<R, ScifiParameters>
  ): Span {
    return this.shown ? this.step.within(clause, 0, ...args) : atMost(Infinity);
  }

  differ(mismatch: Mismatch, otherwise: ScifiClause): void {
    if (this.shown) this.step.differ(readable(mismatch), otherwise);
  }

  halt(mismatch: Mismatch, otherwise: ScifiClause): void {
    if (this.shown) this.step.halt(readable(mismatch), otherwise);
  }

  fail(clause: ScifiClause, mismatch: Mismatch): void {
    if (this.shown) this.step.fail(clause, readable(mismatch));
  }

  expect(
    clause: ScifiClause,
    subject: string,
    field: string,
    expected: unknown,
    actual: unknown,
  ): void {
    this.step.expect(clause, subject, field, expected, this.shown ? actual : expected);
  }

  /** Cites a clause for a number, and records a mismatch if the engine's is not near enough. */
  expectNear(
    clause: ScifiClause,
    subject: string,
    field: string,
    expected: Span,
    actual: unknown,
    tolerance: number,
  ): void {
    this.step.cite(clause, subject, field);
    if (admits(expected, actual, tolerance)) return;
    this.differ({ subject, field, expected: spelled(expected), actual }, clause);
  }
}

/** Rounds the engine's number as the rules' is rounded, unless that would hide what is wrong with it. */
function readable(mismatch: Mismatch): Mismatch {
  if (typeof mismatch.actual !== 'number') return mismatch;
  const actual = rounded(mismatch.actual);
  const named = String(mismatch.expected)
    .split(/[ ,]/)
    .map((word) => rounded(Number(word)));
  return named.includes(actual) ? mismatch : { ...mismatch, actual };
}
