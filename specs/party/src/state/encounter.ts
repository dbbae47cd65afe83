import type { Play } from './play.js';
import type { PartyTrace } from '../shapes.js';
import type {
  Answer,
  Cell,
  Character,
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
  left: number;
  /** What it started at. */
  full: number;
  /** The round of the fall. */
  since: number;
}

/** An entity, as the rules see it. */
export interface Fighter {
  id: string;
  /** What it was made from. */
  sheet: Mob & Partial<Character>;
  team: 'PLAYER' | 'ALLY' | 'ENEMY';
  health: 'standing' | 'knocked' | 'stable' | 'disabled';
  hp: number;
  position: Cell;
  initiative: number;
  movement: number;
  defending: boolean;
  disengaged: boolean;
  items: Item[];
  abilities: LoadedAbility[];
  bleedout?: Bleedout;
  /** The round of its latest turn. */
  actedIn?: number;
  /** The round of its latest revival. */
  revivedIn?: number;
}

/** One encounter, as far as its script has been played. */
export class Encounter {
  /** The edition's parameters, with the engine's own in their place. */
  readonly rules: PartyParameters;
  readonly fighters = new Map<string, Fighter>();
  queue: Fighter[] = [];
  /** Absent until the encounter has started. */
  active: Fighter | undefined;
  round = 1;
  resources: TurnResources = {
    actionAvailable: false,
    bonusActionAvailable: false,
    moveRemaining: 0,
    moveBudget: 0,
  };
  now: number;
  deadline: number | undefined;
  result: 'VICTORY' | 'DEFEAT' | undefined;
  /** The keys of `occupiedCells`, as they were last shown. */
  occupied: string[] = [];
  version = 0;
  /** As it was first shown. */
  combatId: unknown;
  /** The steps that have been played, the start included. */
  played = 0;
  /** The step in hand. */
  play: Play | undefined;
  /** Whether the rest of the script is beyond judging. */
  closed = false;
  readonly logIds = new Set<unknown>();
  /** What each step came to, when there is no answer to judge. */
  readonly outcomes: Outcome[] = [];

  constructor(
    readonly input: Input,
    readonly answer: Answer | undefined,
    readonly trace: PartyTrace,
  ) {
    this.rules = trace.parameters;
    this.now = input.start.now ?? 0;
  }

  get everyone(): Fighter[] {
    return [...this.fighters.values()];
  }

  get timeoutMs(): number {
    return this.input.start.defaultTurnTimeoutMs ?? this.rules.defaultTurnTimeoutMs;
  }

  /** The standing entities that one may attack. */
  hostilesOf(fighter: Fighter): Fighter[] {
    return this.everyone.filter((one) => one.health === 'standing' && areHostile(one, fighter));
  }
}

export function areHostile(a: Fighter, b: Fighter): boolean {
  return (a.team === 'ENEMY') !== (b.team === 'ENEMY');
}
