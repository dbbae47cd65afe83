import type { TickRecord } from '../messages/index.js';
import { blastDamage, blastReach, friendlyBlast } from '../rules/damage.js';
import { distance } from '../state/compass.js';
import type { Actor } from '../state/scene.js';
import { rounded } from '../state/span.js';
import { hasRecovery, isCut } from '../state/terrain.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { TickJudge } from './tick-judge.js';

/** The metres by which one unit must be nearer than another to count as nearer. */
const NEARER = 0.01;

/**
 * Compares what the victims of a blast lose, for an engine with a blast of its own. It is called
 * before anything moves, in a tick in which nothing else touches a reserve.
 */
export function checkBlast(judge: TickJudge, { units, hits = [] }: TickRecord): void {
  const { step, tick } = judge;
  const { scene, world } = tick;
  const [{ actionId, position } = {}, other] = hits;
  if (!position || other || tick.commands.length > 0 || hasRecovery(world)) return;
  const drone = scene.drones.find((one) => one.actionId === actionId);
  if (!drone || step.applies(blastDamage)) return;

  const isExposed = ({ spent, pooledShield, intent, tether, movedAt, at }: Actor): boolean =>
    !(spent || pooledShield || intent || tether || movedAt > 0) &&
    !isCut(world, position, at, TOLERANCE.cornerMeters);
  const victims = scene.actors.filter(isExposed).map(({ id, team, at, reserve }) => {
    const { energyReserve = 0, eliminated } = units[id] ?? {};
    return {
      id,
      team,
      eliminated,
      meters: distance(at, position),
      loss: reserve.most - energyReserve,
    };
  });
  const named = (one: (typeof victims)[number]): string =>
    `${one.id}, ${rounded(one.meters, 2)} m from the blast`;
  for (const near of victims.filter(({ eliminated }) => !eliminated)) {
    const far = victims.find(
      ({ id, meters, loss }) =>
        id !== drone.targetId &&
        meters > near.meters + NEARER &&
        loss > near.loss + 2 * TOLERANCE.energy,
    );
    if (!far) continue;
    const expected = `at least the ${rounded(far.loss)} of ${named(far)}`;
    const mismatch = {
      subject: named(near),
      field: 'damage',
      expected,
      actual: rounded(near.loss),
    };
    judge.fail(
      far.team === near.team || near.loss < TOLERANCE.energy ? blastReach : friendlyBlast,
      mismatch,
    );
  }
}
