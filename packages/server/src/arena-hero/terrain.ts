import { HashStream } from '@rulewright/engine-arena-hero';
import { groupBy } from '@rulewright/spec';
import type { Cell, World } from '@rulewright/spec-arena-hero/messages';
import type { Rules } from './rules.js';

const CHUNK = 32;
/** Walls stay inside blocks of this side, whose top and left edges are open, so no pocket forms. */
const BLOCK = 4;
/** How far from the origin an engine places a Core when there is no other. */
const FIRST_REACH = 32;

const chunkOf = ([x, y]: Cell): Cell => [Math.floor(x / CHUNK), Math.floor(y / CHUNK)];

const byChunk = (cells: readonly Cell[]): Map<string, Cell[]> =>
  groupBy(cells, (cell) => String(chunkOf(cell)));

/** The ground that a match is played on. */
export interface Terrain {
  /** The chunks that a refill tops up. */
  readonly chunks: readonly Cell[];
  /** A world with all the ground that its next Tick can touch or show. */
  under(world: World): World;
}

/** The ground of a given world. Each chunk that has a natural point at first goes on being refilled. */
export function fixedTerrain({ resources }: World): Terrain {
  const chunks = [...byChunk(resources).values()].map(([cell]) => chunkOf(cell as Cell));
  return { chunks, under: (world) => world };
}

/** A map without end. Each chunk comes from the seed, and is in the world only while somebody is near it. */
export class EndlessTerrain implements Terrain {
  chunks: Cell[] = [];
  /** The natural points of the chunks that everybody has left. */
  readonly #left = new Map<string, Cell[]>();
  /** The cells that were stood on before their chunk was there, and so have nothing on them. */
  readonly #cleared = new Set<string>();
  #walls = new Map<string, Cell[]>();

  constructor(
    private readonly seed: number,
    private readonly rules: Rules,
  ) {}

  under(world: World): World {
    const near = this.#chunksNear(world);
    if (near.size === this.#walls.size && [...near.keys()].every((key) => this.#walls.has(key)))
      return world;
    // Of several Cores that are placed in one Tick, each may be farther out than the last.
    for (const { position } of world.objects)
      if (!this.#walls.has(String(chunkOf(position)))) this.#cleared.add(String(position));
    const points = byChunk(world.resources);
    for (const key of this.#walls.keys()) this.#left.set(key, points.get(key) ?? []);
    this.#walls = new Map(
      [...near].map(([key, chunk]) => [key, this.#walls.get(key) ?? this.#wallsOf(chunk)]),
    );
    this.chunks = [...near.values()];
    const resources = [...near].flatMap(
      ([key, chunk]) => this.#left.get(key) ?? this.#pointsOf(chunk),
    );
    return { ...world, obstacles: [...this.#walls.values()].flat(), resources };
  }

  /** Those that may be seen after one more Tick, by an object or by a Core that is yet to be placed. */
  #chunksNear({ objects }: World): Map<string, Cell> {
    const p = this.rules.parameters;
    // A chunk is back for a whole refill before anyone sees it again.
    const lead = 2 + (p.finiteResources ? Math.min(p.refillPeriod, CHUNK) : 0);
    const sight = lead + this.rules.sight;
    const near = new Map<string, Cell>();
    const add = ([x, y]: Cell, reach: number): void => {
      const [[left, top], [right, bottom]] = [
        chunkOf([x - reach, y - reach]),
        chunkOf([x + reach, y + reach]),
      ];
      for (let row = top; row <= bottom; row++)
        for (let column = left; column <= right; column++)
          near.set(String([column, row]), [column, row]);
    };
    add([0, 0], FIRST_REACH + sight);
    for (const { kind, position } of objects)
      add(position, sight + (kind === 'CORE' ? p.respawnMaxDistance : 0));
    return near;
  }

  #wallsOf([x, y]: Cell): Cell[] {
    const random = new HashStream('walls', this.seed, x, y);
    const across = CHUNK / BLOCK;
    return Array.from({ length: across * across }, (_, n): Cell[] => {
      const [left, top] = [
        x * CHUNK + BLOCK * (n % across),
        y * CHUNK + BLOCK * Math.floor(n / across),
      ];
      const [length, lane, isLevel] = [
        random.below(BLOCK),
        1 + random.below(BLOCK - 1),
        random.below(2),
      ];
      return Array.from({ length }, (_, step) =>
        isLevel ? [left + 1 + step, top + lane] : [left + lane, top + 1 + step],
      );
    })
      .flat()
      .filter((cell) => !this.#cleared.has(String(cell)));
  }

  /** A chunk's first natural points: its quota where they run out, and else more near the origin. */
  #pointsOf([x, y]: Cell): Cell[] {
    const random = new HashStream('points', this.seed, x, y);
    const ring = (x < 0 ? -x - 1 : x) + (y < 0 ? -y - 1 : y);
    const count = this.rules.parameters.finiteResources
      ? Math.max(2, Math.floor(128 / (8 + ring)))
      : Math.round(10 * (1 + 256 / (256 + CHUNK * (ring + 1))));
    const taken = new Set([[0, 0] as Cell, ...(this.#walls.get(String([x, y])) ?? [])].map(String));
    const points: Cell[] = [];
    while (points.length < count) {
      const cell: Cell = [x * CHUNK + random.below(CHUNK), y * CHUNK + random.below(CHUNK)];
      if (!taken.has(String(cell)) && !this.#cleared.has(String(cell))) points.push(cell);
      taken.add(String(cell));
    }
    return points;
  }
}
