import type { Cell, Core } from '@rulewright/spec-arena-hero';
import { ring, shifted } from '@rulewright/spec-arena-hero/toolkit';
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

/** Fills a Core's fleet up to a size, as close to the Core as the Units fit. */
export function huddle(scene: Scene, { owner_id, position }: Core, population: number): void {
  const { board, p } = scene;
  for (let radius = 1; board.population(owner_id) < population && radius <= population; radius++) {
    for (const cell of ring(position, radius, radius)) {
      for (let n = 0; n < p.cellCapacity && board.population(owner_id) < population; n++)
        scene.unit(owner_id, cell);
    }
  }
}
