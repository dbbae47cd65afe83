import { referee } from '@rulewright/kit';
import type { Visit } from '@rulewright/probes';
import { canonical, type Frame, groupBy, inForce, recordOf, same } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { recordings } from '@rulewright/spec-arena-hero/toolkit';
import * as wire from './clauses.js';
import type { Feed, Item } from './feed.js';
import { judgeReceipts } from './receipts.js';
import type { Seat } from './seat.js';
import type { Table } from './table.js';
import { type Turn, turnOf } from './turn.js';

/** Judges all that came over the sockets. */
export function review(visit: Visit<Arena>, { seats }: Table): void {
  const owners = new Map<string, Turn>();
  for (const seat of seats) {
    for (const feed of seat.feeds) {
      judgeCycle(visit, feed);
      judgeReceipts(visit, feed, seat, seats);
    }
    const turns = statesOf(visit, seat);
    if (judgeOwners(visit, turns, owners)) judgeGame(visit, turns, seat);
  }
}

function judgeCycle(visit: Visit<Arena>, { items }: Feed): void {
  let [announced, stated]: [Item | undefined, boolean] = [undefined, false];
  for (const item of items) {
    const { type, data, message } = item;
    const exchange = [...(announced ? [announced.message] : []), message];
    const check = (holds: boolean, field: string, expected: unknown, actual: unknown): boolean =>
      visit.check(
        wire.cycle,
        holds,
        { subject: `the socket of ${message.by}`, field, expected, actual },
        exchange,
      );
    const fields = Object.keys(recordOf(message.json)).sort();
    check(!message.binary, 'a frame', 'text', 'binary');
    check(same(fields, ['data', 'type']), 'the fields of a message', ['data', 'type'], fields);
    const allowed = !announced ? ['tick'] : stated ? ['tick', 'state', 'received'] : ['state'];
    // After a failure, a server announces the same Tick again.
    const again = type === 'tick' && data === announced?.data;
    // A plan at the very end of a window may be echoed only after the window has closed.
    const belated = type === 'received' && Number(recordOf(data).tick) < Number(announced?.data);
    check(
      again || belated || allowed.includes(String(type)),
      'the next message',
      allowed.join(' or '),
      type,
    );
    if (type === 'tick') {
      const next = announced ? Number(announced.data) + 1 : undefined;
      const fits =
        Number.isSafeInteger(data) && Number(data) > 0 && (again || data === (next ?? data));
      check(fits, 'the next Tick', next ?? 'a positive number', data);
      [announced, stated] = [item, false];
    } else stated ||= type === 'state';
  }
}

/** A player's states, one for each Tick. */
function statesOf(visit: Visit<Arena>, { feeds }: Seat): Turn[] {
  const states = feeds.flatMap(({ items }) =>
    items.filter(({ type, tick }) => type === 'state' && tick),
  );
  const turns = [...groupBy(states, ({ tick }) => tick).values()].flatMap(([item, ...others]) => {
    const turn = item && turnOf(visit, item);
    if (!item || !turn) return [];
    const subject = `the state of Tick ${turn.tick}`;
    const compare = (
      field: string,
      expected: unknown,
      actual: unknown,
      more: Item[] = [],
    ): boolean =>
      visit.equal(
        wire.state,
        { subject, field, expected, actual },
        [item, ...more].map(({ message }) => message),
      );
    compare('has a null', false, !same(item.data, turn.state));
    const needed = ['resources', 'population', 'champion_beacon', 'events'];
    compare(
      'absent fields',
      [],
      needed.filter((name) => !(name in turn.state)),
    );
    for (const other of others) {
      const [ours, theirs] = [item.data, other.data].map((data) => inOrder(recordOf(data))) as [
        object,
        object,
      ];
      for (const name of Object.keys({ ...ours, ...theirs }))
        compare(`${name} on another socket`, Reflect.get(ours, name), Reflect.get(theirs, name), [
          other,
        ]);
    }
    return [turn];
  });
  return turns.sort((a, b) => a.tick - b.tick);
}

/** Events may come in any order. */
function inOrder({ events, ...rest }: Record<string, unknown>): object {
  const sorted =
    Array.isArray(events) && events.toSorted((a, b) => canonical(a).localeCompare(canonical(b)));
  return { ...rest, events: sorted || events };
}

/** No object is controlled in the states of two players. */
function judgeOwners(
  visit: Visit<Arena>,
  turns: readonly Turn[],
  owners: Map<string, Turn>,
): boolean {
  const earlier = owners.size > 0;
  return turns.every((turn) =>
    turn.entities.every(({ id, controlled }) => {
      const owner = owners.get(id) ?? turn;
      if (!controlled) return true;
      owners.set(id, owner);
      const [expected, actual] = [
        [owner.message.by],
        [...new Set([owner.message.by, turn.message.by])],
      ];
      const mismatch = { subject: id, field: 'the players who control it', expected, actual };
      return !earlier || visit.equal(wire.privacy, mismatch, [owner.message, turn.message]);
    }),
  );
}

/** Holds a player's states against the game's own clauses, as a recording of them would be. */
function judgeGame(visit: Visit<Arena>, turns: readonly Turn[], { played }: Seat): void {
  const { edition } = visit;
  const claims = referee(
    edition,
    inForce(edition.features, edition.parameters).map(({ id }) => id),
    {},
  );
  const frameOf = ({ tick, state }: Turn): Frame => ({
    number: tick,
    state,
    plan: played.get(tick),
  });
  for (const [index, turn] of turns.entries()) {
    const before = turns
      .slice(Math.max(0, index - 1), index)
      .filter(({ tick }) => tick === turn.tick - 1);
    const { exercised, broken } = recordings.judge(frameOf(turn), before.map(frameOf)[0], claims);
    visit.witness(
      [...exercised].filter((id) => claims.applies({ id })),
      broken.filter((one) => claims.applies(one)),
      [...before, turn].map(({ message }) => message),
    );
  }
}
