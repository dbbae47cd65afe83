import { type Action, type ActionType, rules as clauses, type Unit } from '@rulewright/spec-scifi';
import {
  bearing,
  distance,
  rounded,
  SPELLED_OUT,
  typesOf,
  wrapped,
} from '@rulewright/spec-scifi/toolkit';
import type { PlannedAction, Stage } from './stage.js';

/** At times leaves out a field that has a default. */
function terse(stage: Stage, plan: PlannedAction): PlannedAction {
  const framed = stage.referee.applies(clauses.defaultFrame);
  const fields = SPELLED_OUT[plan.type as ActionType]?.filter(
    (one) => one !== 'directionDegrees' && (framed || one !== 'directionFrame'),
  );
  const field =
    stage.has('defaults') && stage.dice.chance(0.15) && stage.dice.pickAny(fields ?? []);
  return field ? { ...plan, [field]: undefined } : plan;
}

/** Those of some types of action that the engine has. */
export function claimedOf(stage: Stage, types: readonly ActionType[]): ActionType[] {
  return typesOf(stage.referee.features).filter((one) => types.includes(one));
}

export function degrees(value: number): number {
  return rounded(wrapped(value), 2) % 360;
}

/** An amount that the engine takes as it is. */
export function amount(stage: Stage, most = 20): number {
  const limit = Math.min(most, stage.rules.maxEnergyAmount);
  return stage.number(Math.min(1, limit), limit, stage.dice.pick([0, 0, 0, 1, 1, 3]));
}

export function move(stage: Stage, heading: number, speed: number, from?: Unit): PlannedAction {
  const directionDegrees = degrees(heading - (from?.lowerBodyFacingDegrees ?? 0));
  const plan: PlannedAction = {
    type: 'move',
    directionDegrees,
    directionFrame: from ? 'body' : 'world',
    speedMetersPerSecond: speed,
  };
  return terse(stage, plan);
}

export function aim(
  stage: Stage,
  heading = stage.heading(),
  directionFrame: Action['directionFrame'] = 'world',
): PlannedAction {
  return terse(stage, { type: 'aim', directionDegrees: degrees(heading), directionFrame });
}

export function scan(stage: Stage, more: Partial<PlannedAction> = {}): PlannedAction {
  const { dice, rules } = stage;
  return terse(stage, {
    type: 'scan',
    arcDegrees: dice.pick([360, 360, 270, 180, 90, 30, dice.between(1, 9), dice.between(1, 360)]),
    rangeMeters: dice.pick([undefined, undefined, 0, 500, stage.number(1, 8), stage.number(1, 8)]),
    durationSeconds: dice.pick([
      0,
      0.5,
      0.5,
      1,
      1,
      stage.number(0.2, Math.min(3, rules.maxScanSeconds), dice.pick([1, 2])),
    ]),
    ...more,
  });
}

export function shot(
  stage: Stage,
  heading: number,
  more: Partial<PlannedAction> = {},
): PlannedAction {
  const directionDegrees = more.directionFrame === 'body' ? rounded(heading, 2) : degrees(heading);
  const plain = { directionDegrees, directionFrame: 'world', elevationDegrees: 0 } as const;
  return terse(stage, { type: 'project', ...plain, energyAmount: amount(stage, 12), ...more });
}

export function defend(stage: Stage, energyAmount = amount(stage, 12)): PlannedAction {
  return terse(stage, { type: 'defend', energyAmount });
}

export function siphon(
  stage: Stage,
  targetPlayerId: string | undefined,
  energyAmount = amount(stage),
): PlannedAction {
  return terse(stage, { type: 'siphon', targetPlayerId, energyAmount });
}

export function transfer(
  stage: Stage,
  targetId: string | undefined,
  energyAmount = amount(stage, 30),
): PlannedAction {
  return terse(stage, { type: 'transfer-energy', targetId, energyAmount });
}

export function grab({ id }: { id: string }): PlannedAction {
  return { type: 'grab', targetId: id };
}

export function hack({ id }: Unit): PlannedAction {
  return { type: 'hack', targetId: id };
}

export function signal({ dice, world }: Stage): PlannedAction {
  const kind = dice.pick([
    'attack',
    'attack',
    'Fall Back',
    ' regroup ',
    'π/2 → "x"',
    '0',
    'Hold the north gate until the second drone is back, and then fall back to the zone. '.repeat(
      4,
    ),
    '',
    undefined,
  ]);
  return {
    type: 'signal',
    kind,
    targetId: dice.chance(0.5) ? dice.pick(world.units).id : undefined,
  };
}

/** Something small that a unit may do beside its main action, and that touches no other unit. A move is a slow one this way. */
export function pastime(stage: Stage, heading: number): PlannedAction[] {
  const plans: PlannedAction[] = [
    { type: 'aim', directionDegrees: 0, directionFrame: 'body' },
    { type: 'signal', kind: 'hold' },
    { type: 'allow-tow', enabled: true },
    { type: 'scan', arcDegrees: 270, rangeMeters: 1, durationSeconds: 0.5 },
    {
      type: 'move',
      directionDegrees: degrees(heading),
      directionFrame: 'world',
      speedMetersPerSecond: 0.3,
    },
  ];
  const type = stage.dice.pick(
    claimedOf(
      stage,
      plans.map((one) => one.type as ActionType),
    ),
  );
  return plans.filter((one) => one.type === type);
}

/** Mostly something nearby, and at times the actor itself, a stranger or nothing. */
function target({ dice, world }: Stage, actor: Unit): string | undefined {
  const others = [...world.units, ...(world.objects ?? [])].filter((one) => one !== actor);
  const near = others.filter((one) => distance(one, actor) < 1.4);
  if (dice.chance(0.12) || others.length === 0) return dice.pick([undefined, 'nobody', actor.id]);
  return dice.pick(near.length > 0 && dice.chance(0.85) ? near : others).id;
}

/** An action of some type, which may well be rejected. */
export function anyAction(stage: Stage, actor: Unit, type: ActionType): PlannedAction {
  const { dice, rules, world } = stage;
  const targetId = target(stage, actor);
  const other = world.units.find(({ id }) => id === targetId && id !== actor.id);
  const heading = other && dice.chance(0.7) ? bearing(actor, other) : stage.heading();
  const inBody = dice.chance(0.3);
  switch (type) {
    case 'move':
      return move(
        stage,
        heading,
        dice.pick([0, 1, rules.maxSpeedMetersPerSecond]),
        inBody ? actor : undefined,
      );
    case 'aim':
      return aim(stage, heading, inBody ? 'body' : 'world');
    case 'scan':
      return scan(stage);
    case 'siphon':
      return siphon(stage, targetId);
    case 'project':
      return inBody
        ? shot(stage, dice.between(-100, 100), { directionFrame: 'body' })
        : shot(stage, heading, dice.chance(0.1) ? { elevationDegrees: 20 } : {});
    case 'defend':
      return defend(stage);
    case 'deploy-drone':
      return { type, directionDegrees: degrees(heading) };
    case 'allow-tow':
      return {
        type,
        enabled: dice.pick([true, true, false, undefined, undefined]),
        targetId: dice.chance(0.3) ? targetId : undefined,
      };
    case 'signal':
      return signal(stage);
    case 'transfer-energy':
      return transfer(stage, targetId);
    case 'grab':
    case 'hack':
      return { type, targetId };
    case 'withdraw':
      return { type };
  }
}

/** An action that is malformed in one way, where its type allows. */
export function spoiled(stage: Stage, plan: PlannedAction): PlannedAction {
  const { dice } = stage;
  const sizes = (
    [
      'energyAmount',
      'arcDegrees',
      'rangeMeters',
      'durationSeconds',
      'speedMetersPerSecond',
    ] as const
  ).filter((field) => plan[field] !== undefined);
  const flaws: Partial<PlannedAction>[] = [
    { type: dice.pick(['teleport', 'AIM', 'constructor', 'transfer_energy']) },
    ...sizes.flatMap((field) => [1, 2].map(() => ({ [field]: -(plan[field] || 1) }))),
  ];
  if (plan.directionDegrees !== undefined) {
    flaws.push({ directionDegrees: dice.pick([360, 450, -45, plan.directionDegrees + 360]) });
    if (stage.has('defaults')) flaws.push({ directionDegrees: undefined });
  }
  return { ...plan, ...dice.pick(flaws) };
}
