import type { Cell, Direction, Integer, UnitType, Uuid } from './world.js';

/** All visible cells of one kind, sorted by x and then by y. */
export interface SeenTerrain {
  /** What is on the cells. */
  kind: 'OBSTACLE' | 'RESOURCE';
  /** The cells of a batch of terrain. */
  positions: Cell[];
}

/** A Core as a player sees it. The last four fields appear only while it is `MOVING`. */
export interface SeenCore {
  /** Tells it from the other kinds of object. */
  kind: 'CORE';
  /** Its id, which it keeps for life. */
  id: Uuid;
  /** Whether it is the player's own. */
  controlled: boolean;
  /** Only in editions that make a Core's owner public. */
  owner_username?: string;
  /** Its cell. */
  position: Cell;
  /** Its hit points. */
  hp: Integer;
  /** The damage that it absorbs before it loses HP. */
  shield: Integer;
  /** Whether a Core is migrating. */
  state: 'NORMAL' | 'MOVING';
  /** Only while migrating: where it is heading. */
  move_direction?: Direction;
  /** Only while migrating: the Ticks that the migration has taken so far. */
  move_progress?: Integer;
  /** Only while migrating: the Ticks that a migration takes. */
  move_required_ticks?: Integer;
  /** Only while migrating: the cell that it is heading for. */
  destination?: Cell;
}

/** A Unit as a player sees it. */
export interface SeenUnit {
  /** Tells it from the other kinds of object. */
  kind: 'UNIT';
  /** Its id, which it keeps for life. */
  id: Uuid;
  /** Whether it is the player's own. */
  controlled: boolean;
  /** Its cell. */
  position: Cell;
  /** Its hit points. */
  hp: Integer;
  /** Its type. */
  unit_type: UnitType;
  /** On the player's own Workers only. */
  cargo?: Integer;
}

/** One entry of a view's `objects`. */
export type SeenObject = SeenTerrain | SeenCore | SeenUnit;

/** The Beacon as a player sees it. */
export interface SeenBeacon {
  /** Its cell. */
  position: Cell;
  /** Only when its cell is visible. */
  status?: 'GROUND' | 'CARRIED';
  /** Only with `CARRIED`. */
  carrier_id?: Uuid;
}

/** A player's state, without its events. */
export interface View {
  /** Whether the player has a Core, or waits for one. */
  status: 'ACTIVE' | 'RESPAWNING';
  /** Only while `RESPAWNING`. */
  respawn_at_tick?: Integer;
  /** The inventory of the player's Core. */
  resources: Integer;
  /** The number of the player's Units. */
  population: Integer;
  /** Only in editions with upkeep. */
  population_tier?: Integer;
  /** Only in editions with upkeep. */
  upkeep_next_tick?: Integer;
  /** Where the Beacon is. */
  champion_beacon: SeenBeacon;
  /** The terrain and the objects in sight. */
  objects: SeenObject[];
}
