import { type Cell, rules } from '@rulewright/spec-arena-hero';
import {
  CHUNK_SIZE,
  cellKey,
  ring,
  roleOf,
  sameCell,
  shifted,
  vision,
} from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { limits } from '../scenes/validity.js';

/** A watcher, things at and near the edge of its sight, and obstacles on or beside the way there. */
export function sightlines(scene: Scene): void {
  const { dice, board } = scene;
  const owner = scene.player();
  const watcher = scene.body(owner, scene.vacant());
  if (!watcher) return;
  const eye = watcher.position;
  if (dice.chance(0.8)) scene.home(owner, shifted(eye, [-Math.max(14, scene.p.coreVision + 9), 0]));
  const reach = vision(roleOf(watcher), scene.p);
  for (let n = dice.pick([1, 1, 2, 3, 6]); n > 0; n--) {
    const radius = dice.pick([
      reach,
      reach + 1,
      dice.between(2, Math.max(2, reach)),
      dice.between(1, reach + 3),
    ]);
    const cell = dice.pick(ring(eye, radius, radius));
    if (dice.chance(0.5)) scene.body(scene.player(owner), cell);
    else if (dice.chance(0.85) || scene.beaconPlaced) scene.terrain(cell);
    else {
      board.beacon.position = cell;
      scene.beaconPlaced = true;
    }
    for (let m = dice.pick([0, 1, 1, 1, 2]); m > 0; m--) {
      const part = (axis: 0 | 1): number =>
        dice.between(Math.min(eye[axis], cell[axis]), Math.max(eye[axis], cell[axis]));
      const between: Cell = [part(0), part(1)];
      if (dice.chance(0.8)) scene.obstacle(between);
      else if (dice.chance(0.5)) scene.terrain(between);
      else scene.body(scene.player(), between);
    }
  }
}

/** Scatters terrain around what is there. */
export function scenery(scene: Scene): void {
  const centre = scene.dice.pickAny(scene.entities)?.position;
  for (let n = scene.dice.between(1, 5); n > 0; n--) scene.terrain(scene.near(centre, 4));
}

/** A chunk at or near its quota, in any ring and on either side of each axis, that loses points. */
export function fullChunk(scene: Scene): void {
  const { dice, board } = scene;
  const [min, max] = limits(scene.referee);
  const axis = (): number => {
    const index = dice.pick([
      0,
      0,
      0,
      1,
      2,
      dice.between(0, 12),
      dice.between(0, 70),
      130,
      2 ** 28,
    ]);
    const signed = dice.chance(0.5) ? index : -index - 1;
    return (
      Math.max(
        Math.ceil(min / CHUNK_SIZE),
        Math.min(Math.floor((max + 1) / CHUNK_SIZE) - 1, signed),
      ) + 0
    );
  };
  const chunk: Cell = [axis(), axis()];
  const inside = (): number =>
    dice.pick([
      0,
      CHUNK_SIZE - 1,
      dice.between(0, CHUNK_SIZE - 1),
      dice.between(0, CHUNK_SIZE - 1),
    ]);
  const anyCell = (): Cell => [chunk[0] * CHUNK_SIZE + inside(), chunk[1] * CHUNK_SIZE + inside()];
  const points = new Map<string, Cell>();
  const count = scene.referee.decide(rules.refillQuota, chunk) - dice.pick([0, 0, 0, 0, 1]);
  while (points.size < count) {
    const cell = anyCell();
    if (!sameCell(cell, [0, 0])) points.set(cellKey(cell), cell);
  }
  for (const cell of points.values()) scene.point(cell);

  const owner = scene.player();
  scene.home(owner, shifted([chunk[0] * CHUNK_SIZE, chunk[1] * CHUNK_SIZE], [16, 16]), 8);
  for (const cell of [...points.values()].slice(0, dice.pick([0, 1, 1, 1, 2, 3, 5]))) {
    const worker = scene.unit(owner, cell, 'WORKER');
    if (worker) worker.cargo = 0;
    scene.act(worker, { type: 'HARVEST' });
  }
  for (let n = dice.pick([0, 0, 1, 2]); n > 0; n--) scene.pile(anyCell());
  // In a chunk that is mostly rock, a careless refill soon lands on some.
  for (let n = dice.pick([0, 0, 0, 0, 3, 3, 3, 300]); n > 0; n--) scene.obstacle(anyCell());
  board.beacon.position = [0, 0];
  scene.pinned = true;
  scene.refills = dice.chance(0.8);
}

/** Players who wait for a Core, now or later, with or without a living Core to keep away from. */
export function waitingPlayers(scene: Scene): void {
  if (!scene.has('respawn')) return;
  const { dice, p } = scene;
  for (let n = dice.pick([0, 1, 1, 1, 2, 3]); n > 0; n--)
    scene.home(scene.newPlayer(), [0, 0], dice.pick([2, 12, 20]));
  for (let n = dice.pick([1, 1, 1, 2, 3]); n > 0; n--) {
    const later = dice.pick([1, 1, 2, Math.max(1, p.respawnDelay - 1)]);
    scene.waiting.set(scene.newPlayer(), dice.chance(0.75) ? 0 : later);
  }
}

/** Rocks all over the place where a waiting player may appear, so that a new Core has something to see. */
export function landmarks(scene: Scene): void {
  const steps = [-28, -21, -14, -7, 7, 14, 21, 28];
  for (const x of steps) for (const y of steps) scene.obstacle(scene.near([x, y], 1));
  scene.core(scene.newPlayer(), [0, 0]);
  scene.waiting.set(scene.newPlayer(), 0);
}
