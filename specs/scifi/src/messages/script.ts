/** In metres from the arena's north-west corner: `x` grows to the east, `y` to the south. */
export interface Point {
  /** Metres east of the west edge. */
  x: number;
  /** Metres south of the north edge. */
  y: number;
}

/** A rectangle that stops bodies, shots and sight. `x` and `y` are its north-west corner. */
export interface Wall extends Point {
  /** In metres, from west to east. */
  width: number;
  /** In metres, from north to south. */
  height: number;
}

/** A circle that restores energy. `x` and `y` are its centre. */
export interface Zone extends Point {
  /** In metres. */
  radiusMeters: number;
}

/** A round thing that lies in the arena. */
export interface WorldObject extends Point {
  /** No unit or other object has it. */
  id: string;
  /** The football cannot be towed. */
  kind: 'crate' | 'football';
  /** Reach is measured to this edge. */
  radiusMeters: number;
  /** From 1 to 200. */
  massKg: number;
}

/** A player's unit as it starts: at rest, with all its drones, and without consent to be towed. */
export interface Unit extends Point {
  /** The player's id. */
  id: string;
  /** Units with the same text are teammates. */
  team: string;
  /** 0 makes it a corpse. */
  energyReserve: number;
  /** Where it looks, clockwise from north. */
  upperBodyFacingDegrees: number;
  /** Where its legs face, clockwise from north. */
  lowerBodyFacingDegrees: number;
}

/** The arena at time 0. Its edges stop bodies and shots. No two bodies overlap, nor a body and a wall. */
export interface World {
  /** From west to east. */
  widthMeters: number;
  /** From north to south. */
  heightMeters: number;
  /** One for each player. */
  units: Unit[];
  /** None if absent. */
  walls?: Wall[];
  /** Feature `recovery`. No two overlap. */
  zones?: Zone[];
  /** Feature `towing`. */
  objects?: WorldObject[];
  /** Feature `recovery`: what every living unit gains. 0 if absent. */
  energyRegenPerSecond?: number;
  /** Feature `debug`: whether the streams were opened with `actionDebug=1`. */
  actionDebug?: boolean;
}

/** The thirteen kinds of action. */
export type ActionType =
  | 'move'
  | 'aim'
  | 'scan'
  | 'siphon'
  | 'project'
  | 'defend'
  | 'deploy-drone'
  | 'grab'
  | 'allow-tow'
  | 'signal'
  | 'transfer-energy'
  | 'hack'
  | 'withdraw';

/** One entry of a command. Each type reads only its own fields. */
export interface Action {
  /** No other action of the script has it. Hits and cost events name it. */
  id: string;
  /** A string that is no action type makes a wrong entry. */
  type: ActionType | (string & {});
  /** `move`, `aim`, `project`, `deploy-drone`: clockwise from north, or from the body's facing. */
  directionDegrees?: number;
  /** `move`, `aim`, `project`. A drone's direction is always in the world frame. */
  directionFrame?: 'world' | 'body';
  /** `move`. 0 stops the unit. */
  speedMetersPerSecond?: number;
  /** `scan`. */
  arcDegrees?: number;
  /** `scan`. Full range if absent. */
  rangeMeters?: number;
  /** `scan`. */
  durationSeconds?: number;
  /** `siphon`. */
  targetPlayerId?: string;
  /** `siphon`, `project`, `defend`, `transfer-energy`. */
  energyAmount?: number;
  /** `project`: upward from level. */
  elevationDegrees?: number;
  /** `grab`, `signal`, `transfer-energy`, `hack`. `allow-tow` takes it and ignores it. */
  targetId?: string;
  /** `allow-tow`. If absent, consent flips. */
  enabled?: boolean;
  /** `signal`. */
  kind?: string;
}

/** What one player sends for one tick. */
export interface Command {
  /** The id of the unit that acts. */
  playerId: string;
  /** They resolve in this order. */
  actions: Action[];
}

/** One tick passes, and each unit gets a frame. */
export interface TickStep {
  /** The kind of step. */
  op: 'tick';
  /** At most one for each player. */
  commands?: Command[];
  /** Feature `pause`: actions are paused during this tick. */
  paused?: boolean;
  /** Feature `movement`: the players whose clients are away during this step. They send nothing. */
  disconnected?: string[];
}

/** Many ticks pass, with no commands and no frames. */
export interface WaitStep {
  /** The kind of step. */
  op: 'wait';
  /** How many pass. @asType integer @minimum 1 @maximum 3600 */
  ticks: number;
  /** Feature `movement`: the players whose clients are away during this step. */
  disconnected?: string[];
}

/** One step of a script. */
export type Step = TickStep | WaitStep;

/** One match, from its start. */
export interface Input {
  /** The arena at time 0. */
  world: World;
  /** The script, in order. */
  steps: Step[];
}
