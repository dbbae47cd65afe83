import type { Visit, WireReply } from '@rulewright/probes';
import type { Arena } from '@rulewright/spec-arena-hero';
import * as wire from './clauses.js';
import { expectAnswer } from './answers.js';
import type { ArenaProbe } from './probe.js';
import type { Command, Seat } from './seat.js';
import { unitOf } from './turn.js';

const WAIT = { type: 'WAIT' };

/** Sends a stored command again, and holds the answer against the first. */
export async function replayed(
  visit: Visit<Arena>,
  seat: Seat,
  [command, first]: [Command, WireReply],
  subject: string,
): Promise<void> {
  const again = await seat.post(command);
  if (again.status === 500) visit.retry('The server kept failing on a replay.');
  const [expected, actual] = [first, again].map(({ status, json }) => ({ status, body: json }));
  visit.equal(wire.replay, { subject, field: 'the answer', expected, actual }, [first, again]);
}

export const usedKeys: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const turn = await table.ready(first);
  const { tick } = turn;
  const key = visit.fresh();
  const command = { key, plan: { tick, core_action: WAIT } };
  const stored = await table.store(first, turn, command);
  const conflicts = (subject: string, reply: WireReply): boolean =>
    expectAnswer(visit, wire.conflict, subject, [stored, reply], 'IDEMPOTENCY_CONFLICT');

  await replayed(visit, first, [command, stored], 'a replay');
  const variants: Record<string, Command> = {
    'another plan': { plan: { tick } },
    'more white space': { body: ` ${JSON.stringify(command.plan)}` },
    'another order': { plan: { core_action: WAIT, tick } },
  };
  for (const [what, variant] of Object.entries(variants))
    conflicts(
      `a used key with ${what}`,
      await table.within(first, turn, { ...command, ...variant }),
    );

  await table.pass(first, tick);
  await replayed(visit, first, [command, stored], 'a replay in a later Tick');
  const [later] = await table.ask(first, (now) => ({ key, plan: { tick: now.tick } }));
  conflicts('a used key in a later Tick', later);
};

export const othersKeys: ArenaProbe = async (visit, table) => {
  const { first, second } = table;
  const turn = await table.ready(first);
  const { tick } = turn;
  await table.turn(second, tick);
  const command = {
    key: visit.fresh(),
    plan: { tick, unit_actions: { [unitOf(visit, turn).id]: WAIT } },
  };
  const stored = await table.store(first, turn, command);
  const [control, copy] = [
    await table.within(second, turn, { plan: command.plan }),
    await table.within(second, turn, command),
  ];
  if (control.status === 422)
    expectAnswer(
      visit,
      wire.keyScope,
      "another player's key and bytes",
      [stored, copy],
      'INVALID_COMMAND',
    );

  const key = visit.fresh();
  const used = await table.store(first, turn, { key, plan: { tick, core_action: WAIT } });
  const own = await table.within(second, turn, { key, plan: { tick } });
  expectAnswer(visit, wire.keyScope, "another player's key", [used, own]);
};
