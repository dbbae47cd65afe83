import type { Dice, Exchange, Mismatch, Referee } from '@rulewright/spec';
import type { Input, Item, Party } from '@rulewright/spec-party';
import { outcomesOf } from './outcomes.js';
import {
  act,
  arm,
  type Attack,
  attacksOf,
  creature,
  endTurn,
  HERO,
  MOB,
  strike,
  timeOut,
  yard,
} from './yard.js';

/** What takes or gives HP, beside a hero's attacks, each with the feature that it needs. */
const OTHERS = {
  fists: 'attacks',
  mob: 'ai',
  ally: 'allies',
  bomb: 'items',
  potion: 'items',
  spell: 'abilities',
  resistedSpell: 'abilities',
} as const;
export type Source = Attack | keyof typeof OTHERS;

export const sourcesOf = (referee: Referee<Party>): Source[] => [
  ...attacksOf(referee),
  ...(Object.keys(OTHERS) as (keyof typeof OTHERS)[]).filter((one) =>
    referee.features.has(OTHERS[one]),
  ),
];

/** The d20 hits under any formula. The small dice show little, and the big ones much. */
export const SURE_HIT = { d20: 18, d4: 1, d6: 2, d8: 2, d10: 8, d12: 10 };

/** One blow or one healing, for which the scene's only `1d6` is rolled. All others roll a low d20. */
export function singleBlow(source: Source, dice: Dice, referee: Referee<Party>): Input {
  const { input, hero, mob } = yard(7);
  const { start } = input;
  const rolling = (id: string): Record<string, Record<string, number>> => ({
    [MOB]: { d20: 2 },
    [id]: SURE_HIT,
  });
  if (dice.chance(0.3)) start.players?.unshift({ ...creature('bo', 0, 40, 7), playerId: 'p2' });
  const carry = (effect: Item['effect'], targetId: string): Input => ({
    store: {
      inventory: [
        { id: source, characterId: HERO, name: 'Flask', quantity: 2, effect, dice: '1d6' },
      ],
    },
    start,
    steps: [act({ type: 'USE_ITEM', itemId: source, targetId }, rolling(HERO))],
  });

  switch (source) {
    case 'melee':
    case 'ranged':
      arm(hero, source, referee);
      return { start, steps: [strike(source, rolling(HERO))] };
    case 'fists':
      return { start, steps: [strike('melee', rolling(HERO))] };
    case 'timeout':
      arm(hero, source, referee);
      return { start, steps: timeOut(referee, rolling(HERO)) };
    case 'mob':
      mob.damage = '1d6';
      return { start, steps: [endTurn(rolling(MOB))] };
    case 'ally':
      start.allies = [{ ...creature('hound', -2, 0, 7), damage: '1d6' }];
      start.initiative = { ...start.initiative, hound: 17 };
      return { start, steps: [endTurn(rolling('hound'))] };
    case 'bomb':
      return carry('DAMAGE', MOB);
    case 'potion':
      hero.hp = hero.maxHp / 2;
      return carry('HEAL', HERO);
    case 'spell':
    case 'resistedSpell': {
      const save = source === 'spell' ? undefined : 'dex';
      const bolt = {
        id: 'bolt',
        name: 'Bolt',
        primaryStat: 'int',
        range: 'Near',
        damage: '1d6',
        save,
      } as const;
      return {
        store: {
          abilities: [bolt],
          characterAbilities: [{ characterId: HERO, abilityId: bolt.id }],
        },
        start,
        steps: [act({ type: 'USE_ABILITY', abilityId: bolt.id, targetId: MOB }, rolling(HERO))],
      };
    }
  }
}

/** Twins with more dice, and with a bigger die, in place of the `1d6`. */
export function withBiggerDice(input: Input, dice: Dice): Input[] {
  const text = JSON.stringify(input);
  const bigger = text.includes('"1d6"') ? ['3d6', dice.pick(['1d10', '1d12'])] : [];
  return bigger.map((one) => JSON.parse(text.replace('"1d6"', `"${one}"`)) as Input);
}

/** All the HP that a script took or gave. */
function hpMoved(run: Exchange<Party>): number {
  const [first, last] = [0, -1].map((n) => outcomesOf(run).at(n)?.state?.entities ?? {});
  return Object.entries(last ?? {}).reduce(
    (sum, [id, { hp }]) => sum + Math.abs(hp - (first?.[id]?.hp ?? hp)),
    0,
  );
}

/**
 * Each twin has to take or give more HP than the first run.
 * @param mayTie - tells the twins that only must not take or give less
 */
export function movesMoreHp(
  [plain, ...twins]: readonly Exchange<Party>[],
  mayTie: (twin: Input) => boolean = () => false,
): Mismatch[][] {
  if (!plain) return [];
  const least = hpMoved(plain);
  return twins.map((twin, n) => {
    const [actual, ties] = [hpMoved(twin), mayTie(twin.input)];
    const expected = `${ties ? 'at least' : 'above'} ${least}`;
    const mismatch = { subject: `run ${n + 2}`, field: 'HP taken or given', expected, actual };
    return actual > least || (ties && actual === least) ? [] : [mismatch];
  });
}
