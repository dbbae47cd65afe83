import type { ActStep, CombatLog, CombatState, PartyParameters } from '@rulewright/spec-party/messages';
import type { Dice } from '../dice/dice.js';
import type { Repository } from '../store/repository.js';

/** What a combat needs from the game around it. */
export interface CombatServices {
  parameters: PartyParameters;
  repository: Repository;
  /** The time in milliseconds, such as `Date.now`. */
  clock: () => number;
  dice: Dice;
}

/** The options of `startCombat`. */
export interface CombatOptions extends CombatServices {
  /** The default is made of the location and the time, so a server should give its own. */
  combatId?: string;
}

/** A player's action. A request that lacks a part is refused. */
export type ActionRequest = Pick<ActStep, 'playerId' | 'entityId' | 'action'>;

/** A player's wish to end a turn. A request that lacks a part is refused. */
export type EndTurnRequest = Pick<ActStep, 'playerId' | 'entityId'>;

/** The answer to a wrong request, which has changed nothing. */
export interface Refusal {
  accepted: false;
  reason: string;
}

/** The answer to a request that was carried out. */
export interface Acceptance {
  accepted: true;
  /** The entries that it added, with those of the AI turns that followed. */
  logs: CombatLog[];
}

/** The answer to a player's request. */
export type ActionResult = Acceptance | Refusal;

/** The answer to `startCombat`. */
export type StartResult = (Acceptance & { combat: Combat }) | Refusal;

/** The state of a combat with its whole log. */
export interface FullCombatState extends CombatState {
  logs: CombatLog[];
}

/** A combat as plain JSON, for `resumeCombat`. */
export interface SavedCombat {
  state: FullCombatState;
  /** Everyone, fallen or not, in the order of a round. */
  initiativeOrder: string[];
  /** The quest that gets the result. */
  questId?: string;
}

/** One encounter. Whatever it returns is a copy, which later play leaves alone. */
export interface Combat {
  /** The `combatId`. */
  readonly id: string;
  /** Carries out an action, and any AI turns that follow. */
  act(request: ActionRequest): ActionResult;
  /** The same as the action `END_TURN`. */
  endTurn(request: EndTurnRequest): ActionResult;
  /** Times out the active hero if it is overdue. Gives the new entries: none if it is not. */
  watchdog(): CombatLog[];
  /** The state with its whole log. */
  state(): FullCombatState;
  /** The state without its log, at a cost that does not grow as the combat goes on. */
  snapshot(): CombatState;
  /** All that `resumeCombat` needs besides the services. */
  save(): SavedCombat;
}
