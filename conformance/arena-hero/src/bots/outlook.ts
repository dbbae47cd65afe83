import type { Dice } from '@rulewright/spec';
import type {
  Cell,
  Direction,
  GameEvent,
  SeenCore,
  SeenUnit,
  View,
} from '@rulewright/spec-arena-hero';
import { cellKey, DIRECTIONS, distance, neighbour } from '@rulewright/spec-arena-hero/toolkit';

/** What a bot gets in each Tick: its player's state, as the game's server sends it. */
export interface ArenaView extends View {
  /** The Tick that its plan is for. */
  tick: number;
  /** What its player was told of the last Tick. */
  events: GameEvent[];
}

export type Seen = SeenUnit | SeenCore;

export function nearest<T>(from: Cell, all: readonly T[], cellOf: (one: T) => Cell): T | undefined {
  let [best, least] = [all[0], Infinity];
  for (const one of all) {
    const apart = distance(from, cellOf(one));
    if (apart < least) [best, least] = [one, apart];
  }
  return best;
}

/** A view, sorted into what a bot asks of it. */
export class Outlook {
  readonly core: SeenCore | undefined;
  readonly units: SeenUnit[];
  readonly enemies: Seen[];
  readonly resources: Cell[] = [];
  private readonly obstacles = new Set<string>();
  private readonly bodies = new Map<string, Seen[]>();

  constructor(readonly view: ArenaView) {
    const seen = view.objects.filter((one) => 'id' in one);
    for (const one of seen) this.bodies.set(cellKey(one.position), [...this.at(one.position), one]);
    for (const terrain of view.objects) {
      if (terrain.kind === 'RESOURCE') this.resources.push(...terrain.positions);
      if (terrain.kind === 'OBSTACLE')
        for (const cell of terrain.positions) this.obstacles.add(cellKey(cell));
    }
    this.core = seen.find((one): one is SeenCore => one.controlled && one.kind === 'CORE');
    this.units = seen.filter((one): one is SeenUnit => one.controlled && one.kind === 'UNIT');
    this.enemies = seen.filter(({ controlled }) => !controlled);
  }

  at(cell: Cell): Seen[] {
    return this.bodies.get(cellKey(cell)) ?? [];
  }

  isObstacle(cell: Cell): boolean {
    return this.obstacles.has(cellKey(cell));
  }

  /** The free neighbouring cell of the lowest cost. Now and then it is any, so that nobody stays stuck. */
  step(from: Cell, dice: Dice, costOf: (cell: Cell) => number): Direction | undefined {
    const free = dice.shuffle(DIRECTIONS).filter((one) => {
      const cell = neighbour(from, one);
      return !this.isObstacle(cell) && this.at(cell).every(({ controlled }) => controlled);
    });
    const cost = (one: Direction): number => {
      const cell = neighbour(from, one);
      return costOf(cell) + this.at(cell).length ** 2 / 2;
    };
    return dice.chance(0.06) ? free[0] : free.sort((a, b) => cost(a) - cost(b))[0];
  }

  toward(from: Cell, goal: Cell, dice: Dice): Direction | undefined {
    return this.step(from, dice, (cell) => 3 * distance(cell, goal));
  }
}
