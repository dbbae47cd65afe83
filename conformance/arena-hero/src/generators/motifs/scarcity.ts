import { type Cell, rules } from '@rulewright/spec-arena-hero';
import { cellsOf, CHUNK_SIZE, chunkOf, ring, sameCell } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { limits } from '../scenes/validity.js';
import { fullChunk } from './terrain.js';

// An engine that picks freely among a thousand cells seldom shows that it would take an illegal one,
// and never what it does when none is left. These scenes leave it less to pick from.

/** The most cells of a ring that is filled with rock. */
const LARGEST_RING = 1500;
/** The players who are placed at once. */
const NEWCOMERS = 6;

/** The origin's chunk, half rock, with several Cores in it and all of its points harvested at once. */
export function strippedChunk(scene: Scene): void {
  const { dice, board } = scene;
  const [, max] = limits(scene.referee);
  const side = CHUNK_SIZE;
  if (max < side - 1) return fullChunk(scene);
  const cells = cellsOf([0, 0]);
  // Walls like the teeth of a comb leave every other cell joined to the rest.
  const isRock = ([x, y]: Cell): boolean => x % 2 === 1 && y > 0 && y < side - 1;
  for (const cell of cells.filter(isRock)) scene.obstacle(cell);
  const open = dice.shuffle(cells.filter((cell) => !isRock(cell) && !sameCell(cell, [0, 0])));
  const owners = open.splice(0, 4).map((cell) => scene.core(scene.newPlayer(), cell)?.owner_id);
  harvestAll(scene, open.slice(0, scene.referee.decide(rules.refillQuota, [0, 0])), owners);
  board.beacon.position = [0, 0];
  scene.pinned = true;
  scene.refills = true;
}

/** The four chunks at the origin lose all of their points, in the Tick in which new Cores are placed among them. */
export function settledChunks(scene: Scene): void {
  const { dice, board } = scene;
  const [min, max] = limits(scene.referee);
  const owner = scene.newPlayer();
  scene.core(owner, [0, 0]);
  scene.funds.set(owner, Infinity);
  for (let n = 0; n < NEWCOMERS; n++) scene.waiting.set(scene.newPlayer(), 0);
  const starts = [0, -CHUNK_SIZE].filter((one) => one >= min && one + CHUNK_SIZE - 1 <= max);
  for (const corner of starts.flatMap((x) => starts.map((y): Cell => [x, y]))) {
    const chunk = chunkOf(corner);
    const open = dice.shuffle(cellsOf(chunk).filter((cell) => !sameCell(cell, [0, 0])));
    harvestAll(scene, open.slice(0, scene.referee.decide(rules.refillQuota, chunk)), [owner]);
  }
  board.beacon.position = [0, 0];
  scene.pinned = true;
  scene.refills = true;
}

/** Puts a point on each cell, and on it a Worker that harvests. */
function harvestAll(scene: Scene, cells: Cell[], owners: (string | undefined)[]): void {
  for (const cell of cells) {
    scene.point(cell);
    const worker = scene.unit(scene.dice.pick(owners) ?? '', cell, 'WORKER');
    if (worker) worker.cargo = 0;
    scene.act(worker, { type: 'HARVEST' });
  }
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
