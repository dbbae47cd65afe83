import type { CoreAction, Receipt, Source, Uuid } from '@rulewright/spec-arena-hero/messages';
import type { Orders, PlayerState, State } from '../state/state.js';

/** The answer to one submission, with its actions if it was accepted. */
export interface Verdict {
  receipt: Receipt;
  orders?: Orders;
}

/** Phase: answers each submission, then gives every entity its action for the Tick. */
export function lockPlans(state: State): void {
  const { steps } = state;
  const players = new Map(state.players.map((player) => [player.id, player]));
  for (const { player_id, source, plan } of state.input.plans) {
    const player = players.get(player_id);
    if (player === undefined) throw new Error(`A plan is from ${player_id}, who is not a player.`);
    const verdict = steps.judgePlan(state, player, plan);
    state.receipts.push(verdict.receipt);
    steps.storePlan(state, player, source, verdict);
  }
  for (const player of state.players) {
    const orders = steps.mergeSlots(state, player.slots.AGENT, player.slots.MANUAL);
    steps.assignOrders(state, player, orders);
  }
}

/** Accepts or rejects a plan as a whole. */
export function judgePlan(state: State, player: PlayerState, body: unknown): Verdict {
  const plan = state.steps.readPlan(state, body);
  if (plan === undefined) return { receipt: { accepted: false, error: 'INVALID_JSON' } };
  if (state.steps.isWrongTick(state, plan.tick)) {
    return { receipt: { accepted: false, error: 'TICK_MISMATCH' } };
  }
  const details = state.steps.checkPlan(state, player, plan);
  if (details.length > 0) {
    return { receipt: { accepted: false, error: 'INVALID_COMMAND', details } };
  }
  // A draft that has passed its checks has exactly the fields of its type.
  const units = plan.units as Map<Uuid, unknown> as Orders['units'];
  const core = plan.core as CoreAction | undefined;
  return { receipt: { accepted: true }, orders: { units, core } };
}

/** Whether a plan names another Tick. One that names no valid Tick is left to `checkPlan`. */
export function isWrongTick(state: State, tick: number | undefined): boolean {
  return tick !== undefined && tick > 0 && tick !== state.tick;
}

/** An accepted plan replaces all of its slot. A rejected one leaves the slot alone. */
export function storePlan(
  _state: State,
  player: PlayerState,
  source: Source,
  verdict: Verdict,
): void {
  if (verdict.orders !== undefined) player.slots[source] = verdict.orders;
}

/** Lays the Manual plan over the Agent's, one entity at a time. */
export function mergeSlots(
  _state: State,
  agent: Orders | undefined,
  manual: Orders | undefined,
): Orders {
  if (agent === undefined || manual === undefined) {
    return manual ?? agent ?? { units: new Map(), core: undefined };
  }
  return { units: new Map([...agent.units, ...manual.units]), core: manual.core ?? agent.core };
}

/** Hands out a player's merged actions. An entity that gets none waits. */
export function assignOrders(_state: State, player: PlayerState, orders: Orders): void {
  orders.units.forEach((action) => {
    const unit = action.entity;
    if (unit?.kind === 'UNIT') unit.action = action;
  });
  if (player.core !== undefined && orders.core !== undefined) player.core.action = orders.core;
}
