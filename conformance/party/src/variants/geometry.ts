import { defaultSteps as base, refuse, sameCell } from '@rulewright/engine-party';
import type { PartyVariant } from './variant.js';

export const geometry: PartyVariant[] = [
  {
    id: 'party-square-ranges',
    reading:
      'Distance is counted in steps, diagonal ones included. The source gives the ranges and no way to measure them.',
    steps: {
      distance: (_battle, from, to) => Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)),
    },
  },
  {
    id: 'party-long-throws-true-diagonals',
    reading:
      'A diagonal step costs its length, items reach further, and effects roll to hit. The source fixes none of these.',
    declared: {
      diagonalCost: Math.SQRT2,
      throwRange: 'Far',
      supportRange: 'Near',
      effectsRollToHit: true,
    },
    steps: {},
  },
  {
    id: 'party-only-last-cell-counts',
    reading:
      'A hero may pass through anyone. The source forbids sharing a tile, and says nothing of crossing one.',
    declared: { diagonalCost: 2 },
    steps: { mayPassThrough: () => true },
  },
  {
    id: 'party-path-is-a-hint',
    reading:
      'A move is priced by the fewest steps to its destination, and its path is not read. The source gives no rule for a path.',
    steps: {
      planMove(battle, actor, { targetCell: to }) {
        const from = actor.position;
        if (
          !to ||
          !Number.isSafeInteger(to.x) ||
          !Number.isSafeInteger(to.y) ||
          sameCell(from, to)
        ) {
          return refuse('A move needs another cell to go to.');
        }
        const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        const cost =
          Math.abs(across - down) + Math.min(across, down) * battle.parameters.diagonalCost;
        if (!base.canAffordMove(battle, actor, cost)) return refuse('The cell is too far away.');
        if (!base.mayStopAt(battle, actor, to)) return refuse('The cell is taken.');
        return { cost: 'free', perform: () => base.moveTo(battle, actor, to, cost) };
      },
    },
  },
];
