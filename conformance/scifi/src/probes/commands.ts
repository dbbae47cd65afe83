import { type Echoing, telltale, type Visit } from '@rulewright/probes';
import { listOf, recordOf } from '@rulewright/spec';
import { rules, type Scifi, type ScifiClause } from '@rulewright/spec-scifi';
import * as wire from './clauses.js';
import type { PlannedAction, Seat } from './seat.js';
import type { ScifiProbe } from './table.js';

/** Always succeeds, and costs nothing. */
export const aim = (directionDegrees: number): PlannedAction => ({
  type: 'aim',
  directionDegrees,
  directionFrame: 'world',
});

/** A wrong action, the clause that rejects it if the source has one, and its outcome if the rules name it. */
type Rejection = [plan: PlannedAction, clause?: ScifiClause, outcome?: string];

function rejections(visit: Visit<Scifi>, self: string, other: string): Rejection[] {
  const nobody = visit.fresh();
  return [
    [{ type: 'teleport' }, rules.unknownType],
    [{ type: 'aim', directionDegrees: 'north' }],
    [
      { type: 'siphon', targetPlayerId: nobody, energyAmount: 1 },
      rules.siphonInvalidTarget,
      'invalid-target',
    ],
    [
      { type: 'siphon', targetPlayerId: self, energyAmount: 1 },
      rules.siphonInvalidTarget,
      'invalid-target',
    ],
    [
      { type: 'project', directionDegrees: 180, directionFrame: 'body', energyAmount: 1 },
      rules.firingArc,
      'outside-torso-direction',
    ],
    [
      { type: 'scan', arcDegrees: 90, rangeMeters: 1, durationSeconds: 0 },
      rules.scanNoDuration,
      'no-duration',
    ],
    [{ type: 'signal' }, rules.missingKind, 'missing-kind'],
    [{ type: 'grab', targetId: nobody }, rules.grabNoTarget, 'no-target'],
    [
      { type: 'transfer-energy', targetId: nobody, energyAmount: 1 },
      rules.transferNoTarget,
      'no-target',
    ],
    [{ type: 'hack', targetId: nobody }, rules.hackNoTarget, 'no-target'],
    [{ type: 'hack', targetId: other }, rules.hackTargetAlive],
    [{ type: 'grab', targetId: self }, rules.grabNoTarget],
  ];
}

/** Checks that the answers to two commands are alike. */
export async function expectBlind(
  visit: Visit<Scifi>,
  subject: string,
  [good, bad]: [Seat, Seat],
  plan: PlannedAction,
): Promise<boolean> {
  const sending = (seat: Seat, one: PlannedAction) => async (): Promise<Echoing> => {
    const { reply, ids } = await seat.post([one]);
    return { reply, echoes: [...ids, seat.id, seat.arenaId, String(seat.sessionId)] };
  };
  const { tell, replies } = await telltale(sending(good, aim(0)), sending(bad, plan));
  const mismatch = {
    subject: `the answer to ${subject}, beside that to an aim`,
    field: '',
    ...tell,
  };
  return visit.check(wire.blindAnswer, !tell, mismatch, replies);
}

export const results: ScifiProbe = (visit, { pair: [seat] }) =>
  seat.withStream('', async (second) => {
    const degrees = visit.dice.between(1, 359);
    const { frame, ...posted } = await seat.act(
      aim(0),
      { type: 'allow-tow', enabled: false },
      aim(degrees),
    );
    const facing = {
      subject: seat.id,
      field: 'upperBodyFacingDegrees',
      expected: degrees,
      actual: frame.self.upperBodyFacingDegrees,
    };
    visit.check(rules.aimTurns, Math.abs(Number(facing.actual) - degrees) < 0.011, facing, [
      posted.reply,
      frame.message,
    ]);
    const twin = await seat.frame(second, ({ tick }) => !(tick < frame.tick));
    const about = {
      subject: `a second stream of ${seat.id}`,
      field: `the results of tick ${frame.tick}`,
    };
    visit.equal(wire.route, { ...about, expected: frame.results, actual: twin.results }, [
      posted.reply,
      frame.message,
      twin.message,
    ]);
  });

/** Sends commands at once, until some of them fall into one tick. */
export const bursts: ScifiProbe = async (visit, { pair: [seat] }) => {
  const stream = await seat.stream();
  for (let tries = 0; tries < 8; tries++) {
    const from = stream.frames.length;
    const burst = await Promise.all([10, 20, 30, 40].map((one) => seat.post([aim(one)])));
    const ticks = new Set<number>();
    for (const one of burst) {
      const shown = await seat.outcome(one, stream, from);
      if (!shown) await seat.now();
      const mismatch = {
        subject: 'one of four commands at once',
        field: 'its results',
        expected: one.ids,
      };
      if (
        !visit.check(
          wire.route,
          shown !== undefined,
          mismatch,
          burst.map(({ reply }) => reply),
        )
      )
        return;
      ticks.add(shown?.tick ?? 0);
    }
    if (ticks.size < burst.length) return;
  }
};

export const rejected: ScifiProbe = async (visit, { pair: [seat, other] }) => {
  await seat.act(aim(0));
  for (const [plan, clause, expected] of rejections(visit, seat.id, other.id)) {
    const subject = `a rejected ${plan.type}`;
    if (!(await expectBlind(visit, subject, [seat, seat], plan))) return;
    if (!clause) continue;
    for (const plans of [[plan], [aim(0), plan, aim(1)]]) {
      const { reply, frame, ids } = await seat.act(...plans);
      const { outcome, success } = frame.resultOf(ids[plans.indexOf(plan)]) ?? {};
      const about = {
        subject,
        field: 'its result',
        expected: expected ?? 'a rejection',
        actual: outcome,
      };
      visit.check(
        clause,
        expected && frame.allows(plan.type) ? outcome === expected : success !== true,
        about,
        [reply, frame.message],
      );
    }
  }
  // The second of each pair hits the cooldown of the first, which a server learns only when the tick runs.
  const shot = {
    type: 'project',
    directionDegrees: 0,
    directionFrame: 'body',
    energyAmount: 0.1,
  };
  const siphon = { type: 'siphon', targetPlayerId: other.id, energyAmount: 0.1 };
  await seat.act(shot, shot, siphon, siphon);
};

export const debugging: ScifiProbe = (visit, { pair: [seat] }) =>
  seat.withStream('?actionDebug=1', (asked) =>
    seat.withStream('?actionDebug=0', async (unasked) => {
      const {
        reply,
        frame,
        ids: [id],
      } = await seat.act({ type: 'scan', arcDegrees: 180, rangeMeters: 2, durationSeconds: 0.5 });
      await seat.act(aim(0));
      await seat.frame(unasked, ({ tick }) => !(tick < frame.tick));
      const shown = await seat.frame(asked, ({ tick }) => !(tick < frame.tick));
      const { success, channel } = frame.resultOf(id) ?? {};
      if (success !== true)
        visit.giveUp('actionDebug could not be tried, since a small scan was rejected.');
      const cost = 0.5 * visit.edition.parameters.scanCostRate;
      const entries = listOf(recordOf(shown.self.lastActionDebug).breakdown).map(recordOf);
      const actual = entries
        .filter((one) => one.channel === channel)
        .reduce((sum, one) => sum + Number(one.cost), 0);
      const mismatch = { subject: 'a scan', field: 'its cost', expected: cost, actual };
      const exchange = [reply, asked.socket.opening, shown.message];
      const there = {
        ...mismatch,
        field: 'lastActionDebug',
        expected: 'its cost, by channel',
        actual: shown.self.lastActionDebug,
      };
      if (visit.check(wire.actionDebug, actual > 0, there, exchange))
        visit.check(rules.scanCost, Math.abs(actual - cost) < 0.011, mismatch, exchange);
      const lines = listOf(shown.observation.events).filter((line) =>
        String(line).startsWith(`Execute ${id}: cost `),
      );
      visit.check(
        rules.costEvent,
        lines.length === 1,
        { ...mismatch, field: 'its event', expected: `Execute ${id}: cost …`, actual: lines },
        exchange,
      );
    }),
  );

/** Only in a match that the server starts paused, since a client cannot pause one. */
export const paused: ScifiProbe = async (visit, table) => {
  const [running] = table.pair;
  const seat = (await table.newMatch({ pauseSeconds: 600 }))?.find(({ id }) => id === running.id);
  if (!seat) return visit.note('A pause was not tried, since the server started no paused match.');
  try {
    await seat.stream();
    if (!(await expectBlind(visit, 'an action in a pause', [running, seat], aim(0)))) return;
    const { reply, frame, ids } = await seat.act(aim(90));
    const exchange = ['the match was started with a pause', reply, frame.message];
    const actual = recordOf(frame.observation.arena).allowedActions;
    const { success } = frame.resultOf(ids[0]) ?? {};
    if (success === true && frame.allows('aim'))
      return visit.note('A pause was not tried, since the server made none.');
    visit.equal(
      rules.pausedActions,
      { subject: seat.id, field: 'allowedActions', expected: ['withdraw'], actual },
      exchange,
    );
    visit.equal(
      rules.pauseRejects,
      { subject: 'an aim', field: 'success', expected: false, actual: success },
      exchange,
    );
    const left = await seat.act({ type: 'withdraw' });
    const { outcome } = left.frame.resultOf(left.ids[0]) ?? {};
    visit.equal(
      rules.pausedWithdrawal,
      { subject: 'withdraw', field: 'outcome', expected: 'withdrawn', actual: outcome },
      [left.reply, left.frame.message],
    );
  } finally {
    await seat.disconnect();
  }
};
