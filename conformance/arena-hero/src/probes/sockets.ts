import { type Account, knockAs, strangers, type Visit, type WireReply } from '@rulewright/probes';
import { recordOf, same } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import * as wire from './clauses.js';
import { expectAnswer } from './answers.js';
import type { Feed, Item } from './feed.js';
import type { ArenaProbe } from './probe.js';
import { planIn } from './receipts.js';
import { SOCKET } from './seat.js';
import { TOO_SHORT } from './table.js';
import { unitOf } from './turn.js';

const WAIT = { type: 'WAIT' };

export const handshakes: ArenaProbe = async (visit, table) => {
  const { opening } = (await table.first.feed()).socket;
  const actual = opening.headers['sec-websocket-extensions'];
  visit.equal(wire.handshake, { subject: 'a socket', field: 'its extensions', actual }, [opening]);
  for (const stranger of strangers(visit, visit.credentials.players[0] as Account)) {
    const reply = await knockAs(visit, stranger, SOCKET);
    expectAnswer(visit, wire.handshake, `the handshake of ${stranger.by}`, [reply], 'UNAUTHORIZED');
  }
};

export const clientMessages: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const plan = JSON.stringify({ tick: (await table.turn(first)).tick });
  for (const text of [plan, plan.padEnd(2 * wire.API.frameBytes)]) {
    await first.withSocket(async ({ socket }) => {
      const sent = socket.send(text);
      const code = await visit.client.until(() => socket.closed, visit.timeout);
      if (code === undefined && !(await socket.ping()))
        visit.retry('A socket kept falling silent.');
      const small = text === plan;
      const about = { subject: `a message of ${text.length} bytes`, field: 'the close code' };
      const mismatch = { ...about, expected: small ? 1008 : 'any', actual: code ?? 'still open' };
      // A close frame can be lost when the connection is torn down right after it.
      if (small && code !== undefined && code !== 1008)
        visit.suspect(wire.readOnly, mismatch, [sent]);
      visit.check(wire.readOnly, code !== undefined, mismatch, [sent]);
    });
  }
};

/** Waits for something on a socket, until the Tick is over or an answer's time is up. */
async function during<T>(
  visit: Visit<Arena>,
  feed: Feed,
  tick: number,
  find: () => T | undefined,
): Promise<T | undefined> {
  await visit.client.until(() => find() ?? (feed.tick > tick || feed.socket.closed), visit.timeout);
  if (find() === undefined && feed.tick <= tick && !(await feed.socket.ping()))
    visit.retry('A socket kept closing, or falling silent.');
  return find();
}

/** What a `received` says of a stored plan, beside what it should. Its time may have another precision. */
function receiptMismatch(
  visit: Visit<Arena>,
  item: Item | undefined,
  reply: WireReply,
  plan: object,
): { expected: object; actual: unknown } {
  const { tick, source, received_at } = recordOf(reply.json);
  const data = recordOf(item?.data);
  const near =
    Math.abs(Date.parse(String(data.received_at)) - Date.parse(String(received_at))) <= 1000;
  return {
    expected: {
      tick,
      source,
      received_at: near ? data.received_at : received_at,
      plan: planIn(visit, { plan }),
    },
    actual: item && { ...data, plan: planIn(visit, data) },
  };
}

export const receipts: ArenaProbe = (visit, table) =>
  table.first.withSocket(async (extra) => {
    const { first } = table;
    const feeds = [await first.feed(), extra];
    const turn = await table.ready(first, true);
    const { tick } = turn;
    if (!(await during(visit, extra, tick, () => extra.stateSince(tick)))) {
      const mismatch = {
        subject: 'a second socket',
        field: 'its messages',
        expected: `the state of Tick ${tick}`,
      };
      visit.suspect(wire.state, mismatch, [extra.socket.opening, turn.message]);
    }
    const plan = { tick, unit_actions: { [unitOf(visit, turn).id]: WAIT }, core_action: WAIT };
    const reply = await table.store(first, turn, { plan });
    for (const [index, feed] of feeds.entries()) {
      const item = await during(visit, feed, tick, () =>
        feed.receipts.find((one) => one.tick === tick && recordOf(one.data).tick === tick),
      );
      const about = {
        subject: `socket ${index + 1} of ${first.caller.by}`,
        field: 'its received',
      };
      const mismatch = { ...about, ...receiptMismatch(visit, item, reply, plan) };
      if (!item) return visit.suspect(wire.received, mismatch, [reply]);
      visit.equal(wire.received, mismatch, [reply, item.message]);
    }
  });

export const snapshot: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const turn = await table.ready(first);
  const { tick } = turn;
  const older = { key: visit.fresh(), plan: { tick, core_action: WAIT } };
  const plan = { tick, unit_actions: { [unitOf(visit, turn).id]: WAIT } };
  const flawed = { plan: { tick, core_action: { type: 'FLY' } } };
  const before = [
    await table.store(first, turn, older),
    await table.store(first, turn, { plan }),
  ] as const;
  const unstored = await Promise.all([first.post(older), first.post(flawed)]);
  await first.withSocket(async (feed) => {
    const shown = (): Item[] =>
      feed.items.filter(
        (one) => (one.tick ?? tick) === tick && recordOf(one.data).source !== 'MANUAL',
      );
    // A plan that is refused for its actions has passed the gate, so the window was still open.
    const open = table.within(first, turn, flawed);
    await Promise.all(
      [open, during(visit, feed, tick, () => shown()[2])].map((one) => one.catch(() => undefined)),
    );
    await open;
    const items = shown();
    const exchange = [
      ...before,
      ...unstored,
      feed.socket.opening,
      ...feed.items.slice(0, 4).map(({ message }) => message),
    ];
    const about = { subject: `a socket that opens in Tick ${tick}`, field: 'its messages' };
    const types = {
      ...about,
      expected: ['tick', 'state', 'received'],
      actual: items.map(({ type }) => type),
    };
    if (!same(types.expected, types.actual)) visit.suspect(wire.reconnect, types, exchange);
    const latest = {
      ...about,
      field: 'its received',
      ...receiptMismatch(visit, items[2], before[1], plan),
    };
    visit.equal(wire.reconnect, latest, exchange);
  });
};

/** A socket that opens before any plan of a Tick gets no `received` until one is sent. */
export const cleanSlate: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const [old, { tick: before }] = await table.ask(first, ({ tick }) => ({
    plan: { tick, core_action: WAIT },
  }));
  const turn = await table.pass(first, before);
  const { tick } = turn;
  await first.withSocket(async (feed) => {
    const stated = await during(visit, feed, tick, () => feed.stateSince(tick));
    const marker = await table.store(first, turn, { plan: { tick } });
    const exchange = [
      old,
      feed.socket.opening,
      ...feed.items.slice(0, 3).map(({ message }) => message),
      marker,
    ];
    const subject = `a socket that opens in Tick ${tick}`;
    if (!stated)
      return visit.suspect(
        wire.reconnect,
        { subject, field: 'its messages', expected: ['tick', 'state'] },
        exchange,
      );
    if (stated.tick !== tick) visit.retry(TOO_SHORT);
    const item = await during(visit, feed, tick, () => feed.receipts[0]);
    const actual = item ? recordOf(item.data).tick : tick;
    const mismatch = { subject, field: 'the Tick of its first received', expected: tick, actual };
    visit.equal(wire.reconnect, mismatch, [
      old,
      feed.socket.opening,
      ...(item ? [item.message] : []),
    ]);
  });
};
