import { freeChoice, listOf, rowsOf } from '@rulewright/spec';
import type { AnswerFrame } from '../messages/index.js';
import {
  droneDeploys,
  droneLocksOn,
  droneScouts,
  droneSparesTeam,
  droneStock,
  enemyDroneHidden,
  firstTarget,
  mostDronesOf,
  newDroneId,
  noRefill,
  ownDroneVisible,
  seesOtherDrone,
  WRECK_SECONDS,
} from '../rules/drones.js';
import type { ScifiClause } from '../shapes.js';
import type { Maybe } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { type ScifiJudge, TickJudge } from './tick-judge.js';

export const droneTargetChoice = freeChoice(firstTarget, {
  read(step: ScifiJudge, attempt, { possible, plain }) {
    const { tick, actor, subject } = attempt;
    const shown = new TickJudge(step).resultOf(attempt);
    const actual = shown ? (shown.droneTargetId as string | undefined) : plain;
    if (actual === plain || (actual !== undefined && possible.includes(actual))) return actual;
    const expected = possible.length > 0 ? possible.join(' or ') : undefined;
    const friendly = tick.actor(actual)?.team === actor.team;
    const clause = friendly ? droneSparesTeam : expected ? droneLocksOn : droneScouts;
    return step.fail(clause, { subject, field: 'droneTargetId', expected, actual });
  },
});

export const droneIdChoice = freeChoice(newDroneId, {
  read(step: ScifiJudge, attempt) {
    const { tick, subject } = attempt;
    const shown = new TickJudge(step).resultOf(attempt);
    if (!shown) return undefined;
    const { droneId: id } = shown;
    if (typeof id === 'string' && step.decide(droneDeploys, id, tick.scene.droneIds)) return id;
    return step.fail(droneDeploys, { subject, field: 'droneId', expected: 'a new id', actual: id });
  },
});

/** Holds the engine's list of drones against those that were launched. */
export function checkDrones(judge: TickJudge, listed: unknown): void {
  const { step, tick } = judge;
  const flying = rowsOf(listed);
  for (const { id, ownerId, targetId } of flying) {
    const subject = `drone ${String(id)}`;
    const known = tick.scene.drones.some((one) => one.ownerId === ownerId && (one.id ?? id) === id);
    if (!known)
      judge.fail(droneDeploys, { subject, field: 'in flight', expected: false, actual: true });
    const [target, owner] = [tick.actor(targetId as string), tick.actor(ownerId as string)];
    if (target && owner && step.decide(droneSparesTeam, target, owner)) {
      judge.fail(droneSparesTeam, {
        subject,
        field: 'targetId',
        expected: 'no teammate',
        actual: targetId,
      });
    }
  }
  for (const { id, ownerId, launchedAt } of tick.scene.drones) {
    if (launchedAt < tick.number || tick.actor(ownerId)?.spent) continue;
    const inFlight = flying.some((one) => one.id === id);
    judge.expect(droneDeploys, `drone ${id}`, 'in flight', true, inFlight);
  }
}

export function checkSeenDrones(
  judge: TickJudge,
  actor: Actor,
  frame: AnswerFrame,
  listed: unknown,
): void {
  const { step, tick } = judge;
  const { id: subject } = actor;
  const flying = rowsOf(listed);
  const own = flying.filter(({ ownerId }) => ownerId === subject);
  checkStock(judge, actor, frame.self.dronesRemaining, own.length);
  const expectSeen = (clause: ScifiClause, id: unknown, seen: Maybe): void => {
    if (seen === 'maybe') return;
    judge.expect(
      clause,
      subject,
      `sees drone ${String(id)}`,
      seen,
      listOf(frame.visibleDrones).includes(id),
    );
  };
  for (const { id } of own) expectSeen(ownDroneVisible, id, step.decide(ownDroneVisible, actor));
  for (const { id, since } of tick.scene.wrecks) {
    const isOld = tick.number - since > WRECK_SECONDS * tick.rules.ticksPerSecond;
    if (isOld && !flying.some((one) => one.id === id)) expectSeen(ownDroneVisible, id, false);
  }
  if (!step.applies(enemyDroneHidden)) return;
  const owners = flying.map(({ ownerId }) => tick.actor(ownerId as string));
  for (const { id, ownerId, x, y, targetId } of flying) {
    if (ownerId === subject || typeof x !== 'number' || typeof y !== 'number') continue;
    expectSeen(
      enemyDroneHidden,
      id,
      seesOtherDrone(tick, actor, { at: { x, y }, targetId }, owners),
    );
  }
}

/** Holds a unit's stock of drones against its frame, and adopts any refill that is allowed. */
function checkStock(judge: TickJudge, actor: Actor, actual: unknown, flying: number): void {
  const { step, tick } = judge;
  const { id: subject, dronesRemaining: expected } = actor;
  const shown = actual ?? 0;
  if (shown === expected) return;
  const refilled =
    !step.applies(noRefill) &&
    typeof shown === 'number' &&
    shown >= Math.max(0, expected) &&
    shown <= mostDronesOf(tick, actor, flying);
  if (refilled) actor.dronesRemaining = shown;
  else judge.differ({ subject, field: 'dronesRemaining', expected, actual }, droneStock);
}
