import type {
  ActionDebug,
  ActionResult,
  Drone,
  Hit,
  Point,
  ScifiParameters,
  Signal,
  Unit,
  World,
} from '@rulewright/spec-scifi/messages';
import type { OwnWays } from './departures.js';
import type { Readings } from './freedoms.js';
import { ZERO, wrap } from './geometry.js';

const UNIT_MASS_KG = 80;

/** Anything round that lies in the arena. */
export interface Disc extends Point {
  id: string;
  kind: 'unit' | 'crate' | 'football';
  radius: number;
  mass: number;
  /** How far it has moved in this tick. */
  travelled: number;
}

/** In ticks: `until` is the first in which it no longer holds, and `shown` the end that frames give. */
export interface Timer {
  until: number;
  shown: number;
}

export interface Scan extends Timer {
  since: number;
  arc: number;
  range: number;
}

export interface Tether {
  cargo: Disc;
  /** From the holder to the cargo, at the grab. */
  offset: Point;
  tookAlive: boolean;
}

/** What a unit's actions came to in one tick. */
export interface Log {
  results: ActionResult[];
  events: string[];
  costs: ActionDebug['breakdown'];
}

export interface Fighter extends Disc {
  kind: 'unit';
  team: string;
  /** 0 is eliminated. */
  reserve: number;
  upper: number;
  lower: number;
  velocity: Point;
  /** The share of `velocity` that cargo lets the unit make good. */
  gear: number;
  pressing: boolean;
  move?: { degrees: number; speed: number; until: number };
  scan?: Scan;
  /** For each target, or for all of them together. */
  siphonReady: Record<string, number>;
  shotReady: number;
  heat: number;
  heatTick: number;
  lock?: Timer;
  shields: { strength: number; until: number }[];
  drones: number;
  /** When it last launched a drone, or had one recharged. */
  stockTick: number;
  allowsTow: boolean;
  tether?: Tether;
  /** The corpses that it is linked to, the oldest link first. */
  hacked: Fighter[];
  withdrewAt?: number;
  /** The reserve that it left the match with, if the engine lets it. */
  kept?: number;
  log?: Log;
  lastCosts?: Log['costs'];
}

export interface Shot {
  actionId: string;
  owner: Fighter;
  origin: Point;
  direction: Point;
  speed: number;
  elevation: number;
  amount: number;
  firedAt: number;
  flown: number;
}

export interface Flyer extends Omit<Drone, 'ownerId' | 'targetId'> {
  actionId: string;
  owner: Fighter;
  target?: Fighter;
  degrees: number;
  launchedAt: number;
}

export interface Broadcast {
  sender: Fighter;
  signal: Signal;
  /** Who was hacking the sender's team when it was sent. */
  hackers: Fighter[];
}

/** The whole state of one run. */
export interface Match {
  rules: ScifiParameters;
  take: Readings;
  own: OwnWays;
  world: World;
  /** The running tick, from 1. */
  tick: number;
  /** Every unit, those that vanished too. */
  roster: Fighter[];
  /** The units that are still in the arena. */
  units: Fighter[];
  /** Those that lived when the commands of this tick began. */
  living: Set<Fighter>;
  objects: Disc[];
  shots: Shot[];
  drones: Flyer[];
  hits: Hit[];
  broadcasts: Broadcast[];
}

export const alive = (unit: Fighter): boolean => unit.reserve > 0;
export const isFighter = (disc: Disc): disc is Fighter => disc.kind === 'unit';
export const discs = (match: Match): Disc[] => [...match.units, ...match.objects];

export const findUnit = (match: Match, id: string | undefined): Fighter | undefined =>
  match.units.find((unit) => unit.id === id);

function enlist(unit: Unit, rules: ScifiParameters): Fighter {
  return {
    id: unit.id,
    kind: 'unit',
    x: unit.x,
    y: unit.y,
    radius: rules.bodyRadiusMeters,
    mass: UNIT_MASS_KG,
    travelled: 0,
    team: unit.team,
    reserve: Math.min(unit.energyReserve, rules.energyMax),
    upper: wrap(unit.upperBodyFacingDegrees),
    lower: wrap(unit.lowerBodyFacingDegrees),
    velocity: ZERO,
    gear: 1,
    pressing: false,
    siphonReady: {},
    shotReady: 0,
    heat: 0,
    heatTick: 0,
    shields: [],
    drones: rules.dronesPerUnit,
    stockTick: 0,
    allowsTow: false,
    hacked: [],
  };
}

export function startMatch(
  world: World,
  rules: ScifiParameters,
  take: Readings,
  own: OwnWays,
): Match {
  const roster = world.units.map((unit) => enlist(unit, rules));
  const objects = (world.objects ?? []).map(({ id, kind, x, y, radiusMeters, massKg }) => {
    return { id, kind, x, y, radius: radiusMeters, mass: massKg, travelled: 0 };
  });
  const transient = { shots: [], drones: [], hits: [], broadcasts: [] };
  return {
    rules,
    take,
    own,
    world,
    tick: 0,
    roster,
    units: roster,
    living: new Set(),
    objects,
    ...transient,
  };
}
