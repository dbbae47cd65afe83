import type { Dice, Exchange, Referee } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { addMedic } from './fallen-dodger.js';
import { outcomesOf } from './outcomes.js';
import { SURE_HIT } from './single-blows.js';
import { arm, endTurn, HERO, MOB, strike, timeOut, yard } from './yard.js';

// Single blows that come only after something else has happened. An engine may not let them come at all.

const LOCATION = 'back-yard';
const [LOW, SURE] = [
  { [HERO]: { d20: 2 }, [MOB]: { d20: 2 } },
  { [MOB]: { d20: 2 }, [HERO]: SURE_HIT },
];

type Scene = (dice: Dice, referee: Referee<Party>) => Input;

/** An attack with one weapon, a turn after one with the other. */
const afterOtherWeapon: Scene = (dice, referee) => {
  const { input, hero } = yard(7);
  const [first, second] = dice.shuffle(['melee', 'ranged'] as const) as ['melee', 'ranged'];
  arm(hero, second, referee);
  hero.equipment = { [`${first}Weapon`]: { name: 'Spare', damage: '1d8' }, ...hero.equipment };
  return { ...input, steps: [strike(first, LOW), endTurn(LOW), strike(second, SURE)] };
};

const onceRevived: Scene = (_, referee) => {
  const { input, hero, mob } = yard(7);
  arm(hero, 'melee', referee);
  const { revive, endMedic } = addMedic(input, hero, mob, referee);
  const fall = endTurn({ [MOB]: { d20: 20 } });
  return { ...input, steps: [fall, revive, endMedic(LOW), strike('melee', SURE)] };
};

/** A timeout of a hero who can reach the mob only with its bow. */
const shotInTimeout: Scene = (_, referee) => {
  const { input, hero, mob } = yard(7);
  arm(hero, 'ranged', referee);
  hero.equipment = { meleeWeapon: { name: 'Spare', damage: '1d8' }, ...hero.equipment };
  [hero.movementPerTurn, mob.movementPerTurn] = [0, 0];
  mob.position.x = -Math.floor(referee.parameters.closeRange) - 1;
  return { ...input, steps: timeOut(referee, SURE) };
};

/** One of them, if the engine has the features for any. */
export function lateBlow(dice: Dice, referee: Referee<Party>): Input | undefined {
  const has = (feature: string): boolean => referee.features.has(feature);
  const scene = dice.pickAny([
    ...(has('ranged') ? [afterOtherWeapon] : []),
    ...(has('knockout') && has('ai') ? [onceRevived] : []),
    ...(has('ranged') && has('timeout') ? [shotInTimeout] : []),
  ]);
  const input = scene?.(dice, referee);
  return input && { ...input, start: { ...input.start, locationId: LOCATION } };
}

/** Whether a run is of such a scene, and its blow did not come or did not hurt. */
export function fellThrough(run: Exchange<Party>): boolean {
  const [before, after] = outcomesOf(run)
    .slice(-2)
    .map(({ state }) => state?.entities[MOB]?.hp);
  return run.input.start.locationId === LOCATION && before === after;
}
