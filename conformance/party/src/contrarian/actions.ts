import type {
  Cell,
  CombatAction,
  CombatEntity,
  Item,
  Range,
} from '@rulewright/spec-party/messages';
import {
  areHostile,
  demand,
  isHero,
  isKnocked,
  stands,
  type Encounter,
  type Entry,
} from './encounter.js';
import { check, effectBlow, itemHealing, modifier, reviveHealing, weaponBlow } from './formulas.js';
import { holders, kingSteps, mayStop, SLACK, travelCost, within } from './grid.js';
import { hurt, restore } from './health.js';
import { record } from './log.js';

type Order = Omit<CombatAction, 'entityId'>;

/** Makes all of its demands before it changes anything. */
type Handler = (game: Encounter, actor: CombatEntity, order: Order) => Entry;

function aimAt(
  game: Encounter,
  actor: CombatEntity,
  order: Order,
  range: Range | number,
): CombatEntity {
  const target = game.entities.find((one) => one.id === order.targetId);
  demand(target, 'no such target');
  demand(within(game, actor.position, target.position, range), 'out of range');
  return target;
}

function victim(
  game: Encounter,
  actor: CombatEntity,
  order: Order,
  range: Range | number,
): CombatEntity {
  const target = aimAt(game, actor, order, range);
  demand(
    game.own('target.hostile')
      ? stands(target) || isKnocked(target)
      : stands(target) && areHostile(actor, target),
    'not a target to attack',
  );
  return target;
}

function casualty(game: Encounter, actor: CombatEntity, order: Order): CombatEntity {
  const target = aimAt(game, actor, order, 'Close');
  demand(isKnocked(target), 'not a knocked hero');
  return target;
}

function stocked(actor: CombatEntity, order: Order): Item {
  const item = actor.inventoryConsumables?.find((one) => one.id === order.itemId);
  demand(item && item.quantity > 0, 'no such item left');
  return item;
}

export const mayShoot = (game: Encounter, actor: CombatEntity): boolean =>
  actor.equipmentSnapshot?.rangedWeapon !== undefined || game.take.unarmedShot === 'made';

/** The cells that a move is taken to go through. */
function wayOf(game: Encounter, from: Cell, path: Cell[], targetCell: Cell): Cell[] {
  const legs = path.map((cell, n): [Cell, Cell] => [path[n - 1] ?? from, cell]);
  const slants = legs.some(([a, b]) => a.x !== b.x && a.y !== b.y);
  const sound =
    legs.every((leg) => kingSteps(...leg) === 1) &&
    kingSteps(path.at(-1) ?? from, targetCell) === 0;
  // The server's own routes are always taken.
  if (game.fallback || game.active?.aiControlled) return path;
  demand(
    !slants || !game.own('move.diagonal') || game.take.ownDiagonals !== 'refused',
    'no diagonals',
  );
  const reading = game.own('move.path') ? game.take.ownPaths : undefined;
  if (reading === 'ignored') return [targetCell];
  if (reading === 'mended') return [...path, targetCell];
  if (reading === 'ends-with-path') return path;
  demand(sound, 'the path does not lead there');
  const line = path.length === kingSteps(from, targetCell) && !slants;
  demand(line || !reading, 'the path is no straight line');
  return path;
}

const move: Handler = (game, actor, { path = [], targetCell }) => {
  demand(targetCell, 'no cell to go to');
  const positionFrom = actor.position;
  const others = holders(game);
  let at: Cell = positionFrom;
  let cost = 0;
  for (const cell of wayOf(game, positionFrom, path, targetCell)) {
    demand(game.take.blockedPath === 'taken' || mayStop(others, actor, cell), 'the way is barred');
    cost += travelCost(game, at, cell);
    at = cell;
  }
  demand(cost > 0, 'no way to go');
  demand(mayStop(others, actor, at), 'the cell is taken');
  const left = actor.turnResources.moveRemaining - cost;
  demand(left > -SLACK, 'too far');
  actor.turnResources.moveRemaining = left < SLACK ? 0 : left;
  actor.position = { x: at.x, y: at.y };
  return { positionFrom, positionTo: actor.position };
};

const dash: Handler = (game, { turnResources, movementPerTurn }) => {
  turnResources.moveRemaining += movementPerTurn;
  if (game.take.dashBudget === 'doubled') turnResources.moveBudget += movementPerTurn;
  return {};
};

const raise =
  (flag: 'defending' | 'disengageActive'): Handler =>
  (_game, actor) => {
    actor.conditionState[flag] = true;
    return {};
  };

const attack: Handler = (game, actor, order) => {
  const ranged = order.type === 'RANGED_ATTACK';
  demand(!ranged || mayShoot(game, actor), 'no ranged weapon');
  const target = victim(game, actor, order, ranged ? game.parameters.rangedRange : 'Close');
  return hurt(game, target, weaponBlow(game, actor, target, ranged));
};

const stabilize: Handler = (game, actor, order) => {
  const { id: targetId, statuses, conditionState } = casualty(game, actor, order);
  demand(!conditionState.stabilized || game.take.stabilizeStable === 'paid', 'already stable');
  const skill = modifier(game, actor.stats.int);
  const { roll, passed } = check(game, actor, skill, game.parameters.stabilizeDc, 'formula.check');
  if (!passed || conditionState.stabilized) return { targetId, roll };
  statuses.push('STABILIZED');
  conditionState.stabilized = true;
  delete conditionState.bleedoutRoundsLeft;
  return { targetId, roll, statusApplied: 'STABILIZED' };
};

const revive: Handler = (game, actor, order) => {
  const target = casualty(game, actor, order);
  const item = game.parameters.reviveNeedsItem ? stocked(actor, order) : undefined;
  if (item) {
    demand(item.effect === 'REVIVE', 'not a revive item');
    item.quantity--;
  }
  restore(game, target, reviveHealing(game, target));
  return { targetId: target.id, itemId: item?.id };
};

function rangeOf({ own, parameters }: Encounter, { effect }: Item): Range | number {
  const {
    throwRange,
    supportRange,
    hazardRange = throwRange,
    reviveItemRange = supportRange,
  } = parameters;
  return {
    DAMAGE: own('item.throw-range') ? 4 : throwRange,
    HAZARD: own('item.hazard-range') ? 8.5 : hazardRange,
    HEAL: own('item.heal-range') ? parameters.farRange : supportRange,
    REVIVE: own('item.revive-range') ? 2 : reviveItemRange,
  }[effect];
}

function applyItem(game: Encounter, actor: CombatEntity, order: Order, item: Item): Entry {
  const range = rangeOf(game, item);
  if (item.effect === 'HAZARD') {
    const cell = order.targetCell;
    demand(cell && within(game, actor.position, cell, range), 'no cell in range');
    return {};
  }
  demand(item.dice, 'the item has no dice');
  if (item.effect === 'DAMAGE') {
    const target = victim(game, actor, order, range);
    const blow = effectBlow(
      game,
      actor,
      target,
      { damage: item.dice, primaryStat: 'dex' },
      game.parameters.effectsRollToHit,
    );
    return hurt(game, target, blow);
  }
  const target = aimAt(game, actor, order, range);
  demand(isHero(target) && (stands(target) || isKnocked(target)), 'not a hero to help');
  const ruling = item.effect === 'HEAL' ? 'item.patient' : 'item.revive-patient';
  demand(
    game.own(ruling) || stands(target) === (item.effect === 'HEAL'),
    'the wrong item for this hero',
  );
  demand(target.hp < target.maxHp || game.take.healAtFull === 'paid', 'unhurt');
  restore(game, target, itemHealing(game, actor, item.dice));
  return { targetId: target.id };
}

const useItem: Handler = (game, actor, order) => {
  const item = stocked(actor, order);
  const entry = applyItem(game, actor, order, item);
  if (entry.isHit !== false || !game.own('item.missed')) item.quantity--;
  return { ...entry, itemId: item.id };
};

const useAbility: Handler = (game, actor, order) => {
  const ability = actor.abilityLoadout?.find((one) => one.id === order.abilityId);
  demand(ability && ability.chargesRemaining !== 0, 'no such ability left');
  const { id, damage } = ability;
  let entry: Entry = {};
  if (damage) {
    const target = victim(game, actor, order, ability.range);
    const { effectsRollToHit, abilitiesRollToHit = effectsRollToHit } = game.parameters;
    entry = hurt(
      game,
      target,
      effectBlow(game, actor, target, { ...ability, damage }, abilitiesRollToHit),
    );
  }
  const spent = entry.isHit !== false || !game.own('ability.missed');
  if (spent && ability.chargesRemaining !== undefined) {
    ability.chargesRemaining--;
    const row = game.store.characterAbilities?.find(
      (one) => one.characterId === actor.id && one.abilityId === id,
    );
    if (row) row.chargesRemaining = ability.chargesRemaining;
  }
  if (ability.focus && game.take.focus === 'tracked') {
    actor.conditionState.focusAbilityId = id;
    actor.conditionState.focusExpiresAtRound = game.round + (ability.duration ?? 1);
  }
  return { ...entry, abilityId: id };
};

const handlers = {
  MOVE: move,
  DASH: dash,
  DISENGAGE: raise('disengageActive'),
  DODGE_DEFEND: raise('defending'),
  MELEE_ATTACK: attack,
  RANGED_ATTACK: attack,
  STABILIZE: stabilize,
  REVIVE: revive,
  USE_ITEM: useItem,
  USE_ABILITY: useAbility,
};

const isHandled = (type: string): type is keyof typeof handlers => Object.hasOwn(handlers, type);

function priceOf(actor: CombatEntity, order: Order): 'actionAvailable' | 'bonusActionAvailable' {
  const used =
    order.type === 'USE_ITEM'
      ? actor.inventoryConsumables?.find((one) => one.id === order.itemId)
      : order.type === 'USE_ABILITY'
        ? actor.abilityLoadout?.find((one) => one.id === order.abilityId)
        : undefined;
  return used?.metadata?.bonusAction ? 'bonusActionAvailable' : 'actionAvailable';
}

/** Carries out, pays for and logs an action that does not itself end the turn. */
export function perform(game: Encounter, actor: CombatEntity, order: Order): void {
  const actionType = order.type;
  demand(isHandled(actionType), 'no such action');
  const price = actionType === 'MOVE' ? undefined : priceOf(actor, order);
  demand(!price || actor.turnResources[price], 'already spent');
  const entry = handlers[actionType](game, actor, order);
  if (price) actor.turnResources[price] = false;
  record(game, actor, { actionType, ...entry });
}
