import { type Steps, tileAt } from '@rulewright/engine-arena-hero';
import { groupBy } from '@rulewright/spec';
import type { Cell } from '@rulewright/spec-arena-hero/messages';

/**
 * The refill of a world that goes on from Tick to Tick. The engine alone knows of a chunk only by the
 * points that it has, so one whose last point is harvested would stay empty for good.
 * @param first - the natural points with which the world began
 */
export function lastingRefill(first: readonly Cell[]): Steps['refillResources'] {
  return (state) => {
    const { steps } = state;
    if (!steps.isRefillTick(state)) return;
    const byChunk = (cells: readonly Cell[]): Map<string, Cell[]> =>
      groupBy(cells, (cell) => String(steps.chunkOf(state, cell)));
    const left = byChunk(state.input.world.resources.filter((cell) => tileAt(state, cell)?.point));
    for (const [key, [cell]] of byChunk(first)) {
      const chunk = steps.chunkOf(state, cell as Cell);
      steps.refillChunk(
        state,
        chunk,
        steps.chunkQuota(state, chunk) - (left.get(key)?.length ?? 0),
      );
    }
  };
}
