import type { CombatActionType } from './script.js';
import type { Ability, Cell, DiceText, Equipment, Integer, Item, Stats, Stored } from './store.js';

/** `ESCAPED` is reserved, and never occurs. */
export type EntityStatus = 'ACTIVE' | 'KNOCKED' | 'STABILIZED' | 'DISABLED' | 'ESCAPED';

/** An absent flag is false. */
export interface ConditionState {
  /** Whether a hero is down, stable or not. */
  knocked?: boolean;
  /** Whether a knocked hero has been stabilized. */
  stabilized?: boolean;
  /** While a knocked hero is not stable. Otherwise absent or 0. */
  bleedoutRoundsLeft?: Integer;
  /** Not judged. */
  focusAbilityId?: string;
  /** Not judged. */
  focusExpiresAtRound?: Integer;
  /** Set by DISENGAGE. */
  disengageActive?: boolean;
  /** Set by DODGE_DEFEND. */
  defending?: boolean;
}

/** What is left of a turn. Judged for the active entity only. */
export interface TurnResources {
  /** Whether the Action is left. */
  actionAvailable: boolean;
  /** Whether the bonus action is left. */
  bonusActionAvailable: boolean;
  /** The movement that is left. */
  moveRemaining: number;
  /** The movement that the turn had in all. */
  moveBudget: number;
}

/** An ability as a hero has it. */
export interface LoadedAbility extends Ability {
  /** Present if it has `charges`. */
  chargesRemaining?: Integer;
}

/** A hero, an ally or an enemy. */
export interface CombatEntity {
  /** The id of its character or mob. */
  id: string;
  /** What players see it called. */
  name: string;
  /** `PLAYER` for a hero, and `MOB` for an enemy. */
  type: 'PLAYER' | 'ALLY' | 'MOB';
  /** Its side. */
  team: 'PLAYER' | 'ALLY' | 'ENEMY';
  /** Heroes only. */
  controllerPlayerId?: string;
  /** Heroes only. The same as `id`. */
  characterId?: string;
  /** True for enemies and allies. */
  aiControlled: boolean;
  /** In any order. */
  statuses: EntityStatus[];
  /** Its flags and its bleedout. */
  conditionState: ConditionState;
  /** What is left of its turn. */
  turnResources: TurnResources;
  /** Feature `equipment`: the character's `equipment` at the start. */
  equipmentSnapshot?: Equipment;
  /** Feature `abilities`: in any order. */
  abilityLoadout?: LoadedAbility[];
  /** Feature `items`: the hero's rows, in any order. Only `id` and `quantity` are judged. */
  inventoryConsumables?: Item[];
  /** Its ability scores. */
  stats: Stats;
  /** With gear, by any formula unless `formula.armor` binds. While the entity defends, with or without that bonus. */
  ac: Integer;
  /** Its hit points. */
  hp: Integer;
  /** The most HP that it can have. */
  maxHp: Integer;
  /** The cell that it is on. */
  position: Cell;
  /** The total, not the face. */
  initiative: number;
  /** The movement that each of its turns starts with. */
  movementPerTurn: Integer;
  /** Any text that no other entity has. */
  fatePoolId: string;
  /** Not judged. */
  fatePoolIndex?: Integer;
  /** A mob's, as it was given. It may be left out. */
  damage?: DiceText;
  /** A mob's, as it was given. It may be left out. */
  xpReward?: Integer;
}

/** The encounter. Its `logs` go beside it, each entry once. */
export interface CombatState {
  /** Any text. It may differ from run to run. */
  combatId: string;
  /** Where the encounter takes place. It is carried along. */
  locationId: string;
  /** `IN_PROGRESS`, or else the result. */
  status: 'IN_PROGRESS' | 'VICTORY' | 'DEFEAT';
  /** From 1. */
  round: Integer;
  /** The ids of the standing entities, in the order of a round. */
  turnQueue: string[];
  /** The active entity's place in `turnQueue`, from 0. */
  currentTurnIndex: Integer;
  /** Not judged once the encounter is over, nor are the round, the index and the deadline. */
  activeEntityId?: string;
  /** By id. The fallen stay in it. */
  entities: Record<string, CombatEntity>;
  /** Feature `timeout`. */
  turnDeadlineAt?: Integer;
  /** Feature `timeout`. */
  defaultTurnTimeoutMs?: Integer;
  /** Feature `movement`: the ids on each taken cell, by `x,y`. Only the keys are judged. */
  occupiedCells?: Record<string, string[]>;
  /** Absent until the encounter is over. */
  result?: 'VICTORY' | 'DEFEAT';
  /** Each player's hero, by player id. */
  participantsByController: Record<string, string>;
  /** Feature `rulings`: it rises with every step that changes the encounter. */
  version?: Integer;
}

/** One action that was carried out. */
export interface CombatLog {
  /** Feature `logs`: any text that no other entry has. */
  id?: string;
  /** Feature `logs`: the round in which it happened. */
  round?: Integer;
  /** The entity that acted. */
  actorId: string;
  /** Feature `logs`. */
  actorName?: string;
  /** What it did. */
  actionType: CombatActionType;
  /** The entity that it was aimed at. */
  targetId?: string;
  /** Feature `logs`. */
  targetName?: string;
  /** Feature `logs`. */
  abilityId?: string;
  /** Feature `logs`. */
  itemId?: string;
  /** Feature `logs`: the d20 of an attack or a check, as its face or as the total. */
  roll?: Integer;
  /** Not judged. */
  damageRoll?: Integer;
  /** For attacks, damage items and damage abilities. */
  isHit?: boolean;
  /** For a hit: all the damage, or only the HP that it took. */
  damage?: Integer;
  /** Feature `logs`: true for what a timeout does. False or absent for what a player sent. */
  autoResolved?: boolean;
  /** Feature `logs`: true for TIMEOUT_END. False or absent for what a player sent. */
  timeoutTriggered?: boolean;
  /** Feature `logs`: the status that the target got, if it fell or was stabilized. */
  statusApplied?: EntityStatus;
  /** For MOVE. */
  positionFrom?: Cell;
  /** For MOVE. */
  positionTo?: Cell;
  /** Not judged. */
  narrative?: string;
}

/** What the start or one step came to, after every AI turn that followed it. */
export interface Outcome {
  /** False for a refused request. Not judged for `advance` and `watchdog`. */
  accepted: boolean;
  /** Why it was refused. Not judged. */
  reason?: string;
  /** The entries that this step added, in order. */
  logs: CombatLog[];
  /** Absent only for a refused start. */
  state?: CombatState;
  /** What the database holds after the step. */
  stored?: Stored;
}

/** A right answer. */
export interface Output {
  /** What the start came to. */
  start: Outcome;
  /** One for each step. Empty after a refused start. */
  steps: Outcome[];
}
