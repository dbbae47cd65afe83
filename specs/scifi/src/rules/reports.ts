import { Chapter, groupBy, listOf, recordOf, rowsOf } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { admits, NOTHING, plus, spelled } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { AnswerFrame, ScifiParameters } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>({
  needs: ['debug', ['vision', 'projectiles']],
});

const event = chapter.clause({
  id: 'debug.event',
  text: () =>
    'Each successful `scan`, `project`, `defend` and `deploy-drone` adds a line such as ' +
    '`Execute a1: cost 6.00e, reserve 94.00.` to `events`, with its true cost.',
});

const breakdown = chapter.clause({
  id: 'debug.breakdown',
  text: () => 'Under `actionDebug`, `self.lastActionDebug` has the same costs, by channel.',
});

const onRequest = chapter.clause({
  id: 'debug.on-request',
  text: () => 'Without `actionDebug`, there is no `lastActionDebug`.',
});

const FIGURES = /^cost (-?\d+\.\d\d)e, reserve (-?\d+\.\d\d)\.$/;

function checkEvent({ tick, actor, action, price, result, subject }: Deed, lines: unknown[]): void {
  const start = `Execute ${action.id}: `;
  const own = lines.filter(
    (line): line is string => typeof line === 'string' && line.startsWith(start),
  );
  const [, cost, reserve] = (FIGURES.exec(own[0]?.slice(start.length) ?? '') ?? []).map(Number);
  const slack = TOLERANCE.reportedEnergy;
  if (price) {
    tick.step.cite(event, subject);
    // The reserve is the one just after the action, or the one at the end of the tick.
    const left = [price.left, actor.reserve].some((span) => admits(span, reserve, slack));
    if (own.length === 1 && admits(price.cost, cost, slack) && left) return;
    const expected = `${start}cost ${price.cost.most.toFixed(2)}e, reserve ${price.left.most.toFixed(2)}.`;
    tick.step.fail(event, {
      subject,
      field: 'event',
      expected,
      actual: own.length === 1 ? own[0] : own,
    });
  }
  if (!result.success && cost) tick.step.fail(event, { subject, field: 'event', actual: own[0] });
}

export function checkReports(
  tick: Tick,
  actor: Actor,
  frame: AnswerFrame,
  deeds: readonly Deed[],
): void {
  const { step, world } = tick;
  if (!step.applies(event)) return;
  for (const deed of deeds) checkEvent(deed, listOf(frame.events));
  const { lastActionDebug } = frame.self;
  if (!deeds.some(({ price }) => price)) return;
  if (!world.actionDebug)
    return step.expect(onRequest, actor.id, 'lastActionDebug', undefined, lastActionDebug);

  const entries = rowsOf(recordOf(lastActionDebug).breakdown);
  const byChannel = groupBy(deeds, ({ shown, action }): unknown => shown?.channel ?? action.type);
  step.cite(breakdown, actor.id);
  for (const channel of new Set([...byChannel.keys(), ...entries.map((one) => one.channel)])) {
    const expected = (byChannel.get(channel) ?? []).reduce(
      (sum, { price, sundries }) => plus(sum, price?.cost ?? { least: 0, most: sundries.most }),
      NOTHING,
    );
    const costs = entries.filter((one) => one.channel === channel).map(({ cost }) => Number(cost));
    const actual = costs.reduce((sum, cost) => sum + cost, 0);
    if (admits(expected, actual, TOLERANCE.reportedEnergy * Math.max(1, costs.length))) continue;
    const field = `cost on channel ${String(channel)}`;
    step.fail(breakdown, { subject: actor.id, field, expected: spelled(expected), actual });
  }
}
