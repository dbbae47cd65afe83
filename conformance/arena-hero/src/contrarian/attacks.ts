import type { Cell } from '@rulewright/spec-arena-hero/messages';
import { occupants, report, type Board, type Piece, type Side } from './board.js';
import { keyOf, shifted, step } from './grid.js';

/** The damage that each object takes from each player. */
export type Wounds = Map<Piece, Map<Side, number>>;

/** Validates and totals every attack. It changes no object, so the board is its own snapshot. */
export function aimAttacks(board: Board): Wounds {
  const wounds: Wounds = new Map();
  const wound = (target: Piece, side: Side, damage: number): void => {
    const dealt = wounds.get(target) ?? new Map<Side, number>();
    wounds.set(target, dealt.set(side, (dealt.get(side) ?? 0) + damage));
  };
  for (const attacker of board.pieces) {
    const { action, side } = attacker;
    if (action.type === 'SWEEP') {
      const position = step(attacker.at, action.direction);
      const targets = enemiesOn(board, position, side);
      for (const target of targets) wound(target, side, board.rules.sweepDamage);
      report(attacker, 'SWEEP_RESOLVED', { position, values: { targets_hit: targets.length } });
    } else if (action.type === 'SHOOT') {
      const { expected_cell: position, target_id: wanted } = action;
      const targets = hasLineOfFire(board, attacker.at, position)
        ? enemiesOn(board, position, side)
        : [];
      const target =
        wanted === undefined ? weakest(board, targets) : targets.find(({ id }) => id === wanted);
      if (target) {
        const damage = board.rules.shotDamage;
        wound(target, side, damage);
        report(attacker, 'SHOT_HIT', { target_id: target.id, position, values: { damage } });
      } else {
        const named = wanted === undefined ? {} : { target_id: wanted };
        report(attacker, 'SHOT_MISSED', { reason_code: 'SHOT_MISSED', position, ...named });
      }
    }
  }
  return wounds;
}

function enemiesOn(board: Board, cell: Cell, side: Side): Piece[] {
  return occupants(board, cell).filter((piece) => piece.side !== side);
}

function hasLineOfFire(board: Board, from: Cell, to: Cell): boolean {
  const { rules } = board;
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const range = Math.max(Math.abs(dx), Math.abs(dy));
  const aligned = dx === 0 || dy === 0 || (rules.diagonalShots && Math.abs(dx) === Math.abs(dy));
  if (!aligned || range < 1 || range > rules.shotRange) return false;
  for (let travelled = 1; travelled < range; travelled++) {
    const cell = shifted(from, [Math.sign(dx) * travelled, Math.sign(dy) * travelled]);
    if (board.obstacles.has(keyOf(cell))) return false;
    if (!rules.piercingShots && occupants(board, cell).length > 0) return false;
  }
  return true;
}

function weakest({ choose }: Board, targets: Piece[]): Piece | undefined {
  // The reading depends on the Core, not the Ranger, because all Rangers must pick the same target.
  const strength = (piece: Piece): number =>
    piece.kind === 'CORE' && choose.reading('cell-shot-core-hp', piece.id) === 'with-shield'
      ? piece.hp + piece.shield
      : piece.hp;
  return targets.toSorted((a, b) => strength(a) - strength(b) || (a.id < b.id ? -1 : 1))[0];
}
