/** The numbers that the rules fix. */
export interface FixedValues {
  /** The reach of melee, STABILIZE and REVIVE, in cells. @minimum 1 @maximum 10 */
  closeRange: number;
  /** The reach of what is Near, in cells. @minimum 1 @maximum 50 */
  nearRange: number;
  /** The reach of what is Far, in cells. @minimum 1 @maximum 100 */
  farRange: number;
  /**
   * The movement of an entity that has no `movementPerTurn` of its own.
   * @minimum 0 @maximum 30 @asType integer
   */
  defaultMoveBudget: number;
  /**
   * The time for a turn when the start names none.
   * @minimum 1 @maximum 604800000 @asType integer
   */
  defaultTurnTimeoutMs: number;
  /** The total that a STABILIZE check needs. @minimum 1 @maximum 30 @asType integer */
  stabilizeDc: number;
}

/** The values that the rules leave to the engine. */
export interface ChosenValues {
  /**
   * `double-total`: a 20 always hits and doubles the whole damage, and a 1 is an ordinary roll.
   * `double-dice`: a 20 always hits and doubles the dice only, and a 1 always misses.
   * `ordinary`: neither face is special.
   */
  naturals: 'double-total' | 'double-dice' | 'ordinary';
  /**
   * What DODGE_DEFEND adds to AC.
   * @minimum 1
   * @maximum 8
   * @asType integer
   */
  dodgeBonus: number;
  /**
   * The movement that one diagonal step costs. A straight step costs 1.
   * @minimum 1
   * @maximum 2
   */
  diagonalCost: number;
  /** The range of RANGED_ATTACK. */
  rangedRange: 'Near' | 'Far';
  /** The range of damage and hazard items. */
  throwRange: 'Near' | 'Far';
  /** The range of healing and revive items. */
  supportRange: 'Close' | 'Near';
  /** Whether damage items and abilities roll to hit. If not, they always hit. */
  effectsRollToHit: boolean;
  /**
   * The HP that REVIVE gives, up to `maxHp`.
   * @minimum 1
   * @maximum 1000
   * @asType integer
   */
  reviveHp: number;
  /** Whether REVIVE needs the `itemId` of a revive item, and uses one up. */
  reviveNeedsItem: boolean;
}

/** The numbers and switches of an edition. */
export interface PartyParameters extends FixedValues, ChosenValues {
  /** What DODGE_DEFEND adds to AC. @minimum 0 @maximum 20 @asType integer */
  dodgeBonus: number;
}

/** The `parameters` of an engine's handshake. Each replaces the edition's value. */
export type Declared = Partial<ChosenValues>;

/** The parameters of `party@1`. */
export const parameters1: PartyParameters = {
  closeRange: 1.5,
  nearRange: 6,
  farRange: 12,
  defaultMoveBudget: 6,
  defaultTurnTimeoutMs: 30_000,
  stabilizeDc: 15,
  naturals: 'double-total',
  dodgeBonus: 2,
  diagonalCost: 1,
  rangedRange: 'Near',
  throwRange: 'Near',
  supportRange: 'Close',
  effectsRollToHit: false,
  reviveHp: 1,
  reviveNeedsItem: false,
};
