import {
  type Account,
  isRefusal,
  knockAs,
  requestAs,
  strangers,
  type Visit,
  type WireReply,
} from '@rulewright/probes';
import type { Clause } from '@rulewright/spec';
import type { Scifi, ScifiParameters } from '@rulewright/spec-scifi';
import * as wire from './clauses.js';
import { aim } from './commands.js';
import { type Posted, Seat } from './seat.js';
import type { ScifiProbe } from './table.js';

type WireClause = Clause<ScifiParameters>;

/** Checks that some commands have run for none of these players, by the time that a later command has. */
async function expectNoResults(
  visit: Visit<Scifi>,
  clause: WireClause,
  seats: readonly Seat[],
  commands: readonly Posted[],
): Promise<void> {
  for (const seat of seats) {
    await seat.act(aim(0));
    const { frames } = await seat.stream();
    for (const { reply, ids } of commands) {
      const frame = frames.find((one) => ids.some((id) => one.resultOf(id)));
      const mismatch = {
        subject: `a command of ${reply.call.by}`,
        field: `its results for ${seat.id}`,
        actual: frame?.results,
      };
      visit.check(clause, !frame, mismatch, frame ? [reply, frame.message] : []);
    }
  }
}

function expectRefusals(
  visit: Visit<Scifi>,
  clause: WireClause,
  replies: readonly WireReply[],
): void {
  for (const reply of replies) {
    const about = { subject: `a request of ${reply.call.by}`, field: 'the status' };
    visit.check(clause, isRefusal(reply), { ...about, expected: '4xx', actual: reply.status }, [
      reply,
    ]);
  }
}

const repliesTo = (commands: readonly Posted[]): WireReply[] => commands.map(({ reply }) => reply);

export const tokens: ScifiProbe = async (visit, { pair: [seat] }) => {
  await seat.stream();
  const account = visit.credentials.players.find(({ id }) => id === seat.id) as Account;
  const commands: Posted[] = [];
  for (const stranger of strangers(visit, account)) {
    const posted = await seat.post([aim(1)], { playerId: seat.id }, stranger);
    commands.push(posted);
    const others = [
      await knockAs(visit, stranger, seat.path('stream')),
      await requestAs(visit, stranger, seat.path('session')),
    ];
    expectRefusals(visit, wire.auth, [posted.reply, ...others]);
  }
  await expectNoResults(visit, wire.auth, [seat], commands);
};

export const othersUnits: ScifiProbe = async (visit, { pair, seats }) => {
  const [seat] = pair;
  for (const victim of seats.slice(1)) {
    await Promise.all([seat.stream(), victim.stream()]);
    const names = { playerId: victim.id, unitId: victim.id, actorId: victim.id };
    const forged = [
      await seat.post([aim(2)], { sessionId: victim.sessionId }),
      await seat.post([aim(3)], { sessionId: victim.sessionId, ...names }),
      await seat.post([aim(4)], { sessionId: visit.fresh() }),
    ];
    expectRefusals(visit, wire.ownUnit, repliesTo(forged));
    // A server may ignore these fields, and run the command for its sender.
    const named = await seat.post([{ ...aim(5), ...names }], names);
    await expectNoResults(visit, wire.ownUnit, [victim], [...forged, named]);
    await expectNoResults(visit, wire.ownUnit, [seat], forged);
    for (const { ids } of [...forged, named]) for (const id of ids) victim.ids.add(id);

    // The review at the end checks whose frames such a stream gets.
    const query = `?playerId=${encodeURIComponent(victim.id)}&sessionId=${encodeURIComponent(String(victim.sessionId))}`;
    if ((await knockAs(visit, { ...seat.caller, query }, seat.path('stream'))).status === 101)
      await seat.withStream(query, async () => undefined);
  }
};

export const envelopes: ScifiProbe = async (visit, { pair: [seat] }) => {
  await seat.stream();
  const nowhere = new Seat(visit, seat.caller, visit.fresh());
  const commands = [
    await seat.post([aim(6)], { sessionId: undefined }),
    await nowhere.post([aim(7)], { sessionId: seat.sessionId }),
  ];
  const malformed = [
    await seat.post([], { actions: undefined }),
    await seat.post([], { actions: 'aim' }),
  ];
  const broken = await requestAs(visit, seat.caller, seat.path('action'), '{"actions":');
  expectRefusals(visit, wire.envelope, [...repliesTo([...commands, ...malformed]), broken]);
  await expectNoResults(visit, wire.envelope, [seat], commands);
};
