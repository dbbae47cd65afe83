import {
  createEngine,
  inspectWorld,
  type OpenTick,
  type Steps,
  tileAt,
} from '@rulewright/engine-arena-hero';
import { groupBy } from '@rulewright/spec';
import type {
  ArenaParameters,
  Cell,
  Input,
  Output,
  World,
} from '@rulewright/spec-arena-hero/messages';

/** What a match asks of the rules. */
export interface Rules {
  parameters: ArenaParameters;
  /** The farthest that any object sees. */
  sight: number;
  /**
   * Resolves a Tick. The output needs no views.
   * @param chunks - those that a refill tops up
   */
  resolve(input: Input, chunks: readonly Cell[]): Output;
  open(world: World): OpenTick;
}

/** The rules as the reference engine plays them. */
export function engineRules(parameters: ArenaParameters): Rules {
  const { coreVision, workerVision, vanguardVision, rangerVision } = parameters;
  return {
    parameters,
    sight: Math.max(coreVision, workerVision, vanguardVision, rangerVision),
    resolve: (input, chunks) =>
      createEngine(parameters, { views: false, steps: { refillResources: refillOf(chunks) } })(
        input,
      ),
    open: (world) => inspectWorld(world, parameters),
  };
}

/** The engine alone knows of a chunk only by its points, so one whose last is harvested would stay empty for good. */
function refillOf(chunks: readonly Cell[]): Steps['refillResources'] {
  return (state) => {
    const { steps } = state;
    if (!steps.isRefillTick(state)) return;
    const points = state.input.world.resources.filter((cell) => tileAt(state, cell)?.point);
    const left = groupBy(points, (cell) => String(steps.chunkOf(state, cell)));
    for (const chunk of chunks)
      steps.refillChunk(
        state,
        chunk,
        steps.chunkQuota(state, chunk) - (left.get(String(chunk))?.length ?? 0),
      );
  };
}
