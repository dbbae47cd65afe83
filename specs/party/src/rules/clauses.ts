// Every clause, by the name under which `rules` has it.
export { atOnce, neverHeroes, allies } from './ai.js';
export { attackCost, meleeRange, rangedRange } from './attacks.js';
export { aiSequence, aiLimits, fallback, timeoutLimits } from './automatic.js';
export { bleedout, countdown } from './bleedout.js';
export { hpLoss, disabled, knocked } from './damage.js';
export { oneAction, bonusAction, staysOpen, exhausted } from './economy.js';
export {
  modifier,
  initiative,
  toHit,
  damage,
  naturals,
  gear,
  armor,
  dodgeBonus,
  effects,
  equalSucceeds,
  reviveHp,
} from './formulas.js';
export { byInitiative } from './initiative.js';
export {
  itemCost,
  itemRange,
  heals,
  revives,
  rightPatient,
  abilityCost,
  abilityRange,
} from './items.js';
export { logFacts, logEntries, logDetails, logFlags } from './log.js';
export { move, moveBudget, movePath, dash } from './movement.js';
export {
  exclusive,
  heroesShare,
  bodies,
  automaticMoves,
  legalStart,
  occupiedCells,
} from './occupancy.js';
export {
  complete,
  oneActor,
  refusal,
  serverDecides,
  controller,
  activeOnly,
  fallenIdle,
} from './requests.js';
export {
  rescueTarget,
  rescueRange,
  rescueCost,
  rescueCheck,
  stabilized,
  revived,
  requeued,
} from './rescue.js';
export { victory, defeat, final, noDeath, questBranch, questCombatId } from './result.js';
export { dodge, disengage, dodgeLasts } from './stances.js';
export { entities, combatId, controllers, roster, knownRoster, snapshot } from './start.js';
export { untouched, version, everyStep } from './state.js';
export {
  itemsLoaded,
  itemQuantity,
  itemStored,
  abilitiesLoaded,
  charges,
  chargesStored,
} from './stock.js';
export { aiTarget, aiAdjacent, aiApproach, aiAttackAfterMove } from './tactics.js';
export { targetExists, targetHostile, straightLine } from './targets.js';
export { overdue, notEarly } from './timeout.js';
export {
  queueOrder,
  rounds,
  queueRemoval,
  onceARound,
  freshResources,
  clearsStances,
  endTurn,
  deadline,
} from './turns.js';
