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
  /** Whether a 1 always misses. If absent, `naturals` decides. */
  fumbles?: boolean;
  /**
   * What DODGE_DEFEND adds to AC.
   * @minimum 1
   * @maximum 20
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
  /** The range of damage items, and of hazards unless `hazardRange` is given. */
  throwRange: 'Close' | 'Near' | 'Far';
  /** The range of hazards. If absent, it is `throwRange`. */
  hazardRange?: 'Close' | 'Near' | 'Far';
  /** The range of healing items, and of revive items unless `reviveItemRange` is given. */
  supportRange: 'Close' | 'Near' | 'Far';
  /** The range of revive items. If absent, it is `supportRange`. */
  reviveItemRange?: 'Close' | 'Near' | 'Far';
  /** Whether damage items and abilities roll to hit. If not, they always hit. */
  effectsRollToHit: boolean;
  /** Whether abilities roll to hit. If absent, `effectsRollToHit` decides. */
  abilitiesRollToHit?: boolean;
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
export interface Declared extends Partial<ChosenValues> {
  /** Features `rulings` and `formulas`: the ids of the rulings that the engine does not follow. */
  except?: string[];
}

/** The parameters of `party@1`. */
export const parameters1: PartyParameters = {
  closeRange: 1.5,
  nearRange: 6,
  farRange: 12,
  defaultMoveBudget: 6,
  defaultTurnTimeoutMs: 30_000,
  stabilizeDc: 15,
  naturals: 'double-total',
  fumbles: undefined,
  dodgeBonus: 2,
  diagonalCost: 1,
  rangedRange: 'Near',
  throwRange: 'Near',
  hazardRange: undefined,
  supportRange: 'Close',
  reviveItemRange: undefined,
  effectsRollToHit: false,
  abilitiesRollToHit: undefined,
  reviveHp: 1,
  reviveNeedsItem: false,
};
