import { departures, type OwnWays, type Ruling } from './departures.js';

/** The readings of each point that the rules leave open. The first is the plainest. */
export const freedoms = {
  // The tick
  unitOrder: ['listed', 'reversed', 'byId', 'rotating'],
  turns: ['wholeCommand', 'actionByAction'],
  gains: ['afterCommands', 'beforeCommands'],
  motion: ['afterCommands', 'beforeCommands'],
  damage: ['afterCommands', 'beforeCommands'],
  phaseOrder: ['motionDamageGains', 'gainsDamageMotion', 'gainsMotionDamage', 'damageMotionGains'],
  pausedWorld: ['runs', 'frozen'],
  timers: ['roundedUp', 'roundedDown', 'tickEarly', 'tickLate'],

  // Rejections
  precedence: ['first', 'last', 'middle'],
  commonNames: ['descriptive', 'uniform'],
  emptyActionSuccess: [false, true],
  exactCost: ['rejected', 'paid'],
  dearScan: ['rejected', 'empties'],
  wildAngle: ['wrapped', 'rejected'],
  bodyShotFrom270: ['fired', 'rejected'],
  negative: ['rejected', 'clamped'],

  // Energy
  overfill: ['lost', 'lessTaken'],
  corpseSiphon: ['no-transfer', 'invalid-target'],
  fullTransfer: ['no-energy', 'transferred'],
  withdrawn: ['corpse', 'vanishes'],

  // Motion
  integrator: ['semiImplicitEuler', 'explicitEuler', 'verlet', 'midpointSubsteps', 'proportional'],
  throttle: ['full', 'gentle'],
  cruise: ['exact', 'slow', 'fast'],
  drag: ['none', 'linear'],
  moveLifetime: ['exact', 'short', 'long'],
  commandWithoutMove: ['runsOn', 'stops', 'renews'],
  lowerBody: ['withMotion', 'onCommand', 'gradual', 'beforeThrust'],
  wallResponse: ['slide', 'stick', 'bounce'],
  wallDepth: ['hard', 'soft'],
  blockedFeedback: ['afterContact', 'lookAhead'],
  bodies: ['pass', 'push', 'block'],

  // Sight
  wallCorners: ['exact', 'grown', 'shrunk'],
  bodiesBlockSight: [false, true],
  wasScanned: ['whileShown', 'firstTick'],
  scannedTeammates: [false, true],
  listedInSight: ['enemies', 'everything', 'wholeTeam'],

  // Shots and shields
  muzzle: ['centre', 'edge', 'clear'],
  launch: ['atOnce', 'nextTick'],
  impact: ['firstContact', 'closestApproach'],
  shotOnTheMove: ['ownVelocity', 'addedVelocity'],
  shotRange: ['unlimited', 'short'],
  elevatedShots: ['level', 'overhead', 'climbing'],
  deadCover: ['none', 'absorbs', 'reportsHit'],
  heatAfterLock: ['cooled', 'reset', 'halved'],
  addedShield: ['renewsAll', 'oldestSpentFirst', 'newestSpentFirst'],

  // Drones
  droneTarget: ['nearest', 'farthest'],
  droneRoute: ['straight', 'curved', 'hoverFirst'],
  droneTrigger: ['contact', 'proximity', 'fuse'],
  droneEnd: ['fizzles', 'explodes', 'never'],
  droneWalls: ['fliesOver', 'stops'],
  scouts: ['keepCourse', 'acquire'],
  orphanDrones: ['flyOn', 'fall'],

  // Links
  tether: ['rope', 'slackRope', 'spring', 'rigid'],
  cargoPenalty: ['byTick', 'byMetre', 'byThrust'],
  consentWithdrawn: ['holds', 'drops'],
  cargoDies: ['holds', 'drops'],
  cargoMoves: ['holds', 'drops'],
  hackDistance: ['centres', 'edges'],
  signalEcho: [false, true],
  interception: ['whenSent', 'endOfTick'],

  // The answer
  channels: ['grouped', 'byType', 'single'],
  commonChannel: [false, true],
  absent: ['omitted', 'null'],
  empty: ['spelledOut', 'absent'],
  passiveVision: ['spelledOut', 'absent', 'pastExpiry'],
  deadFrames: [false, true],
  disconnectedFrames: [false, true],
  listOrder: ['natural', 'reversed'],
  extraFields: [false, true],
  extraEvents: [false, true],
  breakdown: ['byAction', 'byChannel'],
  feesInBreakdown: [true, false],
  idleDebug: ['absent', 'stale'],
  timeMs: ['exact', 'rounded', 'truncated'],
  precision: ['full', 'sixDecimals'],
} as const;

/** The name of a free point. */
export type Freedom = keyof typeof freedoms;

/** One reading of each freedom. */
export type Readings = { [Name in Freedom]: (typeof freedoms)[Name][number] };

/** Which readings an engine takes. */
export interface ContrarianOptions {
  take?: Partial<Readings>;
  /** Picks the readings that `take` does not name. Without it, each is the first. */
  mix?: number;
  /** The rulings that it departs from. With `mixed`, `mix` picks them. */
  depart?: OwnWays | 'mixed';
}

function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return (value ^ (value >>> 13)) >>> 0;
}

export function chooseReadings({ take, mix }: ContrarianOptions): Readings {
  const entries = Object.entries(freedoms).map(([name, readings]) => {
    const index = mix === undefined ? 0 : hash(`${mix}:${name}`) % readings.length;
    return [name, take?.[name as Freedom] ?? readings[index]];
  });
  return Object.fromEntries(entries) as Readings;
}

export function chooseWays({ depart = {}, mix }: ContrarianOptions): OwnWays {
  if (depart !== 'mixed') return depart;
  const entries = Object.entries(departures).map(([id, ways]) => [
    id as Ruling,
    [undefined, ...ways][hash(`${mix}:${id}`) % (ways.length + 1)],
  ]);
  const ways = Object.fromEntries(entries) as OwnWays;
  // A shield has to end in one way or the other.
  const endless = ways['shield.wears'] === 'never' && ways['shield.expires'] === 'never';
  // No tether could snap that runs between edges, and whose cargo no wall stops.
  const unbreakable = ways['tow.centres'] && ways['tow.walls'];
  return {
    ...ways,
    ...(endless && { 'shield.expires': undefined }),
    ...(unbreakable && { 'tow.walls': undefined }),
  };
}
