import { activeEntity, defaultSteps as base, entityOf, isRefusal } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import { act, ann, asBonus, bat, bob, bobDown, end, frail, melee, rat, scene } from './scene.js';

export const requests: Recipe[] = [
  {
    id: 'party-end-turn-route-unguarded',
    mistake: 'The end-turn route does not check whose hero it is.',
    claims: [],
    breaks: ['ownership.controller', 'law.ownership'],
    steps: {
      handleEndTurn: (battle, { entityId }) =>
        base.handleEndTurn(battle, {
          entityId,
          playerId: entityOf(battle, entityId)?.controllerPlayerId,
        }),
    },
    witness: scene([ann, rat], [{ op: 'end-turn', playerId: 'stranger', entityId: 'ann' }]),
  },
  {
    id: 'party-absent-player-trusted',
    mistake: 'Ownership is checked only if the request has a playerId.',
    claims: [],
    breaks: ['request.complete', 'ownership.controller'],
    steps: {
      isController: (battle, actor, playerId) =>
        playerId === undefined || base.isController(battle, actor, playerId),
    },
    witness: scene([ann, rat], [{ op: 'end-turn', entityId: 'ann' }]),
  },
  {
    id: 'party-waiting-hero-ends-turn',
    mistake:
      'The end-turn route checks that the player owns the named hero, and then ends the turn of whoever is active.',
    claims: [],
    breaks: ['ownership.active', 'law.ownership'],
    steps: {
      handleEndTurn(battle, request) {
        const named = entityOf(battle, request.entityId);
        const active = activeEntity(battle);
        return named && active && base.isController(battle, named, request.playerId)
          ? base.handleEndTurn(battle, { playerId: active.controllerPlayerId, entityId: active.id })
          : base.handleEndTurn(battle, request);
      },
    },
    witness: scene([ann, bob, rat], [{ op: 'end-turn', playerId: bob.playerId, entityId: 'bob' }]),
  },
  {
    id: 'party-knocked-hero-acts',
    mistake: 'The turn check refuses only those who wait in the queue, so a knocked hero can act.',
    claims: ['knockout'],
    breaks: ['ownership.fallen', 'ownership.active'],
    steps: {
      hasTurn: (battle, actor) => !battle.queue.includes(actor.id) || base.hasTurn(battle, actor),
    },
    witness: scene(bobDown, [act('bob', 'DODGE_DEFEND')]),
  },
  {
    id: 'party-inner-entity-id-ignored',
    mistake: 'The entityId inside the action is never read.',
    claims: ['rulings'],
    breaks: ['request.one-actor'],
    steps: { namesActor: () => true },
    witness: scene([ann, rat], [act('ann', 'DODGE_DEFEND', { entityId: 'rat' })]),
  },
  {
    id: 'party-client-marks-bonus-action',
    mistake: "The bonus-action mark is also read from the request's own metadata.",
    claims: [],
    breaks: ['request.server-decides'],
    steps: {
      planAction(battle, actor, action) {
        const plan = base.planAction(battle, actor, action);
        if (isRefusal(plan) || plan.cost !== 'action' || !action.metadata?.bonusAction) return plan;
        return { ...plan, cost: 'bonus-action' };
      },
    },
    witness: scene([ann, rat], [act('ann', 'DODGE_DEFEND', asBonus)]),
  },
  {
    id: 'party-refused-attack-spends-action',
    mistake: 'An attack spends the Action before its target is checked.',
    claims: ['attacks'],
    breaks: ['request.refusal', 'law.refusals'],
    steps: {
      planAction(battle, actor, action) {
        const plan = base.planAction(battle, actor, action);
        if (isRefusal(plan) && action.type.endsWith('_ATTACK')) base.pay(battle, actor, 'action');
        return plan;
      },
    },
    witness: scene([ann, bat], [melee('ann', 'bat')]),
  },
  {
    id: 'party-acts-after-result',
    mistake: 'Requests are still carried out once the encounter is over.',
    claims: ['attacks', 'rulings'],
    breaks: ['result.final'],
    steps: { takesRequests: () => true },
    witness: scene([ann, { ...rat, ...frail }], [melee('ann', 'rat'), end('ann')]),
  },
  {
    id: 'party-character-id-passes-as-player',
    mistake: "A request is also taken if its playerId is the hero's characterId.",
    claims: [],
    breaks: ['ownership.controller', 'law.ownership'],
    steps: {
      isController: (battle, actor, playerId) =>
        base.isController(battle, actor, playerId) ||
        (playerId !== undefined && playerId === actor.characterId),
    },
    witness: scene([ann, rat], [{ ...end('ann'), playerId: 'ann' }]),
  },
];
