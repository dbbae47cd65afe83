import { sameCell } from '../state/grid.js';
import { heroesOf } from '../state/store.js';
import type { Input, Step } from '../messages/index.js';

const BY_ACTION = new Map([
  ['MOVE', 'movement'],
  ['DASH', 'movement'],
  ['MELEE_ATTACK', 'attacks'],
  ['RANGED_ATTACK', 'ranged'],
  ['USE_ITEM', 'items'],
  ['USE_ABILITY', 'abilities'],
  ['STABILIZE', 'knockout'],
  ['REVIVE', 'knockout'],
  ['AUTO_ACTION', 'timeout'],
  ['TIMEOUT_END', 'timeout'],
]);

function usedBy(step: Step): string | undefined {
  if (step.op === 'act') return BY_ACTION.get(step.action?.type ?? '');
  return step.op === 'end-turn' ? undefined : 'timeout';
}

/** The features without which an input cannot be resolved. */
export function uses(input: Input): string[] {
  const { start, steps } = input;
  const heroes = heroesOf(input) ?? [];
  const geared = heroes.some(
    ({ equipment: { rangedWeapon, ...rest } = {} }) =>
      Object.keys(rest).length > 0 || (rangedWeapon?.damage ?? '1d6') !== '1d6',
  );
  const mobs = [...start.mobs, ...(start.allies ?? [])];
  const crowded = mobs.some((a) =>
    [...heroes, ...mobs].some((b) => a !== b && sameCell(a.position, b.position)),
  );
  const used = [
    'turns',
    !start.players && 'roster',
    start.allies?.length && 'allies',
    geared && 'equipment',
    crowded && 'movement',
    ...steps.map(usedBy),
  ];
  return [...new Set(used.filter((one) => typeof one === 'string'))];
}
