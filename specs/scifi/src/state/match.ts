import type { Input, ScifiParameters, StepResult } from '../messages/index.js';
import { openingScene } from './make-scene.js';
import type { Scene } from './scene.js';
import type { Tick } from './tick.js';

/** A script, while it is played. */
export interface Match {
  /** The world and the script. */
  readonly input: Input;
  /** As it stood after the last tick that was played. */
  scene: Scene;
  /** The tick that is being played. */
  tick?: Tick;
  /** Whether it must go on where an engine could do as it likes. */
  isLive?: boolean;
  /** The ticks played. */
  clock: number;
  /** The output so far, when the rules run without an engine. */
  readonly results: StepResult[];
}

export function openMatch(input: Input, rules: ScifiParameters): Match {
  return { input, scene: openingScene(input.world, rules), clock: 0, results: [] };
}
