import type { Dice, Referee } from '@rulewright/spec';
import { type Arena, type Cell, type Input, rules } from '@rulewright/spec-arena-hero';
import { byChunk, cellKey, CHUNK_SIZE, chunkOf } from '@rulewright/spec-arena-hero/toolkit';
import { cellsIn } from './inputs.js';
import { limits } from './validity.js';

/** Brings each chunk that has a point up to its quota, in place, so that a refill must restore it. */
export function fillChunks(input: Input, dice: Dice, referee: Referee<Arena>): void {
  const { resources } = input.world;
  const [min, max] = limits(referee);
  const taken = new Set([...cellsIn(input), [0, 0] as Cell].map(cellKey));
  for (const points of byChunk(resources).values()) {
    const chunk = chunkOf(points[0] as Cell);
    const corner = chunk.map((index) => index * CHUNK_SIZE);
    if (corner.some((edge) => edge < min || edge + CHUNK_SIZE - 1 > max)) continue;
    const missing = Math.min(CHUNK_SIZE, referee.decide(rules.refillQuota, chunk) - points.length);
    for (const goal = resources.length + missing; resources.length < goal;) {
      const cell = corner.map((edge) => edge + dice.between(0, CHUNK_SIZE - 1)) as Cell;
      if (!taken.has(cellKey(cell))) resources.push(cell);
      taken.add(cellKey(cell));
    }
  }
}
