import { telltale, type Visit } from '@rulewright/probes';
import { listOf, recordOf } from '@rulewright/spec';
import type { AnsweredReceipt, Arena, Entity } from '@rulewright/spec-arena-hero';
import {
  asWritten,
  basePrice,
  Board,
  clauseBrokenBy,
  DIRECTIONS,
  planFlaws,
} from '@rulewright/spec-arena-hero/toolkit';
import * as wire from './clauses.js';
import { errorOf, expectAnswer, summaryOf, isWindowClosed } from './answers.js';
import type { ArenaProbe } from './probe.js';
import { TOO_SHORT } from './table.js';
import { type Turn, unitOf } from './turn.js';

const NIL = '00000000-0000-0000-0000-000000000000';

/** Actions that are flawed for at least one type of Unit, in at least one edition. */
const UNIT_ACTIONS = [
  { type: 'FLY' },
  { type: 'wait' },
  { type: 'WAIT', direction: 'UP' },
  { type: 'WAIT', direction: null },
  { type: 'MOVE' },
  { type: 'MOVE', direction: 'NORTH' },
  { type: 'HARVEST' },
  { type: 'DEPOSIT' },
  { type: 'HEAL' },
  { type: 'SWEEP', direction: 'UP' },
  { type: 'SHOOT', target_id: NIL, expected_cell: [0, 0] },
  { type: 'SHOOT', target_id: NIL.replace(/0$/, '1') },
];

const CORE_ACTIONS = [
  { type: 'MOVE', direction: 'UP' },
  { type: 'SPAWN', unit_type: 'CORE' },
  { type: 'START_MOVE' },
  { type: 'REPAIR_SHIELD', unit_type: 'WORKER' },
];

/** Plans without their Tick: flawed ones, and valid ones that cannot succeed. */
function drafts(visit: Visit<Arena>): ((turn: Turn) => object)[] {
  const everyUnit = ({ units }: Turn, action: object): object => ({
    unit_actions: Object.fromEntries(units.slice(0, 8).map(({ id }) => [id, action])),
  });
  const keyed = (key: string): object => ({ unit_actions: { [key]: { type: 'WAIT' } } });
  const dear = ({ state }: Turn): boolean =>
    Number(state.resources) < basePrice('RANGER', visit.edition.parameters);
  const direction = visit.dice.pick(DIRECTIONS);
  return [
    ...UNIT_ACTIONS.map((action) => (turn: Turn) => everyUnit(turn, action)),
    ...CORE_ACTIONS.map((core_action) => () => ({ core_action })),
    () => ({ mood: 'bold' }),
    () => ({ unit_actions: [] }),
    () => keyed('worker-1'),
    () => keyed(visit.fresh()),
    ({ core }) => keyed(core?.id ?? NIL),
    (turn) => keyed(unitOf(visit, turn).id.toUpperCase()),
    (turn) => ({
      core_action: { type: 'FLY' },
      unit_actions: {
        [NIL.replaceAll('0', 'f')]: { type: 'WAIT' },
        [unitOf(visit, turn).id]: { type: 'MOVE' },
        [NIL.replace(/0$/, '1')]: { type: 'WAIT' },
      },
    }),
    (turn) => ({
      ...everyUnit(turn, { type: 'MOVE', direction }),
      core_action: { type: 'CANCEL_MOVE' },
    }),
    (turn) => ({
      ...everyUnit(turn, { type: 'PICKUP_BEACON' }),
      core_action: { type: 'REPAIR_SHIELD' },
    }),
    ({ units }) =>
      everyUnit({ units: units.filter((one) => one.unit_type === 'WORKER') } as Turn, {
        type: 'HARVEST',
      }),
    (turn) => (dear(turn) ? { core_action: { type: 'SPAWN', unit_type: 'RANGER' } } : {}),
    () => ({ unit_actions: {} }),
  ];
}

/** The world as far as it decides whether a plan is valid. */
function boardOf({ tick, entities }: Turn): Board {
  const own = entities.filter(({ controlled }) => controlled);
  const objects = own.map((one) => ({ ...one, owner_id: 'me' }) as Entity);
  const empty = { obstacles: [], resources: [], piles: [], players: [] };
  return new Board({ tick, objects, beacon: { position: [0, 0] }, ...empty });
}

export const flaws: ArenaProbe = async (visit, table) => {
  const rules = asWritten(visit.edition.parameters);
  for (const draft of drafts(visit)) {
    let plan = {};
    const [reply, turn] = await table.ask(table.first, (now) => ({
      plan: (plan = { tick: now.tick, ...draft(now) }),
    }));
    const submission = { player_id: 'me', source: 'AGENT', plan } as const;
    const found = planFlaws(submission, boardOf(turn), turn.tick, rules);
    if (found.length === 0) {
      expectAnswer(visit, wire.accepted, 'a valid plan', [reply]);
      continue;
    }
    const fitting = [...new Set(found.flatMap(({ errors }) => errors))];
    const either = ['INVALID_JSON', 'INVALID_COMMAND'];
    const refused = either.includes(errorOf(reply) ?? '') && !isWindowClosed(reply);
    if (
      !expectAnswer(
        visit,
        wire.validation,
        'a flawed plan',
        [reply],
        ...(refused ? either : fitting),
      )
    )
      continue;

    const { error, details } = recordOf(reply.json);
    const receipt = { accepted: false, error, details: listOf(details).map(recordOf) };
    const broken = clauseBrokenBy(receipt as unknown as AnsweredReceipt, found, rules);
    const expected = [fitting.join(' or '), ...found.flatMap(({ reason }) => reason ?? [])];
    const mismatch = { subject: 'a flawed plan', field: 'the error and its reasons', expected };
    const actual = [error, ...receipt.details.map(({ reason }) => reason)];
    for (const clause of broken ? [broken] : found.map((flaw) => flaw.clause))
      visit.check(clause, !broken, { ...mismatch, actual }, [reply]);
  }
};

export const foreignUnits: ArenaProbe = async (visit, table) => {
  const { first, second } = table;
  const theirs = await table.turn(second);
  const foreign = [unitOf(visit, theirs), ...theirs.units.slice(1, 3), theirs.core];
  for (const { id, unit_type } of foreign.filter((one) => one !== undefined)) {
    // A reason such as WORKER_CANNOT_SWEEP would give away what the Unit is.
    const unfit = unit_type === 'WORKER' ? { type: 'SWEEP', direction: 'UP' } : { type: 'HARVEST' };
    for (const action of [{ type: 'WAIT' }, unfit]) {
      const order = (echo: string) => async () => {
        const [reply] = await table.ask(first, ({ tick }) => ({
          plan: { tick, unit_actions: { [echo]: action } },
        }));
        return { reply, echoes: [echo] };
      };
      const { tell, replies } = await telltale(order(visit.fresh()), order(id));
      const subject = `a plan of ${first.caller.by} for an object of ${second.caller.by}`;
      const [refusal = '', actual = ''] = replies.map(summaryOf);
      const mismatch = { subject, field: 'the answer', expected: '422 INVALID_COMMAND', actual };
      visit.check(wire.ownUnits, actual !== '202', mismatch, replies.slice(1));
      if (tell && refusal !== '202')
        visit.check(wire.ownUnits, false, { subject, ...tell }, [
          'only the second id exists',
          ...replies,
        ]);
    }
  }
};

export const lastPlan: ArenaProbe = async (visit, table) => {
  const { first } = table;
  const turn = await table.ready(first);
  const { tick } = turn;
  const { id } = unitOf(visit, turn);
  // Each of these actions leaves an event, whether or not it succeeds.
  const core_action = { type: 'CANCEL_MOVE' };
  const unit_actions = { [id]: { type: 'PICKUP_BEACON' } };
  const earlier = { key: visit.fresh(), plan: { tick, unit_actions, core_action } };
  const plan = {
    tick,
    unit_actions: { [id]: { type: 'MOVE', direction: visit.dice.pick(DIRECTIONS) } },
  };
  const flawed = { ...unit_actions, [visit.fresh()]: { type: 'WAIT' } };
  const replies = [
    await table.store(first, turn, earlier),
    await table.store(first, turn, { plan }),
    ...(await Promise.all([
      first.post({ plan: { tick, unit_actions: flawed, core_action } }),
      first.post(earlier),
      first.post({ plan: { tick: tick + 1000, core_action } }),
    ])),
  ];
  if (replies.slice(2, 3).some(isWindowClosed)) visit.retry(TOO_SHORT);
  const next = await table.outcome(first, turn);
  if (!next.units.some((one) => one.id === id)) visit.retry('The Unit that a probe watched died.');

  const actual = (next.state.events ?? [])
    .map(({ event_type }) => event_type.replace(/^(UNIT_MOVE)_.*/, '$1_*'))
    .filter((type) => /^(UNIT_MOVE|BEACON_PICK|CORE_ACTION_FAILED|CORE_MOVE_CANCELLED)/.test(type));
  const mismatch = {
    subject: `Tick ${tick}`,
    field: 'the events of actions',
    expected: ['UNIT_MOVE_*'],
    actual,
  };
  if (visit.equal(wire.lastPlan, mismatch, [...replies, next.message]))
    first.played.set(tick, plan);
};
