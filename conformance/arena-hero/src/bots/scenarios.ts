import type { Dice, Scenario } from '@rulewright/spec';
import type {
  Arena,
  ArenaParameters,
  Cell,
  Entity,
  Input,
  UnitType,
} from '@rulewright/spec-arena-hero';
import { cellKey, distance, newUnit, numberedId } from '@rulewright/spec-arena-hero/toolkit';

const NAMES = ['red', 'blue'];

/** Where Units stand, seen from their Core toward the enemy. */
const POSTS: Cell[] = [
  [1, 0],
  [1, -1],
  [1, 1],
  [2, 0],
  [0, -1],
  [0, 1],
];

const opposite = ([x, y]: Cell): Cell => [0 - x, 0 - y];

/** What a duel is made of. */
export interface Layout {
  /** Each side's Units, six at most. */
  armies: UnitType[][];
  /** The columns from each Core to the Beacon. */
  apart: number;
  /** Whether there are resources, in store and on the ground. */
  rich?: boolean;
}

/** Two players face each other across the Beacon, on ground that looks the same from both ends. */
export function duel({ armies, apart, rich }: Layout, dice: Dice, p: ArenaParameters): Input {
  if (armies.length !== 2 || armies.some(({ length }) => length > POSTS.length) || !(apart >= 4))
    throw new Error(`A duel has two armies of up to ${POSTS.length} Units, at least 4 apart.`);
  const home: Cell = [-apart, dice.between(-2, 2)];
  const posts = POSTS.map(([dx, dy]): Cell => [home[0] + dx, home[1] + dy]);
  const taken = new Set([home, ...posts, [0, 0] as Cell].map(cellKey));
  const scatter = (count: number, place: () => Cell): Cell[] =>
    Array.from({ length: count }, place)
      .filter(
        (cell) => distance(cell, home) > 1 && !taken.has(cellKey(cell)) && taken.add(cellKey(cell)),
      )
      .flatMap((cell) => [cell, opposite(cell)]);
  const resources = scatter(rich ? 7 : 0, () => [
    Math.min(-1, home[0] + dice.between(-2, 4)),
    home[1] + dice.between(-3, 3),
  ]);
  const obstacles = scatter(3, () => [dice.between(3 - apart, -1), dice.between(-4, 4)]);

  // Ties go to the lower id, so chance decides whose ids those are.
  const ids = dice.shuffle(Array.from({ length: 16 }, (_, n) => numberedId('a', 0, n)));
  const newId = (): string => ids.pop() as string;
  const players = NAMES.map((username) => ({
    id: newId(),
    username,
    resources: rich ? p.startingResources : 0,
  }));
  const objects = players.flatMap(({ id: owner_id }, side): Entity[] => {
    const at = (cell: Cell): Cell => (side === 0 ? cell : opposite(cell));
    const core = { id: newId(), owner_id, position: at(home), hp: p.coreHp, shield: p.shieldCap };
    const units = armies[side]?.map((type, n) =>
      newUnit(newId(), owner_id, type, at(posts[n] as Cell), p),
    );
    return [{ kind: 'CORE', ...core }, ...(units ?? [])];
  });
  const beacon = { position: [0, 0] as Cell };
  return {
    world: { tick: 1, obstacles, resources, piles: [], beacon, players, objects },
    plans: [],
  };
}

const times = (count: number, type: UnitType): UnitType[] => new Array<UnitType>(count).fill(type);

export const scenarios: Scenario<Arena>[] = [
  {
    id: 'vanguards-and-rangers',
    summary: 'Three Vanguards against three Rangers, with no economy',
    sides: ['the Vanguards', 'the Rangers'],
    turns: 50,
    tieBreak: 'worth',
    games: 240,
    setUp: (dice, p) =>
      duel({ armies: [times(3, 'VANGUARD'), times(3, 'RANGER')], apart: 6 }, dice, p),
  },
  {
    id: 'mixed-armies',
    summary: 'Four fighters a side, in any mix of Vanguards and Rangers',
    sides: NAMES,
    turns: 50,
    tieBreak: 'worth',
    games: 180,
    setUp(dice, p) {
      const army = (vanguards: number): UnitType[] => [
        ...times(vanguards, 'VANGUARD'),
        ...times(4 - vanguards, 'RANGER'),
      ];
      return duel({ armies: NAMES.map(() => army(dice.between(0, 4))), apart: 6 }, dice, p);
    },
  },
  {
    id: 'opening',
    summary: "The game's own start: a Core, a Worker and the first resources",
    sides: NAMES,
    turns: 120,
    tieBreak: 'worth',
    games: 60,
    setUp: (dice, p) => duel({ armies: [['WORKER'], ['WORKER']], apart: 8, rich: true }, dice, p),
  },
];
