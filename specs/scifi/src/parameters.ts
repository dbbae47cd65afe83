/** The numbers that the rules fix. */
export interface FixedValues {
  /** The ticks in one second. @minimum 10 @maximum 120 @asType integer */
  ticksPerSecond: number;
  /** The arc in which a unit sees without a scan. @minimum 10 @maximum 360 */
  passiveArcDegrees: number;
  /** The cost of scanning one metre, all round, for one second. @minimum 0 @maximum 10 */
  scanCostRate: number;
  /** How far from the upper body's facing a unit can fire. @minimum 0 @maximum 180 */
  torsoLimitDegrees: number;
  /** What one drone costs. @minimum 0 @maximum 1000 */
  droneCost: number;
  /**
   * The widest gap between edges for `grab`, `transfer-energy` and `hack`.
   * @minimum 0.05 @maximum 3
   */
  reachMeters: number;
  /** The distance between centres up to which a hack holds. @minimum 0.5 @maximum 10 */
  hackBreakMeters: number;
}

/** The values that the rules leave to the engine. */
export interface ChosenValues {
  /** The most that a reserve holds. @minimum 50 @maximum 10000 */
  energyMax: number;
  /** The radius of a unit. @minimum 0.1 @maximum 0.5 */
  bodyRadiusMeters: number;
  /** A motor's full acceleration. @minimum 2 @maximum 30 */
  accelerationMps2: number;
  /** The top speed. A faster move is slowed to it. @minimum 1 @maximum 6 */
  maxSpeedMetersPerSecond: number;
  /** The cost of one tick at full acceleration. @minimum 0.005 @maximum 0.2 */
  motorEnergyCost: number;
  /** How long a move runs without a new command. @minimum 1.5 @maximum 3 */
  moveLifetimeSeconds: number;
  /** What a unit gains in a recovery zone. @minimum 0.5 @maximum 30 */
  recoveryStationEnergyPerSecond: number;
  /** The largest `energyAmount` that the engine takes as it is. @minimum 10 */
  maxEnergyAmount: number;
  /** The longest `durationSeconds` that the engine takes as it is. @minimum 1 */
  maxScanSeconds: number;
  /** The wait after a successful `siphon`. @minimum 0 @maximum 3 */
  siphonCooldownSeconds: number;
  /** The share of the target's loss that the actor gains. @minimum 0 @maximum 1 */
  siphonEfficiency: number;
  /** Ruling `hit.damage`: the damage of a shot for each unit of its `energyAmount`. @minimum 0.25 @maximum 4 */
  projectDamagePerEnergy: number;
  /** The speed of a shot. @minimum 4 @maximum 100 */
  projectileSpeedMetersPerSecond: number;
  /** The radius of a shot. @minimum 0 @maximum 0.3 */
  projectileRadiusMeters: number;
  /** The wait after a shot. @minimum 0 @maximum 2 */
  projectCooldownSeconds: number;
  /** Ruling `heat.per-shot`: the heat that a shot adds. @minimum 0.001 */
  projectHeatPerShot: number;
  /** Ruling `heat.per-shot`: the heat that is lost in a second. @minimum 0 */
  projectCoolingPerSecond: number;
  /** Ruling `heat.per-shot`: the heat above which a unit is locked. @minimum 0.001 */
  projectOverheatThreshold: number;
  /** How long an overheated unit cannot fire. @minimum 0.5 @maximum 5 */
  projectOverheatLockSeconds: number;
  /** Ruling `shield.strength`: the damage that a shield absorbs for each unit of its `energyAmount`. @minimum 0.25 @maximum 4 */
  shieldPerEnergy: number;
  /** Ruling `shield.expires`: how long a shield lasts. @minimum 0.5 @maximum 6 */
  shieldSeconds: number;
  /** The drones that each unit starts with. @minimum 1 @maximum 5 @asType integer */
  dronesPerUnit: number;
  /** How far a drone's blast reaches. @minimum 0.75 @maximum 3 */
  droneBlastRadiusMeters: number;
  /** Ruling `hit.flat-blast`: the damage of a blast. The same for everyone within the radius. @minimum 1 */
  droneBlastDamage: number;
  /** The source's `towParams.breakDistanceMeters`, between centres. @minimum 1.6 @maximum 4 */
  towBreakDistanceMeters: number;
  /** The most that cargo adds to the cost of one tick. @minimum 0 @maximum 0.5 */
  towMaxEnergyPerTick: number;
  /** What each successful `siphon` costs. @minimum 0 @maximum 3 */
  siphonFee: number;
  /** What each successful `grab` costs. @minimum 0 @maximum 3 */
  grabFee: number;
  /** What each `allow-tow` costs. @minimum 0 @maximum 3 */
  allowTowFee: number;
  /** What each successful `signal` costs. @minimum 0 @maximum 3 */
  signalFee: number;
  /** What each successful `transfer-energy` costs. @minimum 0 @maximum 3 */
  transferFee: number;
  /** What each successful `hack` costs. @minimum 0 @maximum 3 */
  hackFee: number;
  /** Ruling `defaults.frame`: the `directionFrame` of an action that has none. */
  defaultDirectionFrame: 'world' | 'body';
  /** The speed of a `move` that names none. @minimum 0.5 @maximum 6 */
  defaultSpeedMetersPerSecond: number;
  /** The arc of a `scan` that names none. @minimum 1 @maximum 360 */
  defaultArcDegrees: number;
  /** The duration of a `scan` that names none. @minimum 0.2 @maximum 3 */
  defaultScanSeconds: number;
  /** The amount of a `siphon` that names none. @minimum 1 @maximum 30 */
  defaultSiphonAmount: number;
  /** The amount of a `project` that names none. @minimum 1 @maximum 30 */
  defaultProjectAmount: number;
  /** The amount of a `defend` that names none. @minimum 1 @maximum 30 */
  defaultDefendAmount: number;
  /** The amount of a `transfer-energy` that names none. @minimum 1 @maximum 30 */
  defaultTransferAmount: number;
  /** The only width that the engine's arena can have. @minimum 12 @maximum 200 */
  arenaWidthMeters?: number;
  /** The only height that the engine's arena can have. @minimum 12 @maximum 200 */
  arenaHeightMeters?: number;
}

/** The numbers and switches of an edition. Those that are repeated here have a range for proposals. */
export interface ScifiParameters extends FixedValues, ChosenValues {
  /** The share of the target's loss that the actor gains. Above 1 it makes energy. @minimum 0 @maximum 2 */
  siphonEfficiency: number;
  /** The most that a reserve holds. @minimum 20 @maximum 10000 */
  energyMax: number;
  /** A motor's full acceleration. @minimum 2 @maximum 50 */
  accelerationMps2: number;
  /** The top speed. A faster move is slowed to it. @minimum 0.5 @maximum 10 */
  maxSpeedMetersPerSecond: number;
  /** The cost of one tick at full acceleration. @minimum 0 @maximum 1 */
  motorEnergyCost: number;
  /** How long a move runs without a new command. @minimum 1.5 @maximum 10 */
  moveLifetimeSeconds: number;
  /** What a unit gains in a recovery zone. @minimum 0 @maximum 100 */
  recoveryStationEnergyPerSecond: number;
  /** The largest `energyAmount` that the engine takes as it is. @minimum 10 @maximum 10000 */
  maxEnergyAmount: number;
  /** The longest `durationSeconds` that the engine takes as it is. @minimum 1 @maximum 60 */
  maxScanSeconds: number;
  /** The wait after a successful `siphon`. @minimum 0 @maximum 20 */
  siphonCooldownSeconds: number;
  /** The damage of a shot for each unit of its `energyAmount`. @minimum 0.1 @maximum 20 */
  projectDamagePerEnergy: number;
  /** The wait after a shot. @minimum 0 @maximum 10 */
  projectCooldownSeconds: number;
  /** The heat that a shot adds. @minimum 0 @maximum 100 */
  projectHeatPerShot: number;
  /** The heat that is lost in a second. @minimum 0 @maximum 100 */
  projectCoolingPerSecond: number;
  /** The heat above which a unit is locked. @minimum 0.001 @maximum 100 */
  projectOverheatThreshold: number;
  /** How long an overheated unit cannot fire. @minimum 0.5 @maximum 20 */
  projectOverheatLockSeconds: number;
  /**
   * The damage that a shield absorbs for each unit of its `energyAmount`.
   * @minimum 0.1 @maximum 20
   */
  shieldPerEnergy: number;
  /** How long a shield lasts. @minimum 0.5 @maximum 20 */
  shieldSeconds: number;
  /** The drones that each unit starts with. @minimum 0 @maximum 20 @asType integer */
  dronesPerUnit: number;
  /** How far a drone's blast reaches. @minimum 0.75 @maximum 10 */
  droneBlastRadiusMeters: number;
  /** The damage of a blast. The same for everyone within the radius. @minimum 1 @maximum 10000 */
  droneBlastDamage: number;
  /** The source's `towParams.breakDistanceMeters`, between centres. @minimum 1.6 @maximum 10 */
  towBreakDistanceMeters: number;
  /** What each successful `siphon` costs. @minimum 0 @maximum 10 */
  siphonFee: number;
  /** What each successful `grab` costs. @minimum 0 @maximum 10 */
  grabFee: number;
  /** What each `allow-tow` costs. @minimum 0 @maximum 10 */
  allowTowFee: number;
  /** What each successful `signal` costs. @minimum 0 @maximum 10 */
  signalFee: number;
  /** What each successful `transfer-energy` costs. @minimum 0 @maximum 10 */
  transferFee: number;
  /** What each successful `hack` costs. @minimum 0 @maximum 10 */
  hackFee: number;
}

/** The `parameters` of an engine's handshake. Each value replaces the edition's. */
export interface Declared extends Partial<ChosenValues> {
  /** Feature `rulings`: the ids of the rulings that the engine does not follow. */
  except?: string[];
}

/** The parameters of `scifi@1`. */
export const parameters1: ScifiParameters = {
  ticksPerSecond: 30,
  passiveArcDegrees: 180,
  scanCostRate: 0.4,
  torsoLimitDegrees: 90,
  droneCost: 25,
  reachMeters: 0.2,
  hackBreakMeters: 1.6,
  energyMax: 100,
  bodyRadiusMeters: 0.3,
  accelerationMps2: 6,
  maxSpeedMetersPerSecond: 3,
  motorEnergyCost: 0.06,
  moveLifetimeSeconds: 2,
  recoveryStationEnergyPerSecond: 5,
  maxEnergyAmount: 100,
  maxScanSeconds: 5,
  siphonCooldownSeconds: 1,
  siphonEfficiency: 1,
  projectDamagePerEnergy: 1,
  projectileSpeedMetersPerSecond: 10,
  projectileRadiusMeters: 0.05,
  projectCooldownSeconds: 0.25,
  projectHeatPerShot: 1,
  projectCoolingPerSecond: 1,
  projectOverheatThreshold: 3,
  projectOverheatLockSeconds: 2,
  shieldPerEnergy: 1,
  shieldSeconds: 2,
  dronesPerUnit: 2,
  droneBlastRadiusMeters: 1.5,
  droneBlastDamage: 20,
  towBreakDistanceMeters: 2,
  towMaxEnergyPerTick: 0.06,
  siphonFee: 0,
  grabFee: 0,
  allowTowFee: 0,
  signalFee: 0,
  transferFee: 0,
  hackFee: 0,
  defaultDirectionFrame: 'world',
  defaultSpeedMetersPerSecond: 2,
  defaultArcDegrees: 360,
  defaultScanSeconds: 1,
  defaultSiphonAmount: 5,
  defaultProjectAmount: 10,
  defaultDefendAmount: 5,
  defaultTransferAmount: 20,
  arenaWidthMeters: undefined,
  arenaHeightMeters: undefined,
};
