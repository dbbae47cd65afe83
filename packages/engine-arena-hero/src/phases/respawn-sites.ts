import type { ArenaParameters, Cell } from '@rulewright/spec-arena-hero/messages';
import { distance } from '../state/cells.js';
import { Grid } from '../state/grid.js';
import type { HashStream } from '../state/hash-stream.js';

/** How far from the origin the first Core of an empty world may be. */
const firstCoreReach = 32;

/** Finds cells at the right distance from the nearest Core, for all the respawns of one Tick. */
export class RespawnSites {
  readonly #min: number;
  readonly #max: number;
  /** Cores by square block, wide enough that only nine blocks can hold one that is too near. */
  readonly #blocks: Grid<Cell[]>;
  /** The Cores whose rings may still hold a site. */
  readonly #anchors: Cell[] = [];
  #lastTooNear: Cell | undefined;
  #empty = true;

  constructor(parameters: ArenaParameters, players: number) {
    this.#blocks = new Grid(players);
    this.#min = Math.max(1, parameters.respawnMinDistance);
    this.#max = parameters.respawnMaxDistance;
  }

  /** Takes note of a living Core. */
  addCore(cell: Cell): void {
    this.#blocks.open(this.#blockOf(cell), () => []).push(cell);
    this.#anchors.push(cell);
    this.#empty = false;
  }

  /** A cell at the right distance that `isLegal` accepts. It fails only if there is none. */
  find(random: HashStream, isLegal: (cell: Cell) => boolean): Cell | undefined {
    if (this.#empty) return searchRing([0, 0], 1, firstCoreReach, random, isLegal);
    const isSite = (cell: Cell): boolean => !this.#isTooNear(cell) && isLegal(cell);
    while (this.#anchors.length > 0) {
      const index = random.below(this.#anchors.length);
      const anchor = this.#anchors[index];
      const site = anchor && searchRing(anchor, this.#min, this.#max, random, isSite);
      if (site !== undefined) return site;
      // New Cores only take sites away, so no ring has to be searched in vain twice.
      this.#anchors.copyWithin(index, -1).pop();
    }
    return undefined;
  }

  #isTooNear(cell: Cell): boolean {
    // A search walks from neighbour to neighbour, and mostly fails on the same Core as last time.
    if (this.#lastTooNear && distance(cell, this.#lastTooNear) < this.#min) return true;
    const [x, y] = this.#blockOf(cell);
    for (let dx = -1; dx <= 1; dx++) {
      for (let dy = -1; dy <= 1; dy++) {
        const cores = this.#blocks.get(x + dx, y + dy);
        this.#lastTooNear = cores?.find((core) => distance(cell, core) < this.#min);
        if (this.#lastTooNear !== undefined) return true;
      }
    }
    return false;
  }

  #blockOf([x, y]: Cell): Cell {
    return [Math.floor(x / this.#min), Math.floor(y / this.#min)];
  }
}

/** Tries every cell at a distance from `min` to `max`, starting from a random one. */
function searchRing(
  centre: Cell,
  min: number,
  max: number,
  random: HashStream,
  accepts: (cell: Cell) => boolean,
): Cell | undefined {
  const width = max - min + 1;
  const firstRadius = random.below(width);
  for (let lap = 0; lap < width; lap++) {
    const radius = min + ((firstRadius + lap) % width);
    const length = 4 * radius;
    const first = random.below(length);
    for (let step = 0; step < length; step++) {
      const cell = onDiamond(centre, radius, (first + step) % length);
      if (accepts(cell)) return cell;
    }
  }
  return undefined;
}

/** One of the `4 × radius` cells at exactly that distance, counted around the centre. */
function onDiamond([x, y]: Cell, radius: number, index: number): Cell {
  const dx = Math.abs(index - 2 * radius) - radius;
  const dy = radius - Math.abs(dx);
  return [x + dx, index < 2 * radius ? y + dy : y - dy];
}
