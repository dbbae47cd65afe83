import type { Cell, Character, Integer, Mob, Store } from './store.js';

/** The thirteen kinds of action. */
export type CombatActionType =
  | 'MELEE_ATTACK'
  | 'RANGED_ATTACK'
  | 'USE_ABILITY'
  | 'USE_ITEM'
  | 'MOVE'
  | 'DASH'
  | 'DISENGAGE'
  | 'DODGE_DEFEND'
  | 'STABILIZE'
  | 'REVIVE'
  | 'AUTO_ACTION'
  | 'TIMEOUT_END'
  | 'END_TURN';

/** What a player asks a hero to do. */
export interface CombatAction {
  /** A string that is no action type makes a wrong request. */
  type: CombatActionType | (string & {});
  /** The actor. */
  entityId: string;
  /** The entity that is attacked, healed, stabilized or revived. */
  targetId?: string;
  /** For USE_ABILITY. */
  abilityId?: string;
  /** For USE_ITEM, and for REVIVE under `reviveNeedsItem`. */
  itemId?: string;
  /** A hint, with no effect. */
  weaponId?: string;
  /** Where a MOVE ends, or a hazard lands. */
  targetCell?: Cell;
  /** Each cell that a MOVE enters, in order: not the one it starts on, and last `targetCell`. */
  path?: Cell[];
  /** Reserved, with no effect. */
  metadata?: Record<string, unknown>;
}

/**
 * What the dice show during one step: by entity id, then by die (`d20`, `d6`). Every such die that
 * the entity rolls in the step shows that face. One that is not listed shows half its sides.
 */
export type DiceTable = Record<string, Record<string, Integer>>;

/** The request that starts the encounter. */
export interface Start {
  /** Where the encounter takes place. It is carried along. */
  locationId: string;
  /** The quest whose party fights, unless there are `players`, and which gets the result. */
  questId?: string;
  /** The party that fights, unless there are `players`. */
  partyId?: string;
  /** Heroes that replace any roster from the store. */
  players?: Character[];
  /** The enemies. */
  mobs: Mob[];
  /** Feature `allies`: creatures that the AI plays on the heroes' side. */
  allies?: Mob[];
  /** 30000 if absent. */
  defaultTurnTimeoutMs?: Integer;
  /** What the clock shows, in milliseconds. 0 if absent. */
  now?: Integer;
  /** The face of each entity's initiative d20, by its id. 10 if it is not listed. */
  initiative?: Record<string, Integer>;
  /** For the AI turns that come before the first hero's. */
  dice?: DiceTable;
}

/** A player sends an action. A request that lacks one of its three parts is a wrong one. */
export interface ActStep {
  /** The kind of step. */
  op: 'act';
  /** The player who sends it. */
  playerId?: string;
  /** The entity that it is for. */
  entityId?: string;
  /** What the entity is to do. */
  action?: CombatAction;
  /** What the dice show during this step. */
  dice?: DiceTable;
}

/** A player uses the end-turn route. */
export interface EndTurnStep {
  /** The kind of step. */
  op: 'end-turn';
  /** The player who sends it. */
  playerId?: string;
  /** The entity that it is for. */
  entityId?: string;
  /** What the dice show during this step. */
  dice?: DiceTable;
}

/** The clock moves on. Nothing else happens, and nothing else moves the clock. */
export interface AdvanceStep {
  /** The kind of step. */
  op: 'advance';
  /** By how many milliseconds. */
  ms: Integer;
}

/** The watchdog scans once. */
export interface WatchdogStep {
  /** The kind of step. */
  op: 'watchdog';
  /** What the dice show during this step. */
  dice?: DiceTable;
}

/** One step of a script. */
export type Step = ActStep | EndTurnStep | AdvanceStep | WatchdogStep;

/** One encounter, from its start. */
export interface Input {
  /** The database before the encounter. */
  store?: Store;
  /** The request that starts the encounter. */
  start: Start;
  /** What happens after the start, in order. */
  steps: Step[];
}
