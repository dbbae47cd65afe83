import { Chapter, listOf, rowsOf } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { exactly } from '../state/span.js';
import { all } from '../state/truth.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { AnswerFrame, ScifiParameters } from '../messages/index.js';
import { pay, tooDear } from './energy.js';
import { enemiesOf, isOutOfView, sees } from './sight.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['drones'] });

export const hasDrones = (p: ScifiParameters): boolean => p.dronesPerUnit > 0;

const deploys = chapter.clause({
  id: 'drone.deploys',
  when: hasDrones,
  text: () =>
    '`deploy-drone` puts a drone in flight, as `deployed`. Its `droneId` is that of no other drone.',
});

const cost = chapter.clause({
  id: 'drone.cost',
  when: hasDrones,
  text: ({ droneCost }) => `A drone costs ${droneCost}.`,
});

const noEnergy = chapter.clause({
  id: 'drone.no-energy',
  when: (p) => hasDrones(p) && p.droneCost > 0,
  text: () => 'A drone that costs more than the reserve is `no-energy`.',
});

const stock = chapter.clause({
  id: 'drone.stock',
  when: hasDrones,
  text: () => 'Each drone that is deployed lowers `dronesRemaining` by 1.',
});

const noneLeft = chapter.clause({
  id: 'drone.no-drones-remaining',
  text: (p) =>
    `\`dronesRemaining\` starts at \`dronesPerUnit\` (${p.dronesPerUnit}). With it at 0, the result is \`no-drones-remaining\`.`,
});

const locksOn = chapter.clause({
  id: 'drone.locks-on',
  when: hasDrones,
  text: () => "If an enemy is in the owner's sight at launch, the drone locks on to one that is.",
});

const scouts = chapter.clause({
  id: 'drone.scouts',
  when: hasDrones,
  text: () => 'If none is, the drone starts out as a scout, with no target.',
});

const noTeammate = chapter.clause({
  id: 'drone.no-teammate',
  when: hasDrones,
  text: () => 'A drone never locks on to a teammate, and never chases one.',
});

const visible = chapter.clause({
  id: 'drone.visible',
  when: hasDrones,
  text: () => "A unit's own drones are in its `visibleDrones`, wherever they are.",
});

/** The metres by which a drone may be out of view and still be listed, for its size and its speed. */
const HALO_METERS = 1;

const hidden = chapter.clause({
  id: 'drone.hidden',
  origin: 'ruling',
  when: (p) => hasDrones(p) && p.passiveArcDegrees <= 270,
  text: () =>
    `An enemy's drone that is more than ${HALO_METERS} m outside a unit's arc or range is not in its ` +
    "`visibleDrones`, unless it is after that unit or the unit's team has a drone in flight.",
});

export function deployDrone(deed: Deed): void {
  const { tick, actor, action, shown, subject } = deed;
  const { rules, step, scene } = tick;
  const price = exactly(rules.droneCost);
  const passes = deed.passes(deploys, 'deployed', [
    tooDear(deed, noEnergy, price, 'no-energy'),
    { clause: noneLeft, outcomes: ['no-drones-remaining'], holds: actor.dronesLeft === 0 },
  ]);
  if (!passes) return;
  // A reserve that cannot pay for every drone cannot show what happens after the last.
  if (rules.energyMax <= rules.droneCost * (rules.dronesPerUnit + 1)) step.cite(noneLeft, subject);

  const targetId = targetOf(deed);
  const id = tick.judging ? shown?.droneId : `drone-${action.id}`;
  const taken = scene.droneIds.includes(id as string);
  if (shown && (typeof id !== 'string' || id === '' || taken)) {
    step.fail(deploys, { subject, field: 'droneId', expected: 'a new id', actual: id });
  }
  const known = typeof id === 'string' ? id : undefined;
  if (known) scene.droneIds = [...scene.droneIds, known];
  const drone = {
    actionId: action.id,
    ownerId: actor.id,
    id: known,
    targetId,
    launchedAt: tick.number,
    at: actor.at,
  };
  scene.drones = [...scene.drones, drone];
  deed.result = { ...deed.result, droneId: known, droneTargetId: targetId };
  actor.dronesLeft--;
  step.cite(stock, actor.id, 'dronesRemaining');
  pay(deed, cost, price);
}

function targetOf({ tick, actor, shown, subject }: Deed): string | undefined {
  const { step } = tick;
  const enemies = enemiesOf(tick, actor).map((one) => ({
    id: one.id,
    seen: all(tick.alive(one), sees(tick, actor, one, false)),
  }));
  const sure = enemies.find(({ seen }) => seen === true)?.id;
  const possible = enemies.filter(({ seen }) => seen !== false).map(({ id }) => id);
  const friendInSight = tick.scene.actors.some(
    (one) =>
      one !== actor &&
      one.team === actor.team &&
      !one.spent &&
      sees(tick, actor, one, false) === true,
  );
  if (sure !== undefined) step.cite(locksOn, subject);
  if (possible.length === 0) step.cite(friendInSight ? noTeammate : scouts, subject);
  if (!shown) return sure;

  const { droneTargetId: actual } = shown;
  if (actual === undefined ? sure === undefined : possible.includes(actual as string)) {
    return actual as string | undefined;
  }
  const friendly = tick.actor(actual as string)?.team === actor.team;
  const expected = possible.length > 0 ? possible.join(' or ') : undefined;
  const clause = friendly ? noTeammate : expected ? locksOn : scouts;
  return step.fail(clause, { subject, field: 'droneTargetId', expected, actual });
}

/** Holds the engine's list of drones against those that were launched. */
export function checkDrones(tick: Tick, listed: unknown): void {
  const { scene, step } = tick;
  const flying = rowsOf(listed);
  for (const { id, ownerId, targetId } of flying) {
    const subject = `drone ${String(id)}`;
    const known = scene.drones.some((one) => one.ownerId === ownerId && (one.id ?? id) === id);
    if (!known) step.fail(deploys, { subject, field: 'in flight', expected: false, actual: true });
    if (targetId === undefined) continue;
    if (tick.actor(targetId as string)?.team === tick.actor(ownerId as string)?.team) {
      step.fail(noTeammate, {
        subject,
        field: 'targetId',
        expected: 'no teammate',
        actual: targetId,
      });
    }
  }
  for (const { id, ownerId, launchedAt } of scene.drones) {
    if (launchedAt < tick.number || tick.actor(ownerId)?.spent) continue;
    step.expect(
      deploys,
      `drone ${id}`,
      'in flight',
      true,
      flying.some((one) => one.id === id),
    );
  }
}

export function checkSeenDrones(
  tick: Tick,
  actor: Actor,
  frame: AnswerFrame,
  listed: unknown,
): void {
  const { step } = tick;
  const actual = frame.self.dronesRemaining;
  if ((actual ?? 0) !== actor.dronesLeft) {
    step.differ(
      { subject: actor.id, field: 'dronesRemaining', expected: actor.dronesLeft, actual },
      stock,
    );
  }
  const seen = listOf(frame.visibleDrones);
  for (const { id } of rowsOf(listed).filter(({ ownerId }) => ownerId === actor.id)) {
    step.expect(visible, actor.id, `sees drone ${String(id)}`, true, seen.includes(id));
  }
  const teams = rowsOf(listed).map(({ ownerId }) => tick.actor(ownerId as string)?.team);
  if (!step.applies(hidden) || teams.includes(actor.team)) return;
  for (const { id, x, y, targetId } of rowsOf(listed)) {
    if (targetId === actor.id || typeof x !== 'number' || typeof y !== 'number') continue;
    if (!isOutOfView(tick, actor, { x, y }, HALO_METERS)) continue;
    step.expect(hidden, actor.id, `sees drone ${String(id)}`, false, seen.includes(id));
  }
}
