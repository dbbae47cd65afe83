import type { Visit, WireReply, WireUpload } from '@rulewright/probes';
import type { Arena } from '@rulewright/spec-arena-hero';
import * as wire from './clauses.js';
import { errorOf, expectAnswer, summaryOf, isWindowClosed } from './answers.js';
import { replayed } from './idempotency.js';
import type { ArenaProbe } from './probe.js';
import type { Seat } from './seat.js';

const { plansPerTick, bodiesInFlight } = wire.API;
const FLAWED = { core_action: { type: 'FLY' } };
const MALFORMED = { body: '{"tick":' };
const TOO_SLOW = `${plansPerTick + 5} requests never fitted into one Tick. The rate limit needs a longer Tick, or a faster link.`;

const isCrowded = (reply: WireReply): boolean => errorOf(reply) === 'COMMAND_CONCURRENCY_LIMIT';

export const rate: ArenaProbe = async (visit, table) => {
  const { second: seat, first: bystander } = table;
  let turn = await table.fresh(seat);
  // The count must start from a known 0, which takes a Tick whose last request was accepted.
  if (seat.counted(turn.tick) > 0) turn = await table.fresh(seat);
  const { tick } = turn;
  if (seat.counted(tick) > 0) visit.retry(TOO_SLOW);
  const send = async (more: object = {}): Promise<WireReply> => {
    const reply = await seat.post({ plan: { tick, ...more } });
    const unsound = isWindowClosed(reply) || isCrowded(reply) || reply.status >= 500;
    return unsound ? visit.retry(TOO_SLOW) : reply;
  };

  const command = { key: visit.fresh(), plan: { tick } };
  const stored = await table.store(seat, turn, command);
  await seat.post(command);
  const replies: WireReply[] = [];
  let begun = 1;
  const lane = async (): Promise<void> => {
    while (begun < plansPerTick) replies.push(await send(++begun % 3 === 0 ? FLAWED : {}));
  };
  const lanes = await Promise.allSettled(Array.from({ length: bodiesInFlight - 1 }, lane));
  for (const one of lanes) if (one.status === 'rejected') throw one.reason;
  const odd = replies.find(({ status }) => status !== 202 && status !== 422);
  if (odd && errorOf(odd) !== 'COMMAND_RATE_LIMITED')
    visit.giveUp(`The rate limit could not be tried, since a plan got ${summaryOf(odd)}.`);
  const within = {
    subject: `one of the first ${plansPerTick} plans of a Tick`,
    field: 'the answer',
  };
  const mismatch = { ...within, expected: '202 or 422', actual: odd && summaryOf(odd) };
  if (!visit.check(wire.rateLimit, !odd, mismatch, odd ? [odd] : [])) return;

  const limited = 'COMMAND_RATE_LIMITED';
  const remark = `${plansPerTick} new plans for Tick ${tick} went before, a third of them flawed`;
  if (
    !expectAnswer(
      visit,
      wire.rateLimit,
      `plan ${plansPerTick + 1}`,
      [remark, await send()],
      limited,
    )
  )
    return;
  expectAnswer(
    visit,
    wire.checkOrder,
    'a flawed plan past the limit',
    [remark, await send(FLAWED)],
    limited,
  );
  await replayed(visit, seat, [command, stored], 'a replay past the rate limit');
  // A limit that holds for another player, or in the next Tick, fails as it would in any probe.
  await table.ask(bystander, (now) => ({ plan: { tick: now.tick } }));
  await table.pass(seat, tick);
  await table.ask(seat, (now) => ({ plan: { tick: now.tick } }));
};

/** A wrong token is the first thing to be checked. If even that waits for the body, so may the limit. */
async function expectUnbuffered(visit: Visit<Arena>, seat: Seat): Promise<void> {
  const as = { by: 'a stranger', headers: {}, query: '' };
  const upload = await visit.client.upload(seat.prepare({ ...MALFORMED, as })[0]);
  for (let waited = 0; !upload.settled && waited < visit.timeout; waited += 50)
    await visit.client.pause(50);
  const { settled } = upload;
  upload.abandon();
  if (settled) return;
  visit.giveUp(
    'The limit on bodies in flight could not be tried, since nothing is answered before its body is ' +
      'complete. If a proxy holds bodies back, turn its buffering off or name the server behind it.',
  );
}

/** Its bodies are malformed, so that they store nothing and no Tick matters. */
export const inFlight: ArenaProbe = async (visit, table) => {
  const { first, seats } = table;
  const { client, attempt } = visit;
  await table.ready(first, false);
  const held: WireUpload[] = [];
  const hold = async (seat: Seat, count: number): Promise<void> => {
    while (held.length < count) held.push(await client.upload(seat.prepare(MALFORMED)[0]));
    // Nothing says when a server has seen a request that is not complete, so each try waits longer.
    await client.pause(Math.min(60 * 4 ** attempt, visit.timeout / 2));
  };
  const suspect = (
    count: number,
    expected: string,
    reply: WireReply,
    clause = wire.concurrency,
  ): never => {
    const subject = `a command of ${reply.call.by}`;
    const remark = `${first.caller.by} has sent all but the last byte of ${count} other bodies`;
    return visit.suspect(
      clause,
      { subject, field: 'the answer', expected, actual: summaryOf(reply) },
      [remark, reply],
    );
  };
  const crowded = '429 COMMAND_CONCURRENCY_LIMIT';
  const tooMany = { ...MALFORMED, key: visit.fresh() };
  try {
    if (attempt > 0) await client.pause(250);
    await hold(first, bodiesInFlight - 1);
    const last = await first.post(MALFORMED);
    if (isCrowded(last)) suspect(bodiesInFlight - 1, 'no limit', last);
    await hold(first, bodiesInFlight);
    const extra = await first.post(tooMany);
    const [mistyped, other] = await Promise.all([
      first.post({ ...MALFORMED, type: 'text/plain' }),
      seats[1]?.post(MALFORMED),
    ]);
    if (held.some(({ settled }) => settled))
      visit.retry('The server kept answering or dropping bodies that were still in flight.');
    if (!isCrowded(extra) && attempt > 0) await expectUnbuffered(visit, first);
    if (!isCrowded(extra)) suspect(bodiesInFlight, crowded, extra);
    if (other && isCrowded(other)) suspect(bodiesInFlight, 'no limit', other);
    expectAnswer(
      visit,
      wire.concurrency,
      'one body too many',
      [extra],
      'COMMAND_CONCURRENCY_LIMIT',
    );
    if (!isCrowded(mistyped)) suspect(bodiesInFlight, crowded, mistyped, wire.checkOrder);
    await Promise.all(held.splice(0, 1).map((one) => one.finish()));
  } finally {
    for (const one of held.splice(0)) one.abandon();
  }
  // A body that was given up is no longer in flight. With this one, they would fill every place.
  await hold(first, 1);
  held[0]?.abandon();
  await client.pause(60);
  await table.ask(first, ({ tick }) => ({ plan: { tick } }));
  const retried = await first.post(tooMany);
  if (!isCrowded(retried)) return;
  const subject = 'the body too many, sent again with its key';
  const mismatch = { subject, field: 'the answer', expected: 'no limit', actual: crowded };
  visit.suspect(wire.concurrency, mismatch, ['No other body is in flight any more', retried]);
};
