import type { Point, ScifiParameters, World } from '../messages/index.js';
import { ORIGIN } from './compass.js';
import { type Actor, type Disc, NEVER, type Prop, type Scene } from './scene.js';
import { exactly, NOTHING } from './span.js';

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
    hauledAt: NEVER,
  };
}

/** Every unit is written over one of these. A spread would give each its own shape, and slow down all that reads it. */
function blankActor(): Actor {
  return {
    kind: 'unit',
    id: '',
    radius: 0,
    was: ORIGIN,
    at: ORIGIN,
    movedAt: NEVER,
    startedAt: NEVER,
    freeUntil: NEVER,
    nudged: false,
    hauledAt: NEVER,
    team: '',
    reserve: NOTHING,
    spent: false,
    withdrewAt: undefined,
    ledger: {},
    bookedAt: NEVER,
    surplus: 0,
    deficit: 0,
    idleReserve: undefined,
    upper: 0,
    upperWas: 0,
    lower: 0,
    intent: undefined,
    velocities: [],
    roughAt: NEVER,
    shovedUntil: NEVER,
    pressed: 0,
    manoeuvre: undefined,
    steeredAt: NEVER,
    recoilAt: NEVER,
    scan: undefined,
    scanEndedBy: undefined,
    exposed: false,
    siphonCooldown: undefined,
    siphonedId: undefined,
    rejectedAt: {},
    shotCooldown: undefined,
    heat: NOTHING,
    lock: undefined,
    possibleLocks: [],
    locks: 0,
    burst: undefined,
    shields: [],
    pooledShield: undefined,
    dronesRemaining: 0,
    firstLaunchAt: undefined,
    allowsTow: false,
    consentTargetId: undefined,
    tether: undefined,
    haul: undefined,
    towedAt: NEVER,
    hack: undefined,
    formerHacks: [],
    tetherEndedBy: undefined,
    hackEndedBy: undefined,
  };
}

/** A unit that can be changed apart from the one that it is a copy of. */
export function copyOfActor(actor: Actor): Actor {
  return Object.assign(blankActor(), actor);
}

export function openingScene(world: World, rules: ScifiParameters): Scene {
  const actors = world.units.map((unit): Actor =>
    Object.assign(blankActor(), discAt(unit.id, rules.bodyRadiusMeters, unit), {
      team: unit.team,
      reserve: exactly(unit.energyReserve),
      spent: unit.energyReserve === 0,
      upper: unit.upperBodyFacingDegrees,
      upperWas: unit.upperBodyFacingDegrees,
      lower: unit.lowerBodyFacingDegrees,
      dronesRemaining: rules.dronesPerUnit,
    }),
  );
  const props = (world.objects ?? []).map(({ id, kind, massKg, radiusMeters, ...at }): Prop => ({
    kind,
    massKg,
    ...discAt(id, radiusMeters, at),
  }));
  const bodies = [...actors, ...props];
  const learnt = { channels: {}, prices: {}, shotsToLock: {} };
  return {
    actors,
    bodies,
    shots: [],
    drones: [],
    droneIds: [],
    wrecks: [],
    ...learnt,
    pausedTicks: 0,
  };
}

/** A copy in which one combination of readings can be tried. */
export function copyOfScene(scene: Scene): Scene {
  const bodies = scene.bodies.map((body) =>
    body.kind === 'unit' ? copyOfActor(body) : Object.assign({}, body),
  );
  const { shots, drones, droneIds, wrecks, channels, prices, shotsToLock, pausedTicks } = scene;
  const actors = bodies.filter((body) => body.kind === 'unit');
  return {
    actors,
    bodies,
    shots,
    drones,
    droneIds,
    wrecks,
    channels,
    prices,
    shotsToLock,
    pausedTicks,
  };
}
