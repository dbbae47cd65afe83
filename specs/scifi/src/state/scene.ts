import { NOTHING, exactly, type Span } from './span.js';
import type { Timer } from './timer.js';
import type { Truth } from './truth.js';
import type { ScifiClause } from '../shapes.js';
import type { Point, ScifiParameters, World, WorldObject } from '../messages/index.js';

/** Before the first tick. */
export const NEVER = -Infinity;

/** Anything round that lies in the arena. Times are the numbers of ticks. */
export interface Disc {
  readonly id: string;
  readonly radius: number;
  /** Where it was when the tick began, and where it is when the tick ends. */
  was: Point;
  at: Point;
  movedAt: number;
  /** When it last set off from rest. */
  startedAt: number;
  /** Until when a move, a tether or a hit may set it off. */
  freeUntil: number;
  /** Whether it may have been pushed by too little to count as a move. */
  nudged: boolean;
}

/** A crate or the football. */
export interface Thing extends Disc, Pick<WorldObject, 'kind' | 'massKg'> {}

/** What a unit's motor was last told to do. */
export interface Intent {
  /** Unknown if it counted from a lower body that may have turned. */
  readonly heading: number | undefined;
  readonly speed: number;
  readonly since: number;
  /** The unit's speed at that time. */
  readonly opening: number;
  readonly surelyUntil: number;
  readonly perhapsUntil: number;
  /** The clauses that shaped it. */
  readonly shapedBy: readonly ScifiClause[];
}

/** A tether or a hack. */
export interface Link {
  readonly targetId: string;
  /** Whether cargo was alive when it was taken. */
  readonly living?: boolean;
  /** The clause by which it may have ended since it was last shown. */
  readonly doubt?: ScifiClause;
}

/** A unit. Its fields are replaced and never changed in place, so a shallow copy is a full one. */
export interface Actor extends Disc {
  readonly kind: 'unit';
  readonly team: string;

  reserve: Span;
  /** Whether it is known to be eliminated. */
  spent: boolean;
  withdrewAt: number | undefined;
  /** The sum of each source, sink and transfer so far. Losses are negative. */
  books: Readonly<Record<string, Span>>;
  /** When its books last had an entry. */
  bookedAt: number;
  /** What the engine's reserve has crept above and below the ledger's. */
  surplus: number;
  deficit: number;
  /** The reserve with which its present idle stretch began. */
  idleReserve: number | undefined;

  upper: number;
  /** Unknown once it may have turned. */
  lower: number | undefined;
  intent: Intent | undefined;
  /** Its velocity in each of the last few ticks, the latest first. */
  velocities: readonly Point[];
  /** When it was last on its way and not on open ground. */
  roughAt: number;
  /** Until when a hit or a body may have set it moving. */
  shovedUntil: number;
  /** The ticks for which it has pushed straight at a wall. */
  pressed: number;
  /** The most that the motor can have been paid since the unit left rest, if that can be told. */
  motorPaid: number | undefined;

  scan: (Timer & { arc: number; range: Span }) | undefined;
  /** The clause that last took its scan away. */
  scanEndedBy: ScifiClause | undefined;
  /** Whether another unit's scan may ever have shown it. */
  exposed: boolean;

  siphonCooldown: Timer | undefined;
  shotCooldown: Timer | undefined;
  /** The heat just after the last shot. */
  heat: Span;
  lock: Timer | undefined;
  /** The least that each shield may have left, the newest first. */
  layers: readonly (Timer & { strength: number })[];
  /** The most that all of them may have left. */
  pool: (Timer & { strength: number; worn?: boolean }) | undefined;

  dronesLeft: number;
  consents: boolean;
  tether: Link | undefined;
  /** Where it took up its cargo, while nothing has come in the way of either. */
  haulFrom: Point | undefined;
  towedAt: number;
  hack: Link | undefined;
  /** The clauses that have ended its links since they were last shown. */
  tetherEndedBy: ScifiClause | undefined;
  hackEndedBy: ScifiClause | undefined;
}

/** A unit or an object. */
export type Solid = Actor | Thing;

/** A shot that has struck nobody yet. */
export interface Shot {
  readonly actionId: string;
  readonly ownerId: string;
  readonly from: Point;
  readonly heading: number;
  readonly damage: number;
  readonly firedAt: number;
  /** Whether it was fired level, from rest. Nothing else has a known line. */
  readonly plain: boolean;
  /** The unit that it cannot miss while nothing changes, and the tick by which it arrives. */
  readonly due?: { readonly targetId: string; readonly by: number };
  readonly shapedBy: readonly ScifiClause[];
}

/** A drone that has not exploded. */
export interface Flyer {
  readonly actionId: string;
  readonly ownerId: string;
  /** Unknown if its owner got no frame. */
  readonly id: string | undefined;
  readonly targetId: string | undefined;
  readonly launchedAt: number;
  readonly at: Point;
}

/** A signal of this tick. */
export interface Message {
  readonly sender: Actor;
  readonly kind: string;
  readonly targetId: string | undefined;
  /** For each unit, whether it was listening in when the signal went out. */
  readonly tapped: ReadonlyMap<string, Truth>;
}

/** All that carries over from tick to tick. */
export interface Scene {
  readonly actors: readonly Actor[];
  readonly bodies: readonly Solid[];
  shots: readonly Shot[];
  drones: readonly Flyer[];
  /** Those of every drone so far. */
  droneIds: readonly string[];
  /** The label that each type of action has had. */
  channels: Readonly<Record<string, string>>;
  pausedTicks: number;
}

function discAt(id: string, radius: number, { x, y }: Point): Disc {
  const at = { x, y };
  return {
    id,
    radius,
    was: at,
    at,
    movedAt: NEVER,
    startedAt: NEVER,
    freeUntil: NEVER,
    nudged: false,
  };
}

export function openingScene(world: World, rules: ScifiParameters): Scene {
  const actors = world.units.map((unit): Actor => ({
    kind: 'unit',
    team: unit.team,
    reserve: exactly(unit.energyReserve),
    spent: unit.energyReserve === 0,
    withdrewAt: undefined,
    books: {},
    bookedAt: NEVER,
    surplus: 0,
    deficit: 0,
    idleReserve: undefined,
    upper: unit.upperBodyFacingDegrees,
    lower: unit.lowerBodyFacingDegrees,
    intent: undefined,
    velocities: [],
    roughAt: NEVER,
    shovedUntil: NEVER,
    pressed: 0,
    motorPaid: undefined,
    scan: undefined,
    scanEndedBy: undefined,
    exposed: false,
    siphonCooldown: undefined,
    shotCooldown: undefined,
    heat: NOTHING,
    lock: undefined,
    layers: [],
    pool: undefined,
    dronesLeft: rules.dronesPerUnit,
    consents: false,
    tether: undefined,
    haulFrom: undefined,
    towedAt: NEVER,
    hack: undefined,
    tetherEndedBy: undefined,
    hackEndedBy: undefined,
    ...discAt(unit.id, rules.bodyRadiusMeters, unit),
  }));
  const things = (world.objects ?? []).map(({ id, kind, massKg, radiusMeters, ...at }): Thing => ({
    ...discAt(id, radiusMeters, at),
    kind,
    massKg,
  }));
  const bodies = [...actors, ...things];
  return { actors, bodies, shots: [], drones: [], droneIds: [], channels: {}, pausedTicks: 0 };
}

/** A scene in which one way through a tick can be tried. */
export function copyOf(scene: Scene): Scene {
  const bodies = scene.bodies.map((body) => ({ ...body }));
  return { ...scene, bodies, actors: bodies.filter((body) => body.kind === 'unit') };
}
