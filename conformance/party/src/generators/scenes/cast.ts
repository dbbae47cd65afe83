import type { Dice, Referee } from '@rulewright/spec';
import {
  type Ability,
  type Cell,
  type Character,
  type Equipment,
  type Item,
  type Mob,
  type Party,
  rules,
  type Stats,
} from '@rulewright/spec-party';

const DICE = ['1d4', '1d6', '1d8', '1d10', '1d12', '2d4', '2d6', '3d4', '2d10', '5d4'];
const STATS = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;

export const titled = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1);

/** Makes creatures and their belongings, within an engine's claims. */
export class Casting {
  /** A score that many in the cast have, so that what one shows of its modifier binds the others. */
  private readonly common: number;

  constructor(
    readonly dice: Dice,
    readonly referee: Referee<Party>,
  ) {
    this.common = dice.pick([2, 4, 4, 8, 14, 18, 18]);
  }

  has(feature: string): boolean {
    return this.referee.features.has(feature);
  }

  /** An engine with modifiers of its own gets even scores from 2 to 18, and often a 10. */
  stats(): Stats {
    const { dice } = this;
    const ruled = this.referee.applies(rules.modifier);
    const score = (): number => {
      if (!ruled) return dice.chance(0.8) ? 2 * dice.between(4, 8) : 2 * dice.between(1, 9);
      return dice.chance(0.8) ? dice.between(7, 17) : dice.pick([1, 2, 3, 5, 18, 19, 20, 20]);
    };
    const telling = (): number =>
      ruled || dice.chance(0.1)
        ? score()
        : dice.pick([10, 10, this.common, this.common, this.common]);
    return {
      str: score(),
      dex: score(),
      con: telling(),
      int: telling(),
      wis: score(),
      cha: score(),
    };
  }

  private creature(id: string, position: Cell, hp: number): Mob {
    const { dice } = this;
    return {
      id,
      name: titled(id),
      stats: this.stats(),
      ac: dice.chance(0.9) ? dice.between(8, 15) : dice.pick([0, 1, 2, 19, 23]),
      hp,
      maxHp: hp + dice.pick([0, 0, 1, 3, 12, 40]),
      position,
      ...(dice.chance(0.35) && { movementPerTurn: dice.pick([0, 1, 2, 3, 4, 5, 7, 8, 13]) }),
    };
  }

  mob(id: string, position: Cell, hp: number): Mob {
    const { dice } = this;
    return {
      ...this.creature(id, position, hp),
      ...(dice.chance(0.5) && { damage: dice.pick(DICE) }),
      ...(dice.chance(0.2) && { xpReward: dice.between(1, 50) }),
    };
  }

  hero(id: string, playerId: string, position: Cell, hp: number): Character {
    const equipment = this.equipment();
    return { ...this.creature(id, position, hp), playerId, ...(equipment && { equipment }) };
  }

  private equipment(): Equipment | undefined {
    const { dice } = this;
    const geared = this.has('equipment') && dice.chance(0.6);
    const bow = this.has('ranged') &&
      dice.chance(0.75) && {
        rangedWeapon: { name: 'Bow', damage: geared ? dice.pick(DICE) : '1d6' },
      };
    if (!geared) return bow || undefined;
    const sometimes = (part: Equipment): Equipment => (dice.chance(0.5) ? part : {});
    return {
      ...bow,
      ...sometimes({ meleeWeapon: { name: 'Sword', damage: dice.pick(DICE) } }),
      ...sometimes({ armor: 'Mail', acBase: dice.between(9, 16) }),
      ...sometimes({ shield: 'Buckler', acBonus: dice.between(1, 3) }),
      ...sometimes({ attackBonus: dice.pick([-1, 1, 2, 3]) }),
      ...sometimes({ damageBonus: dice.pick([-2, 1, 2, 3]) }),
    };
  }

  item(characterId: string, effect: Item['effect']): Item {
    const { dice } = this;
    const name = { HEAL: 'potion', REVIVE: 'salts', DAMAGE: 'bomb', HAZARD: 'oil' }[effect];
    return {
      id: `${name}-${characterId}`,
      characterId,
      name: titled(name),
      quantity: dice.pick([0, 1, 1, 1, 2, 2, 5, 10, 100]),
      effect,
      ...(effect !== 'HAZARD' && { dice: dice.pick(DICE) }),
      ...this.marks(),
    };
  }

  ability(id: string): Ability {
    const { dice } = this;
    const hurts = dice.chance(0.7);
    return {
      id,
      name: titled(id),
      primaryStat: dice.pick(STATS),
      range: dice.pick(['Close', 'Near', 'Far']),
      ...(hurts && { damage: dice.pick(DICE) }),
      ...(hurts && dice.chance(0.15) && { save: dice.pick(STATS) }),
      ...(!hurts && dice.chance(0.5) && { focus: true, duration: dice.between(1, 3) }),
      ...(dice.chance(0.7) && { charges: dice.pick([1, 2, 2, 3, 3, 10]) }),
      ...(dice.chance(0.2) && { usage: 'At will', mechanics: 'As told' }),
      ...this.marks(),
    };
  }

  private marks(): Pick<Item, 'metadata'> {
    const bonusAction = this.dice.pick([undefined, undefined, false, true, true]);
    return bonusAction === undefined ? {} : { metadata: { bonusAction } };
  }
}
