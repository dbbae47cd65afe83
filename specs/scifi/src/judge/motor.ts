import { freeChoice } from '@rulewright/spec';
import { brakesToRest } from '../rules/motion.js';
import {
  brakingCost,
  COST_OF,
  mayBeCoasting,
  plainCargoCost,
  ticksToChange,
} from '../rules/motor.js';
import type { ScifiClause } from '../shapes.js';
import { distance, ORIGIN } from '../state/compass.js';
import { isCruising, isSteady, speedOf } from '../state/ground.js';
import type { Actor, Manoeuvre } from '../state/scene.js';
import { between, rounded } from '../state/span.js';
import { hasRecovery } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { speedTolerance, TOLERANCE } from '../state/tolerances.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

/** Cargo may cost all that the record shows to be gone, but nothing below 0. */
export const cargoCostChoice = freeChoice(plainCargoCost, {
  read(step: ScifiJudge, { rules, world }, { id, reserve }) {
    const left = new TickJudge(step).record?.units[id]?.energyReserve ?? 0;
    const rate = (world.energyRegenPerSecond ?? 0) + rules.recoveryStationEnergyPerSecond;
    const gone = reserve.most + (hasRecovery(world) ? rate / rules.ticksPerSecond : 0) - left;
    return between(0, Math.max(rules.towMaxEnergyPerTick, gone));
  },
});

/** A change of velocity that was paid too little. */
export interface Shortfall {
  clause: ScifiClause;
  least: number;
  paid: number;
}

/** Adds up what a change of velocity has cost, and judges it once the unit cruises or rests. */
export function auditMotor(judge: TickJudge, actor: Actor, actual: number): Shortfall | undefined {
  const { step, tick } = judge;
  const { intent, velocities } = actor;
  const manoeuvre = carriedOn(tick, actor, actual);
  const isStop = manoeuvre?.slowing !== undefined;
  const done = isStop ? !intent : manoeuvre !== undefined && isCruising(tick, actor);
  actor.manoeuvre = done ? undefined : manoeuvre;
  if (!manoeuvre || !done) return undefined;

  const { from, paid } = manoeuvre;
  const change = distance(from, velocities[0] ?? ORIGIN);
  const sure = change - 2 * speedTolerance(tick.rules);
  const coasted = isStop && mayBeCoasting(manoeuvre, ticksToChange(change, tick.rules));
  if (sure <= 0 || (coasted && !step.applies(brakesToRest))) return undefined;
  const clause = intent ? COST_OF[intent.change] : brakingCost;
  const { least } = judge.bound(clause, sure);
  step.cite(clause, actor.id);
  if (paid >= least - 2 * TOLERANCE.energy) return undefined;
  return { clause: coasted ? brakesToRest : clause, least: rounded(least, 4), paid: rounded(paid) };
}

/** A unit's manoeuvre with this tick added, unless something hides its cost or its effect. */
function carriedOn(tick: Tick, actor: Actor, actual: number): Manoeuvre | undefined {
  const manoeuvre = isBeginning(tick, actor) ? begun(tick, actor) : actor.manoeuvre;
  if (!manoeuvre || !isSteady(tick, actor) || isCostHidden(tick, actor, actual)) return undefined;
  const { from, slowing, unasked } = manoeuvre;
  const paid =
    manoeuvre.paid + actor.reserve.most + (tick.motor.get(actor.id)?.least ?? 0) - actual;
  if (slowing === undefined) return { from, paid };
  const error = speedTolerance(tick.rules);
  const slowed = speedOf(actor) > error && speedOf(actor) < distance(ORIGIN, from) - error;
  return { from, paid, slowing: slowing + Number(slowed), unasked };
}

/** Whether a new move has come, or the last one may now run out. */
function isBeginning({ number }: Tick, { intent }: Actor): boolean {
  if (!intent) return false;
  return intent.since === number || (intent.speed > 0 && intent.surelyUntil === number - 1);
}

function begun({ rules, number }: Tick, actor: Actor): Manoeuvre | undefined {
  const { intent, velocities, manoeuvre } = actor;
  const [, from = ORIGIN, earlier = ORIGIN] = velocities;
  // Places may lag behind velocities, so a change that is under way may have been paid for already.
  if (distance(from, earlier) > speedTolerance(rules)) return undefined;
  const rested = manoeuvre?.slowing !== undefined && distance(ORIGIN, from) === 0;
  if (manoeuvre && !rested) return undefined;
  const unasked = intent?.since !== number;
  return { from, paid: 0, ...((unasked || intent.speed === 0) && { slowing: 0, unasked }) };
}

/** A reserve hides a cost when it is empty, and when a gain fills it. */
function isCostHidden(tick: Tick, { reserve }: Actor, actual: number): boolean {
  if (actual === 0) return true;
  if (reserve.most <= tick.rules.energyMax - 1) return false;
  const isGain = (type: string): boolean => type === 'siphon' || type === 'transfer-energy';
  return hasRecovery(tick.world) || tick.attempts.some(({ action }) => isGain(action.type));
}
