import { type Moment, same, type Taken } from '@rulewright/spec';
import type { Declared, EventBody } from '../../messages/index.js';
import { claimsType } from '../../rules/events/claimed.js';
import {
  eventFields,
  eventId,
  eventPrivacy,
  eventTick,
  eventTypes,
} from '../../rules/events/clauses.js';
import { failureReason } from '../../rules/events/notices.js';
import type { ArenaClaims } from '../../shapes.js';
import type { Events, Tick } from '../../state/tick.js';
import type { ArenaJudge } from '../answered.js';
import { formOf, kindOf } from './kinds.js';

/** The events about one matter under some readings. */
export interface Variant {
  events: EventBody[];
  /** The readings in which it departs from the reference. */
  readings: Taken[];
}

/** What one player must be told about one matter. */
export interface Expectation {
  to: string;
  /** The first is the reference's. */
  variants: [Variant, ...Variant[]];
  /** An event of any variant. It says which of an answer's events are about the same matter. */
  sample: EventBody;
  at: Moment;
}

/** What the Tick's notices come to, under every reading. It cites the clauses of their events. */
export function expectationsOf(tick: Tick, judge: ArenaJudge): Expectation[] {
  const players = [...tick.board.players.keys()];
  const recipients = new Map<string, string[]>();
  const expectations: Expectation[] = [];
  const sentTypes = new Set<string>();
  for (const sent of Object.values(judge.answer?.events ?? {}))
    for (const { event_type } of sent) sentTypes.add(event_type);
  let anyDue = false;
  for (const { to: owner, events, at } of tick.notices) {
    const all = variantsOf(events, sentTypes, judge);
    // Where an unclaimed event is due, its clause still decides that no claimed one is.
    for (const event of all[0].events) {
      judge.cite(kindOf(event).clause, owner);
      anyDue ||= judge.applies(kindOf(event).clause);
    }
    const variants = judge.declared.eventTypes ? claimedOf(all, judge.declared) : all;
    const sample = variants.find((one) => one.events.length > 0)?.events[0];
    if (!sample) continue;
    const told =
      recipients.get(owner) ?? players.filter((id) => judge.decide(eventPrivacy, id, owner));
    recipients.set(owner, told);
    for (const to of told) expectations.push({ to, variants, sample, at });
  }
  judge.cite(eventTypes, 'events');
  if (anyDue) for (const clause of [eventId, eventTick, eventFields]) judge.cite(clause, 'events');
  if (anyDue && players.length > 1) judge.cite(eventPrivacy, 'events');
  return expectations;
}

/** The variants with only their claimed events. Readings that then look alike are not told apart. */
function claimedOf(variants: readonly Variant[], declared: Declared): Expectation['variants'] {
  const claimed = variants.map(({ events, readings }) => ({
    events: events.filter((event) => claimsType(declared, event.event_type)),
    readings,
  }));
  const isFirst = ({ events }: Variant, place: number): boolean =>
    claimed.findIndex((other) => same(other.events, events)) === place;
  return claimed.filter(isFirst) as Expectation['variants'];
}

function variantsOf(
  events: Events,
  sentTypes: ReadonlySet<string>,
  judge: ArenaJudge,
): Expectation['variants'] {
  if (typeof events !== 'function') return [{ events: inForms([events], judge), readings: [] }];
  const outcomes = judge.outcomes(events);
  // Most Ticks allow some events of 0, and most answers have none.
  const isUnsent = outcomes.every(({ outcome }, place) =>
    outcome.every(({ event_type }) => place > 0 && !sentTypes.has(event_type)),
  );
  if (isUnsent) return [{ events: [], readings: [] }];
  const variants = outcomes.map(({ outcome, departures }) => {
    const last = outcome.at(-1);
    const instance = (): string => {
      const usual = outcomes
        .flatMap((one) => one.outcome)
        .find((one) => one.event_type === last?.event_type);
      return `${last?.reason_code}, where the reference gives ${usual?.reason_code}`;
    };
    // Each reason that is passed over is a departure of its own, and the report counts them as one.
    const readings = departures
      .filter(({ point }, place) => point !== departures[place - 1]?.point)
      .map((one) => (one.point === failureReason.id ? { ...one, instance: instance() } : one));
    return { events: inForms(outcome, judge), readings };
  });
  return variants as Expectation['variants'];
}

function inForms(events: readonly EventBody[], claims: ArenaClaims): EventBody[] {
  return events.map((event) => inForm(event, claims)).filter((event) => event !== undefined);
}

/** A claimed event with only what its clause declares, or nothing if it declares no such event. */
function inForm(event: EventBody, claims: ArenaClaims): EventBody | undefined {
  if (!claimsType(claims.declared, event.event_type)) return event;
  const form = formOf(event, claims);
  if (!form) return undefined;
  let shaped = event;
  for (const field of ['actor_id', 'target_id', 'position'] as const) {
    if (event[field] && !form.fields.includes(field)) shaped = { ...shaped, [field]: undefined };
  }
  if (!event.values || Object.keys(event.values).every((name) => form.values?.includes(name)))
    return shaped;
  const values = Object.entries(event.values).filter(([name]) => form.values?.includes(name));
  return { ...shaped, values: values.length > 0 ? Object.fromEntries(values) : undefined };
}
