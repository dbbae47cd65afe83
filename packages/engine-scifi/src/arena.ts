import type { ScifiParameters, StepResult, TickStep, World } from '@rulewright/spec-scifi/messages';
import { loadState } from './state/load.js';
import type { Settings } from './state/state.js';
import { defaultSteps } from './steps.js';

/** One match in progress. It keeps no history, and time passes only when it is told to. */
export interface Arena {
  /** Plays one tick with the given commands, and returns the truth and each player's frame. */
  tick(step?: Omit<TickStep, 'op'>): StepResult;
  /**
   * Plays a whole number of ticks without commands or frames, and returns the truth after each.
   * `disconnected` names the players who are away meanwhile. Their moves run on.
   */
  wait(ticks: number, disconnected?: string[]): StepResult;
}

/**
 * Starts a match. The world is copied, and later ticks never change an earlier result.
 *
 * @example
 * const arena = createArena(world, parameters);
 * const actions = [{ id: 'a1', type: 'move', directionDegrees: 90 }];
 * const { frames } = arena.tick({ commands: [{ playerId: 'ada', actions }] });
 */
export function createArena(world: World, parameters: ScifiParameters): Arena {
  return openArena(world, { parameters, steps: defaultSteps });
}

/** Starts a match under any table of steps. */
export function openArena(world: World, settings: Settings): Arena {
  const state = loadState(world, settings);
  return {
    tick: (step = {}) => state.steps.playTick(state, step),
    wait: (ticks, disconnected) => {
      if (!Number.isInteger(ticks) || ticks < 0) {
        throw new RangeError(`Cannot wait for ${ticks} ticks. Give a whole number, 0 or more.`);
      }
      return state.steps.playWait(state, { ticks, disconnected });
    },
  };
}
