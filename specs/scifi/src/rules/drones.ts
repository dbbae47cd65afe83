import { Chapter, type Span } from '@rulewright/spec';
import type { Point, ScifiParameters } from '../messages/index.js';
import { all, type Maybe, perhaps } from '../state/maybe.js';
import type { Actor } from '../state/scene.js';
import { exactly } from '../state/span.js';
import type { Tick } from '../state/tick.js';
import { type ActionAttempt, succeedsAs } from './attempt.js';
import { isTooDear, lackOfEnergy, pay } from './energy.js';
import { isOutOfView, sees } from './sight.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['drones'] });

export const hasDrones = (p: ScifiParameters): boolean => p.dronesPerUnit > 0;

/** The metres by which a drone may be out of view and still be listed, for its size and its speed. */
const HALO_METERS = 1;

/** No drone is recharged sooner than this after its owner's first launch. */
const RECHARGE_SECONDS = 5;

export const droneDeploys = chapter.clause({
  id: 'drone.deploys',
  title: 'Deploying a drone',
  when: hasDrones,
  text: () =>
    '`deploy-drone` puts a drone in flight, as `deployed`. Its `droneId` is that of no other drone. ' +
    'Its route, its trigger and its lifetime are left to the engine.',
  /** Whether a new drone may have an id. */
  rule: (id: string, taken: readonly string[]): boolean => id !== '' && !taken.includes(id),
});

export const droneCost = chapter.clause({
  id: 'drone.cost',
  title: 'The price of a drone',
  when: hasDrones,
  text: (p) => `A drone costs ${p.droneCost}.`,
  rule: (p: ScifiParameters): number => p.droneCost,
});

export const droneNoEnergy = chapter.clause({
  id: 'drone.no-energy',
  title: 'No drone on credit',
  when: (p) => hasDrones(p) && p.droneCost > 0,
  text: () => 'A drone that costs more than the reserve is `no-energy`.',
  rule: (cost: Span, reserve: Span): Maybe => isTooDear(cost, reserve),
});

export const droneStock = chapter.clause({
  id: 'drone.stock',
  title: 'Drones are used up',
  when: hasDrones,
  text: () => 'Each drone that is deployed lowers `dronesRemaining` by 1.',
  rule: ({ dronesRemaining }: Actor) => ({ dronesRemaining: dronesRemaining - 1 }),
});

export const noRefill = chapter.clause({
  id: 'drone.no-refill',
  title: 'No drone comes back',
  origin: 'ruling',
  needs: ['rulings'],
  when: hasDrones,
  text: () =>
    '`dronesRemaining` never rises. Without this ruling it may rise, up to its first value: for ' +
    `each drone that has ended, and in any way from ${RECHARGE_SECONDS} s after the unit's first launch.`,
  /** The drones that come back in a tick. */
  rule: (): number => 0,
});

export const noDronesRemaining = chapter.clause({
  id: 'drone.no-drones-remaining',
  title: 'No drones left',
  text: (p) =>
    `\`dronesRemaining\` starts at \`dronesPerUnit\` (${p.dronesPerUnit}). With it at 0, the ` +
    'result is `no-drones-remaining`.',
  rule: ({ dronesRemaining }: Actor): boolean => dronesRemaining <= 0,
});

export const droneLocksOn = chapter.clause({
  id: 'drone.locks-on',
  title: 'A drone locks on to what is seen',
  when: hasDrones,
  text: () => "If an enemy is in the owner's sight at launch, the drone locks on to one that is.",
  /** Whether an enemy is one of those among which the drone picks. */
  rule: (alive: Maybe, inSight: Maybe): Maybe => all(alive, inSight),
});

export const droneScouts = chapter.clause({
  id: 'drone.scouts',
  title: 'A drone scouts',
  echoOf: ['drone.locks-on'],
  when: hasDrones,
  text: () => 'If no enemy is in sight, the drone starts out as a scout, with no target.',
  /** Its target. */
  rule: (_unseen: readonly Actor[]): Actor | undefined => undefined,
  mistakes: { 'locks on to an enemy that is out of sight': ([first]) => first },
});

export const droneSparesTeam = chapter.clause({
  id: 'drone.no-teammate',
  title: 'Drones leave teammates alone',
  when: hasDrones,
  text: () => 'A drone never locks on to a teammate, and never chases one.',
  rule: (unit: Actor, owner: Actor): boolean => unit.team === owner.team,
});

/** For how long a drone that has exploded may still be shown. */
export const WRECK_SECONDS = 1;

export const ownDroneVisible = chapter.clause({
  id: 'drone.visible',
  title: 'A unit sees its own drones',
  when: hasDrones,
  text: () =>
    "A unit's own drones are in its `visibleDrones`, wherever they are. A drone that exploded " +
    `over ${WRECK_SECONDS} s ago is in nobody's.`,
  /** Whether the owner sees it. */
  rule: (_owner: Actor): boolean => true,
});

export const enemyDroneHidden = chapter.clause({
  id: 'drone.hidden',
  title: 'Enemy drones can hide',
  origin: 'ruling',
  needs: ['rulings'],
  when: (p) => hasDrones(p) && p.passiveArcDegrees <= 270,
  text: () =>
    `An enemy's drone that is more than ${HALO_METERS} m outside a unit's arc or range is not in its ` +
    "`visibleDrones`, unless it is after that unit or the unit's team has a drone in flight.",
  /** Whether the unit sees it. */
  rule: (outOfView: boolean, chased: boolean, teamHasDrone: boolean): Maybe =>
    outOfView && !chased && !teamHasDrone ? false : 'maybe',
  legal: () => ({ 'always says no': "No rule asks that a unit see an enemy's drone." }),
});

export function deployDrone(attempt: ActionAttempt): void {
  const { tick, actor, action, subject } = attempt;
  const { rules, step, scene } = tick;
  const cost = exactly(step.decide(droneCost));
  attempt.rejectIf(lackOfEnergy(attempt, droneNoEnergy, cost, 'no-energy'));
  const empty = step.decide(noDronesRemaining, actor);
  const mayHaveMore = (actor.firstLaunchAt ?? tick.number) < tick.number;
  attempt.rejectIf({
    clause: noDronesRemaining,
    applies: mayHaveMore ? tick.ruled(noRefill, empty, perhaps(empty)) : empty,
    outcomes: ['no-drones-remaining'],
  });
  if (!attempt.resolve(droneDeploys, succeedsAs('deployed'))) return;
  // A reserve that cannot pay for every drone cannot show what happens after the last.
  if (rules.energyMax <= rules.droneCost * (rules.dronesPerUnit + 1))
    step.cite(noDronesRemaining, subject);

  const targetId = step.free(firstTarget, attempt, targetsOf(attempt));
  const id = step.free(newDroneId, attempt);
  const launched = { actionId: action.id, ownerId: actor.id, launchedAt: tick.number };
  const course = { from: actor.at, at: actor.at, heading: action.directionDegrees ?? 0 };
  actor.firstLaunchAt ??= tick.number;
  if (id) scene.droneIds = [...scene.droneIds, id];
  scene.drones = [...scene.drones, { ...launched, ...course, id, targetId }];
  attempt.result = { ...attempt.result, droneId: id, droneTargetId: targetId };
  step.apply(droneStock, actor);
  pay(attempt, droneCost, cost);
}

/** At the start of a tick with frames, gives a unit the drones that come back. */
export function restock({ step, input }: Tick, actor: Actor): void {
  if (actor.firstLaunchAt === undefined || input.op !== 'tick' || !step.applies(noRefill)) return;
  actor.dronesRemaining += step.decide(noRefill);
  step.cite(noRefill, actor.id, 'dronesRemaining');
}

/** The most drones that a unit can have left at the end of a tick, if its stock may be refilled. */
export function mostDronesOf({ number, rules, scene }: Tick, actor: Actor, flying: number): number {
  const { id, firstLaunchAt = number } = actor;
  if (number - firstLaunchAt < RECHARGE_SECONDS * rules.ticksPerSecond)
    return rules.dronesPerUnit - flying;
  const fresh = scene.drones.filter((one) => one.ownerId === id && one.launchedAt === number);
  return rules.dronesPerUnit - fresh.length;
}

/** The units that a new drone may lock on to, and what it does if the engine has no preference. */
export interface Targets {
  possible: string[];
  plain: string | undefined;
}

function targetsOf({ tick, actor, subject }: ActionAttempt): Targets {
  const { step, scene } = tick;
  const others = scene.actors.filter((one) => one !== actor && !one.spent);
  const enemies = others.filter((one) => !step.decide(droneSparesTeam, one, actor));
  const verdicts = enemies.map((one) =>
    step.decide(droneLocksOn, tick.alive(one), sees(tick, actor, one)),
  );
  const possible = enemies.filter((_, n) => verdicts[n] !== false).map(({ id }) => id);
  const sure = enemies.find((_, n) => verdicts[n] === true);
  if (sure) step.cite(droneLocksOn, subject);
  if (possible.length > 0) return { possible, plain: sure?.id };
  const friendInSight = others.some(
    (one) => one.team === actor.team && sees(tick, actor, one) === true,
  );
  step.cite(friendInSight ? droneSparesTeam : droneScouts, subject);
  return { possible, plain: step.decide(droneScouts, enemies)?.id };
}

/** The engine picks a drone's target. */
export function firstTarget(_attempt: ActionAttempt, { plain }: Targets): string | undefined {
  return plain;
}

/** The engine picks a drone's id. This is the first that the rule allows. */
export function newDroneId({ tick, action }: ActionAttempt): string | undefined {
  const { droneIds } = tick.scene;
  const candidates = [...droneIds.slice(0, 1), `drone-${action.id}`];
  return candidates.find((id) => tick.step.decide(droneDeploys, id, droneIds));
}

/** Whether a unit sees a drone that is not its own. */
export function seesOtherDrone(
  tick: Tick,
  actor: Actor,
  { at, targetId }: { at: Point; targetId?: unknown },
  owners: readonly (Actor | undefined)[],
): Maybe {
  const outOfView = isOutOfView(tick, actor, at, HALO_METERS);
  const teamHasDrone = owners.some((one) => one?.team === actor.team);
  return tick.step.decide(enemyDroneHidden, outOfView, targetId === actor.id, teamHasDrone);
}
