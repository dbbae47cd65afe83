import type { EventBody } from '@rulewright/spec-arena-hero/messages';
import type { Board, CorePiece, Piece, Side, UnitPiece } from './board.js';

const copyFreedoms = {
  UNIT_DAMAGED: 'unit-damage-event-to-attacker',
  CORE_DAMAGED: 'core-damage-event-to-attacker',
  CORE_DESTROYED: 'core-destroyed-event-to-attacker',
} as const;

/** Tells a victim's owner what befell it, and each attacker too where the reading says so. */
export function reportHarm(
  { choose }: Board,
  victim: Piece,
  attackers: readonly Side[],
  fields: EventBody & { event_type: keyof typeof copyFreedoms },
): void {
  const event = { ...fields, target_id: victim.id, position: victim.at };
  victim.side.events.push(event);
  for (const side of attackers) {
    if (choose.sends(copyFreedoms[fields.event_type], victim.id, side.id)) side.events.push(event);
  }
}

/** Damages a Core, shield first. With no attackers the cause is unpaid upkeep. */
export function damageCore(
  board: Board,
  core: CorePiece,
  damage: number,
  attackers: readonly Side[],
): void {
  const { choose } = board;
  const attacked = attackers.length > 0;
  const absorbed = Math.min(core.shield, damage);
  const lost = Math.min(core.hp, damage - absorbed);
  core.shield -= absorbed;
  core.hp -= lost;
  const lethalEvent = attacked ? 'lethal-attack-damage-event' : 'lethal-upkeep-damage-event';
  if (core.hp === 0 && !choose.sends(lethalEvent, core.id)) return;
  reportHarm(board, core, attackers, {
    event_type: 'CORE_DAMAGED',
    reason_code: attacked ? 'ATTACK' : 'UPKEEP_DEFICIT',
    values: {
      damage: choose.reading('core-overkill-damage', core.id) === 'raw' ? damage : absorbed + lost,
      shield_damage: absorbed,
      hp_damage:
        choose.reading('core-overkill-hp-damage', core.id) === 'raw' ? damage - absorbed : lost,
    },
  });
}

/** Damages a Unit. Its Core must have taken this Tick's damage already. */
export function damageUnit(
  board: Board,
  unit: UnitPiece,
  damage: number,
  attackers: readonly Side[],
): void {
  const { choose } = board;
  const lost = Math.min(unit.hp, damage);
  unit.hp -= lost;
  const fleetEvent = unit.hp === 0 ? 'slain-fleet-damage-event' : 'wounded-fleet-damage-event';
  if (unit.side.core?.hp === 0 && !choose.sends(fleetEvent, unit.id)) return;
  reportHarm(board, unit, attackers, {
    event_type: 'UNIT_DAMAGED',
    reason_code: 'ATTACK',
    values: {
      damage: choose.reading('unit-overkill-damage', unit.id) === 'raw' ? damage : lost,
      hp: unit.hp,
    },
  });
}
