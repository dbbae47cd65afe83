import { groupBy } from '@rulewright/spec';
import { numberedId } from '../rules/fresh-id.js';
import type { ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { GameEvent } from '../messages/index.js';
import { isJudged } from './event-envelope.js';

/** Each player's events, told in the reference's way. */
export function writeEvents(tick: Tick, trace: ArenaTrace): Record<string, GameEvent[]> {
  const judged = tick.expected.filter(({ sample }) => isJudged(sample, trace));
  const told = judged.flatMap(({ to, ways: [first, ...others] }) => {
    const events = first?.events ?? [];
    if (events.length > 0) for (const { taken } of others) taken.forEach((t) => trace.observe(t));
    return events.map((event) => ({ to, event }));
  });
  return Object.fromEntries(
    [...groupBy(told, ({ to }) => to)].map(([to, list]) => [
      to,
      list.map(({ event }, index) => ({
        event_id: numberedId('e', tick.number, index),
        tick: tick.number,
        ...event,
      })),
    ]),
  );
}
