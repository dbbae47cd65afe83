import { type Echoing, telltale, type Visit } from '@rulewright/probes';
import type { Arena, Cell, RecordedEntity } from '@rulewright/spec-arena-hero';
import { DIRECTIONS, distance, shifted } from '@rulewright/spec-arena-hero/toolkit';
import * as wire from './clauses.js';
import { expectAnswer } from './answers.js';
import type { ArenaProbe } from './probe.js';
import type { Seat } from './seat.js';
import type { Table } from './table.js';
import type { Turn } from './turn.js';

type Aim = { target_id?: string; expected_cell: Cell };

const rangerOf = ({ units }: Turn): RecordedEntity | undefined =>
  units.find(({ unit_type }) => unit_type === 'RANGER');

/** A player who has a Ranger, or can pay for one, and the other player. */
async function archer(visit: Visit<Arena>, table: Table): Promise<[Seat, Seat]> {
  const pairs: [Seat, Seat][] = [
    [table.first, table.second],
    [table.second, table.first],
  ];
  for (const pair of pairs) if (rangerOf(await table.turn(pair[0]))) return pair;
  for (const [seat, other] of pairs) {
    for (const direction of DIRECTIONS) {
      const { state } = await table.turn(seat);
      if (Number(state.resources) < visit.edition.parameters.rangerPrice) break;
      const [, turn] = await table.ask(seat, ({ tick, core, units }) => {
        const inTheWay = units.filter(
          ({ position }) => core && distance(position, core.position) === 0,
        );
        const unit_actions = Object.fromEntries(
          inTheWay.map(({ id }) => [id, { type: 'MOVE', direction }]),
        );
        return {
          plan: { tick, unit_actions, core_action: { type: 'SPAWN', unit_type: 'RANGER' } },
        };
      });
      if (rangerOf(await table.outcome(seat, turn))) return [seat, other];
    }
  }
  return visit.giveUp(
    'Shots could not be tried. One of the first two players needs a Ranger, or the resources for one.',
  );
}

function shot(visit: Visit<Arena>, turn: Turn, aim: Aim, more: object = {}): object {
  const { id } = rangerOf(turn) ?? visit.retry('The Ranger that a probe needs kept dying.');
  return { tick: turn.tick, unit_actions: { [id]: { type: 'SHOOT', ...aim } }, ...more };
}

export const shotAnswers: ArenaProbe = async (visit, table) => {
  const [seat, other] = await archer(visit, table);
  const [ours, theirs] = [await table.turn(seat), await table.turn(other)];
  const near = shifted(rangerOf(ours)?.position ?? [0, 0], [1, 0]);
  const inSight = ours.entities.find(({ controlled }) => !controlled);
  const targets = [theirs.units[0], theirs.core, inSight, ours.core].filter(
    (one) => one !== undefined,
  );
  const ghost = visit.fresh();
  const pairs = targets.flatMap(({ id, position }): [Aim, Aim, object?][] => {
    const far = shifted(position, [40, 41]);
    const onCell = (target_id: string, expected_cell: Cell): Aim => ({
      target_id,
      expected_cell,
    });
    const bare: [Aim, Aim] = [{ expected_cell: far }, { expected_cell: position }];
    return [
      [onCell(ghost, near), onCell(id, near)],
      [onCell(ghost, far), onCell(id, position)],
      [onCell(ghost, position), onCell(id, position), { core_action: { type: 'FLY' } }],
      ...(visit.edition.parameters.cellShots ? [bare] : []),
    ];
  });
  pairs.push([
    { target_id: ghost, expected_cell: shifted(near, [40, 41]) },
    { target_id: ghost, expected_cell: near },
  ]);

  for (const [blind, aimed, flaw] of pairs) {
    const fire = (aim: Aim) => async (): Promise<Echoing> => {
      const [reply] = await table.ask(seat, (turn) => ({ plan: shot(visit, turn, aim, flaw) }));
      return { reply, echoes: [aim.target_id ?? ghost] };
    };
    const { tell, replies } = await telltale(fire(blind), fire(aimed));
    const subject = 'a shot at something, beside one at nothing';
    const remark = 'the first shot is at nothing that exists';
    if (!visit.check(wire.noOracle, !tell, { subject, field: '', ...tell }, [remark, ...replies]))
      return;
    for (const reply of flaw ? [] : replies)
      expectAnswer(visit, wire.accepted, 'a valid shot', [reply]);
  }
  await table.ask(seat, ({ tick }) => ({ plan: { tick } }));
};

export const misses: ArenaProbe = async (visit, table) => {
  const [seat, other] = await archer(visit, table);
  const theirs = await table.turn(other);
  const enemy = theirs.core ?? visit.giveUp(`${other.caller.by} needs a Core, as a target.`);
  for (const target_id of [visit.fresh(), enemy.id]) {
    let [actor_id, position]: [unknown, Cell] = [undefined, enemy.position];
    const [reply, turn] = await table.ask(seat, (now) => {
      const { id, position: from = position } = rangerOf(now) ?? {};
      const reach = 2 * visit.edition.parameters.shotRange + 1;
      [actor_id, position] = [id, shifted(from, [reach, reach + 1])];
      if (distance(from, enemy.position) > reach) position = enemy.position;
      return { plan: shot(visit, now, { target_id, expected_cell: position }) };
    });
    if (reply.status !== 202)
      visit.giveUp('No miss could be tried, since a valid shot was refused.');
    const next = await table.outcome(seat, turn);
    if (!next.units.some(({ id }) => id === actor_id))
      visit.retry('The Ranger that a probe needs kept dying.');
    const actual = (next.state.events ?? [])
      .filter((event) => event.actor_id === actor_id)
      .map((event) => ({ ...event, event_id: undefined, tick: undefined }));
    const event = {
      event_type: 'SHOT_MISSED',
      reason_code: 'SHOT_MISSED',
      actor_id,
      target_id,
      position,
    };
    const subject = `a shot at ${target_id === enemy.id ? 'an enemy out of range' : 'an id that nothing has'}`;
    visit.equal(wire.blindMiss, { subject, field: 'its events', expected: [event], actual }, [
      reply,
      next.message,
    ]);
  }
};
