import { groupBy, listOf, recordOf, rowsOf, type Span } from '@rulewright/spec';
import type { Action, AnswerFrame } from '../messages/index.js';
import type { ActionAttempt } from '../rules/attempt.js';
import { costBreakdown, costEvent, costLine, debugOnRequest } from '../rules/reports.js';
import type { Actor } from '../state/scene.js';
import { admits, between, spelled } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { TickJudge } from './tick-judge.js';

const FIGURES = /^cost (-?\d+\.\d\d)e, reserve (-?\d+\.\d\d)\.$/;

const startOf = ({ id }: Action): string => `Execute ${id}: `;

/** The lines of an engine's `events` that are about one action. */
function eventsOf(action: Action, events: unknown[]): string[] {
  return events.filter(
    (line): line is string => typeof line === 'string' && line.startsWith(startOf(action)),
  );
}

/** The numbers of an action's cost event, if it has one. */
export function figuresOf(action: Action, events: unknown[]): { cost?: number; reserve?: number } {
  const [line = ''] = eventsOf(action, events);
  const [, cost, reserve] = (FIGURES.exec(line.slice(startOf(action).length)) ?? []).map(Number);
  return { cost, reserve };
}

/** The line of an engine's `events` that gives an action a cost below 0. */
export function refundEvent(action: Action, events: unknown[]): string | undefined {
  const [minus, zero] = [`${startOf(action)}cost -`, `${startOf(action)}cost -0.00`];
  return eventsOf(action, events).find((line) => line.startsWith(minus) && !line.startsWith(zero));
}

export function checkReports(judge: TickJudge, actor: Actor, frame: AnswerFrame): void {
  const { step, tick } = judge;
  if (!step.applies(costEvent)) return;
  const attempts = tick.attemptsOf(actor);
  for (const attempt of attempts) checkEvent(judge, attempt, listOf(frame.events));
  if (!attempts.some(({ price }) => price)) return;
  const { lastActionDebug } = frame.self;
  if (!step.decide(debugOnRequest, tick.world)) {
    return judge.expect(debugOnRequest, actor.id, 'lastActionDebug', undefined, lastActionDebug);
  }

  const entries = rowsOf(recordOf(lastActionDebug).breakdown);
  const byChannel = groupBy(
    attempts,
    (one): unknown => judge.resultOf(one, frame)?.channel ?? one.action.type,
  );
  step.cite(costBreakdown, actor.id);
  for (const channel of new Set([...byChannel.keys(), ...entries.map((one) => one.channel)])) {
    const spans = (byChannel.get(channel) ?? []).map(
      (one) => one.price?.cost ?? between(0, one.optionalCost.most),
    );
    const total = (end: keyof Span): number =>
      step.decide(
        costBreakdown,
        spans.map((one) => one[end]),
      );
    const expected = between(total('least'), total('most'));
    const costs = entries.filter((one) => one.channel === channel).map(({ cost }) => Number(cost));
    const actual = costs.reduce((sum, cost) => sum + cost, 0);
    if (admits(expected, actual, TOLERANCE.reported * Math.max(1, costs.length))) continue;
    const field = `cost on channel ${String(channel)}`;
    judge.fail(costBreakdown, { subject: actor.id, field, expected: spelled(expected), actual });
  }
}

function checkEvent(judge: TickJudge, attempt: ActionAttempt, events: unknown[]): void {
  const { step } = judge;
  const { actor, action, price, result, subject } = attempt;
  const lines = eventsOf(action, events);
  const { cost, reserve } = figuresOf(action, events);
  if (!result.success && cost && !admits(attempt.optionalCost, cost, TOLERANCE.reported)) {
    judge.fail(costEvent, { subject, field: 'event', actual: lines[0] });
  }
  if (!price) return;
  const fits = (left: Span): boolean => {
    const low = step.decide(costEvent, price.cost.least, left.least);
    const high = step.decide(costEvent, price.cost.most, left.most);
    return (
      admits(between(low.cost, high.cost), cost, TOLERANCE.reported) &&
      admits(between(low.reserve, high.reserve), reserve, TOLERANCE.reported)
    );
  };
  step.cite(costEvent, subject);
  if (lines.length === 1 && (fits(price.left) || fits(actor.reserve))) return;
  const expected = costLine(action.id, step.decide(costEvent, price.cost.most, price.left.most));
  judge.fail(costEvent, {
    subject,
    field: 'event',
    expected,
    actual: lines.length === 1 ? lines[0] : lines,
  });
}
