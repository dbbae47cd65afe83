import { openingScene, type Scene } from './scene.js';
import type { ScifiTrace } from '../shapes.js';
import type { Tick } from './tick.js';
import type { Answer, Input, ScifiParameters, StepResult } from '../messages/index.js';

/** A script, while it is played. */
export class Match {
  /** The edition's parameters, with the engine's own in their place. */
  readonly rules: ScifiParameters;
  /** As it stood after the last tick that was played. */
  scene: Scene;
  /** The tick in hand. */
  tick: Tick | undefined;
  /** The ticks played. */
  clock = 0;
  /** What a run forward has come to. */
  readonly results: StepResult[] = [];

  /** @param answer - absent when the model runs forward, and makes the free choices itself */
  constructor(
    readonly input: Input,
    readonly answer: Answer | undefined,
    readonly trace: ScifiTrace,
  ) {
    this.rules = trace.parameters;
    this.scene = openingScene(input.world, this.rules);
  }
}
