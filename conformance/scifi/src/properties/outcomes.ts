import type { Exchange } from '@rulewright/spec';
import type { Action, AnswerResult, Scifi, TickRecord } from '@rulewright/spec-scifi';
import { distance } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';

/** An action, with who sent it and what came of it. */
export interface Sent {
  playerId: string;
  action: Action;
  /** Absent if the unit got no frame. */
  result: AnswerResult | undefined;
}

export function sentIn({ input, answer }: Exchange<Scifi>): Sent[] {
  return input.steps.flatMap((step, s) =>
    commandsOf(step).flatMap(({ playerId, actions }) => {
      const results = answer.steps[s]?.frames?.[playerId]?.actionResults;
      return actions.map((action, n) => ({ playerId, action, result: results?.[n] }));
    }),
  );
}

export function recordsIn({ answer }: Exchange<Scifi>): TickRecord[] {
  return answer.steps.flatMap(({ ticks }) => ticks);
}

export function totalOf(units: readonly { energyReserve: number }[]): number {
  return units.reduce((sum, { energyReserve }) => sum + energyReserve, 0);
}

/** Whether nothing moved, and nothing was hit. */
export function isStill(run: Exchange<Scifi>): boolean {
  return recordsIn(run).every(
    ({ units, hits = [] }) =>
      hits.length === 0 &&
      run.input.world.units.every((one) => distance(one, units[one.id] ?? one) < 0.002),
  );
}

/** The error that each unit's reserve may have, and what each tick adds to it. */
export const ERROR = { unit: 2e-4, tick: 1e-5 };
