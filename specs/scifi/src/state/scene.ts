import type { Span } from '@rulewright/spec';
import type { Timer } from './timer.js';
import type { Maybe } from './maybe.js';
import type { ScifiClause } from '../shapes.js';
import type { Point, WorldObject } from '../messages/index.js';

/** Before the first tick. */
export const NEVER = -Infinity;

/** Anything round that lies in the arena. Times are the numbers of ticks. */
export interface Disc {
  /** Its id in the input. */
  readonly id: string;
  /** In metres. */
  readonly radius: number;
  /** Where it was when the tick began. */
  was: Point;
  /** Where it is when the tick ends. */
  at: Point;
  /** When it last moved. */
  movedAt: number;
  /** When it last set off from rest. */
  startedAt: number;
  /** Until when a move, a tether or a hit may set it off. */
  freeUntil: number;
  /** Whether it may have been pushed by too little to count as a move. */
  nudged: boolean;
  /** When it was last in tow. */
  hauledAt: number;
}

/** A crate or the football. */
export interface Prop extends Disc, Pick<WorldObject, 'kind' | 'massKg'> {}

/** What a unit's motor was last told to do. */
export interface Intent {
  /** Unknown if it counted from a lower body that may have turned. */
  readonly heading: number | undefined;
  /** In metres a second. */
  readonly speed: number;
  /** The tick in which it was set. */
  readonly since: number;
  /** The unit's speed at that time. */
  readonly initialSpeed: number;
  /** What it asks of the motor, after the move before it. */
  readonly change: 'starting' | 'braking' | 'turning';
  /** The ticks for which its thrust may wait for the lower body to turn. */
  readonly legTicks: number;
  /** The last tick in which it must run. */
  readonly surelyUntil: number;
  /** The last tick in which it may run. */
  readonly perhapsUntil: number;
  /** The clauses that shaped it. */
  readonly shapedBy: readonly ScifiClause[];
}

/** A change of velocity on open ground, while its cost is added up. */
export interface Manoeuvre {
  /** The velocity before it. */
  readonly from: Point;
  /** The most that the motor can have been paid for it so far. */
  readonly paid: number;
  /** If it is a stop: the ticks for which the unit has been between its speed and rest. */
  readonly slowing?: number;
  /** Whether it is the stop after a move that has run out. */
  readonly unasked?: boolean;
}

/** A haul over open ground. */
export interface Haul {
  /** Where the holder took up its cargo. */
  readonly from: Point;
  /** The tick in which it did. */
  readonly since: number;
  /** Whether it has asked for more than a gentle pace since. */
  readonly fast: boolean;
}

/** A tether or a hack. */
export interface Link {
  /** The cargo, or the hacked corpse. */
  readonly targetId: string;
  /** Whether cargo was alive when it was taken. */
  readonly living?: boolean;
  /** The clause by which it may have ended. */
  readonly doubt?: ScifiClause;
}

/** An arc about the upper body's facing. */
export interface Sight {
  /** In degrees. */
  readonly arc: number;
  /** In metres. */
  readonly range: Span;
}

/** A shield, or several taken together. */
export interface Shield extends Timer {
  /** The damage that it can still absorb. */
  readonly strength: number;
  /** Whether it has been hit. */
  readonly worn?: boolean;
}

/** Shots of one amount, at one pace, with no lock between them. */
export interface Burst {
  /** How many there are so far. */
  readonly shots: number;
  /** The `energyAmount` of each. */
  readonly amount: number;
  /** The ticks from each to the next. A single shot has none. */
  readonly pace: number | undefined;
  /** Whether the unit has tried no other shot. */
  readonly fromCold: boolean;
}

/** A unit. Its fields are replaced and never changed in place, so a shallow copy is a full one. */
export interface Actor extends Disc {
  /** Tells it from a {@link Prop}. */
  readonly kind: 'unit';
  /** Its team in the input. */
  readonly team: string;

  /** The energy that it may have. */
  reserve: Span;
  /** Whether it is known to be eliminated. */
  spent: boolean;
  /** When it withdrew. */
  withdrewAt: number | undefined;
  /** The sum of each source, sink and transfer so far. Losses are negative. */
  ledger: Readonly<Record<string, Span>>;
  /** When its ledger last had an entry. */
  bookedAt: number;
  /** How far small errors have taken its reserve above the ledger's. */
  surplus: number;
  /** How far they have taken it below. */
  deficit: number;
  /** The reserve with which its present idle stretch began. */
  idleReserve: number | undefined;

  /** The upper body's facing. */
  upper: number;
  /** The upper body's facing when the tick began. */
  upperWas: number;
  /** The lower body's facing. It is unknown once the unit may have turned. */
  lower: number | undefined;
  /** Its move, until it has had the time to stop. */
  intent: Intent | undefined;
  /** Its velocity in each of the last few ticks, the latest first. */
  velocities: readonly Point[];
  /** When it last moved near a wall or a body, was hit, or was at the end of a tether. */
  roughAt: number;
  /** Until when a hit or a body may have set it moving. */
  shovedUntil: number;
  /** The ticks for which it has pushed straight at a wall. */
  pressed: number;
  /** Its latest change of velocity, if what that costs can be told. */
  manoeuvre: Manoeuvre | undefined;
  /** When it last sent a move. */
  steeredAt: number;
  /** When a shot of its own may last have pushed it back. */
  recoilAt: number;

  /** Its last scan, which may be over. */
  scan: (Timer & Sight) | undefined;
  /** The clause that last took its scan away. */
  scanEndedBy: ScifiClause | undefined;
  /** Whether another unit's scan may ever have shown it. */
  exposed: boolean;

  /** The wait after its last siphon. */
  siphonCooldown: Timer | undefined;
  /** The target of its last siphon. */
  siphonedId: string | undefined;
  /** When it last had each type of action rejected, in a way that may have started a wait. */
  rejectedAt: Readonly<Record<string, number>>;
  /** The wait after its last shot. */
  shotCooldown: Timer | undefined;
  /** The heat just after the last shot. */
  heat: Span;
  /** The overheat lock that its last shot started. */
  lock: Timer | undefined;
  /** The locks that it may be under, until a frame shows. */
  possibleLocks: readonly Timer[];
  /** How often it has been locked. */
  locks: number;
  /** Its latest shots. */
  burst: Burst | undefined;
  /** The least that each shield may have left, the newest first. */
  shields: readonly Shield[];
  /** The most that all of them may have left. */
  pooledShield: Shield | undefined;

  /** The drones that it has not deployed. */
  dronesRemaining: number;
  /** When it deployed its first. */
  firstLaunchAt: number | undefined;
  /** Whether it consents to be towed. */
  allowsTow: boolean;
  /** The `targetId` of its last `allow-tow`. */
  consentTargetId: string | undefined;
  /** What it tows. */
  tether: Link | undefined;
  /** Its haul, while nothing has come in the way of it or its cargo. */
  haul: Haul | undefined;
  /** When it last towed. */
  towedAt: number;
  /** What it hacks. */
  hack: Link | undefined;
  /** The corpses that it hacked before that, and may still be linked to. */
  formerHacks: readonly string[];
  /** The clause that ended its last tether. */
  tetherEndedBy: ScifiClause | undefined;
  /** The clause that ended its last hack. */
  hackEndedBy: ScifiClause | undefined;
}

/** A unit or an object. */
export type Solid = Actor | Prop;

/** A shot that has struck nobody yet. */
export interface Shot {
  /** The action that fired it. */
  readonly actionId: string;
  /** The unit that fired it. */
  readonly ownerId: string;
  /** Where that unit stood. */
  readonly from: Point;
  /** In degrees, in the world frame. */
  readonly heading: number;
  /** What it deals to an enemy. */
  readonly damage: number;
  /** The tick in which it was fired. */
  readonly firedAt: number;
  /** Whether it was fired level. */
  readonly level: boolean;
  /** Whether it was fired level, from rest. Nothing else has a known speed across the ground. */
  readonly plain: boolean;
  /** The most speed that it may have from its owner's motion, in all and across its line. */
  readonly drift: { readonly speed: number; readonly sideways: number };
  /** The unit that it cannot miss, for as long as that stays on its line. */
  readonly dueId?: string;
  /** The clauses that shaped it. */
  readonly shapedBy: readonly ScifiClause[];
}

/** A drone that has not exploded. */
export interface FlyingDrone {
  /** The action that deployed it. */
  readonly actionId: string;
  /** The unit that deployed it. */
  readonly ownerId: string;
  /** Unknown if its owner got no frame. */
  readonly id: string | undefined;
  /** The unit that it locked on to. */
  readonly targetId: string | undefined;
  /** The tick in which it was deployed. */
  readonly launchedAt: number;
  /** Where its owner stood. */
  readonly from: Point;
  /** The direction of its launch. */
  readonly heading: number;
  /** Where the plain physics has it. An engine's route is its own. */
  readonly at: Point;
  /** The place that it has to get on from, the tick in which it was there, and the last that showed it. */
  readonly watch?: { readonly first: Point; readonly since: number; readonly seenAt: number };
}

/** A signal of this tick. */
export interface Message {
  /** The unit that sent it. */
  readonly sender: Actor;
  /** As it was sent. */
  readonly kind: string;
  /** As it was sent. */
  readonly targetId: string | undefined;
  /** For each unit, whether it was listening in when the signal went out. */
  readonly tapped: ReadonlyMap<string, Maybe>;
}

/** All that carries over from tick to tick. */
export interface Scene {
  /** The units, corpses included. */
  readonly actors: readonly Actor[];
  /** The units, and then the objects. */
  readonly bodies: readonly Solid[];
  /** The shots in flight. */
  shots: readonly Shot[];
  /** The drones in flight. */
  drones: readonly FlyingDrone[];
  /** The ids of every drone so far. */
  droneIds: readonly string[];
  /** The drones that have exploded, each with its tick. */
  wrecks: readonly { id: string | undefined; since: number }[];
  /** The label that each type of action has had. */
  channels: Readonly<Record<string, string>>;
  /** What an engine with prices of its own has charged, by the type and the amount of the action. */
  prices: Readonly<Record<string, Span>>;
  /** The shots after which an engine with heat of its own has locked, by their amount and pace. */
  shotsToLock: Readonly<Record<string, number>>;
  /** How many ticks so far were paused. */
  pausedTicks: number;
}
