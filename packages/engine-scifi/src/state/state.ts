import type {
  ActionDebug,
  ActionResult,
  Hit,
  Point,
  ScifiParameters,
  Signal,
  WorldObject,
  Zone,
} from '@rulewright/spec-scifi/messages';
import type { Circle } from '../geometry/points.js';
import type { Terrain } from '../geometry/terrain.js';
import type { Steps } from '../steps.js';
import type { BodyGrid } from './body-grid.js';

/** What stays the same from one match to the next. */
export interface Settings {
  readonly parameters: ScifiParameters;
  readonly steps: Steps;
}

/** A match. Steps change it in place. A timer holds the first tick in which it has run out. */
export interface State extends Settings {
  readonly terrain: Terrain;
  readonly zones: readonly Zone[];
  readonly energyRegenPerSecond: number;
  readonly actionDebug: boolean;
  readonly units: readonly UnitState[];
  readonly unitsById: ReadonlyMap<string, UnitState>;
  readonly objects: readonly ObjectState[];
  readonly objectsById: ReadonlyMap<string, ObjectState>;
  /** Bodies are moved through it. */
  readonly grid: BodyGrid<BodyState>;
  /** The sectors that each team's drones have been to. */
  readonly scouted: Map<string, Set<number>>;
  shots: ShotState[];
  drones: DroneState[];
  dronesLaunched: number;
  /** The tick being resolved, counted from 0. */
  tick: number;
  paused: boolean;
  disconnected: ReadonlySet<string>;
  /** Those of this tick. */
  hits: Hit[];
  /** What each unit has been told in this tick. */
  reports: Map<UnitState, Report>;
}

/** What units and objects share. */
export interface Solid extends Circle {
  readonly id: string;
  readonly massKg: number;
  /** The unit that tows it. */
  holder: UnitState | undefined;
}

/** A crate or a football. */
export interface ObjectState extends Solid {
  readonly kind: WorldObject['kind'];
}

/** A unit, living or dead. */
export interface UnitState extends Solid {
  readonly kind: 'unit';
  readonly team: string;
  energyReserve: number;
  /** -1 for a unit that starts as a corpse. */
  eliminatedAt: number | undefined;
  withdrawn: boolean;
  upperBodyFacingDegrees: number;
  lowerBodyFacingDegrees: number;
  /** In metres a second. Being towed adds nothing to it. */
  velocity: Point;
  move: Move | undefined;
  /** Whether terrain held its move back in this tick. */
  blocked: boolean;
  scan: Scan | undefined;
  siphonReadyAt: number;
  projectReadyAt: number;
  heat: number;
  overheatEndsAt: number;
  shield: number;
  shieldEndsAt: number;
  dronesRemaining: number;
  allowsTow: boolean;
  tether: Tether | undefined;
  hacked: UnitState | undefined;
}

/** Anything that takes up room. */
export type BodyState = UnitState | ObjectState;

/** A move that runs. */
export interface Move {
  readonly headingDegrees: number;
  /** The heading, as a vector of length 1. */
  readonly direction: Point;
  readonly speedMetersPerSecond: number;
  endsAt: number;
}

/** The shape of a unit's vision. */
export interface Sight {
  readonly arcDegrees: number;
  readonly rangeMeters: number;
}

/** A scan that runs. */
export interface Scan extends Sight {
  endsAt: number;
}

/** The line from a unit to its cargo. */
export interface Tether {
  readonly cargo: BodyState;
  /** The distance between centres at which it starts to pull. */
  readonly lengthMeters: number;
}

/** A shot in flight. Its distances and speed are along the ground. */
export interface ShotState {
  readonly actionId: string;
  readonly owner: UnitState;
  readonly origin: Point;
  /** Of length 1. */
  readonly direction: Point;
  readonly metersPerTick: number;
  readonly rangeMeters: number;
  readonly energyAmount: number;
  flownMeters: number;
}

/** A drone in flight. */
export interface DroneState extends Circle {
  readonly id: string;
  readonly actionId: string;
  readonly owner: UnitState;
  readonly armedAt: number;
  readonly endsAt: number;
  target: UnitState | undefined;
  /** Where it heads while it scouts. */
  waypoint: Point | undefined;
}

/** The parts of a frame that build up during a tick. */
export interface Report {
  readonly actionResults: ActionResult[];
  readonly events: string[];
  readonly costs: ActionDebug['breakdown'];
  readonly signals: Signal[];
  readonly interceptedSignals: Signal[];
  wasScanned: boolean;
}
