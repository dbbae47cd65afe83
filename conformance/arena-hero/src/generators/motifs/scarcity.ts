import { type Cell, rules } from '@rulewright/spec-arena-hero';
import { CHUNK_SIZE, ring, sameCell } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { limits } from '../scenes/validity.js';
import { fullChunk } from './terrain.js';

// An engine that picks freely among a thousand cells seldom shows that it would take an illegal one,
// and never what it does when none is left. These scenes leave it less to pick from.

/** The most cells of a ring that is filled with rock. */
const LARGEST_RING = 1500;

/** The origin's chunk, half rock, with several Cores in it and all of its points harvested at once. */
export function strippedChunk(scene: Scene): void {
  const { dice, board } = scene;
  const [, max] = limits(scene.referee);
  const side = CHUNK_SIZE;
  if (max < side - 1) return fullChunk(scene);
  const cells = Array.from({ length: side ** 2 }, (_, n): Cell => [n % side, Math.floor(n / side)]);
  // Walls like the teeth of a comb leave every other cell joined to the rest.
  const isRock = ([x, y]: Cell): boolean => x % 2 === 1 && y > 0 && y < side - 1;
  for (const cell of cells.filter(isRock)) scene.obstacle(cell);
  const open = dice.shuffle(cells.filter((cell) => !isRock(cell) && !sameCell(cell, [0, 0])));
  const owners = open.splice(0, 4).map((cell) => scene.core(scene.newPlayer(), cell)?.owner_id);
  for (const cell of open.slice(0, scene.referee.decide(rules.refillQuota, [0, 0]))) {
    scene.point(cell);
    const worker = scene.unit(dice.pick(owners) ?? '', cell, 'WORKER');
    if (worker) worker.cargo = 0;
    scene.act(worker, { type: 'HARVEST' });
  }
  board.beacon.position = [0, 0];
  scene.pinned = true;
  scene.refills = true;
}

/** A player who is due, and a Core whose whole ring is rock but for a road that its Units fill. */
export function closedRing(scene: Scene): void {
  const { dice, p } = scene;
  const [min, max] = limits(scene.referee);
  const middle = Math.max(min + 32, Math.min(max - 31, dice.between(40, 100) * dice.pick([1, -1])));
  const owner = scene.newPlayer();
  const centre: Cell = [middle, middle];
  scene.core(owner, centre);
  scene.waiting.set(scene.newPlayer(), 0);
  const cells = ring(centre, p.respawnMinDistance, p.respawnMaxDistance);
  for (const cell of cells.length <= LARGEST_RING ? cells : []) {
    if (cell.some((axis) => axis < min || axis > max)) continue;
    if (cell[1] === middle && cell[0] > middle) scene.unit(owner, cell, 'WORKER');
    else scene.obstacle(cell);
  }
  scene.board.beacon.position = [0, 0];
  scene.pinned = true;
}
