import type { Dice, Referee } from '@rulewright/spec';
import {
  type Cell,
  type Character,
  type Input,
  type Item,
  type Party,
  rules,
  type Store,
} from '@rulewright/spec-party';
import { sameCell } from '@rulewright/spec-party/toolkit';
import { Casting } from './cast.js';

type Span = readonly [least: number, most: number];

/** What kind of encounter to set up. */
export interface Shape {
  heroes: Span;
  mobs: Span;
  /** How far from the first hero the others may stand. */
  spread: readonly number[];
  /** The HP to draw from. Without `knockout`, heroes have more than any script takes. */
  heroHp: readonly number[];
  mobHp: readonly number[];
  /** The chance that a hero has each kind of item and each ability. */
  stock: number;
  /** The chance that the heroes come from the store, where they can. */
  stored?: number;
}

/** Some ids sort as numbers, and so change their place among the keys of an object. */
const IDS = {
  heroes: ['ada', 'bram', 'cleo', 'zed', '7', 'ada2'],
  mobs: ['rat', 'bat', 'wolf', 'imp', 'adder', '12', 'rat2'],
  allies: ['hound', 'squire'],
  players: ['p1', 'p2', 'p3', 'p10', 'p11'],
};
const ABILITIES = 'bolt smite ward hex flare frost gust bolt2 roar snare volley'.split(' ');
/** How many more rows of one item a hero may have. */
const EXTRA_ROWS = [1, 1, 1, 1, 1, 1, 2, 11];
const ORIGINS = [0, 0, 0, -3, -3, 10, -100, 1000, 2 ** 31, -(2 ** 40)];
const CLOCKS = [undefined, 0, 1000, 1_700_000_000_000];
const TIMEOUTS = [2, 777, 1000, 5000, 45_000, 3_600_000];
export const UNBEATABLE = 5000;

/** An encounter with no steps yet. */
export function setUp(shape: Shape, dice: Dice, referee: Referee<Party>): Input {
  const cast = new Casting(dice, referee);
  // A spread assumes that melee reaches one cell, so it is scaled to the edition.
  const place = placing(dice, dice.pick(shape.spread) * Math.floor(referee.parameters.closeRange));
  const some = (ids: string[], [least, most]: Span): string[] => {
    const count = dice.between(least, most);
    const more = Array.from({ length: count - ids.length }, (_, n) => `${ids[0]}-${n + 1}`);
    return dice.shuffle([...ids, ...more]).slice(0, count);
  };
  const playerIds = some(IDS.players, [shape.heroes[1], shape.heroes[1]]);

  const heroes: Character[] = [];
  for (const [n, id] of some(IDS.heroes, shape.heroes).entries()) {
    const hp = cast.has('knockout') ? dice.pick(shape.heroHp) : UNBEATABLE;
    const shared = cast.has('movement') && dice.chance(0.12) ? dice.pickAny(heroes) : undefined;
    heroes.push(cast.hero(id, playerIds[n] ?? id, shared?.position ?? place(), hp));
  }
  const allyIds =
    cast.has('allies') && dice.chance(0.25)
      ? some(IDS.allies, [1, Math.max(2, shape.mobs[0])])
      : [];
  const allies = allyIds.map((id) => cast.mob(id, place(), dice.pick(shape.mobHp)));
  const mobs = some(IDS.mobs, shape.mobs).map((id) =>
    cast.mob(id, place(), dice.pick(shape.mobHp)),
  );
  if (dice.chance(0.2)) for (const mob of mobs) mob.name = 'Rat';

  const everyone = [...heroes, ...allies, ...mobs];
  const level = dice.chance(0.15);
  if (level) for (const { stats } of everyone) stats.dex = 10;
  const face = (): number => (level ? dice.between(9, 11) : dice.between(1, 20));
  const now = cast.has('timeout') ? dice.pick(CLOCKS) : undefined;
  const input: Input = {
    store: stockOf(cast, heroes, shape.stock),
    start: {
      locationId: dice.pick(['cellar', 'crypt']),
      players: heroes,
      mobs,
      ...(allies.length > 0 && { allies }),
      ...(now !== undefined && { now }),
      ...(cast.has('timeout') && dice.chance(0.5) && { defaultTurnTimeoutMs: dice.pick(TIMEOUTS) }),
      initiative: Object.fromEntries(everyone.map(({ id }) => [id, face()])),
    },
    steps: [],
  };
  enrol(input, cast, heroes, place, shape.stored ?? 0.4);
  return input;
}

/** Hands out free cells about one place. */
function placing(dice: Dice, spread: number): () => Cell {
  const centre = { x: dice.pick(ORIGINS), y: dice.pick(ORIGINS) };
  const taken: Cell[] = [];
  return () => {
    for (let tries = 0; ; tries++) {
      const reach = taken.length === 0 ? 0 : spread + Math.floor(tries / 10);
      const [dx, dy] = [dice.between(-reach, reach), dice.between(-reach, reach)];
      // Without `rulings`, heroes move only along rows and columns, so many targets are put there.
      const axis = dice.between(0, 4);
      const cell = { x: centre.x + (axis === 0 ? 0 : dx), y: centre.y + (axis === 1 ? 0 : dy) };
      if (taken.some((one) => sameCell(one, cell))) continue;
      taken.push(cell);
      return cell;
    }
  };
}

function stockOf(cast: Casting, heroes: Character[], chance: number): Store {
  const { dice } = cast;
  const owners = [...heroes.map(({ id }) => id), ...(dice.chance(0.2) ? ['absent'] : [])];
  const store: Store = {};
  if (cast.has('items') && chance > 0) {
    const kinds: Item['effect'][] = ['HEAL', 'DAMAGE', 'HAZARD'];
    if (cast.has('knockout')) kinds.push('REVIVE');
    const rows = owners.flatMap((id) =>
      kinds.filter(() => dice.chance(chance)).map((kind) => cast.item(id, kind)),
    );
    const twin = dice.chance(0.2) ? dice.pickAny(rows) : undefined;
    const twins = Array.from({ length: twin ? dice.pick(EXTRA_ROWS) : 0 }, (_, n) => ({
      ...(twin as Item),
      id: `more${n + 1}-${twin?.id}`,
    }));
    store.inventory = dice.shuffle([...rows, ...twins]);
  }
  if (cast.has('abilities') && chance > 0) {
    const abilities = ABILITIES.slice(0, dice.chance(0.03) ? undefined : dice.between(1, 3)).map(
      (id) => cast.ability(id),
    );
    store.abilities = abilities;
    store.characterAbilities = owners.flatMap((characterId) =>
      abilities
        .filter(() => dice.chance(chance))
        .map(({ id, charges }) => ({
          characterId,
          abilityId: id,
          ...(charges !== undefined && {
            chargesRemaining: dice.pick([0, 1, 1, charges, charges]),
          }),
        })),
    );
    // Items and abilities are rows of two tables, so they may have the same id.
    const item = dice.chance(0.2) && dice.pickAny(store.inventory ?? []);
    if (item) item.id = dice.pick(abilities).id;
  }
  return store;
}

/** Moves the roster into the store, beside a party and a quest that have no part in it. */
function enrol(
  input: Input,
  cast: Casting,
  heroes: Character[],
  place: () => Cell,
  chance: number,
): void {
  const { dice, referee } = cast;
  const { start } = input;
  const stored = cast.has('roster') && dice.chance(chance);
  const quest = cast.has('quests') && dice.chance(0.3);
  if (!stored && !quest) return;
  const absent = cast.hero('absent', 'p9', place(), UNBEATABLE);
  const overridden = stored && dice.chance(0.25);
  input.store = {
    ...input.store,
    characters: dice.shuffle([...heroes, absent]),
    parties: dice.shuffle([
      { id: 'band', characterIds: overridden ? [absent.id] : heroes.map(({ id }) => id) },
      { id: 'rivals', characterIds: [absent.id] },
    ]),
    quests: dice.shuffle([
      { id: 'errand', partyId: 'band' },
      { id: 'hunt', partyId: 'rivals' },
    ]),
  };
  if (quest || dice.chance(0.5)) start.questId = 'errand';
  else start.partyId = 'band';
  if (stored && start.questId && dice.chance(0.4)) {
    start.partyId = referee.applies(rules.questFirst) && dice.chance(0.7) ? 'rivals' : 'band';
  }
  if (stored && !overridden) delete start.players;
}
