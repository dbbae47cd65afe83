import { coreDamagedEvent, sweepEvent, unitDamagedEvent } from '../../rules/events/clauses.js';
import { distance, isCell, offset } from '../../state/geometry.js';
import { unitDeath } from '../../rules/casualties.js';
import { shieldFirst } from '../../rules/damage.js';
import {
  between,
  shotDamage,
  shotLine,
  shotObstacle,
  shotRange,
  shotSparesFriends,
} from '../../rules/shot.js';
import type { Core, EventBody, RecordedEntity } from '../../messages/index.js';
import { type Evidence, total } from './evidence.js';

/** Judges the player's own attacks and wounds. Who else fired, and from where, is in the fog. */
export function judgeCombat(evidence: Evidence): void {
  const { now, before } = evidence;
  for (const event of now.ofType('SHOT_HIT', 'SWEEP_RESOLVED')) {
    const attacker = now.byId.get(event.actor_id ?? '') ?? before?.byId.get(event.actor_id ?? '');
    if (attacker) judgeAttack(event, attacker, evidence);
  }
  const fleetLost = before?.core && !now.byId.has(before.core.id);
  for (const was of before?.own ?? []) {
    if (fleetLost) break;
    if (was.kind === 'CORE') judgeCore(was, now.byId.get(was.id), evidence);
    else judgeUnit(was, now.byId.get(was.id), evidence);
  }
}

function judgeAttack(
  event: EventBody,
  { id, position, unit_type }: RecordedEntity,
  evidence: Evidence,
): void {
  const { claims, terrain } = evidence;
  const cell = event.position;
  if (!isCell(cell)) return;
  if (event.event_type === 'SWEEP_RESOLVED') {
    const fits = unit_type === 'VANGUARD' && distance(position, cell) === 1;
    evidence.check(sweepEvent, fits, id, 'swept cell', "a Vanguard's neighbour", cell);
    return;
  }
  const [dx, dy] = offset(position, cell);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const [aligned, inRange] = [claims.decide(shotLine, [dx, dy]), claims.decide(shotRange, steps)];
  const hit = (clause: Parameters<Evidence['check']>[0], holds: boolean): void =>
    evidence.check(clause, holds, id, 'shot', 'SHOT_MISSED', event);
  hit(shotDamage, unit_type === 'RANGER' && total([event], 'damage') === claims.decide(shotDamage));
  hit(shotLine, aligned);
  hit(shotRange, inRange);
  hit(shotSparesFriends, !evidence.now.byId.get(event.target_id ?? '')?.controlled);
  if (aligned && inRange)
    hit(
      shotObstacle,
      !between(position, [dx, dy], steps).some((one) => claims.decide(shotObstacle, one, terrain)),
    );
}

function judgeUnit(was: RecordedEntity, is: RecordedEntity | undefined, evidence: Evidence): void {
  const { now } = evidence;
  const { id } = was;
  const wounds = now.about(id, 'UNIT_DAMAGED');
  const accounted = evidence.tells('UNIT_DAMAGED', 'UNIT_SELF_DESTRUCTED', 'UNIT_HEAL_SUCCEEDED');
  if (!accounted || now.about(id, 'UNIT_SELF_DESTRUCTED').length > 0) return;
  const left = Math.max(0, was.hp - total(wounds, 'damage'));
  // Unpaid upkeep and an attack each have an event of their own.
  const lowest = Math.min(...wounds.map((one) => total([one], 'hp')));
  if (wounds.length > 0) evidence.equal(unitDamagedEvent, id, 'hp in UNIT_DAMAGED', left, lowest);
  if (left === 0 || !is) evidence.equal(unitDeath, id, 'exists', left > 0, is !== undefined);
  const healed = total(now.about(id, 'UNIT_HEAL_SUCCEEDED'), 'amount');
  if (is && (wounds.length > 0 || is.hp !== was.hp))
    evidence.equal(unitDamagedEvent, id, 'hp', left + healed, is.hp);
}

function judgeCore(was: RecordedEntity, is: RecordedEntity | undefined, evidence: Evidence): void {
  const { now, p } = evidence;
  if (!evidence.tells('CORE_DAMAGED', 'CORE_REPAIR_SUCCEEDED', 'CORE_HEAL_SUCCEEDED')) return;
  const { id, hp, shield = 0 } = was;
  const wounds = now.about(id, 'CORE_DAMAGED');
  const mended = now.about(id, 'CORE_REPAIR_SUCCEEDED', 'CORE_HEAL_SUCCEEDED').length > 0;
  // A shield above the usual cap may be cut before the damage or after it.
  if (!is || mended || shield > p.shieldCap || wounds.some((one) => one.reason_code !== 'ATTACK'))
    return;
  const expected = evidence.claims.decide(
    shieldFirst,
    { hp, shield } as Core,
    total(wounds, 'damage'),
  );
  const actual = { shield: is.shield, hp: is.hp };
  if (wounds.length === 0 && expected.hp === actual.hp && expected.shield === actual.shield) return;
  evidence.equal(
    wounds.length > 0 ? shieldFirst : coreDamagedEvent,
    id,
    'shield and HP',
    expected,
    actual,
  );
  const parts = ['shield_damage', 'hp_damage'].map((name) => total(wounds, name));
  evidence.equal(
    coreDamagedEvent,
    id,
    'shield_damage and hp_damage',
    [shield - expected.shield, hp - expected.hp],
    parts,
  );
}
