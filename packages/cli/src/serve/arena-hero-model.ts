import { HashStream } from '@rulewright/engine-arena-hero';
import type { Rules } from '@rulewright/server/arena-hero';
import type { Referee } from '@rulewright/spec';
import {
  type Arena,
  type Cell,
  type Player,
  type Receipt,
  rules,
  type World,
} from '@rulewright/spec-arena-hero';
import {
  Board,
  byChunk,
  cellKey,
  cellsOf,
  unitTypes,
  viewOf,
  vision,
} from '@rulewright/spec-arena-hero/toolkit';

/** The features that the model is not asked for. It would put each new point in the corner of its chunk. */
export const LEFT_OUT = ['refill', 'views'];

/** The rules as the spec's own model plays them. */
export function modelRules(model: Referee<Arena>): Rules {
  const p = model.parameters;
  return {
    parameters: p,
    sight: Math.max(p.coreVision, ...unitTypes(p).map((type) => vision(type, p))),
    resolve(input, chunks) {
      const { output } = model.forward(input);
      const world = { ...input.world, ...output.world };
      if (model.decide(rules.refillPeriod, input.world.tick))
        output.world.resources = [...world.resources, ...newPoints(world, chunks, model)];
      return output;
    },
    open(world) {
      const [board, trace] = [new Board(world), model.follow({ world, plans: [] })];
      return {
        judge(player_id, plan) {
          const { output } = model.forward({
            world,
            plans: [{ player_id, source: 'AGENT', plan }],
          });
          return output.receipts?.[0] as Receipt;
        },
        view: (id) => viewOf(board.players.get(id) as Player, board, trace),
      };
    },
  };
}

/** What tops some chunks up to their quota. */
function newPoints(world: World, chunks: readonly Cell[], { decide }: Referee<Arena>): Cell[] {
  const [board, left] = [new Board(world), byChunk(world.resources)];
  const isFree = (cell: Cell): boolean =>
    !board.points.has(cellKey(cell)) &&
    decide(rules.refillCell, cell, cell.every(Number.isSafeInteger), board);
  return chunks.flatMap((chunk) => {
    const missing = decide(rules.refillQuota, chunk) - (left.get(cellKey(chunk))?.length ?? 0);
    const free = missing > 0 ? cellsOf(chunk).filter(isFree) : [];
    const random = new HashStream('refill', world.tick, ...chunk);
    const length = Math.min(missing, free.length);
    return Array.from({ length }, () => free.splice(random.below(free.length), 1)).flat();
  });
}
