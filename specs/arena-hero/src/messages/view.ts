import type { Cell, Direction, Integer, UnitType, Uuid } from './world.js';

/** All visible cells of one kind, sorted by x and then by y. */
export interface SeenTerrain {
  kind: 'OBSTACLE' | 'RESOURCE';
  positions: Cell[];
}

/** A Core as a player sees it. The last four fields appear only while it is `MOVING`. */
export interface SeenCore {
  kind: 'CORE';
  id: Uuid;
  controlled: boolean;
  /** Only in editions that make a Core's owner public. */
  owner_username?: string;
  position: Cell;
  hp: Integer;
  shield: Integer;
  state: 'NORMAL' | 'MOVING';
  move_direction?: Direction;
  move_progress?: Integer;
  move_required_ticks?: Integer;
  destination?: Cell;
}

/** A Unit as a player sees it. */
export interface SeenUnit {
  kind: 'UNIT';
  id: Uuid;
  controlled: boolean;
  position: Cell;
  hp: Integer;
  unit_type: UnitType;
  /** On the player's own Workers only. */
  cargo?: Integer;
}

/** One entry of a view's `objects`. */
export type SeenObject = SeenTerrain | SeenCore | SeenUnit;

/** The Beacon as a player sees it. */
export interface SeenBeacon {
  position: Cell;
  /** Only when its cell is visible. */
  status?: 'GROUND' | 'CARRIED';
  /** Only with `CARRIED`. */
  carrier_id?: Uuid;
}

/** A player's state, without its events. */
export interface View {
  status: 'ACTIVE' | 'RESPAWNING';
  /** Only while `RESPAWNING`. */
  respawn_at_tick?: Integer;
  resources: Integer;
  population: Integer;
  /** Only in editions with upkeep. */
  population_tier?: Integer;
  /** Only in editions with upkeep. */
  upkeep_next_tick?: Integer;
  champion_beacon: SeenBeacon;
  objects: SeenObject[];
}
