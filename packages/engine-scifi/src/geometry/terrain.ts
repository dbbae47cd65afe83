import type { Point, World } from '@rulewright/spec-scifi/messages';
import { clip } from 'liang-barsky';
import { distance, EPSILON, shifted } from './points.js';

/** A rectangle, by its sides. */
export type Box = [west: number, north: number, east: number, south: number];

/** What never moves. */
export interface Terrain {
  readonly widthMeters: number;
  readonly heightMeters: number;
  readonly diagonalMeters: number;
  readonly walls: readonly Box[];
}

/** Reads a world's edges and walls. */
export function terrainOf({ widthMeters, heightMeters, walls = [] }: World): Terrain {
  return {
    widthMeters,
    heightMeters,
    diagonalMeters: Math.hypot(widthMeters, heightMeters),
    // The margin closes the seam between walls that touch.
    walls: walls.map(({ x, y, width, height }) => [
      x - EPSILON,
      y - EPSILON,
      x + width + EPSILON,
      y + height + EPSILON,
    ]),
  };
}

/** Whether a segment meets a wall. */
export function crossesWall(terrain: Terrain, from: Point, to: Point): boolean {
  for (const wall of terrain.walls) {
    // Most walls lie wholly to one side, which is much quicker to see.
    if (Math.max(from.x, to.x) < wall[0] || Math.min(from.x, to.x) > wall[2]) continue;
    if (Math.max(from.y, to.y) < wall[1] || Math.min(from.y, to.y) > wall[3]) continue;
    if (clip([from.x, from.y], [to.x, to.y], wall) === 1) return true;
  }
  return false;
}

/** How far a ray runs before it meets a wall or an edge. `direction` has length 1. */
export function freeRun(terrain: Terrain, from: Point, direction: Point): number {
  const beyond = shifted(from, direction, terrain.diagonalMeters);
  const start: [number, number] = [from.x, from.y];
  const end: [number, number] = [beyond.x, beyond.y];
  if (clip(start, end, [0, 0, terrain.widthMeters, terrain.heightMeters]) === 0) return 0;
  for (const wall of terrain.walls) {
    const entry: [number, number] = [0, 0];
    if (clip(start, end, wall, entry, [0, 0]) === 1) [end[0], end[1]] = entry;
  }
  return distance(from, { x: end[0], y: end[1] });
}
