import { isRecord } from '@rulewright/spec';
import { migrationEndEvents, unitMoveEvents } from '../../rules/events/clauses.js';
import { cellKey, DIRECTIONS, distance, neighbour, sameCell } from '../../state/geometry.js';
import { untouched } from '../../rules/world.js';
import { beaconFollows } from '../../rules/beacon.js';
import { migrationArrival, migrationProgress, migrationStart } from '../../rules/migration.js';
import {
  moveCapacity,
  moveEnemySwap,
  moveObstacle,
  moveOccupied,
  moveStep,
} from '../../rules/movement.js';
import { sightLine } from '../../rules/views/sight.js';
import type { Cell, RecordedEntity } from '../../messages/index.js';
import type { Evidence, Sighting } from './evidence.js';

/** The `unit_actions` of the plan that was in force, if the recorder kept it. */
export type Orders = Record<string, unknown> | undefined;

export function judgeMovement(evidence: Evidence, orders: Orders): void {
  const { now, before, p } = evidence;
  for (const { id, position, controlled } of now.entities) {
    const mates = now.at(position);
    const cell = cellKey(position);
    if (evidence.isObstacle(position))
      evidence.check(moveObstacle, false, id, 'position', 'no obstacle', position);
    if (mates.length < 2) continue;
    evidence.check(
      moveCapacity,
      mates.length <= p.cellCapacity,
      cell,
      'objects',
      `at most ${p.cellCapacity}`,
      mates.length,
    );
    evidence.check(
      moveOccupied,
      mates.every((one) => one.controlled === controlled),
      cell,
      'owners',
      1,
      2,
    );
  }
  if (!before) return;
  for (const [was, is] of evidence.survivors()) {
    evidence.equal(
      untouched,
      is.id,
      'kind',
      [was.kind, was.unit_type, was.controlled],
      [is.kind, is.unit_type, is.controlled],
    );
    if (is.kind === 'CORE') judgeCore(was, is, evidence);
    else judgeUnit(was, is, evidence, before, orders);
  }
  const [from, to] = [before, now].map(({ state }) => state.champion_beacon?.position);
  if (from && to)
    evidence.check(
      beaconFollows,
      distance(from, to) <= 1,
      'Beacon',
      'position',
      `at most a step from ${cellKey(from)}`,
      to,
    );
}

function judgeUnit(
  was: RecordedEntity,
  is: RecordedEntity,
  evidence: Evidence,
  before: Sighting,
  orders: Orders,
): void {
  const { id, position } = is;
  const moved = !sameCell(was.position, position);
  const near = distance(was.position, position) <= 1;
  evidence.check(
    moveStep,
    near,
    id,
    'position',
    `at most a step from ${cellKey(was.position)}`,
    position,
  );
  if (!is.controlled || !near) return;
  for (const enemy of moved ? before.at(position).filter(({ controlled }) => !controlled) : []) {
    const end = evidence.now.byId.get(enemy.id)?.position;
    if (end)
      evidence.check(
        moveEnemySwap,
        !sameCell(end, was.position),
        id,
        'position',
        was.position,
        position,
      );
  }

  const action = orders?.[id];
  const direction = DIRECTIONS.find(
    (one) => isRecord(action) && action.type === 'MOVE' && action.direction === one,
  );
  const destination = direction && neighbour(was.position, direction);
  if (orders) {
    const expected =
      destination && (moved || unhindered(was, destination, evidence, before))
        ? destination
        : was.position;
    evidence.equal(moveStep, id, 'position', expected, position);
  }
  if (!evidence.told) return;
  const [event] = evidence.now.about(id, 'UNIT_MOVE_SUCCEEDED', 'UNIT_MOVE_FAILED');
  const failed = orders ? destination !== undefined : event !== undefined;
  const type = moved ? 'UNIT_MOVE_SUCCEEDED' : failed ? 'UNIT_MOVE_FAILED' : undefined;
  const due = type && evidence.tells(type) ? type : undefined;
  evidence.equal(unitMoveEvents, id, 'move event', due, event?.event_type);

  // Without a plan the direction is unknown, so a reason need only be true of some neighbour.
  const tried = destination ? [destination] : DIRECTIONS.map((one) => neighbour(was.position, one));
  const enemyOn = (cell: Cell): boolean => before.at(cell).some(({ controlled }) => !controlled);
  const tests: Record<string, ((cell: Cell) => boolean) | undefined> = {
    MOVE_BLOCKED_TERRAIN: evidence.isObstacle,
    MOVE_SWAP_BLOCKED: enemyOn,
    MOVE_DESTINATION_OCCUPIED: enemyOn,
    MOVE_DEPENDENCY_FAILED: (cell) => before.at(cell).length > 0,
  };
  const reason = String(event?.reason_code);
  const test = Object.hasOwn(tests, reason) ? tests[reason] : undefined;
  if (test)
    evidence.check(unitMoveEvents, tried.some(test), id, 'reason_code', 'one that is true', reason);
  if (reason === 'MOVE_BLOCKED_TERRAIN') evidence.exercised.add(moveObstacle.id);
}

/** Whether the mover could see that nothing was on its destination, or could get there. */
function unhindered(
  mover: RecordedEntity,
  destination: Cell,
  evidence: Evidence,
  before: Sighting,
): boolean {
  const { isObstacle, terrain, claims } = evidence;
  // Only the mover's own neighbours, which it always sees, can block a line this short.
  const clear = (cell: Cell): boolean =>
    sightLine(mover.position, cell, terrain, claims) === 'clear' &&
    before.at(cell).every((one) => one === mover);
  const around = DIRECTIONS.map((one) => neighbour(destination, one));
  return (
    !isObstacle(destination) &&
    clear(destination) &&
    around.every((cell) => isObstacle(cell) || clear(cell))
  );
}

function judgeCore(was: RecordedEntity, is: RecordedEntity, evidence: Evidence): void {
  const { id, position } = is;
  const reached = evidence.claims.decide(migrationProgress, was.move_progress ?? 0);
  const due = evidence.claims.decide(migrationArrival, reached);
  const moved = !sameCell(was.position, position);
  if (was.state !== 'MOVING') {
    evidence.equal(untouched, id, 'position', was.position, position);
    if (is.state === 'MOVING')
      evidence.equal(migrationStart, id, 'move_progress', 1, is.move_progress);
  } else if (due) {
    evidence.equal(
      migrationArrival,
      id,
      'position',
      moved ? was.destination : was.position,
      position,
    );
    if (is.state === 'MOVING')
      evidence.equal(migrationArrival, id, 'move_progress', 1, is.move_progress);
  } else {
    evidence.equal(migrationProgress, id, 'position', was.position, position);
    const cancelled =
      is.state !== 'MOVING' &&
      !(
        is.controlled &&
        evidence.tells('CORE_MOVE_CANCELLED') &&
        evidence.now.about(id, 'CORE_MOVE_CANCELLED').length === 0
      );
    if (!cancelled)
      evidence.equal(
        migrationProgress,
        id,
        'progress and destination',
        [reached, was.destination],
        [is.move_progress, is.destination],
      );
  }
  if (!is.controlled || !evidence.tells('CORE_MOVE_SUCCEEDED')) return;
  const events = evidence.now.about(id, 'CORE_MOVE_SUCCEEDED').length;
  if (moved || events > 0)
    evidence.equal(migrationEndEvents, id, 'CORE_MOVE_SUCCEEDED events', Number(moved), events);
}
