import type { Example, Scoped } from '@rulewright/spec';
import type { PartyParameters } from '../parameters.js';
import type { Party } from '../shapes.js';
import type { Cell, Character, Mob, Start, Stats, Step, Store } from '../messages/index.js';

/** A cell, as `[x, y]`. */
export type Spot = [x: number, y: number];

/** A creature of an example, which takes its id and its name from the cast. */
export interface Role {
  side: 'hero' | 'enemy' | 'ally';
  fields: Omit<Mob, 'id' | 'name'> & Pick<Character, 'equipment'>;
}

/** An example in which everyone goes by name. */
export interface Script extends Scoped<PartyParameters> {
  title: string;
  shows: string[];
  /** In the order of the queue, unless `start` has initiative faces of its own. */
  cast: Record<string, Role>;
  /** With `parties`, the heroes are stored characters, and the start has no `players`. */
  store?: Store;
  start?: Partial<Start>;
  steps?: Step[];
  /**
   * Fields by subject. Steps and their log entries count from 1.
   *
   * - `encounter`, `store`, an entity or a quest: as it is at the end, or with ` after step 2`, as it
   *   was then. An entity's condition and turn resources count as its own fields, and so does what
   *   it has left of each item and ability.
   * - `start` or `step 2`: `accepted`, and `logs` as actor, action type and target.
   * - `entry 1 of step 2`: the fields of that log entry.
   */
  outcome: Record<string, Record<string, unknown>>;
}

type Traits = Partial<Omit<Role['fields'], 'stats' | 'position'>> & Partial<Stats>;

export const cell = ([x, y]: Spot): Cell => ({ x, y });

/** The player who controls a hero. */
export const playerOf = (name: string): string => `${name}-player`;

const creature =
  (side: Role['side'], ac: number, maxHp: number) =>
  (spot: Spot, traits: Traits = {}): Role => {
    const { str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10, ...more } = traits;
    const stats = { str, dex, con, int, wis, cha };
    return { side, fields: { stats, ac, hp: maxHp, maxHp, position: cell(spot), ...more } };
  };

/** AC 12, 20 HP, and no modifiers. */
export const hero = creature('hero', 12, 20);
/** AC 10, 10 HP, and no modifiers. */
export const enemy = creature('enemy', 10, 10);
/** AC 10, 10 HP, and no modifiers. */
export const ally = creature('ally', 10, 10);

const capitalized = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1);

/** Spells a script out as an input and its outcome. */
export function stage(script: Script): Example<Party> {
  const { title, shows, when, needs, assumes, cast, steps = [] } = script;
  const on = (wanted: Role['side']): Mob[] =>
    Object.entries(cast)
      .filter(([, { side }]) => side === wanted)
      .map(([id, { fields }]) => ({ id, name: capitalized(id), ...fields }));
  const heroes = on('hero').map((one): Character => ({ ...one, playerId: playerOf(one.id) }));
  const allies = on('ally');
  const store = script.store?.parties ? { characters: heroes, ...script.store } : script.store;
  const start: Start = {
    locationId: 'cellar',
    ...(!store?.characters && { players: heroes }),
    mobs: on('enemy'),
    ...(allies.length > 0 && { allies }),
    initiative: Object.fromEntries(Object.keys(cast).map((id, n) => [id, 18 - 4 * n])),
    ...script.start,
  };
  const outcome = Object.entries(script.outcome).flatMap(([subject, facts]) =>
    Object.entries(facts).map(([field, value]) => ({ subject, field, value })),
  );
  return {
    title,
    shows,
    when,
    needs,
    assumes,
    input: { ...(store && { store }), start, steps },
    outcome,
  };
}
