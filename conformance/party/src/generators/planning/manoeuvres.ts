import { type Fighter, rules } from '@rulewright/spec-party';
import { distance } from '@rulewright/spec-party/toolkit';
import {
  approach,
  type Behaviour,
  dawdle,
  disengage,
  dodge,
  idle,
  melee,
  movementLeft,
  sureAid,
  useAbility,
  useItem,
} from './behaviours.js';
import { straightPath, toward } from './paths.js';
import type { Planner } from './planner.js';

// Behaviours that are made of others, or that fit one staging.

/** Does each part for as long as the turn lasts. */
function inOneTurn(planner: Planner, hero: Fighter, parts: readonly Behaviour[]): void {
  const { round } = planner.encounter;
  for (const part of parts) {
    if (planner.hero === hero && planner.encounter.round === round) part(planner, hero);
  }
}

/** An item or an ability that is a bonus action. */
const bonusDeed: Behaviour = (planner, hero) => {
  const quick = ({ metadata }: { metadata?: { bonusAction?: boolean } }): boolean =>
    metadata?.bonusAction === true;
  const [items, abilities] = [hero.items.filter(quick), hero.abilities.filter(quick)];
  const takesItem = planner.dice.between(1, items.length + abilities.length || 1) <= items.length;
  (takesItem ? useItem : useAbility)(planner, { ...hero, items, abilities });
};

const runOn: Behaviour = (planner, hero) => {
  if (planner.has('movement'))
    planner.move(hero, straightPath(hero.position, movementLeft(planner), planner.dice));
};

/** Spends the bonus action, the Action and all movement, in any order. */
export const exhaust: Behaviour = (planner, hero) => {
  const { dice } = planner;
  inOneTurn(planner, hero, dice.shuffle([bonusDeed, dice.pick([dodge, disengage, melee]), runOn]));
};

/** Uses up a turn, once some of its time has gone. */
export const exhaustLate: Behaviour = (planner, hero) => {
  dawdle(planner, hero);
  exhaust(planner, hero);
};

/** One of some Actions and a bonus action, in either order. At times the rest of the turn is left to run out. */
export const twoDeeds =
  (...actions: Behaviour[]): Behaviour =>
  (planner, hero) => {
    const { dice, encounter } = planner;
    if (!encounter.resources.actionAvailable) return;
    const deeds = dice.shuffle([dice.pick(actions), bonusDeed]);
    inOneTurn(planner, hero, [...deeds, ...(dice.chance(0.3) ? [idle] : [])]);
  };

/** Perhaps a blow that misses the nearest enemy, and then a walk to another. */
export const changePost: Behaviour = (planner, hero) => {
  const { dice, run } = planner;
  const away = ({ position }: Fighter): number => distance(hero.position, position);
  const [nearest, ...others] = planner.hostilesOf(hero).sort((a, b) => away(a) - away(b));
  if (nearest && dice.chance(0.5))
    planner.act(hero, { type: 'MELEE_ATTACK', targetId: nearest.id }, { d20: 2 });
  const next = dice.pickAny(others);
  if (next) approach(planner, hero, next.position, run.decide(rules.meleeRange));
};

/** A straight run away from where the enemies are. */
export const flee: Behaviour = (planner, hero) => {
  if (!planner.has('movement')) return;
  const foes = planner.hostilesOf(hero);
  const beyond = (axis: 'x' | 'y'): number =>
    foes.reduce((sum, { position }) => sum + hero.position[axis] - position[axis], 0);
  const goal = { x: hero.position.x + beyond('x'), y: hero.position.y + beyond('y') };
  planner.move(hero, toward(hero.position, goal, false, movementLeft(planner)));
};

/** Stabilizes a hero who bleeds, and revives one who is stable. */
export const aidInStages: Behaviour = (planner, hero) => {
  const patient = planner.encounter.everyone.find(({ health }) => health === 'stable');
  if (patient) planner.act(hero, { type: 'REVIVE', targetId: patient.id });
  else sureAid(planner, hero);
};

/** One step to the cell below. */
export const stepDown: Behaviour = (planner, hero) => {
  if (planner.has('movement')) planner.move(hero, [{ x: hero.position.x, y: hero.position.y + 1 }]);
};
