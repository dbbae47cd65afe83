import type {
  Action,
  Input,
  Step,
  TickStep,
  Unit,
  Wall,
  World,
  WorldObject,
} from '@rulewright/spec-scifi/messages';

/** An action that has no id yet. `scene` numbers them. */
type Draft = Omit<Action, 'id'>;
type Frame = NonNullable<Action['directionFrame']>;

/** A unit that faces east, with half of the default `energyMax`. */
function unit(id: string, team: string, x: number, y: number): Unit {
  return {
    id,
    team,
    x,
    y,
    energyReserve: 50,
    upperBodyFacingDegrees: 90,
    lowerBodyFacingDegrees: 90,
  };
}

export const ann = unit('ann', 'red', 5, 10);
/** Ann's teammate, within her reach to the south. */
export const bob = unit('bob', 'red', 5, 10.7);
/** Ann's enemy, within her reach to the east. A shot gets there in 2 ticks. */
export const eve = unit('eve', 'blue', 5.7, 10);
/** Eve's teammate, 3 m east of Ann. */
export const max = unit('max', 'blue', 8, 10);

/** Stands between Ann and Max. */
export const screen: Wall = { x: 6, y: 8, width: 0.5, height: 4 };
/** A world in which Ann stands in the middle of a zone. */
export const station: Partial<World> = { zones: [{ x: 5, y: 10, radiusMeters: 1 }] };

/** The same unit with another reserve. */
export function holding(energyReserve: number, who: Unit): Unit {
  return { ...who, energyReserve };
}

export function dead(who: Unit): Unit {
  return holding(0, who);
}

/** A world with the object `box` within Ann's reach to the west. */
export function withBox(rest: Partial<WorldObject> = {}): Partial<World> {
  return {
    objects: [{ id: 'box', kind: 'crate', x: 4.3, y: 10, radiusMeters: 0.3, massKg: 200, ...rest }],
  };
}

/** A match in an arena of 20 by 20 metres. */
export function scene(units: Unit[], steps: Step[], world: Partial<World> = {}): Input {
  let count = 0;
  const numbered = steps.map((step): Step => {
    if (step.op !== 'tick' || !step.commands) return step;
    const commands = step.commands.map(({ playerId, actions }) => ({
      playerId,
      actions: actions.map((action) => ({ ...action, id: `a${++count}` })),
    }));
    return { ...step, commands };
  });
  return { world: { widthMeters: 20, heightMeters: 20, units, ...world }, steps: numbered };
}

/** A tick in which one player sends a command. */
export function act(playerId: string, ...drafts: Draft[]): TickStep {
  const actions = drafts.map((draft) => ({ ...draft, id: '' }));
  return { op: 'tick', commands: [{ playerId, actions }] };
}

/** A tick with the commands of several. */
export function together(...ticks: TickStep[]): TickStep {
  return { op: 'tick', commands: ticks.flatMap(({ commands = [] }) => commands) };
}

/** A tick in which one player sends a command while actions are paused. */
export function actPaused(playerId: string, ...drafts: Draft[]): TickStep {
  return { ...act(playerId, ...drafts), paused: true };
}

/** A tick with frames and no commands. */
export const idle: Step = { op: 'tick' };

export function wait(ticks: number): Step {
  return { op: 'wait', ticks };
}

export function aim(directionDegrees: number, directionFrame: Frame = 'world'): Draft {
  return { type: 'aim', directionDegrees, directionFrame };
}

export function move(
  directionDegrees = 90,
  speedMetersPerSecond = 2,
  directionFrame: Frame = 'world',
): Draft {
  return { type: 'move', directionDegrees, directionFrame, speedMetersPerSecond };
}

export function scan(rest: Partial<Draft> = {}): Draft {
  return { type: 'scan', arcDegrees: 360, durationSeconds: 1, ...rest };
}

export function siphon(targetPlayerId: string, energyAmount = 5): Draft {
  return { type: 'siphon', targetPlayerId, energyAmount };
}

export function shoot(
  energyAmount = 10,
  directionDegrees = 90,
  directionFrame: Frame = 'world',
): Draft {
  return { type: 'project', directionDegrees, directionFrame, elevationDegrees: 0, energyAmount };
}

export function defend(energyAmount = 5): Draft {
  return { type: 'defend', energyAmount };
}

export function grab(targetId: string): Draft {
  return { type: 'grab', targetId };
}

export function give(targetId: string, energyAmount = 20): Draft {
  return { type: 'transfer-energy', targetId, energyAmount };
}

export function hack(targetId: string): Draft {
  return { type: 'hack', targetId };
}

export const consent: Draft = { type: 'allow-tow', enabled: true };
export const deploy: Draft = { type: 'deploy-drone', directionDegrees: 90 };
export const signal: Draft = { type: 'signal', kind: 'rally' };
export const withdraw: Draft = { type: 'withdraw' };
