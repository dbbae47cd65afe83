import {
  defaultSteps as base,
  type State,
  type Steps,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { ActionType } from '@rulewright/spec-scifi/messages';

/** Runs `work` with some steps replaced, for a mistake that depends on what its caller knows. */
export function withSteps<Result>(
  state: State,
  replacements: Partial<Steps>,
  work: () => Result,
): Result {
  const { steps } = state;
  Object.assign(state, { steps: { ...steps, ...replacements } });
  try {
    return work();
  } finally {
    Object.assign(state, { steps });
  }
}

/** A view of a match in which no wall stands. It shares its bodies with the match. */
export function withoutWalls(state: State): State {
  return { ...state, terrain: { ...state.terrain, walls: [] } };
}

/** Steps under which one type of action has another facing for its body frame. */
export function countingFrom(
  type: ActionType,
  facingOf: (unit: UnitState) => number,
): Partial<Steps> {
  return {
    resolveAction(state, unit, action) {
      if (action.type !== type) return base.resolveAction(state, unit, action);
      const readHeading: Steps['readHeading'] = () =>
        base.readHeading(state, action, facingOf(unit));
      return withSteps(state, { readHeading }, () => base.resolveAction(state, unit, action));
    },
  };
}
