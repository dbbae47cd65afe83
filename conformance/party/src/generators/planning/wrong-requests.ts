import {
  type ActStep,
  type CombatAction,
  type Fighter,
  rules,
  type Step,
} from '@rulewright/spec-party';
import { distance } from '@rulewright/spec-party/toolkit';
import { straightPath } from './paths.js';
import type { Planner } from './planner.js';

type Action = Omit<CombatAction, 'entityId'>;

/** Something that an entity could do, were it its turn and its player asking. */
function plausible(planner: Planner, actor: Fighter): Action {
  const { dice } = planner;
  const path = straightPath(actor.position, 1, dice);
  const foe = planner
    .hostilesOf(actor)
    .find(({ position }) => distance(position, actor.position) < 2);
  const item = dice.pickAny(actor.items);
  const options = [
    { type: 'END_TURN' },
    { type: dice.pick(['DODGE_DEFEND', 'DISENGAGE']) },
    planner.has('movement') &&
      dice.pick([{ type: 'DASH' }, { type: 'MOVE', path, targetCell: path[0] }]),
    planner.has('attacks') && foe && { type: 'MELEE_ATTACK', targetId: foe.id },
    planner.has('timeout') && { type: dice.pick(['AUTO_ACTION', 'TIMEOUT_END']) },
    item?.effect === 'HEAL' && { type: 'USE_ITEM', itemId: item.id, targetId: actor.id },
  ];
  return dice.pick(options.filter((one) => typeof one === 'object'));
}

/** A request for any entity from any player, by either route. */
export function requestAs(planner: Planner, actor: Fighter, playerId: string): Step {
  const action = plausible(planner, actor);
  if (action.type === 'END_TURN' && planner.dice.chance(0.6))
    return { op: 'end-turn', playerId, entityId: actor.id };
  return { op: 'act', playerId, entityId: actor.id, action: { ...action, entityId: actor.id } };
}

/** A request that is wrong whatever the state of the encounter. */
export function neverRight(planner: Planner, hero: Fighter): Step {
  const { dice, encounter } = planner;
  const { playerId = '' } = hero.sheet;
  const strangers = encounter.everyone
    .flatMap(({ sheet }) => sheet.playerId ?? [])
    .filter((id) => id !== playerId);
  const sound: ActStep = {
    op: 'act',
    playerId,
    entityId: hero.id,
    action: { type: 'DODGE_DEFEND', entityId: hero.id },
  };
  const without = (part: string): Step => {
    const step: Step =
      part !== 'action' && dice.chance(0.3)
        ? { op: 'end-turn', playerId, entityId: hero.id }
        : { ...sound };
    Reflect.deleteProperty(step, part);
    return step;
  };
  const mob = dice.pick(encounter.everyone.filter(({ team }) => team !== 'PLAYER'));
  return dice.pick<() => Step>([
    () => requestAs(planner, hero, dice.pick([...strangers, 'nobody'])),
    () =>
      requestAs(
        planner,
        hero,
        dice.pick([
          ...strangers,
          ...strangers,
          hero.id,
          '',
          playerId.toUpperCase(),
          `${playerId}0`,
        ]),
      ),
    () => requestAs(planner, mob, playerId),
    () => without(dice.pick(['playerId', 'entityId', 'action'])),
    () => ({ ...sound, entityId: 'ghost', action: { type: 'END_TURN', entityId: 'ghost' } }),
    () => ({ ...sound, action: { type: dice.pick(['FLEE', 'ATTACK']), entityId: hero.id } }),
  ])();
}

/** A request that the rules are likely to refuse at this point. */
export function wrongRequest(planner: Planner, hero: Fighter): Step {
  const { dice, encounter } = planner;
  const others = encounter.everyone.filter((one) => one !== hero);
  const friends = others.filter(({ team }) => team === 'PLAYER');
  const fallen = others.filter(({ health }) => health !== 'standing');
  const friend =
    dice.pickAny(fallen.filter((one) => friends.includes(one))) ?? dice.pickAny(friends);
  const own = (action: Action): Step => planner.request(hero, action);
  const options: (false | undefined | (() => Step))[] = [
    () => neverRight(planner, hero),
    () => neverRight(planner, hero),
    friend && (() => requestAs(planner, friend, friend.sheet.playerId ?? '')),
    friend &&
      (() => requestAs(planner, friend, dice.pick([friend, friend, hero]).sheet.playerId ?? '')),
    friend &&
      (() => ({
        ...planner.request(hero, { type: 'END_TURN' }),
        action: { ...plausible(planner, friend), entityId: friend.id },
      })),
    planner.has('attacks') && (() => own(atWrongTarget(planner, hero))),
    planner.has('attacks') && fallen.length > 0 && (() => own(atWrongTarget(planner, hero))),
    planner.has('movement') && (() => own(brokenPath(planner, hero))),
    (planner.has('items') || planner.has('abilities')) && (() => own(notOwned(planner, hero))),
    !encounter.resources.actionAvailable && (() => own(plausible(planner, hero))),
  ];
  return dice.pick(options.filter((one) => typeof one === 'function'))();
}

function atWrongTarget(planner: Planner, hero: Fighter): Action {
  const { dice, encounter } = planner;
  const bomb = hero.items.find(({ effect }) => effect === 'DAMAGE');
  const aid = hero.items.find(({ effect }) => effect === 'HEAL' || effect === 'REVIVE');
  const spell = hero.abilities.find(({ damage }) => damage);
  const actions = [
    { type: 'MELEE_ATTACK' },
    planner.has('ranged') && { type: 'RANGED_ATTACK' },
    planner.has('knockout') && { type: dice.pick(['STABILIZE', 'REVIVE']) },
    bomb && { type: 'USE_ITEM', itemId: bomb.id },
    spell && { type: 'USE_ABILITY', abilityId: spell.id },
  ];
  if (aid && dice.chance(0.2)) {
    const gone = encounter.everyone.filter(({ health }) => health === 'disabled');
    return { type: 'USE_ITEM', itemId: aid.id, targetId: dice.pickAny(gone)?.id ?? 'ghost' };
  }
  const action = dice.pick(actions.filter((one) => typeof one === 'object'));
  const rescuing = action.type === 'STABILIZE' || action.type === 'REVIVE';
  const ruled = (one: Fighter): boolean =>
    planner.follows(rules.targetHostile) || rescuing || one.team === 'ENEMY';
  const targets = encounter.everyone.filter(ruled);
  const near = targets.filter(({ position }) => distance(position, hero.position) < 2);
  const gone = targets.filter(({ health }) => health !== 'standing');
  const targetId = dice.pick([
    undefined,
    'ghost',
    ...[targets, near, near, gone, gone].map((all) => dice.pickAny(all)?.id),
  ]);
  return { ...action, ...(targetId !== undefined && { targetId }) };
}

/** A path with a gap or a wrong end. Some are short enough to afford, and lead too far. */
function brokenPath({ dice, encounter }: Planner, hero: Fighter): Action {
  const tooFar = Math.max(3, Math.floor(encounter.resources.moveRemaining) + 1);
  const path = straightPath(hero.position, dice.pick([3, tooFar]), dice);
  const last = path.at(-1);
  return dice.pick([
    { type: 'MOVE', path: path.slice(1), targetCell: last },
    { type: 'MOVE', path: path.toSpliced(1, 1), targetCell: last },
    { type: 'MOVE', path: path.slice(-1), targetCell: last },
    { type: 'MOVE', path: path.slice(0, 2), targetCell: last },
    { type: 'MOVE', path, targetCell: path[1] },
  ]);
}

function notOwned(planner: Planner, hero: Fighter): Action {
  const { dice, encounter } = planner;
  const { inventory = [], abilities = [] } = encounter.input.store ?? {};
  const [foe] = planner.hostilesOf(hero);
  if (planner.has('items') && (!planner.has('abilities') || dice.chance(0.5))) {
    const item = dice.pickAny(inventory.filter(({ characterId }) => characterId !== hero.id));
    const target = item?.effect === 'HEAL' || !foe ? hero : foe;
    return {
      type: 'USE_ITEM',
      itemId: item?.id ?? 'nothing',
      targetId: target.id,
      targetCell: target.position,
    };
  }
  const unknown = abilities.filter(({ id }) => !hero.abilities.some((one) => one.id === id));
  return {
    type: 'USE_ABILITY',
    abilityId: dice.pickAny(unknown)?.id ?? 'nothing',
    ...(foe && { targetId: foe.id }),
  };
}
