import type { Cell, Range } from '@rulewright/spec-party/messages';
import type { Battle } from './battle.js';

export function distance(_battle: Battle, from: Cell, to: Cell): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function cellsInRange({ parameters }: Battle, range: Range): number {
  switch (range) {
    case 'Close':
      return parameters.closeRange;
    case 'Near':
      return parameters.nearRange;
    case 'Far':
      return parameters.farRange;
  }
}

export function isInRange(battle: Battle, from: Cell, to: Cell, range: Range): boolean {
  return battle.steps.distance(battle, from, to) <= battle.steps.cellsInRange(battle, range);
}
