import type { ScifiParameters, Unit, World, WorldObject } from '@rulewright/spec-scifi/messages';
import { wrapDegrees } from '../geometry/compass.js';
import { terrainOf } from '../geometry/terrain.js';
import { BodyGrid } from './body-grid.js';
import type { BodyState, ObjectState, Settings, State, UnitState } from './state.js';

const UNIT_MASS_KG = 80;

/** The working state at time 0. It shares nothing with the world. */
export function loadState(world: World, { parameters, steps }: Settings): State {
  const units = world.units.map((unit) => loadUnit(unit, parameters));
  const objects = (world.objects ?? []).map(loadObject);
  return {
    parameters,
    steps,
    terrain: terrainOf(world),
    zones: (world.zones ?? []).map((zone) => ({ ...zone })),
    energyRegenPerSecond: world.energyRegenPerSecond ?? 0,
    actionDebug: world.actionDebug ?? false,
    units,
    unitsById: new Map(units.map((unit) => [unit.id, unit])),
    objects,
    objectsById: new Map(objects.map((object) => [object.id, object])),
    grid: new BodyGrid<BodyState>([...units, ...objects]),
    scouted: new Map(),
    shots: [],
    drones: [],
    dronesLaunched: 0,
    tick: 0,
    paused: false,
    disconnected: new Set(),
    hits: [],
    reports: new Map(),
  };
}

function loadObject({ id, kind, x, y, radiusMeters, massKg }: WorldObject): ObjectState {
  return { id, kind, x, y, radiusMeters, massKg, holder: undefined };
}

function loadUnit(unit: Unit, parameters: ScifiParameters): UnitState {
  return {
    id: unit.id,
    kind: 'unit',
    x: unit.x,
    y: unit.y,
    radiusMeters: parameters.bodyRadiusMeters,
    massKg: UNIT_MASS_KG,
    holder: undefined,
    team: unit.team,
    energyReserve: Math.min(Math.max(unit.energyReserve, 0), parameters.energyMax),
    eliminatedAt: unit.energyReserve > 0 ? undefined : -1,
    withdrawn: false,
    upperBodyFacingDegrees: wrapDegrees(unit.upperBodyFacingDegrees),
    lowerBodyFacingDegrees: wrapDegrees(unit.lowerBodyFacingDegrees),
    velocity: { x: 0, y: 0 },
    move: undefined,
    blocked: false,
    scan: undefined,
    siphonReadyAt: 0,
    projectReadyAt: 0,
    heat: 0,
    overheatEndsAt: 0,
    shield: 0,
    shieldEndsAt: 0,
    dronesRemaining: parameters.dronesPerUnit,
    allowsTow: false,
    tether: undefined,
    hacked: undefined,
  };
}
