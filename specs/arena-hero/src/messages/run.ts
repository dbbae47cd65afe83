import type { GameEvent } from './event.js';
import type { Receipt, Submission } from './plan.js';
import type { View } from './view.js';
import type { Cell, Integer, World } from './world.js';

/** What one `run` gets: a world, and the plans for its next Tick. */
export interface Input {
  /** The world before the Tick. */
  world: World;
  /** In order of arrival. */
  plans: Submission[];
}

/** What one `run` gives back. */
export interface Output {
  /** The world after the Tick. `obstacles` may be left out. */
  world: Omit<World, 'obstacles'> & { obstacles?: Cell[] };
  /** Feature `events`: keyed by player id. A player with none may be left out. */
  events?: Record<string, GameEvent[]>;
  /** Feature `views`: keyed by player id. */
  views?: Record<string, View>;
  /** Feature `plans`: one for each entry of `plans`, in order. */
  receipts?: Receipt[];
}

/** What an engine may declare as `parameters` in its handshake. */
export interface Declared {
  /**
   * `[min, max]` for both coordinates of a finite world. It includes 0 and spans at least 64.
   */
  bounds?: [Integer, Integer];
  /** With the feature `events`: the only types of event that are judged. Without it, all are. */
  eventTypes?: string[];
}
