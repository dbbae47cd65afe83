import type { Dice, Exchange, Law, Mismatch, Referee } from '@rulewright/spec';
import type { Input, Party, Step } from '@rulewright/spec-party';
import { againstAlly, allyDodges, caughtUnawares, hasAlly } from './ally-dodger.js';
import { afterRevival, fallWhileDodging, hasMedic, withoutFatalDodge } from './fallen-dodger.js';
import { findingOf, labelOf, outcomesOf } from './outcomes.js';
import {
  blowsOf,
  FACES,
  hasEveryFace,
  hitsMore,
  inOrderOfFaces,
  straddles,
  unprotected,
} from './sweeps.js';
import {
  act,
  arm,
  attacksOf,
  creature,
  endTurn,
  HERO,
  MOB,
  stepwise,
  strike,
  timeOut,
  yard,
} from './yard.js';

const SECOND_MOB = 'imp';

export const dodgeWindow: Law<Party> = {
  id: 'law.dodge-window',
  title: 'A dodge protects, for a time',
  when: (p) => p.dodgeBonus > 0,
  text: () =>
    'Under any formula, whoever defends is harder to hit, by every attack and only for that time. ' +
    'Dodging turn after turn does not add up. Where the start of every turn clears `defending` for ' +
    'everyone, no attack can meet the bonus, so `ac` has to show it.',
  needs: ['ai'],
  weight: 1,
  inputs: stepwise((dice, referee) => {
    const scenes = [
      heroDodges,
      mobDodges,
      ...(referee.features.has('timeout') ? [timeoutDodges] : []),
    ];
    if (referee.features.has('knockout') && dice.chance(0.2))
      return fallWhileDodging(dice, referee);
    if (referee.features.has('allies') && dice.chance(0.24)) return allyDodges(dice, referee);
    // It takes every face, with and without a dodge, to show that a dodge makes no difference.
    const rounds = FACES.flatMap((d20) => [true, false].map((dodges) => ({ d20, dodges })));
    return dice.pick(scenes)(dice.shuffle(rounds), dice, referee);
  }),
  related: (input) => (hasAlly(input) ? [caughtUnawares(input)] : withoutFatalDodge(input)),
  check([run, twin]) {
    if (!run) return 'idle';
    if (hasMedic(run.input)) return twin ? afterRevival(run, twin) : 'idle';
    if (hasAlly(run.input)) return twin ? againstAlly(run, twin) : 'idle';
    if (clearsEveryone(run)) return findingOf(showsBonus(run));
    const found = [HERO, MOB, SECOND_MOB].flatMap((actor) => {
      const blows = blowsOf(run, actor);
      const [open, guarded] = [
        blows.filter((one) => !one.dodged),
        blows.filter((one) => one.dodged),
      ];
      const steady = [inOrderOfFaces(open), inOrderOfFaces(guarded), unprotected(open, guarded)];
      if (!straddles(open) || !hasEveryFace(guarded) || steady.flat().length > 0)
        return steady.filter(({ length }) => length > 0);
      return [...steady, hitsMore(`${actor} without and with a dodge`, open, guarded)];
    });
    return findingOf(found);
  },
};

/** Whether a mob's dodge was gone by the hero's turn. */
function clearsEveryone(run: Exchange<Party>): boolean {
  return outcomesOf(run).some(({ logs = [], state }) =>
    logs.some(
      ({ actorId = HERO, actionType }) =>
        actorId !== HERO &&
        actionType === 'DODGE_DEFEND' &&
        !state?.entities[actorId]?.conditionState?.defending,
    ),
  );
}

function showsBonus(run: Exchange<Party>): Mismatch[][] {
  const heroes = outcomesOf(run).map(({ state }) => state?.entities[HERO]);
  const plain = Number(heroes[0]?.ac);
  return heroes.flatMap((hero, n) => {
    if (!hero?.conditionState?.defending) return [];
    const mismatch = {
      subject: labelOf(n),
      field: 'ac',
      expected: `above ${plain}`,
      actual: hero.ac,
    };
    return [Number(hero.ac) > plain ? [] : [mismatch]];
  });
}

interface Round {
  d20: number;
  dodges: boolean;
}

type Scene = (rounds: Round[], dice: Dice, referee: Referee<Party>) => Input;

/** The yard, with a mob far off whose dodges show whose stances a turn clears. */
function watchedYard(dice: Dice): ReturnType<typeof yard> {
  const scene = yard(dice.between(9, 14));
  scene.input.start.mobs.push({ ...creature('bat', 0, 200, 10), movementPerTurn: 0 });
  return scene;
}

/** The hero walks along its row. */
function walk(from: number, to: number): Step {
  const way = Math.sign(to - from);
  const path = Array.from({ length: Math.abs(to - from) }, (_, n) => ({
    x: from + way * (n + 1),
    y: 0,
  }));
  return act({ type: 'MOVE', path, targetCell: path.at(-1) });
}

const heroDodges: Scene = (rounds, dice, referee) => {
  const { input, hero, mob } = watchedYard(dice);
  if (dice.chance(0.4)) input.start.mobs.push(creature(SECOND_MOB, 1, 0, mob.ac));
  if (referee.features.has('equipment') && dice.chance(0.5)) {
    hero.equipment = { armor: 'Mail', acBase: hero.ac, shield: 'Buckler', acBonus: 1 };
  }
  // A dodge outlasts a step away and back.
  const paces = referee.features.has('movement') && !input.start.mobs[2] && dice.chance(0.5);
  if (paces) hero.movementPerTurn = 3;
  const steps = rounds.flatMap(({ d20, dodges }) => [
    ...(dodges ? [act({ type: 'DODGE_DEFEND' })] : []),
    ...(paces ? [walk(0, 1), walk(1, 0)] : []),
    endTurn({ [MOB]: { d20 }, ...(input.start.mobs[2] && { [SECOND_MOB]: { d20 } }) }),
  ]);
  return { ...input, steps };
};

/** The mob cannot move, and so dodges whenever the hero has stepped out of its reach. */
const mobDodges: Scene = (rounds, dice, referee) => {
  const { input, hero, mob } = yard(dice.between(9, 14));
  const away = Math.floor(referee.parameters.closeRange);
  const attack = dice.pickAny(attacksOf(referee)) ?? 'melee';
  arm(hero, attack, referee);
  [hero.movementPerTurn, mob.movementPerTurn] = [2 * away, 0];
  const steps = rounds.flatMap(({ d20, dodges }) => [
    ...(dodges ? [walk(0, away), endTurn(), walk(away, 0)] : [endTurn()]),
    ...(attack === 'timeout'
      ? timeOut(referee, { [HERO]: { d20 } })
      : [strike(attack, { [HERO]: { d20 } })]),
  ]);
  return { ...input, steps };
};

/** The hero runs out of the mob's reach and is then timed out, with no movement left to attack. */
const timeoutDodges: Scene = (rounds, dice, referee) => {
  const { input, hero, mob } = watchedYard(dice);
  const stride = Math.floor(referee.parameters.closeRange) + 1;
  [hero.movementPerTurn, mob.movementPerTurn] = [stride, 2 * stride];
  let x = 0;
  const steps = rounds.flatMap(({ d20, dodges }) => {
    const rolls = { [MOB]: { d20 } };
    return dodges ? [walk(x, (x += stride)), ...timeOut(referee, rolls)] : [endTurn(rolls)];
  });
  return { ...input, steps };
};
