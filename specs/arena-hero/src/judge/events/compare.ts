import { type Blame, canonical, groupBy, isRecord, same, type Taken } from '@rulewright/spec';
import type { Answer, EventBody } from '../../messages/index.js';
import { eventPrivacy } from '../../rules/events/clauses.js';
import type { Tick } from '../../state/tick.js';
import type { ArenaJudge } from '../answered.js';
import { bodyOf, openEvents } from './envelope.js';
import { type Expectation, expectationsOf } from './expectations.js';
import { ACTION, isJudged, isKnownType, kindOf } from './kinds.js';
import { type Sent, takeNearest } from './nearest.js';
import { regrouped } from './overflow.js';

const APART: Blame = { reach: 'apart', decidedBy: [] };
const LOCAL: Blame = { reach: 'local', decidedBy: [] };

function subjectOf(event: EventBody, to: string): string {
  const { subject } = kindOf(event);
  const named: unknown = subject ? event[subject] : to;
  return typeof named === 'string' ? named : to;
}

const matterOf = (event: EventBody, to: string): string =>
  `${kindOf(event).topic} ${subjectOf(event, to)}`;

/** Matches the answer's events, as a multiset, against what each player must be told. */
export function compareEvents(tick: Tick, answer: Answer, judge: ArenaJudge): void {
  const expectations = expectationsOf(tick, judge);
  const sent: Sent[] = [];
  for (const [to, events] of Object.entries(answer.events ?? {})) {
    const bodies = openEvents(events, to, tick.number, judge, (mismatch, clause) =>
      judge.differ(mismatch, clause, APART),
    );
    for (const event of bodies) sent.push({ to, event: withSortedNames(event) });
  }
  const stranger = sent.find(({ to }) => !tick.board.players.has(to));
  if (stranger) {
    const key = { field: 'key', expected: "a player's id", actual: `"${stranger.to}"` };
    return judge.differ({ subject: 'events', ...key }, eventPrivacy, APART);
  }

  const unclaimed = groupBy(sent, ({ to, event }) => matterOf(event, to));
  const unmet = expectations.filter(
    (one) => isJudged(one.sample, judge) && !claim(one, unclaimed, judge),
  );
  const spare = unmet.length > 0 ? spareEvents(unmet, unclaimed, answer, judge) : [];
  for (const expectation of unmet) reportUnmet(expectation, unclaimed, spare, judge);
  const strays = [...unclaimed.values()].flat();
  if (strays.length === 0) return;
  const told = new Set(expectations.map(({ to, sample }) => `${to} ${matterOf(sample, to)}`));
  const owners = new Map(tick.input.world.objects.map(({ id, owner_id }) => [id, owner_id]));
  const astray = new Set(strays);
  const claimed = new Set(sent.filter((one) => !astray.has(one)).map((one) => canonical(one)));
  for (const stray of strays) {
    if (claimed.has(canonical(stray))) reportRepeat(stray, judge);
    else reportStray(stray, owners, told, judge);
  }
}

/** The order of `destroyed_by` is free. Only `law.determinism` holds an engine to one. */
function withSortedNames(event: EventBody): EventBody {
  const names = event.values?.destroyed_by;
  if (!Array.isArray(names)) return event;
  return { ...event, values: { ...event.values, destroyed_by: (names as string[]).toSorted() } };
}

/** Takes the events of the fullest variant that the answer has, if it has any of them. */
function claim(expected: Expectation, unclaimed: Map<string, Sent[]>, judge: ArenaJudge): boolean {
  const { to, sample, variants } = expected;
  const { topic } = kindOf(sample);
  const matter = matterOf(sample, to);
  const all = unclaimed.get(matter) ?? [];
  const own = all.filter((one) => one.to === to);
  let best: { readings: Taken[]; used: Sent[] } | undefined;
  for (const { events, readings } of variants) {
    const used: Sent[] = [];
    for (const event of events) {
      const match = own.find((one) => !used.includes(one) && same(one.event, event));
      if (match) used.push(match);
    }
    const whole = used.length === events.length;
    if (whole && (!best || used.length > best.used.length)) best = { readings, used };
  }
  if (topic === 'overflow' && best?.used.length !== own.length) {
    const reading = regrouped(
      own.map(({ event }) => event),
      subjectOf(sample, to),
      judge,
    );
    if (reading) best = { readings: [reading], used: own };
  }
  if (!best) return false;
  const { readings, used } = best;
  // An optional event that was sent with a wrong field is a wrong event, not an unexpected one.
  const leftOut = used.length === 0 && variants[0].events.length > 0;
  if (leftOut && own.length > 0 && topic !== 'progress') return false;
  for (const reading of readings) judge.observe(reading);
  unclaimed.set(
    matter,
    all.filter((one) => !used.includes(one)),
  );
  return true;
}

/** The events that stand for no expectation, right or wrong. Those of an unknown type are among them. */
function spareEvents(
  unmet: readonly Expectation[],
  unclaimed: ReadonlyMap<string, Sent[]>,
  { events = {} }: Answer,
  { parameters }: ArenaJudge,
): Sent[] {
  const open = new Set(unmet.map(({ to, sample }) => `${to} ${matterOf(sample, to)}`));
  const unknown = Object.entries(events).flatMap(([to, all]) =>
    all
      .filter((one) => !isKnownType(one.event_type, parameters))
      .map((one) => ({ to, event: bodyOf(one) })),
  );
  const strays = [...unclaimed].flatMap(([matter, all]) =>
    all.filter(({ to }) => !open.has(`${to} ${matter}`)),
  );
  return [...strays, ...unknown];
}

/** Pairs an unmet expectation with what was sent in its place. */
function reportUnmet(
  expected: Expectation,
  unclaimed: Map<string, Sent[]>,
  spare: Sent[],
  judge: ArenaJudge,
): void {
  const { to, sample, variants } = expected;
  // A notice comes before the citation that is made next, which has the same step.
  const at = { ...expected.at, step: expected.at.step - 0.5 };
  const matter = matterOf(sample, to);
  const all = unclaimed.get(matter) ?? [];
  const wanted = variants.flatMap(({ events }) => events);
  const instead = all.filter((one) => one.to === to).map(({ event }) => event);
  const astray =
    instead.length === 0 && all.find(({ event }) => wanted.some((one) => same(one, event)));
  unclaimed.set(
    matter,
    all.filter((one) => one.to !== to && one !== astray),
  );

  const subject = subjectOf(sample, to);
  if (astray) {
    const { clause, topic } = kindOf(sample);
    const mismatch = {
      subject,
      field: `recipient of ${sample.event_type}`,
      expected: to,
      actual: astray.to,
    };
    return judge.differ(mismatch, topic === 'participation' ? clause : eventPrivacy, {
      ...LOCAL,
      at,
    });
  }
  const [first] = instead;
  const alike = wanted.filter(({ event_type }) => event_type === first?.event_type);
  const closest = alike.find(({ reason_code }) => reason_code === first?.reason_code);
  const right = closest ?? alike[0] ?? sample;
  const misshapen =
    instead.length === 1 && closest && !alike.some((one) => shapeOf(one) === shapeOf(first));
  const actual = instead.length > 1 ? instead : (first ?? takeNearest(right, to, spare));
  const blame = misshapen ? APART : { ...LOCAL, decidedBy: circumstances(sample, to) };
  const [{ events: usual }] = variants;
  const due = usual.length > 1 ? usual : right;
  const mismatch = { subject, field: `event for ${to}`, expected: due, actual };
  judge.differ(mismatch, kindOf(right).clause, { ...blame, at });
}

/** Reports a further copy of a right event. */
function reportRepeat({ to, event }: Sent, judge: ArenaJudge): void {
  const place = { subject: subjectOf(event, to), field: `event for ${to}` };
  const blame = { ...LOCAL, decidedBy: circumstances(event, to) };
  judge.differ({ ...place, expected: event, actual: [event, event] }, kindOf(event).clause, blame);
}

/** Reports an event that nothing calls for. */
function reportStray(
  { to, event }: Sent,
  owners: ReadonlyMap<string, string>,
  told: ReadonlySet<string>,
  judge: ArenaJudge,
): void {
  const { clause, topic } = kindOf(event);
  const subject = subjectOf(event, to);
  const mismatch = { subject, field: `event for ${to}`, actual: event };
  const concerned = topic === 'loot' ? String(event.actor_id) : subject;
  const foreign = (owners.get(concerned) ?? to) !== to && topic !== 'participation';
  if (foreign && !told.has(`${to} ${matterOf(event, to)}`))
    judge.differ(mismatch, eventPrivacy, LOCAL);
  else judge.differ(mismatch, clause, { ...LOCAL, decidedBy: circumstances(event, to) });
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
