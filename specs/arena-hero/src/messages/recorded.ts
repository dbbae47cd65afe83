import type { AnsweredEvent } from './answer.js';
import type { Cell, Integer } from './world.js';

/** A batch of terrain in a recorded state. */
export interface RecordedTerrain {
  kind: 'OBSTACLE' | 'RESOURCE';
  positions: Cell[];
}

/** A Core or a Unit in a recorded state. */
export interface RecordedEntity {
  kind: 'CORE' | 'UNIT';
  id: string;
  controlled: boolean;
  position: Cell;
  hp: Integer;
  shield?: Integer;
  unit_type?: 'WORKER' | 'VANGUARD' | 'RANGER';
  cargo?: Integer;
  state?: string;
  move_progress?: Integer;
  destination?: Cell;
  owner_username?: string;
}

/**
 * An entry of a recorded state's `objects`.
 * @discriminator kind
 */
export type RecordedObject = RecordedTerrain | RecordedEntity;

/** A player's state as the game's server sends it, with the events of the Tick before. */
export interface RecordedState {
  status: string;
  respawn_at_tick?: Integer;
  resources?: Integer;
  population?: Integer;
  population_tier?: Integer;
  upkeep_next_tick?: Integer;
  champion_beacon?: { position: Cell; status?: string; carrier_id?: string };
  objects: RecordedObject[];
  /** A partial recording may lack them. */
  events?: AnsweredEvent[];
}
