/** Each point that the rules leave open, with its readings. The reference's comes first. */
export const freedoms = {
  ties: ['listed', 'reversed', 'by-dex', 'by-id'],
  revivedSlot: ['by-initiative', 'next', 'first', 'last', 'last-and-waits'],
  bleedout: ['round-start', 'own-slot', 'even-rounds', 'never'],
  bledOut: ['knocked', 'disabled'],
  blockedPath: ['refused', 'taken'],
  dashBudget: ['doubled', 'unchanged'],
  unarmedShot: ['refused', 'made'],
  stabilizeStable: ['refused', 'paid'],
  healAtFull: ['refused', 'paid'],
  crowdedStart: ['refused', 'later-moves', 'earlier-moves'],
  scanAtDeadline: ['early', 'timeout'],
  lateAction: ['taken', 'refused-after', 'refused-from'],
  autoAction: ['fallback', 'refused'],
  disengageEnds: ['own-turn', 'any-turn'],
  timeoutEnd: ['refused', 'with-fallback', 'without-fallback'],

  aiTarget: ['weighted', 'nearest', 'weakest-near', 'weakest', 'hp-heavy', 'wounded-share'],
  aiTargetTies: ['first', 'last'],
  aiRoute: ['diagonals-first', 'straights-first', 'straight-only'],
  aiNeighbour: ['cheapest', 'side', 'corner', 'far-side'],
  aiOutOfReach: ['full-move', 'one-step'],
  aiCrowdedGround: ['goes-around', 'greedy', 'stays-if-no-route'],
  aiMoveLog: ['whole', 'cell-by-cell'],
  lastEndTurn: ['left-out', 'logged'],
  timeoutShot: ['never', 'if-out-of-reach', 'if-not-close', 'after-moving'],
  timeoutMove: ['always', 'only-to-attack'],
  timeoutCell: ['empty', 'shared'],
  lastTimeoutEnd: ['logged', 'left-out'],

  rollOrder: ['hit-first', 'damage-first'],
  save: ['ignored', 'halves', 'negates'],
  focus: ['ignored', 'tracked'],
  defeatBranch: ['fail', 'recovery'],

  // These count only for an engine that departs from the ruling in question.
  ownModifiers: ['table', 'thirds', 'difference', 'toward-zero'],
  ownDodgeEnds: ['any-turn', 'own-turn'],
  ownPaths: ['mended', 'ignored', 'ends-with-path', 'one-line'],
  ownDiagonals: ['by-length', 'refused', 'double'],

  loggedRoll: ['face', 'total'],
  loggedDamage: ['raw', 'clamped'],
  missDamage: ['absent', 'zero'],
  extraEntries: ['none', 'auto-action', 'untyped'],
  extraFields: ['none', 'added'],
  shownAc: ['without-dodge', 'with-dodge'],
  occupiedCells: ['fresh', 'stale'],
  idleResources: ['left', 'spent', 'full'],
  afterResult: ['kept', 'cleared', 'advanced'],
  version: ['per-step', 'per-entry'],
  absentValues: ['left-out', 'null'],
  falseFlags: ['left-out', 'written'],
  listOrder: ['given', 'reversed'],
  emptyRows: ['kept', 'dropped-from-store', 'dropped-everywhere'],
  itemRows: ['whole', 'id-and-quantity'],
  absentBonuses: ['left-out', 'zero'],
  mobFields: ['kept', 'left-out'],
  idleQuests: ['left-out', 'empty'],
  ids: ['plain', 'odd'],
  reason: ['given', 'left-out'],
  clockAccepted: ['true', 'false'],
  storedAfterRefusedStart: ['given', 'left-out'],
} as const;

/** The rulings, of which an engine can depart from any. */
export const rulings = [
  'start.quest-first',
  'start.unknown-roster',
  'request.one-actor',
  'queue.once-a-round',
  'stance.dodge-lasts',
  'move.path',
  'move.diagonal',
  'occupancy.bodies',
  'occupancy.disabled',
  'target.hostile',
  'target.distance',
  'fall.ally',
  'item.missed',
  'ability.missed',
  'item.patient',
  'item.revive-patient',
  'item.throw-range',
  'item.hazard-range',
  'item.heal-range',
  'item.revive-range',
  'ai.far-weaker',
  'result.final',
  'formula.modifier',
  'formula.initiative',
  'formula.to-hit',
  'formula.damage',
  'formula.unarmed',
  'formula.naturals',
  'formula.fumble',
  'formula.attack-bonus',
  'formula.gear',
  'formula.armor',
  'formula.dodge',
  'formula.effects',
  'formula.effects-to-hit',
  'formula.healing',
  'formula.check',
  'formula.revive-hp',
  'state.version',
] as const;

/** The id of a ruling. */
export type Ruling = (typeof rulings)[number];

/** One reading for each freedom. */
export type Readings = { [Name in keyof typeof freedoms]: (typeof freedoms)[Name][number] };

/** Which engine to build. */
export interface ContrarianOptions {
  /** Readings by name. */
  take?: Partial<Readings>;
  /** Picks the readings that `take` does not name. Without it, they are the first. */
  mix?: number;
  /** Departs from every item of `formulas` and `rulings`, so neither may be claimed. */
  ownRules?: boolean;
  /** Departs from these alone. */
  except?: readonly Ruling[];
}

function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const letter of text) {
    value = Math.imul(value ^ letter.charCodeAt(0), 0x85ebca6b);
    value ^= value >>> 15;
  }
  return value >>> 0;
}

export function chooseReadings({ take = {}, mix }: ContrarianOptions): Readings {
  return Object.fromEntries(
    Object.entries(freedoms).map(([name, readings]) => [
      name,
      take[name as keyof Readings] ??
        readings[mix === undefined ? 0 : hash(`${mix}:${name}`) % readings.length],
    ]),
  ) as Readings;
}
