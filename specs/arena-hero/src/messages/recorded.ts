import type { AnsweredEvent } from './answer.js';
import type { Cell, Integer } from './world.js';

/** A batch of terrain in a recorded state. */
export interface RecordedTerrain {
  /** What is on the cells. */
  kind: 'OBSTACLE' | 'RESOURCE';
  /** The cells of a batch of terrain. */
  positions: Cell[];
}

/** A Core or a Unit in a recorded state. */
export interface RecordedEntity {
  /** Tells it from the other kinds of object. */
  kind: 'CORE' | 'UNIT';
  /** Its id, which it keeps for life. */
  id: string;
  /** Whether it is the player's own. */
  controlled: boolean;
  /** Its cell. */
  position: Cell;
  /** Its hit points. */
  hp: Integer;
  /** The damage that it absorbs before it loses HP. */
  shield?: Integer;
  /** Its type. */
  unit_type?: 'WORKER' | 'VANGUARD' | 'RANGER';
  /** What a Worker carries. */
  cargo?: Integer;
  /** Whether a Core is migrating. */
  state?: string;
  /** Only while migrating: the Ticks that the migration has taken so far. */
  move_progress?: Integer;
  /** Only while migrating: the cell that it is heading for. */
  destination?: Cell;
  /** Only in editions that make a Core's owner public. */
  owner_username?: string;
}

/**
 * An entry of a recorded state's `objects`.
 * @discriminator kind
 */
export type RecordedObject = RecordedTerrain | RecordedEntity;

/** A player's state as the game's server sends it, with the events of the Tick before. */
export interface RecordedState {
  /** Whether the player has a Core, or waits for one. */
  status: string;
  /** Only while the player has no Core: the Tick of the next attempt to place one. */
  respawn_at_tick?: Integer;
  /** The inventory of the player's Core. */
  resources?: Integer;
  /** The number of the player's Units. */
  population?: Integer;
  /** Only in editions with upkeep. */
  population_tier?: Integer;
  /** Only in editions with upkeep. */
  upkeep_next_tick?: Integer;
  /** Where the Beacon is. */
  champion_beacon?: { position: Cell; status?: string; carrier_id?: string };
  /** The terrain and the objects in sight. */
  objects: RecordedObject[];
  /** A partial recording may lack them. */
  events?: AnsweredEvent[];
}
