import type { Frame, Self } from '../messages/index.js';

/** An exact number, or the bounds within which the rules leave it to the engine. */
export type Quantity =
  number | `${number} to ${number}` | `at least ${number}` | `at most ${number}`;

type Observed = Pick<
  Frame,
  'timeMs' | 'events' | 'visiblePlayers' | 'wasScanned' | 'signals' | 'interceptedSignals'
> &
  Pick<
    Self,
    | 'upperBodyFacingDegrees'
    | 'lowerBodyFacingDegrees'
    | 'resolvedMaxSightRangeMeters'
    | 'activeVisionArcDegrees'
    | 'activeVisionRangeMeters'
    | 'dronesRemaining'
    | 'allowsTow'
  >;

/** What an example can say of a unit at the end of a step. It holds for every conformant engine. */
export interface Facts extends Partial<Observed> {
  /** The outcomes of its actions. `rejected` is a rejection of any name, and `a or b` is either. */
  results?: string[];
  energyReserve?: Quantity;
  eliminated?: boolean;
  x?: Quantity;
  y?: Quantity;
  /** In metres a second, over the last tick. */
  speed?: Quantity;
  'speed east'?: Quantity;
  'speed south'?: Quantity;
  /** Of its `move`. */
  blocked?: boolean;
  'has a frame'?: boolean;
  /** Types that `allowedActions` has, among others. */
  allows?: string[];
  allowedActions?: string[];
  visionExpiresAtMs?: Quantity;
  projectOverheatSecondsRemaining?: Quantity;
  /** The sum of `lastActionDebug`, or `absent`. */
  'cost in lastActionDebug'?: number | 'absent';
  /** The ids of the shots that have struck it so far. */
  'struck by'?: string[];
  /** What its new drone locked on to, or `nobody`. */
  'drone locked on'?: string;
  'own drones in sight'?: number;
  /** Where and whether a drone explodes is the engine's choice. */
  'energyReserve if the blast reached it'?: number;
  /** An id, or `no cargo`. */
  towing?: string;
  'metres from its cargo'?: Quantity;
  /** An id, or `nobody`. */
  hacking?: string;
}
