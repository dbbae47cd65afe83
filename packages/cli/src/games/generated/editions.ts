// "npx nx sync" writes this file from each conformance/<game>/src/game.ts.
import type { Arena } from '@rulewright/spec-arena-hero';
import type { Party } from '@rulewright/spec-party';
import type { Scifi } from '@rulewright/spec-scifi';
import type { BundledGame } from '../bundled-game.js';

/** The types of each bundled edition, by its id. */
export interface Editions {
  /** An edition of `arena-hero`. */
  'arena-hero@0.1': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.2': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.3': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.4': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.5': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.6': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.7': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.8': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.9': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.10': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.11': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.12': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.13': Arena;
  /** An edition of `arena-hero`. */
  'arena-hero@0.14': Arena;
  /** An edition of `party`. */
  'party@1': Party;
  /** An edition of `scifi`. */
  'scifi@1': Scifi;
}

/** A command that names one edition starts sooner without the other games. */
export const LOADERS: Record<keyof Editions, () => Promise<{ game: BundledGame }>> = {
  'arena-hero@0.1': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.2': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.3': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.4': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.5': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.6': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.7': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.8': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.9': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.10': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.11': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.12': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.13': () => import('@rulewright/conformance-arena-hero/game'),
  'arena-hero@0.14': () => import('@rulewright/conformance-arena-hero/game'),
  'party@1': () => import('@rulewright/conformance-party/game'),
  'scifi@1': () => import('@rulewright/conformance-scifi/game'),
};
