import type {
  ArenaParameters,
  Cell,
  CoreAction,
  Direction,
  EventBody,
  Input,
  Receipt,
  UnitAction,
  UnitType,
  Uuid,
} from '@rulewright/spec-arena-hero/messages';
import type { Steps } from '../steps.js';
import type { Grid } from './grid.js';

/** What stays the same from one Tick to the next. */
export interface Settings {
  readonly parameters: ArenaParameters;
  readonly bounds: readonly [min: number, max: number];
  readonly steps: Steps;
  /** Whether the answer has views. */
  readonly views: boolean;
}

/**
 * The world while one Tick is being resolved. Steps change it in place. Cells are shared with the
 * input, so a step replaces a cell and never writes into one.
 */
export interface State extends Settings {
  /** The request as it came, which must not be changed. */
  readonly input: Input;
  readonly tick: number;
  /** In order of id. */
  readonly players: PlayerState[];
  /** The living, in order of id, followed by those created in this Tick. */
  readonly entities: Map<Uuid, EntityState>;
  /** A cell that has no tile is empty. */
  readonly tiles: Grid<Tile>;
  readonly beacon: BeaconState;
  /** The ids of the players, and of the entities that were removed in this Tick. */
  readonly retiredIds: Set<Uuid>;
  readonly receipts: Receipt[];
}

/** Everything on one cell, but for the Beacon. */
export interface Tile {
  readonly position: Cell;
  obstacle: boolean;
  /** It holds a natural resource point. */
  point: boolean;
  /** The size of its cargo pile, or 0. */
  pile: number;
  /** In no particular order. */
  occupants: readonly EntityState[];
}

/** The Champion Beacon. */
export interface BeaconState {
  position: Cell;
  carrier: EntityState | undefined;
  /** It has had a carrier at some moment of this Tick, which rules out any further pickup. */
  taken: boolean;
}

/** An account, with all that it owns. */
export interface PlayerState {
  readonly id: Uuid;
  readonly username: string;
  resources: number;
  respawnAt: number | undefined;
  core: CoreState | undefined;
  /** The living Units. Their number is the population. */
  readonly units: Set<UnitState>;
  readonly slots: { AGENT?: Orders; MANUAL?: Orders };
  readonly events: EventBody[];
}

/** The actions of an accepted plan. */
export interface Orders {
  units: Map<Uuid, UnitAction & { entity?: EntityState }>;
  core: CoreAction | undefined;
}

/** A Core's move to the next cell. */
export interface Migration {
  direction: Direction;
  progress: number;
}

/** A Core. */
export interface CoreState {
  readonly kind: 'CORE';
  readonly id: Uuid;
  readonly owner: PlayerState;
  position: Cell;
  hp: number;
  shield: number;
  migration: Migration | undefined;
  /** It has been migrating at some moment of this Tick, so it takes no deposit and heals no Unit. */
  restricted: boolean;
  action: CoreAction;
  /** While moves are settled: its own has not failed so far. */
  leaving: boolean;
}

/** A Worker, Vanguard or Ranger. */
export interface UnitState {
  readonly kind: 'UNIT';
  readonly id: Uuid;
  readonly owner: PlayerState;
  readonly type: UnitType;
  position: Cell;
  hp: number;
  cargo: number;
  action: UnitAction;
  /** While moves are settled: its own has not failed so far. */
  leaving: boolean;
}

/** Anything that takes a slot on a cell. */
export type EntityState = CoreState | UnitState;
