import { type Cell, type Fighter, rules } from '@rulewright/spec-party';
import { cellsIn, distance, ITEM_RANGES, sameCell } from '@rulewright/spec-party/toolkit';
import { straightPath, toward, wander } from './paths.js';
import type { Planner } from './planner.js';
import { attackRolls, effectRolls, faceNear, faceToStabilize, rollsOf } from './rolls.js';

/** Something that the active hero sets out to do. It does nothing if its feature is not claimed. */
export type Behaviour = (planner: Planner, hero: Fighter) => void;

export const movementLeft = ({ encounter }: Planner): number =>
  Math.floor(encounter.resources.moveRemaining);

/** Mostly the nearest, since that one is in reach. */
function choose(planner: Planner, hero: Fighter, options: Fighter[]): Fighter | undefined {
  const away = ({ position }: Fighter): number => distance(hero.position, position);
  return planner.dice.chance(0.7)
    ? options.toSorted((a, b) => away(a) - away(b))[0]
    : planner.dice.pickAny(options);
}

/** Moves until a cell is just within reach or, now and then, just outside it. */
export function approach(planner: Planner, hero: Fighter, cell: Cell, reach: number): void {
  if (!planner.has('movement')) return;
  const short = planner.dice.chance(0.15) ? 1 : 0;
  for (
    let leg = 0;
    leg < 2 && planner.hero === hero && distance(hero.position, cell) > reach;
    leg++
  ) {
    const slants = planner.follows(rules.diagonalStep) && planner.dice.chance(0.6);
    const path = toward(hero.position, cell, slants, movementLeft(planner));
    const within = path.findIndex((one) => distance(one, cell) <= reach);
    planner.move(hero, within < 0 ? path : path.slice(0, within + 1 - short));
    if (within >= 0) return;
  }
}

const attack =
  (type: 'MELEE_ATTACK' | 'RANGED_ATTACK'): Behaviour =>
  (planner, hero) => {
    const ranged = type === 'RANGED_ATTACK';
    const target = choose(planner, hero, planner.hostilesOf(hero));
    if (!target || !planner.has(ranged ? 'ranged' : 'attacks')) return;
    approach(
      planner,
      hero,
      target.position,
      planner.run.decide(ranged ? rules.rangedRange : rules.meleeRange),
    );
    const rolls = attackRolls(planner, hero, target, ranged ? 'dex' : 'str');
    planner.act(hero, { type, targetId: target.id }, rolls);
  };

export const melee = attack('MELEE_ATTACK');
export const shoot = attack('RANGED_ATTACK');

/** An attack on another hero. */
export const betray: Behaviour = (planner, hero) => {
  const friends = planner.encounter.everyone.filter((one) => one.team === 'PLAYER' && one !== hero);
  const friend = choose(planner, hero, friends);
  if (!friend || !planner.follows(rules.targetHostile)) return;
  const ranged = planner.has('ranged') && planner.dice.chance(0.4);
  planner.act(hero, { type: ranged ? 'RANGED_ATTACK' : 'MELEE_ATTACK', targetId: friend.id });
};

/** A move that is short, spends everything, or asks for one step too many. */
export const stroll: Behaviour = (planner, hero) => {
  const { dice } = planner;
  if (!planner.has('movement')) return;
  const left = movementLeft(planner);
  const length = dice.pick([1, 2, dice.between(1, left + 1), left, left, left + 1]);
  // An engine that no ruling binds may refuse what bends, and is then not where the plan has it.
  const path = dice.chance(planner.follows(rules.diagonalStep) ? 0.5 : 0.25)
    ? wander
    : straightPath;
  planner.move(hero, path(hero.position, length, dice));
};

/** A move onto another's cell, or past it. */
export const crowd: Behaviour = (planner, hero) => {
  const { encounter, dice } = planner;
  const others = encounter.everyone.filter(({ position }) => !sameCell(position, hero.position));
  const fallen = others.filter(({ health }) => health !== 'standing');
  const other = choose(planner, hero, fallen.length > 0 && dice.chance(0.6) ? fallen : others);
  if (!other || !planner.has('movement')) return;
  const { x, y } = other.position;
  const beyond = { x: x + Math.sign(x - hero.position.x), y: y + Math.sign(y - hero.position.y) };
  const goal = dice.chance(0.15) ? beyond : other.position;
  const slants = planner.follows(rules.diagonalStep);
  for (let leg = 0; leg < (slants ? 1 : 2); leg++) {
    planner.move(hero, toward(hero.position, goal, slants, movementLeft(planner)));
  }
};

/** A move onto the fallen, and a blow at whoever is left. */
export const trample: Behaviour = (planner, hero) => {
  if (planner.encounter.everyone.some(({ health }) => health !== 'standing')) crowd(planner, hero);
  if (planner.hero === hero) melee(planner, hero);
};

export const dash: Behaviour = (planner, hero) => {
  if (!planner.has('movement')) return;
  if (planner.dice.chance(0.5)) stroll(planner, hero);
  planner.act(hero, { type: 'DASH' });
  stroll(planner, hero);
};

export const dodge: Behaviour = (planner, hero) => planner.act(hero, { type: 'DODGE_DEFEND' });

export const disengage: Behaviour = (planner, hero) => planner.act(hero, { type: 'DISENGAGE' });

const fallenHeroes = ({ encounter }: Planner): Fighter[] =>
  encounter.everyone.filter(({ team, health }) => team === 'PLAYER' && health !== 'standing');

export const rescue: Behaviour = (planner, hero) => {
  const { dice } = planner;
  const patient = choose(planner, hero, fallenHeroes(planner));
  if (!patient) return;
  approach(planner, hero, patient.position, planner.run.decide(rules.rescueRange));
  const salts = hero.items.find(({ effect }) => effect === 'REVIVE');
  const potion = hero.items.find(({ effect, quantity }) => effect === 'HEAL' && quantity > 0);
  const targetId = patient.id;
  if (potion && planner.follows(rules.rightPatient) && dice.chance(0.3)) {
    planner.act(hero, { type: 'USE_ITEM', itemId: potion.id, targetId });
  }
  if (dice.chance(patient.health === 'stable' ? 0.15 : 0.5)) {
    const face = faceNear(faceToStabilize(planner, hero), dice, 0.1);
    planner.act(hero, { type: 'STABILIZE', targetId }, { d20: face });
  } else if (salts && dice.chance(0.5)) {
    planner.act(hero, { type: 'USE_ITEM', itemId: salts.id, targetId }, rollsOf(10, dice));
  } else {
    const item = planner.parameters.reviveNeedsItem && salts && { itemId: salts.id };
    planner.act(hero, { type: 'REVIVE', targetId, ...item });
  }
};

/** One STABILIZE in a turn, with faces that climb slowly past the threshold. A stable hero gets a low one. */
export const firstAid: Behaviour = (planner, hero) => {
  const { encounter, parameters, run, steps } = planner;
  const patient = planner.dice.pickAny(fallenHeroes(planner));
  if (!patient || !encounter.resources.actionAvailable) return;
  const needed = faceToStabilize(planner, hero);
  // Under any modifier of its own, an engine has to fail the bare difficulty for a poor score.
  const bare = !run.applies(rules.modifier) && parameters.stabilizeDc < needed - 1;
  const faces = [...(bare ? [parameters.stabilizeDc] : []), needed - 1, needed, needed + 1];
  const last = steps
    .filter((step) => step.op === 'act')
    .findLast(({ entityId, action }) => entityId === hero.id && action?.type === 'STABILIZE');
  const least = (last?.dice?.[hero.id]?.d20 ?? 0) + Number(planner.dice.chance(0.6));
  const face = patient.health === 'stable' ? 2 : faces.find((one) => one >= least);
  const d20 = Math.max(1, Math.min(20, face ?? 20));
  planner.act(hero, { type: 'STABILIZE', targetId: patient.id }, { d20 });
};

/** A STABILIZE or a REVIVE for someone in reach who stands, so that nothing else is wrong with it. */
export const needlessAid: Behaviour = (planner, hero) => {
  const { dice, encounter, run } = planner;
  const reach = run.decide(rules.rescueRange);
  const target = dice.pickAny(
    encounter.queue.filter(({ position }) => distance(position, hero.position) <= reach),
  );
  if (!target || !planner.has('knockout')) return;
  planner.act(hero, { type: dice.pick(['STABILIZE', 'REVIVE']), targetId: target.id }, { d20: 20 });
};

/** A STABILIZE with the best roll. */
export const sureAid: Behaviour = (planner, hero) => {
  const [patient] = fallenHeroes(planner);
  if (patient) planner.act(hero, { type: 'STABILIZE', targetId: patient.id }, { d20: 20 });
};

/** Tries an ability, or else a shot, on each enemy from the farthest on, so that both sides of its range show. */
export const rangeFinding: Behaviour = (planner, hero) => {
  const ability = planner.dice.pickAny(hero.abilities.filter(({ damage }) => damage));
  if (!ability && !planner.has('ranged')) return;
  const action = ability
    ? { type: 'USE_ABILITY', abilityId: ability.id }
    : { type: 'RANGED_ATTACK' };
  const away = ({ position }: Fighter): number => distance(hero.position, position);
  for (const target of planner.hostilesOf(hero).sort((a, b) => away(b) - away(a))) {
    if (planner.hero !== hero) return;
    planner.act(
      hero,
      { ...action, targetId: target.id },
      attackRolls(planner, hero, target, 'dex'),
    );
  }
};

export const useItem: Behaviour = (planner, hero) => {
  const { encounter, dice } = planner;
  const item = dice.pickAny(hero.items);
  if (!item) return;
  const supports = item.effect === 'HEAL' || item.effect === 'REVIVE';
  const friends = encounter.everyone.filter(({ team }) => team === 'PLAYER');
  const fitting = friends.filter(
    ({ health }) => (health === 'standing') === (item.effect === 'HEAL'),
  );
  const ruling = item.effect === 'HEAL' ? rules.rightPatient : rules.revivePatient;
  const patients = planner.follows(ruling) && dice.chance(0.3) ? friends : fitting;
  const target = supports
    ? dice.pickAny([...patients, ...patients.filter((one) => one.id !== hero.id)])
    : choose(planner, hero, planner.hostilesOf(hero));
  if (!target) return;
  approach(planner, hero, target.position, planner.run.decide(ITEM_RANGES[item.effect]));
  const aim = item.effect === 'HAZARD' ? { targetCell: target.position } : { targetId: target.id };
  const rolls = effectRolls(planner, hero, target, item.dice);
  planner.act(hero, { type: 'USE_ITEM', itemId: item.id, ...aim }, rolls);
};

export const useAbility: Behaviour = (planner, hero) => {
  const ability = planner.dice.pickAny(hero.abilities);
  if (!ability) return;
  const target = ability.damage ? choose(planner, hero, planner.hostilesOf(hero)) : undefined;
  if (target) approach(planner, hero, target.position, cellsIn(ability.range, planner.parameters));
  const rolls = effectRolls(planner, hero, target, ability.damage);
  planner.act(
    hero,
    { type: 'USE_ABILITY', abilityId: ability.id, ...(target && { targetId: target.id }) },
    rolls,
  );
};

/** Lets time pass, and the watchdog scan, short of the deadline. */
export const dawdle: Behaviour = (planner) => {
  const { deadline = 0, now } = planner.encounter;
  if (!planner.has('timeout') || deadline - now < 2) return;
  planner.add({
    op: 'advance',
    ms: planner.dice.pick([1, deadline - now - 1, Math.floor((deadline - now) / 2)]),
  });
  if (planner.dice.chance(0.7)) planner.add({ op: 'watchdog' });
};

/** Now and then, another player tries to end the hero's turn. That it is overdue gives no right to. */
const meddle: Behaviour = (planner, hero) => {
  const { dice, encounter } = planner;
  if (!dice.chance(0.06)) return;
  const type = dice.pick(['TIMEOUT_END', 'AUTO_ACTION', 'END_TURN']);
  const other = dice.pickAny(
    encounter.everyone.filter((one) => one !== hero && one.team === 'PLAYER'),
  );
  planner.add({ ...planner.request(hero, { type }), playerId: other?.sheet.playerId ?? 'nobody' });
};

/** Lets the turn run out. */
export const idle: Behaviour = (planner, hero) => {
  const { dice, encounter } = planner;
  if (!planner.has('timeout')) return;
  if (dice.chance(0.08)) {
    const type = dice.pick(['AUTO_ACTION', 'TIMEOUT_END']);
    return planner.add({ ...planner.request(hero, { type }), ...planner.aiDice(hero) });
  }
  const { deadline = 0, now, timeoutMs } = encounter;
  const late = dice.pick([0, 1, 1, 1, 1, 500, 500, 5 * timeoutMs]);
  planner.add({ op: 'advance', ms: Math.max(0, deadline - now) + late });
  if (dice.chance(0.06)) disengage(planner, hero);
  else meddle(planner, hero);
  planner.add({ op: 'watchdog', ...planner.aiDice(hero) });
  if (dice.chance(0.3)) planner.add({ op: 'watchdog' });
};
