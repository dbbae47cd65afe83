import { byCell, byId, cellKey, distance } from '../../state/geometry.js';
import { tierOf, upkeepDue } from '../../rules/upkeep.js';
import { vision } from '../../state/stats.js';
import * as clauses from '../../rules/views/clauses.js';
import { type Sight, sightLine } from '../../rules/views/sight.js';
import type { Cell, RecordedEntity } from '../../messages/index.js';
import type { Evidence } from './evidence.js';

const words = (text: string): string[] => text.split(' ');
const STATE = words('status respawn_at_tick resources population champion_beacon objects events');
const UPKEEP = words('population_tier upkeep_next_tick');
const SHARED = words('kind id controlled position hp cargo owner_id owner_username');
const MOVING = words('move_direction move_progress move_required_ticks destination');

/** Judges what a state shows. What it should have shown is known only from the state before. */
export function judgeView(evidence: Evidence): void {
  const { now, p } = evidence;
  const { state, core, own, entities } = now;
  const population = own.filter(({ kind }) => kind === 'UNIT').length;
  const me = 'the player';
  evidence.equal(clauses.status, me, 'status', core ? 'ACTIVE' : 'RESPAWNING', state.status);
  evidence.equal(
    clauses.status,
    me,
    'has respawn_at_tick',
    !core,
    state.respawn_at_tick !== undefined,
  );
  evidence.equal(clauses.counts, me, 'population', population, state.population);
  const upkeep = [tierOf(population, p), evidence.claims.decide(upkeepDue, population)];
  evidence.equal(clauses.upkeep, me, 'tier and upkeep', upkeep, [
    state.population_tier,
    state.upkeep_next_tick,
  ]);
  noOtherFields(me, state, p.upkeep ? [...STATE, ...UPKEEP] : STATE, evidence);
  for (const one of entities) judgeEntity(one, evidence);

  const rank = ({ kind, controlled }: RecordedEntity): number =>
    Number(!controlled) * 2 + Number(kind === 'UNIT');
  const batches = (['OBSTACLE', 'RESOURCE'] as const).map((kind) => ({
    kind,
    positions: now.terrain(kind).toSorted(byCell),
  }));
  const sorted = [
    ...batches.filter(({ positions }) => positions.length > 0),
    ...entities.toSorted((a, b) => rank(a) - rank(b) || byId(a, b)),
  ];
  const names = (list: typeof state.objects): unknown[] =>
    list.map((one) => ('id' in one ? one.id : one.positions));
  evidence.equal(clauses.order, me, 'order of objects', names(sorted), names(state.objects));

  for (const cell of now.terrain('OBSTACLE'))
    inSight(`OBSTACLE ${cellKey(cell)}`, cell, true, evidence);
  for (const cell of now.terrain('RESOURCE'))
    inSight(`RESOURCE ${cellKey(cell)}`, cell, false, evidence);
  for (const { id, position, controlled } of entities)
    if (!controlled) inSight(id, position, false, evidence);
  const beacon = state.champion_beacon;
  const shown =
    beacon && (sightsOf(beacon.position, evidence).includes('clear') ? beacon.status : undefined);
  evidence.equal(clauses.beacon, 'Beacon', 'status', shown, beacon?.status);
  evidence.equal(
    clauses.beacon,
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
      clauses.terrain,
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
  const named = kind === 'CORE' && evidence.p.publicCoreOwners;
  noOtherFields(id, entity, [...SHARED, ...own], evidence);
  evidence.equal(
    clauses.objects,
    id,
    'absent fields',
    [],
    own.filter((name) => !(name in entity)),
  );
  evidence.equal(
    clauses.cargo,
    id,
    'has cargo',
    controlled && unit_type === 'WORKER',
    'cargo' in entity,
  );
  evidence.equal(
    clauses.owners,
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
  evidence.equal(clauses.noExtraFields, subject, 'other fields', [], others);
}

/** The lines to a cell from each eye that is near enough, going by the obstacles that are known. */
function sightsOf(cell: Cell, { now, p, isObstacle }: Evidence, eyes = now.own): Sight[] {
  return eyes
    .filter(({ position, unit_type }) => distance(position, cell) <= vision(unit_type ?? 'CORE', p))
    .map(({ position }) => sightLine(position, cell, isObstacle));
}

/** An obstacle that is not known could only hide more, so what known ones hide must not be shown. */
function inSight(subject: string, cell: Cell, isObstacle: boolean, evidence: Evidence): void {
  const sights = sightsOf(cell, evidence);
  const shown = (clause: Parameters<Evidence['check']>[0], holds: boolean): void =>
    evidence.check(clause, holds, subject, 'shown', false, true);
  shown(clauses.radius, sights.length > 0);
  if (sights.includes('blocked'))
    shown(
      clauses.lineOfSight,
      sights.some((one) => one !== 'blocked'),
    );
  if (sights.includes('corner') && !isObstacle) shown(clauses.corner, sights.includes('clear'));
}
