import type { Dice, Exchange, Law, Mismatch, Referee } from '@rulewright/spec';
import type { Equipment, Input, Party } from '@rulewright/spec-party';
import { fellThrough, lateBlow } from './late-blows.js';
import { findingOf } from './outcomes.js';
import { movesMoreHp, singleBlow, withBiggerDice } from './single-blows.js';
import {
  blowsOf,
  FACES,
  hasEveryFace,
  hitsMore,
  inOrderOfFaces,
  straddles,
  sweep,
} from './sweeps.js';
import { act, attacksOf, endTurn, fromTheStore, HERO, MOB, twinOf, whole } from './yard.js';

const BETTER = 5;

const isSweep = ({ steps }: Input): boolean => steps.length >= FACES.length;

export const gear: Law<Party> = {
  id: 'law.gear',
  title: 'Gear counts',
  text: () =>
    `Gear counts, under any formula, in a timeout too, and whatever came before. ${BETTER} more \`attackBonus\` hits more ` +
    `often, and ${BETTER} more \`acBase\` or \`acBonus\` is hit less often. ${BETTER} more ` +
    "`damageBonus` hurts more, and so do more dice, or a far bigger one, on the attack's own weapon.",
  needs: ['equipment'],
  weight: 2,
  inputs: whole(scene),
  related(input, dice) {
    const better = (change: (gear: Equipment, ac: number) => Equipment): Input =>
      twinOf(input, (hero) => {
        hero.equipment = { ...hero.equipment, ...change(hero.equipment ?? {}, hero.ac) };
      });
    if (!isSweep(input)) {
      const hurting = better(({ damageBonus = 0 }) => ({ damageBonus: damageBonus + BETTER }));
      return [hurting, ...withBiggerDice(input, dice)];
    }
    return [
      better((_, ac) => ({ armor: 'Plate', acBase: ac + BETTER })),
      better(({ acBonus = 0, attackBonus = 0 }) => ({
        shield: 'Tower shield',
        acBonus: acBonus + BETTER,
        attackBonus: attackBonus + BETTER,
      })),
    ];
  },
  check(runs) {
    const [plain, armored, shielded] = runs;
    if (!plain || !armored || !shielded) return 'idle';
    if (runs.some(fellThrough)) return 'idle';
    if (!isSweep(plain.input)) return findingOf(movesMoreHp(runs));
    const compare = (what: string, actor: string, twin: Exchange<Party>): Mismatch[][] => {
      const [before, after] = [blowsOf(plain, actor), blowsOf(twin, actor)];
      if (!straddles(before) || !hasEveryFace(after)) return [];
      const [easier, harder] = actor === MOB ? [before, after] : [after, before];
      return [inOrderOfFaces(after), hitsMore(what, easier, harder)];
    };
    return findingOf([
      ...compare('without and with the armor', MOB, armored),
      ...compare('without and with the shield', MOB, shielded),
      ...compare('with and without the attack bonus', HERO, shielded),
    ]);
  },
};

/** A sweep or a single blow, by a hero who may come from the store, and may have other gear already. So may a second hero. */
function scene(dice: Dice, referee: Referee<Party>): Input {
  const input = dice.chance(0.25)
    ? sweep(dice.between(10, 14), dice, referee)
    : (dice.chance(0.3) && lateBlow(dice, referee)) ||
      singleBlow(dice.pick(attacksOf(referee)), dice, referee);
  // Armor still counts once a dodge has come and gone. The blows in between have no given faces, and are not compared.
  if (isSweep(input) && dice.chance(0.4))
    input.steps.unshift(act({ type: 'DODGE_DEFEND' }), endTurn(), endTurn());
  const other = input.start.players?.find(({ id }) => id !== HERO);
  if (other && dice.chance(0.7)) {
    other.equipment = { meleeWeapon: { name: 'Club', damage: '1d4' }, damageBonus: 1 };
    if (dice.chance(0.4)) input.start.players?.reverse();
  }
  const timed = input.steps.some(({ op }) => op === 'watchdog');
  const sometimes = (part: Equipment): Equipment => (dice.chance(0.5) ? part : {});
  const isStored = referee.features.has('roster') && dice.chance(0.35);
  return twinOf(isStored ? fromTheStore(input) : input, (hero) => {
    hero.equipment = {
      ...sometimes({ meleeWeapon: { name: 'Axe', damage: '1d8' } }),
      // A timeout may use either weapon.
      ...(referee.features.has('ranged') &&
        !timed &&
        sometimes({ rangedWeapon: { name: 'Sling', damage: '1d8' } })),
      ...sometimes({ armor: 'Mail', acBase: hero.ac }),
      ...sometimes({ shield: 'Buckler', acBonus: 1 }),
      ...sometimes({ attackBonus: 1, damageBonus: 1 }),
      ...hero.equipment,
    };
  });
}
