import type {
  Action,
  Body,
  Frame,
  StepResult,
  TickStep,
  Unit,
  World,
} from '@rulewright/spec-scifi/messages';

/** A unit that faces east with 50 energy. Its team is the first letter of its id. */
export function unit(id: string, x: number, y: number, rest: Partial<Unit> = {}): Unit {
  const facings = { upperBodyFacingDegrees: 90, lowerBodyFacingDegrees: 90 };
  return { id, team: id.charAt(0), x, y, energyReserve: 50, ...facings, ...rest };
}

/** An arena of 40 by 30 metres, so with a diagonal of 50. */
export function world(units: Unit[], rest: Partial<World> = {}): World {
  return { widthMeters: 40, heightMeters: 30, units, ...rest };
}

/** A tick in which one player acts. Each action's id is its type. */
export function send(playerId: string, ...actions: Omit<Action, 'id'>[]): TickStep {
  const named = actions.map((action) => ({ id: action.type, ...action }));
  return { op: 'tick', commands: [{ playerId, actions: named }] };
}

/** A unit at the end of a step. */
export function bodyOf(result: StepResult, id: string): Body {
  const body = result.ticks.at(-1)?.units[id];
  if (!body) throw new Error(`The step has no unit ${id}.`);
  return body;
}

/** A unit's frame. */
export function frameOf(result: StepResult, id: string): Frame {
  const frame = result.frames?.[id];
  if (!frame) throw new Error(`The step has no frame for ${id}.`);
  return frame;
}

/** The outcomes of all the actions of a step. */
export function outcomes(result: StepResult): string[] {
  return Object.values(result.frames ?? {})
    .flatMap((frame) => frame.actionResults ?? [])
    .map(({ outcome }) => outcome);
}
