/** The numbers and switches in which editions differ, or could. */
export interface ArenaParameters {
  /** The HP of an unhurt Core. @minimum 1 @maximum 1000 @asType integer */
  coreHp: number;
  /** The HP of an unhurt Worker. @minimum 1 @maximum 1000 @asType integer */
  workerHp: number;
  /** The HP of an unhurt Vanguard. @minimum 1 @maximum 1000 @asType integer */
  vanguardHp: number;
  /** The HP of an unhurt Ranger. @minimum 1 @maximum 1000 @asType integer */
  rangerHp: number;
  /**
   * The shield of a new Core, and the cap of a player who does not hold the Beacon.
   * @minimum 0 @maximum 1000 @asType integer
   */
  shieldCap: number;
  /** The shield cap of the player who holds the Beacon. @minimum 0 @maximum 1000 @asType integer */
  beaconShieldCap: number;

  /** How far a Core sees, as a Manhattan distance. @minimum 0 @maximum 30 @asType integer */
  coreVision: number;
  /** How far a Worker sees. @minimum 0 @maximum 30 @asType integer */
  workerVision: number;
  /** How far a Vanguard sees. @minimum 0 @maximum 30 @asType integer */
  vanguardVision: number;
  /** How far a Ranger sees. @minimum 0 @maximum 30 @asType integer */
  rangerVision: number;
  /** A view names the owner of each Core. */
  publicCoreOwners: boolean;
  /** A view may also do the opposite of `publicCoreOwners`. */
  optionalCoreOwners: boolean;

  /** The damage of a Vanguard's sweep. @minimum 1 @maximum 1000 @asType integer */
  sweepDamage: number;
  /** The damage of a Ranger's shot. @minimum 1 @maximum 1000 @asType integer */
  shotDamage: number;
  /** The steps that a shot reaches along its line. @minimum 1 @maximum 30 @asType integer */
  shotRange: number;
  /** Rangers also fire along exact diagonals. */
  diagonalShots: boolean;
  /** Units and Cores do not block shots. */
  piercingShots: boolean;
  /** A shot may leave out `target_id`, and then hits the weakest enemy on its cell. */
  cellShots: boolean;

  /** The entities that one cell holds. @minimum 1 @maximum 10 @asType integer */
  cellCapacity: number;
  /**
   * The Ticks that a Core takes to move one cell, that of `START_MOVE` included.
   * @minimum 1 @maximum 100 @asType integer
   */
  migrationTicks: number;

  /** What a Worker loads in one harvest. @minimum 1 @maximum 1000 @asType integer */
  harvestYield: number;
  /** The yield for the player who holds the Beacon. @minimum 1 @maximum 1000 @asType integer */
  beaconHarvestYield: number;
  /** A harvest uses up its natural point, and chunks are refilled. */
  finiteResources: boolean;
  /**
   * With `finiteResources`: refill runs in each Tick that is a multiple of this.
   * @minimum 1 @maximum 1000 @asType integer
   */
  refillPeriod: number;
  /** A dead Worker's cargo becomes a pile. */
  cargoPiles: boolean;
  /** A Core stores at most `max(storageFloor, storagePerUnit × population)`. */
  storageLimit: boolean;
  /**
   * With `storageLimit`: what a Core stores however few Units there are.
   * @minimum 0 @maximum 1000 @asType integer
   */
  storageFloor: number;
  /**
   * With `storageLimit`: what a Core stores for each Unit.
   * @minimum 0 @maximum 1000 @asType integer
   */
  storagePerUnit: number;
  /** With `storageLimit`: a world may come from before the limit, and its first Tick destroys the excess. */
  inheritedStores: boolean;
  /** The inventory of a Core killed in combat goes to the player who damaged it most. */
  loot: boolean;

  /** Each Tick costs `t(t+1)/2`, where `t = floor(population / upkeepTierSize)`. */
  upkeep: boolean;
  /** With `upkeep`: the Units in each tier. @minimum 1 @maximum 200 @asType integer */
  upkeepTierSize: number;
  /** With `upkeep`: what is not paid damages the Units farthest from the Core, and not the Core. */
  upkeepHurtsUnits: boolean;
  /**
   * With `upkeepHurtsUnits`: how many of the Units nearest the Core take no damage.
   * @minimum 0 @maximum 200 @asType integer
   */
  upkeepSparedUnits: number;
  /** The price of a Worker, before any rise. @minimum 0 @maximum 1000 @asType integer */
  workerPrice: number;
  /** The price of a Vanguard, before any rise. @minimum 0 @maximum 1000 @asType integer */
  vanguardPrice: number;
  /** The price of a Ranger, before any rise. @minimum 0 @maximum 1000 @asType integer */
  rangerPrice: number;
  /** Prices grow by `priceGrowthPercent` at a population of `priceThreshold`, and each `priceStep` after. */
  risingPrices: boolean;
  /**
   * With `risingPrices`: the population at which prices first rise.
   * @minimum 0 @maximum 200 @asType integer
   */
  priceThreshold: number;
  /**
   * With `risingPrices`: the Units from one rise to the next.
   * @minimum 1 @maximum 100 @asType integer
   */
  priceStep: number;
  /** With `risingPrices`: the size of each rise. @minimum 0 @maximum 200 @asType integer */
  priceGrowthPercent: number;
  /** Spawn and repair come after combat, not before it. */
  coreActsAfterCombat: boolean;
  /** `HEAL` exists, for Units and Cores. It always comes after combat. */
  healing: boolean;
  /** `SELF_DESTRUCT` exists for Units. */
  unitSelfDestruct: boolean;
  /** `SELF_DESTRUCT` exists for Cores. */
  coreSelfDestruct: boolean;

  /** The inventory of a new Core. @minimum 0 @maximum 10000 @asType integer */
  startingResources: number;
  /**
   * Ticks from a Core's destruction to the first attempt to replace it. 0 means the same Tick.
   * @minimum 0 @maximum 1000 @asType integer
   */
  respawnDelay: number;
  /**
   * The fewest steps from a new Core to the nearest living one.
   * @minimum 1 @maximum 100 @asType integer
   */
  respawnMinDistance: number;
  /**
   * The most steps from a new Core to the nearest living one.
   * @minimum 1 @maximum 100 @asType integer
   */
  respawnMaxDistance: number;
}

/** The parameters of `arena-hero@0.1`. */
export const parameters01: ArenaParameters = {
  coreHp: 5,
  workerHp: 2,
  vanguardHp: 4,
  rangerHp: 2,
  shieldCap: 5,
  beaconShieldCap: 10,

  coreVision: 5,
  workerVision: 3,
  vanguardVision: 4,
  rangerVision: 5,
  publicCoreOwners: false,
  optionalCoreOwners: false,

  sweepDamage: 1,
  shotDamage: 1,
  shotRange: 3,
  diagonalShots: false,
  piercingShots: false,
  cellShots: false,

  cellCapacity: 2,
  migrationTicks: 4,

  harvestYield: 1,
  beaconHarvestYield: 2,
  finiteResources: false,
  refillPeriod: 4,
  cargoPiles: false,
  storageLimit: false,
  storageFloor: 10,
  storagePerUnit: 5,
  inheritedStores: false,
  loot: false,

  upkeep: true,
  upkeepTierSize: 20,
  upkeepHurtsUnits: false,
  upkeepSparedUnits: 19,
  workerPrice: 5,
  vanguardPrice: 10,
  rangerPrice: 12,
  risingPrices: false,
  priceThreshold: 20,
  priceStep: 5,
  priceGrowthPercent: 30,
  coreActsAfterCombat: false,
  healing: false,
  unitSelfDestruct: false,
  coreSelfDestruct: false,

  startingResources: 20,
  respawnDelay: 20,
  respawnMinDistance: 20,
  respawnMaxDistance: 30,
};
