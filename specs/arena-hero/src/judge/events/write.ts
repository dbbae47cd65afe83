import { groupBy, recordOf } from '@rulewright/spec';
import type { GameEvent } from '../../messages/index.js';
import { eventFields, eventId, eventTick, eventTypes } from '../../rules/events/clauses.js';
import { numberedId } from '../../state/ids.js';
import type { Tick } from '../../state/tick.js';
import type { ArenaJudge } from '../answered.js';
import { expectationsOf } from './expectations.js';
import { isJudged, isKnownType } from './kinds.js';

interface Draft {
  event_type: string;
  values?: object;
}

/** Each player's events, under the reference's readings. */
export function writeEvents(tick: Tick, judge: ArenaJudge): Record<string, GameEvent[]> {
  const drafts: { to: string; event: Draft }[] = [];
  for (const { to, variants, sample } of expectationsOf(tick, judge)) {
    const [{ events }, ...others] = variants;
    if (events.length === 0 || !isJudged(sample, judge)) continue;
    for (const { readings } of others) for (const reading of readings) judge.observe(reading);
    for (const event of events) drafts.push({ to, event });
  }
  // Only `events.closed-list` keeps an order to wait from having an event.
  for (const [{ owner_id }] of tick.doing('WAIT'))
    drafts.push({ to: owner_id, event: { event_type: 'WAITED' } });
  const sent = drafts.filter(({ event: { event_type } }) =>
    judge.decide(eventTypes, event_type, isKnownType(event_type, judge.parameters)),
  );
  return Object.fromEntries(
    [...groupBy(sent, ({ to }) => to)].map(([to, own]) => [
      to,
      stamped(
        own.map(({ event }) => event),
        tick,
        judge,
      ),
    ]),
  );
}

/** Gives one player's events their ids and their Tick. */
function stamped(events: readonly Draft[], { number }: Tick, judge: ArenaJudge): GameEvent[] {
  const fields = judge.decide(eventFields);
  const tick = judge.decide(eventTick, number);
  const ids = new Set<string>();
  const numbered = events.map((_, index) => numberedId('e', number, index));
  return events.map((event, index) => {
    const candidates = numbered.slice(Math.max(0, index - 1), index + 1);
    const event_id = candidates.find((id) => judge.decide(eventId, id, ids));
    if (event_id) ids.add(event_id);
    // Only `events.no-extra-fields` keeps the values and a message from being fields.
    const sent: Record<string, unknown> = {};
    for (const part of [event.values ?? {}, { message: 'ok', event_id, tick }, event])
      for (const name in part) if (fields.includes(name)) sent[name] = recordOf(part)[name];
    return sent as unknown as GameEvent;
  });
}
