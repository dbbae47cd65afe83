import { crowding, heroesOf } from '../rules/start.js';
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
  const placed = [
    ...heroes.map(({ position }) => ({ position, team: 'PLAYER' as const })),
    ...[...start.mobs, ...(start.allies ?? [])].map(({ position }) => ({
      position,
      team: 'ENEMY' as const,
    })),
  ];
  const used = [
    'turns',
    !start.players && 'roster',
    start.allies?.length && 'allies',
    geared && 'equipment',
    crowding(placed) && 'movement',
    ...steps.map(usedBy),
  ];
  return [...new Set(used.filter((one) => typeof one === 'string'))];
}
