import type { Cell } from '@rulewright/spec-arena-hero';
import { shifted } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';

/** Fills a player's fleet up to a size, in a block away from the action. */
export function fillFleet(scene: Scene, owner: string, population: number): void {
  const corner: Cell = [-4, 8 + 9 * [...scene.board.players.keys()].indexOf(owner)];
  const width = Math.max(12, Math.ceil(population / scene.p.cellCapacity / 9));
  for (let n = 0; scene.board.population(owner) < population && n < population * 2; n++) {
    const slot = Math.floor(n / scene.p.cellCapacity);
    scene.unit(owner, shifted(corner, [slot % width, Math.floor(slot / width)]));
  }
}
