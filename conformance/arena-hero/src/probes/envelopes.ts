import { type Account, strangers, type Visit } from '@rulewright/probes';
import { type Clause, recordOf } from '@rulewright/spec';
import type { Arena, ArenaParameters } from '@rulewright/spec-arena-hero';
import * as wire from './clauses.js';
import { expectAnswer, isWindowClosed } from './answers.js';
import type { ArenaProbe } from './probe.js';
import type { Command } from './seat.js';
import { TOO_SHORT } from './table.js';

/** A request in words, what it changes in a valid command, and the errors that fit. None means `202`. */
type Row = [subject: string, change: (tick: number) => Command, ...errors: string[]];

const SHUT = ['TICK_MISMATCH', 'COMMAND_WINDOW_CLOSED', 'TICK_NOT_READY'];
const FAR = 1000;

function rowsProbe(
  clause: Clause<ArenaParameters>,
  rows: (visit: Visit<Arena>) => Row[],
): ArenaProbe {
  return async (visit, table) => {
    for (const [subject, change, ...errors] of rows(visit)) {
      const [reply] = await table.ask(table.first, ({ tick }) => ({
        plan: { tick },
        ...change(tick),
      }));
      expectAnswer(visit, clause, subject, [reply], ...errors);
    }
  };
}

const strangersOf = (visit: Visit<Arena>): ReturnType<typeof strangers> =>
  strangers(visit, visit.credentials.players[0] as Account);

export const tokens = rowsProbe(wire.auth, (visit) =>
  strangersOf(visit).map((as) => [`a plan from ${as.by}`, () => ({ as }), 'UNAUTHORIZED']),
);

export const mediaTypes = rowsProbe(wire.mediaType, () => [
  ...[undefined, 'text/plain', 'application/x-www-form-urlencoded', 'application/jsonp'].map(
    (type): Row => [`a plan as ${type ?? 'no type'}`, () => ({ type }), 'UNSUPPORTED_MEDIA_TYPE'],
  ),
  ['a type with a parameter', () => ({ type: 'application/json; charset=utf-8' })],
]);

export const keys = rowsProbe(wire.keyForm, (visit) => {
  const [least, most] = wire.API.keyBytes;
  const sized = (length: number) => (): Command => ({
    key: visit.fresh().repeat(4).slice(0, length),
  });
  const having = (text: string) => (): Command => ({ key: `key${text}${visit.fresh()}` });
  const invalid = 'IDEMPOTENCY_KEY_INVALID';
  return [
    ['no key', () => ({ key: undefined }), invalid],
    [`a key of ${least - 1} characters`, sized(least - 1), invalid],
    [`a key of ${most + 1} characters`, sized(most + 1), invalid],
    ['a key with a space', having(' '), invalid],
    ['a key beyond ASCII', having('é'), invalid],
    [`a key of ${least} characters`, sized(least)],
    [`a key of ${most} characters`, sized(most)],
    ['a key with punctuation', having('!"#$%&*+,./:;<=>?@[\\]^_{|}~')],
  ];
});

export const bodies = rowsProbe(wire.body, () => [
  ['an empty body', () => ({ body: '' }), 'INVALID_JSON'],
  ['half a plan', (tick) => ({ body: `{"tick":${tick},` }), 'INVALID_JSON'],
  ['two plans', (tick) => ({ body: `{"tick":${tick}} {"tick":${tick}}` }), 'INVALID_JSON'],
  ['a plan and more', (tick) => ({ body: `{"tick":${tick}}x` }), 'INVALID_JSON'],
]);

/** The limit is each server's own, so the body is also malformed, and either error will do. */
export const largeBody: ArenaProbe = async (visit, { first }) => {
  // A server may hang up on such a body before its answer can be read.
  const reply = await first.post({ body: '['.padEnd(2 ** 20 + 1) }).catch(() => undefined);
  // A proxy in front of the game may refuse it in words of its own.
  if (!reply || reply.status === 429 || reply.json === undefined) return;
  const fitting = ['REQUEST_BODY_TOO_LARGE', 'INVALID_JSON'];
  expectAnswer(visit, wire.body, 'a malformed body of 1 MiB', [reply], ...fitting);
};

export const order = rowsProbe(wire.checkOrder, (visit) => {
  const [, , as] = strangersOf(visit);
  const broken = { body: '{' };
  const unowned = { [visit.fresh()]: { type: 'WAIT' } };
  return [
    ['a wrong token, type and key', () => ({ as, type: 'text/plain', key: 'x' }), 'UNAUTHORIZED'],
    ['a wrong token and no JSON', () => ({ as, ...broken }), 'UNAUTHORIZED'],
    [
      'a wrong type and no JSON',
      () => ({ type: 'text/plain', ...broken }),
      'UNSUPPORTED_MEDIA_TYPE',
    ],
    ['a wrong key and no JSON', () => ({ key: 'x', ...broken }), 'IDEMPOTENCY_KEY_INVALID'],
    [
      'a wrong key and Tick',
      (tick) => ({ key: 'x', plan: { tick: tick + FAR } }),
      'IDEMPOTENCY_KEY_INVALID',
    ],
    [
      'an unknown field and a wrong Tick',
      (tick) => ({ plan: { tick: tick + FAR, mood: 1 } }),
      'INVALID_JSON',
    ],
    [
      'a wrong Tick and an unknown Unit',
      (tick) => ({ plan: { tick: tick + FAR, unit_actions: unowned } }),
      ...SHUT,
    ],
  ];
});

export const otherTicks: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const turn = await table.ready(first);
  const ticks = [turn.tick - 1, turn.tick + 1, turn.tick + FAR].filter((tick) => tick > 0);
  const replies = await Promise.all(ticks.map((tick) => first.post({ plan: { tick } })));
  const proof = await table.store(first, turn, { plan: { tick: turn.tick } });
  if (replies.some(({ status }) => status === 429)) visit.retry(TOO_SHORT);
  for (const [index, reply] of replies.entries()) {
    const subject = `a plan for Tick ${ticks[index]} in Tick ${turn.tick}`;
    expectAnswer(visit, wire.tickGate, subject, [turn.message, reply], ...SHUT);
    const { error, tick = ticks[index], current_tick = turn.tick } = recordOf(reply.json);
    if (!isWindowClosed(reply) || error !== 'TICK_MISMATCH') continue;
    const expected = { tick: ticks[index], current_tick: turn.tick };
    const mismatch = { subject, field: 'the numbers', expected, actual: { tick, current_tick } };
    visit.equal(wire.tickGate, mismatch, [reply, proof]);
  }
};

/** A plan counts from when its body is in, and not from when it began. */
export const lateBody: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const { tick } = await table.ready(first);
  const [call, sent] = first.prepare({ plan: { tick, core_action: { type: 'WAIT' } } });
  const upload = await visit.client.upload(call);
  try {
    const { message } = await table.pass(first, tick);
    // A server may have lost patience with the request meanwhile.
    sent.reply = await upload.finish().catch(() => undefined);
    if (
      !sent.reply ||
      sent.reply.status === 408 ||
      sent.reply.status === 429 ||
      sent.reply.status >= 500
    )
      return;
    const subject = `a plan for Tick ${tick} whose last byte came after this state`;
    if (sent.reply.json !== undefined)
      expectAnswer(visit, wire.tickGate, subject, [message, sent.reply], ...SHUT);
  } finally {
    upload.abandon();
  }
};

/** A window that is shut does not open again, so a later `202` shows that the state came too soon. */
export const firstMoment: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const { tick, message } = await table.fresh(first);
  const feed = await first.feed();
  const early = await first.post({ plan: { tick } });
  let later = early;
  for (
    let pause = 10;
    isWindowClosed(later) && feed.tick === tick && pause < visit.timeout;
    pause *= 2
  ) {
    await visit.client.pause(pause);
    later = await first.post({ plan: { tick } });
  }
  const announcements = feed.items.filter((one) => one.type === 'tick' && one.tick === tick);
  if (
    isWindowClosed(later) ||
    later.status === 429 ||
    later.status >= 500 ||
    announcements.length > 1
  )
    visit.retry(`No plan was accepted. ${TOO_SHORT}`);
  if (expectAnswer(visit, wire.accepted, 'an empty plan', [later]))
    expectAnswer(visit, wire.window, 'the first plan of a Tick', [
      message,
      'a later plan for this Tick got 202',
      early,
    ]);
};
