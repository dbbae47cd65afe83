/** The numbers and switches in which editions differ, or could. */
export interface ArenaParameters {
  coreHp: number;
  workerHp: number;
  vanguardHp: number;
  rangerHp: number;
  /** The shield of a new Core, and the cap of a player who does not hold the Beacon. */
  shieldCap: number;
  /** The shield cap of the player who holds the Beacon. */
  beaconShieldCap: number;

  coreVision: number;
  workerVision: number;
  vanguardVision: number;
  rangerVision: number;
  /** A view names the owner of each Core. */
  publicCoreOwners: boolean;

  sweepDamage: number;
  shotDamage: number;
  shotRange: number;
  /** Rangers also fire along exact diagonals. */
  diagonalShots: boolean;
  /** Units and Cores do not block shots. */
  piercingShots: boolean;
  /** A shot may leave out `target_id`, and then hits the weakest enemy on its cell. */
  cellShots: boolean;

  /** The entities that one cell holds. */
  cellCapacity: number;
  /** The Ticks that a Core takes to move one cell, that of `START_MOVE` included. */
  migrationTicks: number;

  harvestYield: number;
  /** The yield for the player who holds the Beacon. */
  beaconHarvestYield: number;
  /** A harvest uses up its natural point, and chunks are refilled. */
  finiteResources: boolean;
  /** With `finiteResources`: refill runs in each Tick that is a multiple of this. */
  refillPeriod: number;
  /** A dead Worker's cargo becomes a pile. */
  cargoPiles: boolean;
  /** A Core stores at most `max(storageFloor, storagePerUnit × population)`. */
  storageLimit: boolean;
  storageFloor: number;
  storagePerUnit: number;
  /** The inventory of a Core killed in combat goes to the player who damaged it most. */
  loot: boolean;

  /** Each Tick costs `t(t+1)/2`, where `t = floor(population / upkeepTierSize)`. */
  upkeep: boolean;
  upkeepTierSize: number;
  workerPrice: number;
  vanguardPrice: number;
  rangerPrice: number;
  /** Prices grow by `priceGrowthPercent` at a population of `priceThreshold`, and each `priceStep` after. */
  risingPrices: boolean;
  priceThreshold: number;
  priceStep: number;
  priceGrowthPercent: number;
  /** Spawn and repair come after combat, not before it. */
  coreActsAfterCombat: boolean;
  /** `HEAL` exists, for Units and Cores. It always comes after combat. */
  healing: boolean;
  unitSelfDestruct: boolean;
  coreSelfDestruct: boolean;

  startingResources: number;
  /** Ticks from a Core's destruction to the first attempt to replace it. 0 means the same Tick. */
  respawnDelay: number;
  respawnMinDistance: number;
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
  loot: false,

  upkeep: true,
  upkeepTierSize: 20,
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

/** What `arena-hero@0.14` changes, with the release of the game that brought each change. */
export const changes014: Partial<ArenaParameters> = {
  finiteResources: true, // 0.2
  publicCoreOwners: true, // unnumbered
  unitSelfDestruct: true, // 0.3
  cargoPiles: true, // 0.4
  storageLimit: true, // 0.5 and 0.6
  startingResources: 5, // 0.5
  piercingShots: true, // 0.7
  respawnDelay: 0, // 0.7
  diagonalShots: true, // 0.8
  loot: true, // 0.9
  healing: true, // 0.10
  coreActsAfterCombat: true, // 0.10
  coreSelfDestruct: true, // 0.12
  cellShots: true, // 0.13
  upkeep: false, // 0.14
  risingPrices: true, // 0.14
};

/** The parameters of `arena-hero@0.14`. */
export const parameters014: ArenaParameters = { ...parameters01, ...changes014 };
