// Every clause, under the name that `rules` gives it.
export { aimTurns, aimBodyFrame, aimCost, independentHalves, aimCancelsScan } from './aim.js';
export {
  commandResults,
  inOrder,
  goesOn,
  rejectionCost,
  unknownType,
  missingDirection,
  outOfRange,
} from './commands.js';
export { hitSource, shotDamage, friendlyFire, blastDamage, friendlyBlast } from './damage.js';
export {
  droneDeploys,
  droneCost,
  droneNoEnergy,
  droneStock,
  noDronesRemaining,
  droneLocksOn,
  droneScouts,
  droneSparesTeam,
  ownDroneVisible,
  enemyDroneHidden,
} from './drones.js';
export { energyCeiling, emptyReserve, finalElimination, actionFee } from './energy.js';
export { defaults } from './fields.js';
export { frameSent, frameTime, frameReserve, allowedActions, channelLabel } from './frames.js';
export {
  grabTakes,
  grabReleases,
  grabNoTarget,
  grabReach,
  notTowable,
  alreadyTowed,
  grabNotTeammate,
  consentRequired,
  consentSets,
  consentFlips,
  consentForAll,
} from './grab.js';
export {
  hackLinks,
  hackIntercepts,
  hackReleases,
  oneHack,
  hackBreaks,
  hackNoTarget,
  hackTargetAlive,
  hackNotEnemy,
  hackReach,
} from './hack.js';
export { heatBuilds, overheatLock, lockCountdown } from './heat.js';
export { conservation, noDrift, idleReserve } from './ledger.js';
export {
  staysPut,
  settledSpeed,
  topSpeed,
  acceleration,
  moveLifetime,
  movesWhileAway,
  stoppedSpeed,
  solidWalls,
} from './motion.js';
export {
  fullRateCost,
  startingCost,
  cruisingCost,
  blockedCost,
  restingCost,
  towingCost,
} from './motor.js';
export { moveAccepted, moveBodyFrame, moveBlocked } from './move.js';
export { pauseRejects, pausedActions, pausedWithdrawal } from './pause.js';
export {
  projectFires,
  shotCost,
  firingArc,
  shotBodyFrame,
  shotAfterAim,
  shotOutOfEnergy,
  shotCooldown,
} from './project.js';
export { regeneration, zoneGain, outsideZone, bothRates } from './recovery.js';
export { costEvent, costBreakdown, debugOnRequest } from './reports.js';
export {
  scanShown,
  scanCost,
  scanWithoutRange,
  scanClamped,
  scanZeroRange,
  scanNoDuration,
  scanExpires,
  scanReplaces,
  scanTooDear,
  scanNoticed,
} from './scan.js';
export { tickRecords } from './script.js';
export {
  defendRaises,
  shieldCost,
  shieldOutOfEnergy,
  shieldAbsorbs,
  shieldWears,
  shieldsAdd,
  shieldExpires,
} from './shields.js';
export { pointBlank, shotLine, shotSpeed, wallsStopShots } from './shots.js';
export { passiveSight, wallsHide, fullRange, scanSight, blindScan } from './sight.js';
export { signalReaches, signalUnaltered, signalAudience, missingKind } from './signals.js';
export {
  siphonDrain,
  siphonGain,
  siphonCapped,
  siphonPastShield,
  siphonInvalidTarget,
  siphonFriendlyFire,
  siphonBlocked,
  siphonCooldown,
  siphonNoTransfer,
} from './siphon.js';
export { cargoFollows, tetherSnaps } from './tether.js';
export {
  transferMoves,
  transferReserve,
  transferHeadroom,
  transferToFull,
  transferNoTarget,
  transferNotAlive,
  transferNotTeammate,
  transferReach,
} from './transfer.js';
export { withdrawal, lastFrame, noMoreFrames } from './withdraw.js';
