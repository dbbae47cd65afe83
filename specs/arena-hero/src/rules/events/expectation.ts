import { type Moment, type OpenPoint, type Taken, taking } from '@rulewright/spec';
import type { ArenaTrace } from '../../shapes.js';
import type { Tick } from '../../state/tick.js';
import type { EventBody } from '../../messages/index.js';
import { kindOf } from './kinds.js';

/** One allowed way to report something: these events, under these readings. */
export interface Way {
  events: EventBody[];
  taken: Taken[];
}

/** Something that a player is told, in one of several ways. The first is the reference's. */
export interface Expectation {
  to: string;
  ways: Way[];
  /** Any event of any of the ways. It says which of an answer's events are about the same thing. */
  sample: EventBody;
  /** Further ways, too many to list: the readings under which these events are one. */
  tolerates?(events: EventBody[]): Taken[] | undefined;
  at: Moment;
}

/** Exactly these events. */
export function send(...events: EventBody[]): Way[] {
  return [{ events, taken: [] }];
}

/** The same ways, which need one more reading. */
export function under<R extends string>(
  point: OpenPoint<never, R>,
  reading: NoInfer<R>,
  ways: Way[],
): Way[] {
  return ways.map(({ events, taken }) => ({ events, taken: [...taken, taking(point, reading)] }));
}

/** These ways, or no event. */
export function orSilent(point: OpenPoint<never, 'sent' | 'silent'>, ways: Way[]): Way[] {
  return [...ways, ...under(point, 'silent', send())];
}

/** No event, or these ways. */
export function silentOr(point: OpenPoint<never, 'silent' | 'sent'>, ways: Way[]): Way[] {
  return [...send(), ...under(point, 'sent', ways)];
}

/** Records what a player must be told. */
export function tell(tick: Tick, trace: ArenaTrace, to: string, ways: Way[]): Expectation {
  const sample = ways.find(({ events }) => events.length > 0)?.events[0];
  if (!sample) throw new Error('An expectation needs an event in one of its ways.');
  const expectation: Expectation = { to, ways, sample, at: trace.now() };
  tick.expected.push(expectation);
  for (const event of ways[0]?.events ?? []) trace.cite(kindOf(event).clause, to);
  return expectation;
}
