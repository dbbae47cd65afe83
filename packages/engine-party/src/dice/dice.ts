/** One die that an entity rolls. */
export interface Draw {
  entityId: string;
  fatePoolId: string;
  /** How many dice the entity has rolled before in this combat. The first is its initiative. */
  fatePoolIndex: number;
  /** 4, 6, 8, 10, 12 or 20. */
  sides: number;
}

/** The source of every roll in a combat. */
export interface Dice {
  /** The face that the die shows, from 1 to its sides. */
  roll(draw: Draw): number;
}
