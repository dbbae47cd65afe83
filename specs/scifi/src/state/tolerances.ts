/** How far a right answer may be from the model's numbers. */
export const TOLERANCE = {
  /** A reserve in one tick, and over any stretch of ticks. */
  energy: 1e-4,
  /** What each tick with a gain or a cost adds to that, over a stretch. */
  energyPerBusyTick: 1e-5,
  /** A reserve, over a whole idle stretch. */
  idleEnergy: 1e-6,
  /** Energy in a frame, which may have two decimals. */
  reportedEnergy: 0.0051,
  meters: 1e-3,
  degrees: 0.01,
  /** A line that passes a wall's corner this closely may be cut or not. */
  cornerMeters: 0.05,
  moveSeconds: 0.25,
  /** What an error in two positions makes of a speed. */
  metersPerSecond: 0.06,
} as const;
