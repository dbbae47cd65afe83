import { type ArenaParameters, parameters01 } from './parameters.js';

/** A version of the game's rules: the part of an edition's id after the `@`. */
export type Version = `0.${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14}`;

/** How one version differs from the one before it. */
interface Step {
  version: Version;
  summary: string;
  changes: Partial<ArenaParameters>;
}

/**
 * The versions after the first, in order. Cores began to show their owners on the day of 0.2, 0.3
 * and 0.4, in a release that has no number, so those three allow either.
 */
const steps: readonly Step[] = [
  {
    version: '0.2',
    summary: 'A harvest uses up its point, and chunks are refilled',
    changes: { finiteResources: true, optionalCoreOwners: true },
  },
  {
    version: '0.3',
    summary: 'Units can destroy themselves',
    changes: { unitSelfDestruct: true },
  },
  {
    version: '0.4',
    summary: "A dead Worker's cargo becomes a pile",
    changes: { cargoPiles: true, publicCoreOwners: true },
  },
  {
    version: '0.5',
    summary: 'A Core stores 5 for each Unit, and starts with 5',
    changes: {
      storageLimit: true,
      storageFloor: 0,
      inheritedStores: true,
      startingResources: 5,
      optionalCoreOwners: false,
    },
  },
  {
    version: '0.6',
    summary: 'A Core stores at least 10',
    changes: { storageFloor: 10, inheritedStores: false },
  },
  {
    version: '0.7',
    summary: 'Shots pass through bodies, and a lost Core is replaced at once',
    changes: { piercingShots: true, respawnDelay: 0 },
  },
  { version: '0.8', summary: 'Rangers fire along diagonals', changes: { diagonalShots: true } },
  { version: '0.9', summary: 'A Core killed in combat yields loot', changes: { loot: true } },
  {
    version: '0.10',
    summary: 'Objects can heal, and Cores act after combat',
    changes: { healing: true, coreActsAfterCombat: true },
  },
  {
    version: '0.11',
    summary: 'Unpaid upkeep damages the farthest Units, and not the Core',
    changes: { upkeepHurtsUnits: true },
  },
  {
    version: '0.12',
    summary: 'Cores can destroy themselves',
    changes: { coreSelfDestruct: true },
  },
  { version: '0.13', summary: 'A shot needs no target', changes: { cellShots: true } },
  {
    version: '0.14',
    summary: 'Rising prices replace upkeep',
    changes: { upkeep: false, upkeepHurtsUnits: false, risingPrices: true },
  },
];

/** One value for each version, each made from that of the version before. */
export function byVersion<T>(first: T, next: (last: T, step: Step) => T): Record<Version, T> {
  let last = first;
  const later = steps.map((step) => [step.version, (last = next(last, step))]);
  return Object.fromEntries([['0.1', first], ...later]) as Record<Version, T>;
}

/** The parameters of each edition, such as `parametersOf['0.11']`. */
export const parametersOf: Readonly<Record<Version, ArenaParameters>> = byVersion(
  parameters01,
  (last, { changes }) => ({ ...last, ...changes }),
);

/** The parameters of `arena-hero@0.14`. */
export const parameters014: ArenaParameters = parametersOf['0.14'];

/** The parameters in which `arena-hero@0.14` differs from `arena-hero@0.1`. */
export const changes014: Partial<ArenaParameters> = Object.fromEntries(
  Object.entries(parameters014).filter(
    ([name, value]) => value !== parameters01[name as keyof ArenaParameters],
  ),
);
