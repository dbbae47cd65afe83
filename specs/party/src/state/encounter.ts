import type { Play } from './play.js';
import type {
  Cell,
  Character,
  Equipment,
  Input,
  Item,
  LoadedAbility,
  Mob,
  Outcome,
  PartyParameters,
  TurnResources,
} from '../messages/index.js';

/** How long a knocked hero has left. */
export interface Bleedout {
  /** The rounds that are left. */
  left: number;
  /** What `left` started at. */
  full: number;
  /** The round of the fall. */
  since: number;
  /** The round in which `left` was last worked out. */
  asOf: number;
}

/** An entity, as the rules see it. */
export interface Fighter {
  /** The id of its character or mob. */
  id: string;
  /** The character or mob that it was made from. */
  sheet: Mob & Partial<Character>;
  /** `PLAYER` for a hero. */
  team: 'PLAYER' | 'ALLY' | 'ENEMY';
  /** The player who controls it. The AI plays an entity that has none. */
  playerId: string | undefined;
  /** A `stable` hero is knocked, and no longer bleeds. */
  health: 'standing' | 'knocked' | 'stable' | 'disabled';
  /** Its hit points. */
  hp: number;
  /** The cell that it is on. */
  position: Cell;
  /** The total that it rolled. */
  initiative: number;
  /** The movement that each of its turns starts with. */
  movement: number;
  /** Set by DODGE_DEFEND. */
  defending: boolean;
  /** Set by DISENGAGE. */
  disengaged: boolean;
  /** Its gear, as it was at the start. */
  equipment: Equipment | undefined;
  /** Its consumables, with what is left of each. */
  items: Item[];
  /** Its abilities, with the charges that are left. */
  abilities: LoadedAbility[];
  /** Present while it is knocked and not stable. */
  bleedout?: Bleedout;
  /** The round of its latest turn. */
  actedIn?: number;
  /** The round of its latest revival. */
  revivedIn?: number;
}

/** One encounter, as far as its script has been played. */
export class Encounter {
  /** Every entity, standing or fallen: heroes, then allies, then enemies. */
  everyone: Fighter[] = [];
  /** The standing entities, in the order of a round. */
  queue: Fighter[] = [];
  /** Whose turn it is. It is absent until the encounter has started. */
  active: Fighter | undefined;
  /** From 1, once the encounter has started. */
  round = 0;
  /** What is left of the active entity's turn. */
  resources: TurnResources = {
    actionAvailable: false,
    bonusActionAvailable: false,
    moveRemaining: 0,
    moveBudget: 0,
  };
  /** What the clock shows, in milliseconds. */
  now: number;
  /** The time that a hero has for a turn, in milliseconds. */
  readonly timeoutMs: number;
  /** When the active hero's time is up. */
  deadline: number | undefined;
  /** It is absent until the encounter is over. */
  result: 'VICTORY' | 'DEFEAT' | undefined;
  /** The number of steps that have been played, the start included. */
  played = 0;
  /** The step that is being played. */
  play: Play | undefined;
  /** Whether the rules say nothing about the rest of the script. */
  closed = false;
  /** What each step came to, when the rules run without an engine. */
  readonly outcomes: Outcome[] = [];

  /** Makes the encounter as it is before its start. */
  constructor(
    /** The store, the start and the script. */
    readonly input: Input,
    parameters: PartyParameters,
  ) {
    this.now = input.start.now ?? 0;
    this.timeoutMs = input.start.defaultTurnTimeoutMs ?? parameters.defaultTurnTimeoutMs;
  }

  /** The entity with this id, if there is one. */
  find(id: string | undefined): Fighter | undefined {
    return this.everyone.find((one) => one.id === id);
  }
}

export const isHero = ({ team }: Fighter): boolean => team === 'PLAYER';

export const stands = ({ health }: Fighter): boolean => health === 'standing';
