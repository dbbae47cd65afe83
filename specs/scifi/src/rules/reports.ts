import { Chapter } from '@rulewright/spec';
import type { ScifiParameters, World } from '../messages/index.js';
import { TOLERANCE } from '../state/tolerances.js';

export const chapter = new Chapter<ScifiParameters>({
  needs: ['debug', ['vision', 'projectiles']],
});

export const costEvent = chapter.clause({
  id: 'debug.event',
  title: 'Costs are logged',
  text: () =>
    'Each successful `scan`, `project`, `defend` and `deploy-drone` adds a line such as ' +
    `\`${costLine('a1', { cost: 6, reserve: 94 })}\` to \`events\`, with its id and its true cost. The ` +
    'reserve is the one just after the action, or the one at the end of the tick.',
  /** The figures of the line. */
  rule: (cost: number, reserve: number) => ({ cost, reserve }),
});

export const costBreakdown = chapter.clause({
  id: 'debug.breakdown',
  title: 'Costs by channel',
  text: () =>
    'Under `actionDebug`, `self.lastActionDebug` has the same costs, by channel, each to within ' +
    `${TOLERANCE.reported}.`,
  /** What a channel shows, given the costs of its actions. */
  rule: (costs: readonly number[]): number => costs.reduce((sum, cost) => sum + cost, 0),
});

export const debugOnRequest = chapter.clause({
  id: 'debug.on-request',
  title: 'Debugging only on request',
  text: () => 'Without `actionDebug`, there is no `lastActionDebug`.',
  /** Whether frames have it. */
  rule: ({ actionDebug = false }: World): boolean => actionDebug,
});

export function costLine(
  actionId: string,
  { cost, reserve }: { cost: number; reserve: number },
): string {
  return `Execute ${actionId}: cost ${cost.toFixed(2)}e, reserve ${reserve.toFixed(2)}.`;
}
