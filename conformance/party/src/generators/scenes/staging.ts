import type { Dice, Referee } from '@rulewright/spec';
import { type Cell, type Input, type Mob, type Party, rules } from '@rulewright/spec-party';
import { heroesOf, ITEM_RANGES, sameCell } from '@rulewright/spec-party/toolkit';
import { edgesOf, justBeyond, justWithin, type Offset } from './edges.js';
import { creaturesIn } from './inputs.js';
import { UNBEATABLE } from './setup.js';

export function moveIfFree(input: Input, creature: { position: Cell }, cell: Cell): void {
  if (!creaturesIn(input).some(({ position }) => sameCell(position, cell)))
    creature.position = cell;
}

/** Gives the cells at offsets from an origin, all turned and mirrored in one way. */
export function oriented({ x, y }: Cell, dice: Dice): (offset: Offset) => Cell {
  const [signX, signY, swapped] = [dice.pick([1, -1]), dice.pick([1, -1]), dice.chance(0.5)];
  return ([a, b]) => ({ x: x + signX * (swapped ? b : a), y: y + signY * (swapped ? a : b) });
}

/** Roots everyone to the spot, each at one of these offsets from the first hero. */
export function encircle(input: Input, dice: Dice, offsets: Offset[]): void {
  const [first, ...friends] = heroesOf(input) ?? [];
  if (!first) return;
  for (const one of [first, ...friends, ...input.start.mobs]) one.movementPerTurn = 0;
  for (const one of [...friends, ...input.start.mobs]) {
    moveIfFree(input, one, oriented(first.position, dice)(dice.pick(offsets)));
  }
}

/** Roots the mobs about one range of the first hero: just beyond it, just within it, and on a slant. */
export function lineUp(
  input: Input,
  dice: Dice,
  reach: number,
  { parameters }: Referee<Party>,
): void {
  const slants = edgesOf(parameters).filter((edge) => Math.abs(Math.hypot(...edge) - reach) <= 1.5);
  delete input.start.allies;
  encircle(input, dice, slants);
  const [hero] = heroesOf(input) ?? [];
  for (const [n, offset] of [justBeyond(reach), justWithin(reach)].entries()) {
    const mob = input.start.mobs[n];
    if (hero && mob) moveIfFree(input, mob, oriented(hero.position, dice)(offset));
  }
}

/** Makes the order of turns the same under any formula, so that a long plan keeps up with an engine. */
export function fixOrder(input: Input, order: Mob[]): void {
  const gap = Math.floor(19 / order.length);
  for (const { stats } of order) Object.assign(stats, { dex: 10, wis: 10 });
  input.start.initiative = Object.fromEntries(order.map(({ id }, n) => [id, 20 - n * gap]));
}

/** Gives the heroes enough of everything to use it turn after turn. */
export function stockUp({ store }: Input, dice: Dice): void {
  for (const row of store?.inventory ?? []) row.quantity = dice.pick([3, 4, 7, 12, 40]);
  for (const ability of store?.abilities ?? []) {
    if (ability.charges === undefined) continue;
    ability.charges = dice.pick([3, 5, 12]);
    const rows = store?.characterAbilities?.filter(({ abilityId }) => abilityId === ability.id);
    for (const row of rows ?? []) row.chargesRemaining = ability.charges;
  }
}

/** Roots the heroes, and makes all that they have a bonus action, so that two deeds use up a turn. */
export function quicken(input: Input, dice: Dice): void {
  const { inventory = [], abilities = [] } = input.store ?? {};
  for (const one of [...inventory, ...abilities]) one.metadata = { bonusAction: true };
  for (const hero of heroesOf(input) ?? []) hero.movementPerTurn = 0;
  delete input.start.allies;
  fixOrder(input, dice.shuffle(creaturesIn(input)));
  stockUp(input, dice);
}

/** Puts the mobs in one line before the first hero, who acts first. */
export function queueUp(input: Input, dice: Dice): void {
  const [[hero], { mobs }] = [heroesOf(input) ?? [], input.start];
  if (!hero) return;
  delete input.start.allies;
  const at = oriented(hero.position, dice);
  for (const [n, mob] of dice.shuffle(mobs).entries()) mob.position = at([n + 1, 0]);
  for (const one of [hero, ...mobs]) delete one.movementPerTurn;
  fixOrder(input, [hero, ...mobs]);
}

/** Puts rooted mobs in the way from the first mob to the first hero: one, or a short wall. */
export function barTheWay(input: Input, dice: Dice): void {
  const [[hero], [mover, ...blockers]] = [heroesOf(input) ?? [], input.start.mobs];
  if (!hero || !mover) return;
  delete input.start.allies;
  const at = oriented(hero.position, dice);
  const far = dice.pick([2, 3, 3, 4, 5, 6, 9, 14]);
  const aside = dice.pick([0, 0, far, dice.between(0, far)]);
  const along = dice.pick([1, far - 1, far - 1, dice.between(1, far - 1)]);
  const across = Math.round((along * aside) / far);
  mover.position = at([far, aside]);
  if (dice.chance(0.5)) delete mover.movementPerTurn;
  for (const [n, blocker] of blockers.entries()) {
    blocker.position = at([along, across + ([0, 1, -1][n] ?? n)]);
    blocker.movementPerTurn = 0;
  }
  input.start.mobs = dice.shuffle(input.start.mobs);
}

/** A hero and a mob, of whom one can just reach the other by straight steps, or just cannot. */
export function setJustInReach(input: Input, dice: Dice, { parameters }: Referee<Party>): void {
  const [[hero], [mob]] = [heroesOf(input) ?? [], input.start.mobs];
  if (!hero || !mob) return;
  delete input.start.allies;
  const [mover, rooted] = dice.chance(0.5) ? [hero, mob] : [mob, hero];
  rooted.movementPerTurn = 0;
  if (dice.chance(0.25)) mover.movementPerTurn = dice.pick([1, 1, 2]);
  const movement = mover.movementPerTurn ?? parameters.defaultMoveBudget;
  const far = movement + Math.floor(parameters.closeRange) + dice.pick([0, 0, 0, 1, 1]);
  const aside = dice.pick([0, 0, dice.between(0, far)]);
  mob.position = oriented(hero.position, dice)([far - aside, aside]);
}

/** A mob, a timed-out hero or an ally, and many hostiles of whom just one is clearly nearer, or far weaker. */
export function offerChoice(input: Input, dice: Dice, referee: Referee<Party>): void {
  const [heroes, mobs] = [heroesOf(input) ?? [], input.start.mobs];
  const hasAlly = referee.features.has('allies') && mobs.length > 2 && dice.chance(0.4);
  const allies = hasAlly ? mobs.splice(0, 1) : [];
  const [[mover], hostiles] = heroes.length > 1 ? [mobs, heroes] : [[...allies, ...heroes], mobs];
  if (!mover) return;
  if (hasAlly) input.start.allies = allies;
  else delete input.start.allies;
  const at = oriented(mover.position, dice);
  const [best, ...rest] = dice.shuffle<Mob>(hostiles);
  const mortal = hostiles === mobs || referee.applies(rules.knocked);
  const [near, weak] = [dice.pick([1, 1, 2, 4]), mortal && dice.chance(0.5)];
  const far = near + (weak ? 0 : dice.between(2, 4));
  for (const one of hostiles) one.hp = one.maxHp = mortal ? 60 : UNBEATABLE;
  for (const one of hostiles === mobs ? mobs : []) one.movementPerTurn = 0;
  for (const [n, one] of rest.entries()) one.position = at([far + Math.floor(n / 2), n % 2]);
  if (best) best.position = at([-near, 0]);
  if (best && weak) best.hp = dice.pick([1, 3, 3, 12]);
  delete mover.movementPerTurn;
  const onlookers = hasAlly ? heroes : [];
  for (const one of onlookers) one.position = at([0, 4 * far]);
  fixOrder(input, [mover, ...onlookers, ...dice.shuffle<Mob>(hostiles)]);
}

/** Two heroes at death's door beside a rooted mob. The one who acts first can heal itself fully. */
export function offerCure(input: Input, dice: Dice): void {
  const [[first, second], [mob]] = [heroesOf(input) ?? [], input.start.mobs];
  if (!first || !second || !mob) return;
  delete input.start.allies;
  const at = oriented(mob.position, dice);
  Object.assign(first, { hp: 1, maxHp: 10, position: at([1, 0]) });
  Object.assign(second, { hp: 2, maxHp: 15, position: at([-1, 0]) });
  mob.movementPerTurn = 0;
  const potion = {
    id: 'elixir',
    name: 'Elixir',
    effect: 'HEAL',
    dice: '9d4',
    quantity: 1,
  } as const;
  input.store = { ...input.store, inventory: [{ ...potion, characterId: first.id }] };
  fixOrder(input, [first, mob, second]);
}

/** A rooted mob, one or two heroes who fall at each of its hits, and medics out of its reach. */
export function makeSickbed(input: Input, dice: Dice, referee: Referee<Party>): void {
  const [heroes, [mob]] = [dice.shuffle(heroesOf(input) ?? []), input.start.mobs];
  if (!mob) return;
  delete input.start.allies;
  const at = oriented(mob.position, dice);
  const reach = Math.floor(referee.parameters.closeRange);
  const patients = heroes.length > 2 ? dice.between(1, 2) : 1;
  Object.assign(mob, { movementPerTurn: 0, damage: '3d4' });
  mob.stats.str = 14;
  // Heroes share a cell only with an engine that has the rules for that.
  const row = (n: number): number =>
    referee.features.has('movement') ? dice.between(0, 1) : n % 2;
  for (const [n, hero] of heroes.entries()) {
    const frail = n < patients;
    hero.position = frail ? at([1, row(n)]) : at([1 + reach, row(n)]);
    hero.movementPerTurn = 0;
    if (!frail || !referee.applies(rules.knocked)) continue;
    Object.assign(hero, { hp: 1, maxHp: dice.pick([1, 2, 3]), ac: 8 });
  }
  fixOrder(input, dice.shuffle([...heroes, mob]));
  stockUp(input, dice);
}

/** A hurt or fallen hero beside a mob, and others with one kind of item, at the edge of its range. */
export function scatterMedics(input: Input, dice: Dice, referee: Referee<Party>): void {
  const [[patient, ...medics], [mob]] = [heroesOf(input) ?? [], input.start.mobs];
  if (!patient || !mob) return;
  delete input.start.allies;
  const { closeRange, farRange } = referee.parameters;
  const falls = referee.applies(rules.knocked) && dice.chance(0.5);
  const kind = falls ? 'REVIVE' : dice.pick(['HEAL', 'HEAL', 'DAMAGE', 'HAZARD'] as const);
  const reach = referee.applies(ITEM_RANGES[kind]) ? referee.decide(ITEM_RANGES[kind]) : undefined;
  const edges = dice.shuffle([justWithin(reach ?? closeRange), justBeyond(reach ?? farRange)]);
  if (input.store)
    input.store.inventory = input.store.inventory?.filter(({ effect }) => effect === kind);
  const at = oriented(patient.position, dice);
  for (const [n, medic] of medics.entries()) medic.position = at([-3 - n, 0]);
  mob.position = at([-1, 0]);
  for (const one of [mob, patient, ...medics]) one.movementPerTurn = 0;
  for (const one of [patient, ...medics]) one.maxHp = one.hp + 30;
  // What is thrown is aimed at the mob, one cell behind the first hero.
  const behind = Number(kind === 'DAMAGE' || kind === 'HAZARD');
  for (const [n, [across, down]] of edges.entries()) {
    if (medics[n]) moveIfFree(input, medics[n], at([across - behind, down]));
  }
  if (falls) Object.assign(patient, { hp: 1, ac: 2 });
  fixOrder(input, [mob, ...medics, patient]);
  stockUp(input, dice);
}

/** Spoils a start, so that it may have to be refused. */
export function spoil(input: Input, dice: Dice, referee: Referee<Party>): void {
  const { start } = input;
  if (!start.players && referee.applies(rules.knownRoster) && dice.chance(0.5)) {
    // An unknown quest may come with a party that could be played.
    const roster = start.questId === undefined && dice.chance(0.6) ? 'partyId' : 'questId';
    start[roster] = 'unknown';
  } else if (referee.features.has('movement') && dice.chance(0.4)) {
    const mob = dice.pick([...start.mobs, ...(start.allies ?? [])]);
    mob.position = dice.pick(creaturesIn(input).filter((one) => one !== mob)).position;
  }
}
