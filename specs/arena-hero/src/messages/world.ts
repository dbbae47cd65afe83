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
  kind: 'CORE';
  id: Uuid;
  owner_id: Uuid;
  position: Cell;
  hp: Integer;
  shield: Integer;
  /** Only while migrating. */
  move_direction?: Direction;
  /** Only while migrating: the Ticks that the migration has taken so far. */
  move_progress?: Integer;
}

/** A Worker, Vanguard or Ranger. */
export interface Unit {
  kind: 'UNIT';
  id: Uuid;
  owner_id: Uuid;
  position: Cell;
  hp: Integer;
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
  id: Uuid;
  username: string;
  /** The inventory of the player's Core. */
  resources: Integer;
  /** Only while the player has no Core: the Tick of the next attempt to place one. */
  respawn_at_tick?: Integer;
}

/** Cargo that dead Workers left on a cell. */
export interface Pile {
  position: Cell;
  amount: Integer;
}

/** The one Champion Beacon. */
export interface Beacon {
  position: Cell;
  /** Only while it is carried. */
  carrier_id?: Uuid;
}

/** Everything there is, between two Ticks. Order means nothing in its lists. */
export interface World {
  /** The Tick that is resolved next. */
  tick: Integer;
  obstacles: Cell[];
  /** Natural resource cells. */
  resources: Cell[];
  piles: Pile[];
  beacon: Beacon;
  players: Player[];
  objects: Entity[];
}
