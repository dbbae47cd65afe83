import { copyOf, type Dice, type Exchange, type Mismatch, type Referee } from '@rulewright/spec';
import type { Input, Party, Step } from '@rulewright/spec-party';
import { UNBEATABLE } from '../generators/scenes/setup.js';
import { outcomesOf } from './outcomes.js';

/** The faces from 2 to 20. Of these, only the 20 can be special under any value of `naturals`. */
export const FACES = Array.from({ length: 19 }, (_, n) => n + 2);
export const isOrdinary = ({ face }: Blow): boolean => face < 20;
export const [HERO, MOB] = ['ada', 'rat'];
export const request = { playerId: 'p1', entityId: HERO };

/** A hero and a mob who trade blows, with each face of the d20 in turn. */
export function sweep(dice: Dice, { features }: Referee<Party>): Input {
  const stats = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  const sturdy = { stats, hp: UNBEATABLE, maxHp: UNBEATABLE, ac: dice.between(9, 13) };
  const ranged = features.has('ranged') && dice.chance(0.4);
  const equipment = ranged ? { rangedWeapon: { name: 'Bow', damage: '1d6' } } : undefined;
  const type = ranged ? 'RANGED_ATTACK' : 'MELEE_ATTACK';
  const steps = FACES.flatMap((d20): Step[] => [
    {
      op: 'act',
      ...request,
      action: { type, entityId: HERO, targetId: MOB },
      dice: { [HERO]: { d20 } },
    },
    { op: 'end-turn', ...request, dice: { [MOB]: { d20 } } },
  ]);
  const hero = {
    ...sturdy,
    id: HERO,
    name: 'Ada',
    playerId: 'p1',
    position: { x: 0, y: 0 },
    equipment,
  };
  const mob = { ...sturdy, id: MOB, name: 'Rat', position: { x: 1, y: 0 } };
  const initiative = { [HERO]: 19, [MOB]: 2 };
  return copyOf({ start: { locationId: 'yard', players: [hero], mobs: [mob], initiative }, steps });
}

export interface Blow {
  step: number;
  face: number;
  isHit: boolean;
  damage: number;
}

/** One entity's attacks, with the faces that it was given. */
export function blowsOf(run: Exchange<Party>, actor: string): Blow[] {
  return outcomesOf(run).flatMap(({ logs = [] }, step) => {
    const sent = run.input.steps[step - 1];
    const face = sent && sent.op !== 'advance' ? sent.dice?.[actor]?.d20 : undefined;
    const attacks = logs.filter(
      (one) => one.actorId === actor && one.actionType?.endsWith('_ATTACK'),
    );
    return face === undefined
      ? []
      : attacks.map(({ isHit = false, damage = 0 }) => ({ step, face, isHit, damage }));
  });
}

export const hitting = (blows: Blow[]): number[] =>
  blows.flatMap(({ isHit, face }) => (isHit ? [face] : []));

/** Whether a sweep has both a miss and a hit, so that a bonus has room to show. */
export const straddles = (blows: Blow[]): boolean => {
  const hits = hitting(blows.filter(isOrdinary)).length;
  return blows.length === FACES.length && hits >= 3 && hits <= FACES.length - 4;
};

/** The easier of two sweeps has to hit wherever the harder does, and somewhere else too. */
export function hitsMore(what: string, easier: Blow[], harder: Blow[]): Mismatch[] {
  const [more, fewer] = [hitting(easier), hitting(harder)];
  if (more.length > fewer.length && fewer.every((face) => more.includes(face))) return [];
  return [
    { subject: what, field: 'faces that hit', expected: 'a difference', actual: [more, fewer] },
  ];
}
