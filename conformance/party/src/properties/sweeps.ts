import {
  built,
  type Dice,
  type Exchange,
  type Law,
  type Mismatch,
  type Referee,
} from '@rulewright/spec';
import type { Character, Equipment, Input, Party, Step } from '@rulewright/spec-party';
import { inputsOf } from '../generators/planning/scripts.js';
import { copyOf } from '../generators/scenes/inputs.js';
import { UNBEATABLE } from '../generators/scenes/setup.js';
import { findingOf, labelOf, outcomesOf } from './outcomes.js';

/** A rule about naturals may touch the last, and no other. */
const FACES = Array.from({ length: 19 }, (_, n) => n + 2);
const isOrdinary = ({ face }: Blow): boolean => face < 20;
const [HERO, MOB] = ['ada', 'rat'];
const request = { playerId: 'p1', entityId: HERO };

/** A hero and a mob who trade blows, with each face of the d20 in turn. */
function sweep(dice: Dice, { features }: Referee<Party>): Input {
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

interface Blow {
  step: number;
  face: number;
  isHit: boolean;
  damage: number;
}

/** One entity's attacks, with the faces that it was given. */
function blowsOf(run: Exchange<Party>, actor: string): Blow[] {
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

const hitting = (blows: Blow[]): number[] =>
  blows.flatMap(({ isHit, face }) => (isHit ? [face] : []));

/** Whether a sweep has both a miss and a hit, so that a bonus has room to show. */
const straddles = (blows: Blow[]): boolean => {
  const hits = hitting(blows.filter(isOrdinary)).length;
  return blows.length === FACES.length && hits >= 3 && hits <= FACES.length - 4;
};

/** The easier of two sweeps has to hit wherever the harder does, and somewhere else too. */
function hitsMore(what: string, easier: Blow[], harder: Blow[]): Mismatch[] {
  const [more, fewer] = [hitting(easier), hitting(harder)];
  if (more.length > fewer.length && fewer.every((face) => more.includes(face))) return [];
  return [
    { subject: what, field: 'faces that hit', expected: 'a difference', actual: [more, fewer] },
  ];
}

const sweeps = inputsOf(sweep);

export const thresholds: Law<Party> = {
  id: 'law.thresholds',
  text: () => 'A higher d20 never loses a hit, and the d20 does decide whether an attack hits.',
  needs: ['attacks'],
  weight: 1,
  inputs: sweeps,
  check([run]) {
    const found = (run ? [HERO, MOB].map((actor) => blowsOf(run, actor)) : []).flatMap((blows) => {
      if (blows.length < 2) return [];
      const lowest = Math.min(...hitting(blows));
      const lost = blows.filter(({ isHit, face }) => !isHit && face >= lowest);
      const blind =
        blows.length === FACES.length &&
        new Set(blows.filter(isOrdinary).map(({ isHit }) => isHit)).size === 1;
      const flat = {
        subject: 'all faces',
        field: 'isHit',
        expected: 'some of each',
        actual: blows[0]?.isHit,
      };
      const wrong = lost.map(({ step }) => ({
        subject: labelOf(step),
        field: 'isHit',
        expected: true,
        actual: false,
      }));
      return [blind ? [flat] : wrong];
    });
    return findingOf(found);
  },
};

const heroIn = ({ start }: Input): Character | undefined => start.players?.[0];

export const gear: Law<Party> = {
  id: 'law.gear',
  text: () =>
    'Gear counts, under any formula: an attack bonus hits more often, a damage bonus or a weapon ' +
    'with far bigger dice hurts more, and armor is hit less often.',
  needs: ['equipment'],
  weight: 1,
  inputs: sweeps,
  related(input, dice) {
    const twin = copyOf(input);
    const hero = heroIn(twin);
    if (!hero) return [];
    const weapon = { name: 'Maul', damage: '3d12' };
    const better: Equipment = dice.pick([
      { attackBonus: 5 },
      { damageBonus: 5 },
      { acBonus: 5, shield: 'Tower shield' },
      { acBase: hero.ac + 5, armor: 'Plate' },
      hero.equipment?.rangedWeapon ? { rangedWeapon: weapon } : { meleeWeapon: weapon },
    ]);
    hero.equipment = { ...hero.equipment, ...better };
    return [twin];
  },
  check([plain, geared]) {
    if (!plain || !geared) return 'idle';
    const { attackBonus, acBonus, acBase } = heroIn(geared.input)?.equipment ?? {};
    const actor = (acBonus ?? acBase) ? MOB : HERO;
    const [before, after] = [blowsOf(plain, actor), blowsOf(geared, actor)];
    if (actor === MOB || attackBonus) {
      if (!straddles(before) || after.length < before.length) return 'idle';
      return findingOf([
        actor === MOB
          ? hitsMore('without and with armor', before, after)
          : hitsMore('with and without the bonus', after, before),
      ]);
    }
    const pairs = before.flatMap((blow, n) =>
      isOrdinary(blow) && blow.isHit && after[n]?.isHit ? [[blow, after[n]] as const] : [],
    );
    return findingOf(
      pairs.map(([{ step, damage: least }, { damage }]) =>
        damage > least
          ? []
          : [
              {
                subject: labelOf(step),
                field: 'damage with the gear',
                expected: `above ${least}`,
                actual: damage,
              },
            ],
      ),
    );
  },
};

export const dodgeWindow: Law<Party> = {
  id: 'law.dodge-window',
  when: (p) => p.dodgeBonus > 0,
  text: () =>
    'Dodging makes an entity harder to hit until its next turn, and no longer. Dodging turn after turn does not add up.',
  needs: ['ai', ['formulas', 'rulings']],
  weight: 1,
  // It takes every face to show that a dodge makes no difference.
  inputs: (referee) =>
    built(
      (dice) => sweep(dice, referee),
      () => [],
    ),
  /** One twin dodges in every round, and one in every other. */
  related(input) {
    const dodge: Step = { op: 'act', ...request, action: { type: 'DODGE_DEFEND', entityId: HERO } };
    return [2, 4].map((period) => ({
      ...input,
      steps: input.steps.map((step, n) => (step.op === 'act' && n % period === 0 ? dodge : step)),
    }));
  },
  check([never, always, sometimes]) {
    if (!never || !always || !sometimes) return 'idle';
    const [open, guarded] = [blowsOf(never, MOB), blowsOf(always, MOB)];
    if (!straddles(open) || guarded.length < open.length) return 'idle';
    const wrong = blowsOf(sometimes, MOB).flatMap(({ step, isHit }, n) => {
      const before = sometimes.input.steps[step - 2];
      const dodged = before?.op === 'act' && before.action?.type === 'DODGE_DEFEND';
      const expected = (dodged ? guarded : open)[n]?.isHit;
      return isHit === expected
        ? []
        : [{ subject: labelOf(step), field: 'isHit', expected, actual: isHit }];
    });
    return findingOf([hitsMore('without and with a dodge', open, guarded), wrong]);
  },
};
