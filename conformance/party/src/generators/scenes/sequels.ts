import type { Dice, Referee } from '@rulewright/spec';
import type { Cell, Input, Party } from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';
import type { Offset } from './edges.js';
import { creaturesIn } from './inputs.js';
import { fixOrder, makeSickbed, moveIfFree, oriented, quicken } from './staging.js';

// Stagings for scripts in which nothing of an earlier deed or turn may be left over in a later one.

const AROUND: Offset[] = [
  [1, 0],
  [1, 1],
  [1, -1],
  [0, 1],
  [0, -1],
  [-1, 1],
  [-1, -1],
  [-1, 0],
];

/** Rooted mobs of equal strength, so far apart that whoever stands by one has a clear choice. */
export function setPosts(input: Input, dice: Dice, { parameters }: Referee<Party>): void {
  const heroes = heroesOf(input) ?? [];
  if (!heroes[0]) return;
  delete input.start.allies;
  const at = oriented(heroes[0].position, dice);
  const apart = 2 * Math.floor(parameters.closeRange) + 3;
  for (const [n, mob] of input.start.mobs.entries())
    Object.assign(mob, { position: at([n * apart, 1]), movementPerTurn: 0, ac: 14 });
  for (const [n, hero] of heroes.entries())
    Object.assign(hero, { position: at([n * apart, 2 * n]), movementPerTurn: 2 * apart, ac: 14 });
  for (const one of creaturesIn(input)) one.maxHp = one.hp;
  fixOrder(input, dice.shuffle(creaturesIn(input)));
}

/** A mob whose fellows leave it no way to the hero in its first turn: a ring, or a wall that is too wide for it. */
export function boxIn(input: Input, dice: Dice, { parameters }: Referee<Party>): void {
  const [[hero], [mover, ...blockers]] = [heroesOf(input) ?? [], input.start.mobs];
  if (!hero || !mover) return;
  delete input.start.allies;
  const at = oriented(mover.position, dice);
  for (const one of [hero, mover, ...blockers]) delete one.movementPerTurn;
  if (blockers.length < AROUND.length) mover.movementPerTurn = 1;
  for (const [n, one] of blockers.entries()) one.position = at(AROUND[n] as Offset);
  hero.position = at([1 + Math.floor(parameters.closeRange), 0]);
  fixOrder(input, [mover, hero, ...blockers]);
}

/** Rooted mobs in single file before another, for as far as that can move. The way beside them is free. */
export function lineUpInFile(input: Input, dice: Dice, { parameters }: Referee<Party>): void {
  const [[hero], [mover, ...blockers]] = [heroesOf(input) ?? [], input.start.mobs];
  if (!hero || !mover) return;
  delete input.start.allies;
  const at = oriented(mover.position, dice);
  mover.movementPerTurn = blockers.length;
  for (const [n, one] of blockers.entries())
    Object.assign(one, { position: at([n + 1, 0]), movementPerTurn: 0 });
  hero.position = at([blockers.length + Math.floor(parameters.closeRange) + dice.between(2, 5), 0]);
  fixOrder(input, [mover, hero, ...blockers]);
}

/** A slow mob before a gap between two rooted ones, so that only a straight step leads nearer to the hero. */
export function leaveAGap(input: Input, dice: Dice, { parameters }: Referee<Party>): void {
  const [[hero], [mover, ...posts]] = [heroesOf(input) ?? [], input.start.mobs];
  if (!hero || !mover) return;
  delete input.start.allies;
  const at = oriented(mover.position, dice);
  mover.movementPerTurn = 1;
  for (const [n, one] of posts.entries())
    Object.assign(one, { position: at([1, 2 * n - 1]), movementPerTurn: 0 });
  hero.position = at([Math.floor(parameters.closeRange) + dice.between(1, 4), 0]);
  fixOrder(input, [mover, hero, ...posts]);
}

/** Two heroes on the cell between an ally and a rooted mob. The ally acts after one of them, or after both. */
export function shareTheDoorway(input: Input, dice: Dice): void {
  const { start } = input;
  const [[first, second], [mob, ally]] = [heroesOf(input) ?? [], start.mobs];
  if (!first || !second || !mob || !ally) return;
  const at = oriented(first.position, dice);
  [start.mobs, start.allies] = [[mob], [ally]];
  second.position = at([0, 0]);
  Object.assign(mob, { position: at([1, 0]), movementPerTurn: 0 });
  ally.position = at([-dice.between(1, 3), 0]);
  for (const one of [first, second, ally]) delete one.movementPerTurn;
  fixOrder(input, [first, ...dice.shuffle([ally, second]), mob]);
}

/** A sickbed with a second mob beside a medic, and stock of which most is a bonus action. */
export function layOutEverything(input: Input, dice: Dice, referee: Referee<Party>): void {
  makeSickbed(input, dice, referee);
  const [medic] = (heroesOf(input) ?? []).toSorted((a, b) => b.hp - a.hp);
  const [, sparring] = input.start.mobs;
  if (!medic || !sparring) return;
  const at = oriented(medic.position, dice);
  for (const offset of AROUND) moveIfFree(input, sparring, at(offset));
  [sparring.movementPerTurn, medic.movementPerTurn] = [0, dice.pick([0, 2, 2])];
  const { inventory = [], abilities = [] } = input.store ?? {};
  for (const one of [...inventory, ...abilities]) one.metadata = { bonusAction: dice.chance(0.7) };
  for (const one of abilities)
    if (dice.chance(0.3)) Object.assign(one, { focus: true, duration: dice.between(1, 3) });
  fixOrder(input, dice.shuffle(creaturesIn(input)));
}

/** Heroes whose every item and ability hurts, and is a bonus action. Some keep their turn after both deeds. */
export function armToTheTeeth(input: Input, dice: Dice): void {
  const { store } = input;
  if (store?.inventory) store.inventory = store.inventory.filter((one) => one.effect === 'DAMAGE');
  for (const ability of store?.abilities ?? []) ability.damage ??= '2d6';
  quicken(input, dice);
  for (const hero of heroesOf(input) ?? []) hero.movementPerTurn = dice.pick([0, 1, 1]);
}

/** The cells that a careless key takes for this one: by its digits, its signs, its sum or the width of a row. */
function aliasesOf({ x, y }: Cell): Cell[] {
  return [
    { x: 10 * x + Math.floor(y / 10), y: y % 10 },
    { x: y, y: x },
    { x: -x, y },
    { x, y: -y },
    { x: x + 7, y: y - 7 },
    ...[10, 16, 20, 32, 64, 100].flatMap((width) => [
      { x: x + 1, y: y - width },
      { x: x - width, y: y + 1 },
    ]),
  ];
}

/** Rooted mobs far off, on aliases of the cell below the hero, who acts first. */
export function scatterAliases(input: Input, dice: Dice): void {
  const [[hero], { mobs }] = [heroesOf(input) ?? [], input.start];
  if (!hero) return;
  delete input.start.allies;
  delete hero.movementPerTurn;
  const cell = { x: dice.between(2, 9), y: dice.between(12, 19) };
  hero.position = { ...cell, y: cell.y - 1 };
  const aliases = new Map(aliasesOf(cell).map((one) => [`${one.x},${one.y}`, one]));
  const cells = dice.shuffle([...aliases.values()]);
  for (const [n, mob] of mobs.entries())
    Object.assign(mob, { position: cells[n], movementPerTurn: 0 });
  fixOrder(input, [hero, ...mobs]);
}
