/** One thing that the source, or our reading of it, asks of an engine. */
export type Requirement = { about: string } & (
  | {
      /** The ids of the clauses and laws that enforce it. Those under `wire.` are tried on a server. */
      by: readonly string[];
      /** The part of it that they leave out. */
      except?: string;
    }
  | {
      /** Why `run` cannot judge it. */
      unjudged: string;
    }
);

const by = (about: string, ...ids: string[]): Requirement => ({ about, by: ids });

const partly = (requirement: Requirement, except: string): Requirement => ({
  ...requirement,
  except,
});

/** The statements of the SciFi action reference, by topic, and what enforces each. */
export const requirements: Readonly<Record<string, Requirement>> = {
  S1: by('The route for actions', 'wire.action'),
  S2: by(
    'The list of accepted types',
    'frame.allowed',
    'pause.allowed',
    'command.unknown-type',
    'wire.allowed',
  ),
  S3: by(
    'Rejections arrive in a frame',
    'command.results',
    'frame.sent',
    'wire.blind-answer',
    'wire.next-frame',
  ),
  S4: by('Channel labels', 'frame.channels', 'debug.breakdown'),
  S5: by('A channel is no lock', 'command.in-order'),
  S6: partly(
    by('Cost reports', 'debug.event', 'debug.breakdown', 'debug.on-request', 'wire.action-debug'),
    'Only scans, shots, shields and drones must report a cost.',
  ),

  S7: by(
    'The compass',
    'motion.velocity',
    'law.straight-line',
    'shot.line',
    'vision.passive',
    'aim.turns',
  ),
  S8: by('World and body frames', 'move.body-frame', 'aim.body-frame', 'law.frames'),
  S9: by('Two halves that turn apart', 'aim.independent', 'law.straight-line', 'move.legs'),
  S10: by('From an offset to a heading', 'shot.hits', 'shot.line', 'vision.scan'),

  S11: by('The ceiling of a reserve', 'energy.ceiling'),
  S12: by('Elimination at 0', 'energy.empty', 'energy.final', 'energy.at-once'),
  S13: by('Passive regeneration', 'recovery.passive', 'energy.idle'),
  S14: by(
    'Zones, the only other source',
    'recovery.zone',
    'recovery.outside',
    'recovery.centre',
    'recovery.moving',
    'law.no-free-energy',
  ),

  S15: by('A move thrusts', 'move.accepted', 'motion.velocity'),
  S16: by('The cost of a tick of thrust', 'motor.full-rate', 'motor.starting', 'motor.resting'),
  S17: partly(
    by(
      'Cheap cruising, dear acceleration',
      'motor.cruising',
      'motor.starting',
      'motor.braking',
      'motor.turning',
      'motor.blocked',
    ),
    'Sliding along a wall has no least cost.',
  ),
  S18: by(
    'The lifetime of a move',
    'motion.lasts',
    'motion.ends',
    'motion.brakes',
    'motion.disconnected',
    'law.move-lifetime',
    'wire.disconnect',
  ),
  S19: by('A blocked move', 'motor.blocked', 'move.blocked'),

  S20: by('Aiming', 'aim.turns', 'aim.free', 'vision.passive'),
  S21: by('An aim ends a scan', 'aim.cancels-scan'),

  S22: by('Passive sight', 'vision.passive', 'vision.walls', 'vision.drones'),
  S23: by('The full range', 'vision.full-range'),
  S24: by(
    'A scan changes sight for a while',
    'scan.reshapes',
    'vision.scan',
    'vision.narrow',
    'scan.replaces',
    'scan.expires',
  ),
  S25: by(
    'An absent, oversized or zero range',
    'scan.full-range',
    'scan.clamped',
    'scan.zero-range',
    'vision.blind',
  ),
  S26: by('The price of a scan', 'scan.cost'),
  S27: by('A scan of no duration', 'scan.no-duration'),
  S28: by('The scan in `self`', 'scan.reshapes'),
  S29: by('The scanned are told', 'scan.noticed'),
  S30: by('The worked example of a scan', 'scan.cost', 'scan.too-dear', 'energy.drift'),

  S31: by('A siphon fades with distance', 'siphon.drains', 'siphon.gains', 'siphon.centres'),
  S32: by("A siphon stops at the target's reserve", 'siphon.capped'),
  S33: partly(
    by('A siphon that moves nothing', 'siphon.no-transfer'),
    'No two bodies can be a whole diagonal apart, so none is too far.',
  ),
  S34: by('A siphon without a proper target', 'siphon.invalid-target'),
  S35: by(
    'Other refusals of a siphon',
    'siphon.friendly-fire',
    'siphon.blocked',
    'siphon.cooldown',
  ),

  S36: by(
    'Firing and its refusals',
    'project.fires',
    'shot.travels',
    'shot.hits',
    'law.moving-target',
    'energy.price',
    'project.out-of-energy',
    'project.cooldown',
  ),
  S37: by('The firing arc', 'project.torso', 'project.body-frame'),
  S38: by('A shot outside the arc', 'project.torso', 'command.no-effect'),
  S39: by('Aim, then fire', 'project.after-aim'),
  S40: partly(
    by('Overheating', 'heat.builds', 'heat.lock', 'heat.per-shot'),
    'No frame shows the heat, so only a ruling can hold an engine to its threshold.',
  ),
  S41: by("The lock's countdown", 'heat.countdown'),
  S42: by('Shots hurt teammates', 'hit.hurts', 'hit.friendly-fire', 'law.damage', 'law.crossfire'),

  S43: by(
    'Shields',
    'defend.raises',
    'energy.price',
    'defend.out-of-energy',
    'shield.absorbs',
    'law.shield',
  ),

  S44: by('A drone and its price', 'drone.deploys', 'drone.cost', 'drone.no-energy'),
  S45: by('The stock of drones', 'drone.stock', 'drone.no-drones-remaining', 'drone.no-refill'),
  S46: partly(
    by(
      'Scouting or lock-on',
      'drone.scouts',
      'drone.travels',
      'drone.roams',
      'drone.direction',
      'law.drone-launch',
      'drone.locks-on',
      'drone.chases',
      'law.drone-chase',
    ),
    "A scout has to keep moving for a while, but its route is the engine's choice.",
  ),
  S47: by('Own drones are always seen', 'drone.visible', 'drone.hidden'),
  S48: by('Drones leave teammates alone', 'drone.no-teammate', 'law.drone-team'),
  S49: by('A blast spares no team', 'hit.blast', 'hit.friendly-blast'),

  S50: by('The reach of a grab', 'grab.out-of-range'),
  S51: by('What can be towed', 'grab.takes'),
  S52: by('Living cargo', 'grab.not-teammate', 'grab.consent-required'),
  S53: by('Other refusals of a grab', 'grab.no-target', 'grab.already-towed', 'grab.not-towable'),
  S54: by('A second grab lets go', 'grab.releases'),
  S55: by(
    'The tether',
    'tow.follows',
    'tow.keeps-up',
    'tow.walls',
    'tow.snaps',
    'tow.centres',
    'law.tether',
  ),
  S56: partly(
    by('Heavy cargo has a price', 'law.cargo', 'motor.towing'),
    'The input gives no mass for a unit, so towing one need only be slower or dearer than towing nothing.',
  ),
  S57: by('Setting and flipping consent', 'consent.sets', 'consent.flips'),
  S58: by('Consent never fails', 'consent.sets', 'consent.flips'),
  S59: by('Consent is for the whole team', 'consent.for-all'),

  S60: by('Who gets a signal', 'signal.reaches', 'signal.audience', 'signal.missing-kind'),
  S61: by('What a signal carries', 'signal.unaltered'),
  S62: by('Hackers overhear signals', 'hack.intercepts'),

  S63: by(
    'Who can be given energy',
    'transfer.no-target',
    'transfer.target-not-alive',
    'transfer.not-teammate',
    'transfer.out-of-range',
  ),
  S64: by(
    'How much a transfer moves',
    'transfer.moves',
    'transfer.reserve',
    'transfer.headroom',
    'transfer.no-energy',
  ),

  S65: by(
    'Who can be hacked',
    'hack.links',
    'hack.no-target',
    'hack.target-alive',
    'hack.not-enemy',
    'hack.out-of-range',
  ),
  S66: by('Where overheard signals appear', 'hack.intercepts'),
  S67: by('A hack breaks with distance', 'hack.breaks'),
  S68: by('A second hack lets go', 'hack.releases', 'hack.from-afar'),

  S69: by(
    'Withdrawal is always open',
    'frame.allowed',
    'pause.allowed',
    'pause.rejects',
    'pause.withdraw',
    'law.pause',
  ),
  S70: by('Withdrawal eliminates', 'withdraw.eliminates'),
  S71: by('The last frame', 'withdraw.last-frame', 'withdraw.no-more-frames', 'wire.withdraw'),
};

/** What follows from those statements for a whole match, or for a pair of matches. */
export const properties: Readonly<Record<string, Requirement>> = {
  P1: by('The books balance', 'energy.conservation', 'energy.drift', 'law.energy-conservation'),
  P2: by('Without a source, the total cannot grow', 'law.no-free-energy'),
  P3: by(
    'A reserve keeps its limits, and death is final',
    'energy.ceiling',
    'energy.empty',
    'energy.final',
  ),
  P4: by('A rejected action might as well be unsent', 'law.rejection', 'command.rejection-free'),
  P5: by('Turning or mirroring a match', 'law.symmetry'),
  P6: by('Renaming players and teams', 'law.symmetry'),
  P7: by('One direction in either frame', 'law.frames'),
  P8: by('One command, or several', 'law.batching'),
  P9: by(
    'Where an aim stands in a command',
    'command.in-order',
    'aim.cancels-scan',
    'project.after-aim',
  ),
  P10: by("A scan's price is a product", 'scan.cost', 'scan.full-range', 'scan.clamped'),
  P11: by('Distance and walls weaken a siphon', 'siphon.drains', 'siphon.blocked'),
  P12: by('Transfers lose nothing, and add up', 'transfer.moves', 'energy.conservation'),
  P13: by(
    'Damage ignores teams, and a shield only helps',
    'law.damage',
    'hit.friendly-blast',
    'law.shield',
  ),
  P14: by('The exact audience of a signal', 'signal.reaches', 'signal.audience', 'hack.intercepts'),
  P15: by('A toggle sent twice undoes itself', 'grab.releases', 'hack.releases', 'consent.flips'),
};
