import { cellKey, distance } from '../../state/geometry.js';
import { upkeep } from '../../rules/upkeep.js';
import * as clauses from '../../rules/views/clauses.js';
import { type Sight, sightLine } from '../../rules/views/sight.js';
import type { Cell, RecordedEntity, SeenObject } from '../../messages/index.js';
import type { Evidence } from './evidence.js';

const STATE = [
  'status',
  'respawn_at_tick',
  'resources',
  'population',
  'champion_beacon',
  'objects',
  'events',
];
const UPKEEP = ['population_tier', 'upkeep_next_tick'];
const SHARED = [
  'kind',
  'id',
  'controlled',
  'position',
  'hp',
  'cargo',
  'owner_id',
  'owner_username',
];
const MOVING = ['move_direction', 'move_progress', 'move_required_ticks', 'destination'];

/** Judges what a state shows. What it should have shown is known only from the state before. */
export function judgeView(evidence: Evidence): void {
  const { now, p, claims } = evidence;
  const { state, core, own, entities } = now;
  const population = own.filter(({ kind }) => kind === 'UNIT').length;
  const me = 'the player';
  evidence.equal(clauses.viewStatus, me, 'status', core ? 'ACTIVE' : 'RESPAWNING', state.status);
  evidence.equal(
    clauses.viewStatus,
    me,
    'has respawn_at_tick',
    !core,
    state.respawn_at_tick !== undefined,
  );
  evidence.equal(clauses.viewCounts, me, 'population', population, state.population);
  const next = claims.decide(clauses.viewUpkeep, population, claims.decide(upkeep, population));
  evidence.equal(
    clauses.viewUpkeep,
    me,
    'tier and upkeep',
    [next.population_tier, next.upkeep_next_tick],
    [state.population_tier, state.upkeep_next_tick],
  );
  noOtherFields(me, state, p.upkeep ? [...STATE, ...UPKEEP] : STATE, evidence);
  for (const one of entities) judgeEntity(one, evidence);

  const batches = (['OBSTACLE', 'RESOURCE'] as const).map((kind) => ({
    kind,
    positions: now.terrain(kind),
  }));
  const sorted = claims.decide(clauses.viewOrder, [...batches, ...entities] as SeenObject[]);
  const names = (list: typeof state.objects): unknown[] =>
    list.map((one) => ('id' in one ? one.id : one.positions));
  evidence.equal(clauses.viewOrder, me, 'order of objects', names(sorted), names(state.objects));

  for (const cell of now.terrain('OBSTACLE'))
    inSight(`OBSTACLE ${cellKey(cell)}`, cell, true, evidence);
  for (const cell of now.terrain('RESOURCE'))
    inSight(`RESOURCE ${cellKey(cell)}`, cell, false, evidence);
  for (const { id, position, controlled } of entities)
    if (!controlled) inSight(id, position, false, evidence);
  const beacon = state.champion_beacon;
  const shown =
    beacon && (sightsOf(beacon.position, evidence).includes('clear') ? beacon.status : undefined);
  evidence.equal(clauses.viewBeacon, 'Beacon', 'status', shown, beacon?.status);
  evidence.equal(
    clauses.viewBeacon,
    'Beacon',
    'has carrier_id',
    beacon?.status === 'CARRIED',
    beacon?.carrier_id !== undefined,
  );

  // Along a row or a column, whatever blocks the line would itself be seen.
  const listed = new Set(now.terrain('OBSTACLE').map(cellKey));
  for (const cell of evidence.before?.terrain('OBSTACLE') ?? []) {
    const inLine = own.filter(({ position }) => position[0] === cell[0] || position[1] === cell[1]);
    if (!sightsOf(cell, evidence, inLine).includes('clear')) continue;
    evidence.equal(
      clauses.viewTerrain,
      `OBSTACLE ${cellKey(cell)}`,
      'shown',
      true,
      listed.has(cellKey(cell)),
    );
  }
}

function judgeEntity(entity: RecordedEntity, evidence: Evidence): void {
  const { id, kind, controlled, unit_type, state } = entity;
  const own =
    kind === 'UNIT' ? ['unit_type'] : ['shield', 'state', ...(state === 'MOVING' ? MOVING : [])];
  const { optionalCoreOwners, publicCoreOwners } = evidence.p;
  const named =
    kind === 'CORE' && (optionalCoreOwners ? 'owner_username' in entity : publicCoreOwners);
  noOtherFields(id, entity, [...SHARED, ...own], evidence);
  evidence.equal(
    clauses.viewObjects,
    id,
    'absent fields',
    [],
    own.filter((name) => !(name in entity)),
  );
  evidence.equal(
    clauses.viewCargo,
    id,
    'has cargo',
    controlled && unit_type === 'WORKER',
    'cargo' in entity,
  );
  evidence.equal(
    clauses.viewOwners,
    id,
    'names its owner',
    named,
    'owner_username' in entity || 'owner_id' in entity,
  );
}

function noOtherFields(
  subject: string,
  value: object,
  allowed: string[],
  evidence: Evidence,
): void {
  const others = Object.keys(value).filter((name) => !allowed.includes(name));
  evidence.equal(clauses.viewNoExtraFields, subject, 'other fields', [], others);
}

/** The lines to a cell from each eye that is near enough, going by the obstacles that are known. */
function sightsOf(cell: Cell, { now, terrain, claims }: Evidence, eyes = now.own): Sight[] {
  return eyes
    .filter(
      ({ position, unit_type }) =>
        distance(position, cell) <= claims.decide(clauses.viewRadius, unit_type ?? 'CORE'),
    )
    .map(({ position }) => sightLine(position, cell, terrain, claims));
}

/** An obstacle that is not known could only hide more, so what known ones hide must not be shown. */
function inSight(subject: string, cell: Cell, isObstacle: boolean, evidence: Evidence): void {
  const sights = sightsOf(cell, evidence);
  const shown = (clause: Parameters<Evidence['check']>[0], holds: boolean): void =>
    evidence.check(clause, holds, subject, 'shown', false, true);
  shown(clauses.viewRadius, sights.length > 0);
  if (sights.includes('blocked'))
    shown(
      clauses.viewLineOfSight,
      sights.some((one) => one !== 'blocked'),
    );
  if (sights.includes('corner') && !isObstacle) shown(clauses.viewCorner, sights.includes('clear'));
}
