/**
 * A whole number within ±(2^53 - 1).
 * @asType integer
 * @minimum -9007199254740991
 * @maximum 9007199254740991
 */
export type Integer = number;

/**
 * A UUID in lower case, with hyphens. UUIDs are ordered as strings.
 * @pattern ^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$
 */
export type Uuid = string;

/** `[x, y]`. x grows rightward and y grows downward. */
export type Cell = [Integer, Integer];

/** `UP` is `[0, -1]`, `DOWN` is `[0, 1]`, `LEFT` is `[-1, 0]` and `RIGHT` is `[1, 0]`. */
export type Direction = 'UP' | 'DOWN' | 'LEFT' | 'RIGHT';

/** The three kinds of Unit. */
export type UnitType = 'WORKER' | 'VANGUARD' | 'RANGER';

/** A player's base. A player has at most one. */
export interface Core {
  /** Tells it from the other kinds of object. */
  kind: 'CORE';
  /** Its id, which it keeps for life. */
  id: Uuid;
  /** The id of its player. */
  owner_id: Uuid;
  /** Its cell. */
  position: Cell;
  /** Its hit points. */
  hp: Integer;
  /** The damage that it absorbs before it loses HP. */
  shield: Integer;
  /** Only while migrating. */
  move_direction?: Direction;
  /** Only while migrating: the Ticks that the migration has taken so far. */
  move_progress?: Integer;
}

/** A Worker, Vanguard or Ranger. */
export interface Unit {
  /** Tells it from the other kinds of object. */
  kind: 'UNIT';
  /** Its id, which it keeps for life. */
  id: Uuid;
  /** The id of its player. */
  owner_id: Uuid;
  /** Its cell. */
  position: Cell;
  /** Its hit points. */
  hp: Integer;
  /** Its type. */
  unit_type: UnitType;
  /** On Workers only. */
  cargo?: Integer;
}

/**
 * Anything that takes a slot on a cell.
 * @discriminator kind
 */
export type Entity = Core | Unit;

/** An account in the world. Every other player is an enemy. */
export interface Player {
  /** The player's id. */
  id: Uuid;
  /** The player's public name. */
  username: string;
  /** The inventory of the player's Core. */
  resources: Integer;
  /** Only while the player has no Core: the Tick of the next attempt to place one. */
  respawn_at_tick?: Integer;
}

/** Cargo that dead Workers left on a cell. */
export interface Pile {
  /** Its cell. */
  position: Cell;
  /** The resources in it. */
  amount: Integer;
}

/** The one Champion Beacon. */
export interface Beacon {
  /** Its cell. */
  position: Cell;
  /** Only while it is carried. */
  carrier_id?: Uuid;
}

/** Everything there is, between two Ticks. Order means nothing in its lists. */
export interface World {
  /** The Tick that is resolved next. */
  tick: Integer;
  /** The cells that nothing can enter. */
  obstacles: Cell[];
  /** Natural resource cells. */
  resources: Cell[];
  /** The cargo of dead Workers. */
  piles: Pile[];
  /** The one Beacon. */
  beacon: Beacon;
  /** Those with a Core, and those who wait for one. */
  players: Player[];
  /** All living Cores and Units. */
  objects: Entity[];
}
