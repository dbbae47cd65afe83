import { aimAttacks } from './attacks.js';
import { clampShield } from './beacon.js';
import type { Board, Piece, Side } from './board.js';
import { damageCore, damageUnit } from './damage.js';
import { destroyCore, removeUnit } from './removal.js';
import { loot, trimInventory } from './storage.js';

/** Resolves attacks, deaths and loot. */
export function fight(board: Board): void {
  const { choose } = board;
  const hits = [...aimAttacks(board)].map(([victim, dealt]) => ({
    victim,
    dealt,
    attackers: board.sides.filter((side) => dealt.has(side)),
    total: [...dealt.values()].reduce((sum, damage) => sum + damage),
  }));
  for (const { victim, total } of hits) {
    const carrierDies =
      victim === board.beacon.carrier && victim.kind === 'UNIT' && total >= victim.hp;
    if (carrierDies && choose.reading('shield-clamp-in-combat', victim.id) === 'before-damage') {
      clampShield(board, victim.side);
    }
  }
  for (const { victim, total, attackers } of hits) {
    if (victim.kind === 'CORE') damageCore(board, victim, total, attackers);
  }
  for (const { victim, total, attackers } of hits) {
    if (victim.kind === 'UNIT') damageUnit(board, victim, total, attackers);
    credit(board, victim, attackers);
  }
  for (const { victim } of hits) {
    if (victim.kind === 'CORE' || victim.hp > 0) continue;
    const { side } = victim;
    removeUnit(board, victim, 'alone');
    const spared = side.core?.hp === 0 && choose.reading('victim-inventory', side.id) === 'whole';
    if (!spared) trimInventory(board, side, 'combat');
  }
  for (const { core } of board.sides) {
    const hit = hits.find(({ victim }) => victim === core);
    if (!hit || core?.hp !== 0) continue;
    if (board.rules.loot) loot(board, core, hit.dealt);
    destroyCore(board, core, 'ATTACK', hit.attackers);
  }
}

function credit({ choose }: Board, victim: Piece, attackers: readonly Side[]): void {
  if (victim.hp > 0 && victim.side.core?.hp !== 0) return;
  for (const side of attackers) {
    if (victim.hp > 0 && !choose.sends('wounded-fleet-participation', victim.id, side.id)) continue;
    side.events.push({
      event_type: 'DESTRUCTION_PARTICIPATION',
      reason_code: victim.kind,
      target_id: victim.id,
      position: victim.at,
    });
  }
}
