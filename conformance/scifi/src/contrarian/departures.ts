/** For each of our rulings, other ways that the source allows. */
export const departures = {
  'command.goes-on': ['abortsTheRest', 'refusesTheWhole'],
  'command.rejection-free': ['chargesForTrying'],
  'command.no-cooldown': ['coolsAfterTrying'],
  'command.missing-direction': ['straightAhead'],
  'defaults.optional': ['transferNeedsAmount'],
  'defaults.frame': ['bodyForMoves'],
  'energy.fee': ['reportedCosts', 'feeFirst'],
  'withdraw.empties': ['keepsReserve'],
  'recovery.centre': ['anyPart', 'wholeBody'],
  'recovery.adds': ['higherRate', 'zoneRate'],
  'move.legs': ['fixed'],
  'motion.brakes': ['friction', 'drifts'],
  'motor.towing': ['steep'],
  'vision.narrow': ['keepsArc'],
  'vision.drones': ['shared'],
  'scan.replaces': ['widest', 'laterEnd', 'added'],
  'siphon.centres': ['edges'],
  'siphon.one-cooldown': ['perTarget'],
  'siphon.past-shield': ['absorbed', 'blocked'],
  'project.cost': ['surcharge', 'half', 'flat'],
  'heat.per-shot': ['byEnergy', 'exponential', 'neverCools'],
  'heat.last-shot': ['refused'],
  'shot.speed': ['byEnergy'],
  'hit.damage': ['fades', 'root', 'tiny'],
  'hit.flat-blast': ['linear', 'quadratic'],
  'defend.cost': ['surcharge', 'half'],
  'shield.strength': ['halves', 'stopsAll'],
  'shield.wears': ['never', 'oneHit'],
  'shield.adds': ['replaces', 'strongest'],
  'shield.expires': ['never', 'byAmount'],
  'drone.no-refill': ['returns', 'recharges'],
  'drone.hidden': ['allSeen'],
  'tow.keeps-up': ['lags'],
  'tow.walls': ['ghostly'],
  'tow.centres': ['edges'],
  'tow.dead-holder': ['holdsOn'],
  'signal.empty-kind': ['sent'],
  'hack.one-link': ['refused', 'several'],
  'hack.ends-at-death': ['lasts'],
} as const;

/** The id of a ruling that an engine can depart from. */
export type Ruling = keyof typeof departures;

/** An engine's way for each ruling that it does not follow. */
export type OwnWays = { [Id in Ruling]?: (typeof departures)[Id][number] };
