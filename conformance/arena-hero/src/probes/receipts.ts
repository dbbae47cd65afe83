import type { Visit } from '@rulewright/probes';
import { canonical, groupBy, isRecord, recordOf } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import * as wire from './clauses.js';
import type { Feed, Item } from './feed.js';
import { type Seat, type Sent, storedFor } from './seat.js';

const FIELDS = ['plan', 'received_at', 'source', 'tick'];

/** The `plan` of something, in a form in which equal plans are equal. */
export function planIn(visit: Visit<Arena>, holder: unknown): unknown {
  const { value } = visit.read({}, recordOf(holder).plan);
  return isRecord(value) ? { unit_actions: {}, ...value } : value;
}

/** Matches a socket's `received` messages with the plans that were stored, but for those of its snapshot. */
export function judgeReceipts(
  visit: Visit<Arena>,
  feed: Feed,
  seat: Seat,
  seats: readonly Seat[],
): void {
  const announcements = groupBy(
    feed.items.filter(({ type }) => type === 'tick'),
    ({ tick }) => tick,
  );
  const [first] = announcements.keys();
  const isLive = (tick: number | undefined): boolean =>
    tick !== first && announcements.get(tick)?.length === 1;
  const keyOf = (holder: unknown): string => canonical(planIn(visit, holder));
  const live = feed.receipts.filter(
    ({ tick, data }) => isLive(tick) && recordOf(data).tick !== first,
  );
  const copies = groupBy(live, ({ data }) => keyOf(data));
  const ours = groupBy(seat.sent, keyOf);
  const theirs = groupBy(
    seats.flatMap((one) => (one === seat ? [] : one.sent)),
    keyOf,
  );
  const subject = `the socket of ${seat.caller.by}`;
  const report = (
    clause: { id: string },
    expected: number,
    causes: Sent[],
    items: Item[],
  ): boolean =>
    visit.check(
      clause,
      false,
      { subject, field: 'copies of this received', expected, actual: items.length },
      [
        ...causes.slice(-3).flatMap(({ reply }) => reply ?? []),
        ...items.slice(-3).map(({ message }) => message),
      ],
    );

  for (const { data, message } of live) {
    const mismatch = {
      subject,
      field: 'the fields of a received',
      expected: FIELDS,
      actual: Object.keys(recordOf(data)).sort(),
    };
    visit.equal(wire.received, mismatch, [message]);
  }
  // Players send equal plans too, so a surplus message is another player's only if this one never sent its plan.
  const leaks = [...copies.keys()].some((plan) => theirs.has(plan) && !ours.has(plan));
  for (const [plan, items] of copies) {
    const sent = ours.get(plan) ?? [];
    const { length } = sent.filter(
      ({ reply, repeated }) => !repeated && (reply?.status ?? 202) === 202,
    );
    if (items.length <= length) continue;
    const replays = sent.filter(({ repeated }) => repeated).length;
    if (leaks && theirs.has(plan)) report(wire.privacy, length, theirs.get(plan) ?? [], items);
    else
      report(items.length <= length + replays ? wire.replay : wire.received, length, sent, items);
  }
  // A plan has been passed over if a later one for its Tick was echoed, and that Tick is past.
  for (const [tick, stored] of groupBy(seat.sent, storedFor)) {
    if (tick === undefined || !isLive(tick) || feed.tick <= tick) continue;
    const last = stored.findLastIndex((one) => copies.has(keyOf(one)));
    const untold = stored.slice(0, Math.max(0, last)).filter((one) => !copies.has(keyOf(one)));
    if (untold.length > 0) report(wire.received, 1, untold.slice(0, 1), []);
  }
}
