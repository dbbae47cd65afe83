import { groupBy, isRecord, same } from '@rulewright/spec';
import type { Answer, EventBody } from '../messages/index.js';
import {
  closedList,
  noExtraFields,
  privately,
  resolvedTick,
  uniqueId,
} from '../rules/events/clauses.js';
import type { Expectation, Way } from '../rules/events/expectation.js';
import { ACTION, kindOf } from '../rules/events/kinds.js';
import type { ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import { isJudged, openEvents } from './event-envelope.js';
import type { Difference } from './finding.js';

/** An event of the answer that no expectation has accounted for yet. */
interface Sent {
  to: string;
  event: EventBody;
}

function subjectOf(event: EventBody, to: string): string {
  const { subject } = kindOf(event);
  const named: unknown = subject ? event[subject] : to;
  return typeof named === 'string' ? named : to;
}

const matterOf = (event: EventBody, to: string): string =>
  `${kindOf(event).topic} ${subjectOf(event, to)}`;

/** Matches the answer's events, as a multiset, against what each player must be told. */
export function compareEvents(tick: Tick, answer: Answer, trace: ArenaTrace): Difference[] {
  const differences: Difference[] = [];
  const sent: Sent[] = [];
  for (const [to, events] of Object.entries(answer.events ?? {})) {
    const opened = openEvents(events, to, tick.number, trace);
    for (const difference of opened.differences) differences.push(difference);
    for (const event of opened.bodies) sent.push({ to, event: withSortedNames(event) });
  }
  const stranger = sent.find(({ to }) => !tick.board.players.has(to));
  if (stranger) {
    const key = {
      subject: 'events',
      field: 'key',
      expected: "a player's id",
      actual: `"${stranger.to}"`,
    };
    return [...differences, { ...key, otherwise: privately.id, reach: 'apart', decidedBy: [] }];
  }

  const unclaimed = groupBy(sent, ({ to, event }) => matterOf(event, to));
  const unmet = tick.expected.filter(
    (one) => isJudged(one.sample, trace) && !claim(one, unclaimed, trace),
  );
  for (const expectation of unmet) differences.push(explain(expectation, unclaimed));
  const told = new Set(tick.expected.map(({ to, sample }) => `${to} ${matterOf(sample, to)}`));
  const strays = [...unclaimed.values()].flat();
  const owners = new Map(strays.length > 0 ? tick.input.world.objects.map(ownership) : []);
  for (const stray of strays) differences.push(unexpected(stray, owners, told));
  return differences;
}

/** Cites what holds for every event. */
export function citeEnvelope(tick: Tick, trace: ArenaTrace): void {
  trace.cite(closedList, 'events');
  const due = tick.expected.some(({ ways }) => ways[0]?.events.some((e) => isJudged(e, trace)));
  if (!due) return;
  for (const clause of [uniqueId, resolvedTick, noExtraFields]) trace.cite(clause, 'events');
  if (tick.board.players.size > 1) trace.cite(privately, 'events');
}

const ownership = (object: { id: string; owner_id: string }): [string, string] => [
  object.id,
  object.owner_id,
];

/** The order of `destroyed_by` is free. */
export function withSortedNames(event: EventBody): EventBody {
  const names = event.values?.destroyed_by;
  if (!Array.isArray(names)) return event;
  return { ...event, values: { ...event.values, destroyed_by: (names as string[]).toSorted() } };
}

/** Takes the events of the fullest way that the answer has, if it has any of them. */
function claim(expected: Expectation, unclaimed: Map<string, Sent[]>, trace: ArenaTrace): boolean {
  const matter = matterOf(expected.sample, expected.to);
  const all = unclaimed.get(matter) ?? [];
  const own = all.filter(({ to }) => to === expected.to);
  let best: { way: Way; used: Sent[] } | undefined;
  for (const way of expected.ways) {
    const used: Sent[] = [];
    for (const event of way.events) {
      const match = own.find((one) => !used.includes(one) && same(one.event, event));
      if (match) used.push(match);
    }
    const whole = used.length === way.events.length;
    if (whole && (!best || used.length > best.used.length)) best = { way, used };
  }
  if (best?.used.length !== own.length) {
    const events = own.map(({ event }) => event);
    const taken = expected.tolerates?.(events);
    if (taken) best = { way: { events, taken }, used: own };
  }
  if (!best) return false;
  const { way, used } = best;
  // An optional event that was sent with a wrong field is a wrong event, not an unexpected one.
  const optional = used.length === 0 && (expected.ways[0]?.events.length ?? 0) > 0;
  if (optional && own.length > 0 && kindOf(expected.sample).topic !== 'progress') return false;
  for (const taken of way.taken) trace.observe(taken);
  if (used.length > 0)
    unclaimed.set(
      matter,
      all.filter((one) => !used.includes(one)),
    );
  return true;
}

/** Pairs an unmet expectation with what was sent in its place. */
function explain(expected: Expectation, unclaimed: Map<string, Sent[]>): Difference {
  const { to, sample, ways, at } = expected;
  const matter = matterOf(sample, to);
  const all = unclaimed.get(matter) ?? [];
  const wanted = ways.flatMap(({ events }) => events);
  const instead = all.filter((one) => one.to === to);
  const astray =
    instead.length === 0 && all.find(({ event }) => wanted.some((one) => same(one, event)));
  unclaimed.set(
    matter,
    all.filter((one) => one.to !== to && one !== astray),
  );

  const subject = subjectOf(sample, to);
  if (astray) {
    const field = `recipient of ${sample.event_type}`;
    const { clause, topic } = kindOf(sample);
    const otherwise = topic === 'participation' ? clause.id : privately.id;
    return { subject, field, expected: to, actual: astray.to, otherwise, ...LOCAL, at };
  }
  const [only] = instead;
  const alike = wanted.filter(({ event_type }) => event_type === only?.event.event_type);
  const closest = alike.find(({ reason_code }) => reason_code === only?.event.reason_code);
  const model = closest ?? alike[0] ?? sample;
  const misshapen =
    instead.length === 1 &&
    closest !== undefined &&
    !alike.some((one) => shapeOf(one) === shapeOf(only?.event));
  return {
    subject,
    field: `event for ${to}`,
    expected: model,
    actual: instead.length > 1 ? instead.map(({ event }) => event) : only?.event,
    otherwise: kindOf(model).clause.id,
    reach: misshapen ? 'apart' : 'local',
    decidedBy: misshapen ? [] : circumstances(sample, to),
    at,
  };
}

const LOCAL = { reach: 'local', decidedBy: [] } as const;

function unexpected(
  { to, event }: Sent,
  owners: ReadonlyMap<string, string>,
  told: ReadonlySet<string>,
): Difference {
  const { clause, topic } = kindOf(event);
  const subject = subjectOf(event, to);
  const about = { subject, field: `event for ${to}`, actual: event };
  const concerned = topic === 'loot' ? String(event.actor_id) : subject;
  const foreign = (owners.get(concerned) ?? to) !== to && topic !== 'participation';
  if (foreign && !told.has(`${to} ${matterOf(event, to)}`)) {
    return { ...about, otherwise: privately.id, ...LOCAL };
  }
  return { ...about, otherwise: clause.id, reach: 'local', decidedBy: circumstances(event, to) };
}

/** Phases cite a special circumstance for an event under its subject and its topic. */
function circumstances(event: EventBody, to: string): [string, string][] {
  const { topic } = kindOf(event);
  return [[subjectOf(event, to), topic === ACTION ? 'action' : `${topic} event`]];
}

/** The names of an event's fields and values. */
function shapeOf(event: EventBody | undefined): string {
  const named = (value: unknown): string[] =>
    isRecord(value) ? Object.keys(value).filter((key) => value[key] !== undefined) : [];
  return `${named(event).sort().join()} ${named(event?.values).sort().join()}`;
}
