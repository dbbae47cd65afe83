import type { Point } from './script.js';

/** What became of one action. */
export interface ActionResult {
  /** The action's own. */
  type: string;
  /** False if the action was rejected. */
  success: boolean;
  /** One of the names in the rules. A common rejection may have any other. */
  outcome: string;
  /** Any label, the same for every action of one type. A common rejection needs none. */
  channel?: string;
  /** For `deployed`: any text that no other drone has. */
  droneId?: string;
  /** For `deployed`: the enemy that the drone locked on to at launch. Absent if it scouts. */
  droneTargetId?: string;
  /** For `move`: whether terrain holds the unit back. */
  actuatorFeedback?: { blocked: boolean };
}

/** What the actions of this tick cost. */
export interface ActionDebug {
  /** One entry for each action that succeeded, or one for each channel. Only their sums count. */
  breakdown: { channel: string; cost: number }[];
}

/** What a unit knows of itself, at the end of the tick. */
export interface Self {
  /** It may be rounded to two decimals. */
  energyReserve: number;
  /** Where the unit looks, clockwise from north. */
  upperBodyFacingDegrees: number;
  /** Where its legs face, clockwise from north. */
  lowerBodyFacingDegrees: number;
  /** Feature `vision`: the distance to the farthest corner. */
  resolvedMaxSightRangeMeters?: number;
  /** Feature `vision`: the scan's. Without a scan 180, or absent. */
  activeVisionArcDegrees?: number;
  /** Feature `vision`: the scan's. Without a scan the full range, or absent. */
  activeVisionRangeMeters?: number;
  /** Feature `vision`: when the scan ends, on the clock of `timeMs`. Without one absent, or past. */
  visionExpiresAtMs?: number;
  /** Feature `heat`: 0 or absent without a lock. */
  projectOverheatSecondsRemaining?: number;
  /** Feature `drones`. */
  dronesRemaining?: number;
  /** Feature `towing`. */
  allowsTow?: boolean;
  /** Feature `debug`: only under `actionDebug`. Judged in the ticks in which the unit acts. */
  lastActionDebug?: ActionDebug;
}

/** A message, as it arrives. */
export interface Signal {
  /** The sender. */
  fromPlayerId: string;
  /** As it was sent. */
  kind: string;
  /** As it was sent. */
  targetId?: string;
}

/** One unit's observation. An absent list is empty. */
export interface Frame {
  /** The time at the end of the tick: 1000 / 30 for the first. It may be rounded. */
  timeMs: number;
  /** `allowedActions` has the types of action that the unit may send now. */
  arena: { allowedActions: string[] };
  /** What the unit knows of itself. */
  self: Self;
  /** One for each action that the player sent for this tick, in order. */
  actionResults?: ActionResult[];
  /** Feature `debug`: lines of text. Only those of the form `Execute <action id>: ...` are judged. */
  events?: string[];
  /** Feature `vision`: the ids of the units in sight. Only living enemies are judged. */
  visiblePlayers?: string[];
  /** Feature `vision`: whether another unit's scan shows this one. */
  wasScanned?: boolean;
  /** Feature `drones`: the ids of the drones in sight. Only the unit's own are judged. */
  visibleDrones?: string[];
  /** Feature `signals`: those that teammates sent in this tick, in any order. */
  signals?: Signal[];
  /** Feature `hacking`: those that the hacked team sent in this tick, in any order. */
  interceptedSignals?: Signal[];
}

/** A unit as it really is. */
export interface Body extends Point {
  /** Not rounded. */
  energyReserve: number;
  /** False if absent. */
  eliminated?: boolean;
}

/** A shot that struck a unit, or a drone that exploded. */
export interface Hit {
  /** The `project` or `deploy-drone` action that it came from. */
  actionId: string;
  /** The unit that a shot struck. Absent for a blast. */
  targetId?: string;
  /** The centre of a blast. A shot needs none. */
  position?: Point;
}

/** The true state at the end of one tick. */
export interface TickRecord {
  /** By id, corpses included. A unit that withdrew may be left out. */
  units: Record<string, Body>;
  /** Feature `towing`: by id. */
  objects?: Record<string, Point>;
  /** Those of this tick. */
  hits?: Hit[];
}

/** A drone in flight. */
export interface Drone extends Point {
  /** The `droneId` of the result that deployed it. */
  id: string;
  /** The unit that deployed it. */
  ownerId: string;
  /** The unit that it is locked on to or chases. */
  targetId?: string;
}

/** What one step came to. After a `wait` it has `ticks` alone. */
export interface StepResult {
  /** One for each tick of the step. */
  ticks: TickRecord[];
  /** By player id. A unit that is eliminated or disconnected needs none, except when it withdraws. */
  frames?: Record<string, Frame>;
  /** Feature `towing`: the id of each unit's cargo, by the id of the unit that tows. */
  towing?: Record<string, string>;
  /** Feature `hacking`: the id of each unit's hacked corpse, by the id of the unit that hacks. */
  hacking?: Record<string, string>;
  /** Feature `drones`: in any order. */
  drones?: Drone[];
}

/** A right answer. */
export interface Output {
  /** One for each step. */
  steps: StepResult[];
}
