import {
  activeEntity,
  defaultSteps as base,
  everyone,
  isHero,
  isStanding,
} from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bat,
  bob,
  end,
  frail,
  knowing,
  melee,
  move,
  rat,
  scene,
  useAbility,
} from './scene.js';

export const turns: Recipe[] = [
  {
    id: 'party-round-counted-at-first-hero',
    mistake:
      'The round goes up when the first hero in the queue gets the turn, and not when the queue wraps.',
    claims: [],
    breaks: ['queue.round'],
    steps: {
      advanceTurn(battle) {
        if (battle.status !== 'IN_PROGRESS') return;
        const heroes = everyone(battle).filter((entity) => isHero(entity) && isStanding(entity));
        battle.turnIndex = (battle.turnIndex + 1) % battle.queue.length;
        if (activeEntity(battle) === heroes[0]) base.startRound(battle);
        base.startTurn(battle);
      },
    },
    witness: scene([rat, ann]),
  },
  {
    id: 'party-stances-end-with-round',
    mistake: "Everyone's stances are also cleared when a round begins.",
    claims: [],
    breaks: ['turn.clears-stances'],
    steps: {
      startRound(battle) {
        base.startRound(battle);
        for (const entity of everyone(battle)) base.clearStances(battle, entity);
      },
    },
    witness: scene([ann, rat, bob], [end('ann'), act('bob', 'DODGE_DEFEND'), end('bob')]),
  },
  {
    id: 'party-disengage-never-cleared',
    mistake: 'The start of a turn clears defending, and forgets disengageActive.',
    claims: [],
    breaks: ['turn.clears-stances'],
    steps: {
      clearStances(_battle, actor) {
        delete actor.conditionState.defending;
      },
    },
    witness: scene([ann, rat], [act('ann', 'DISENGAGE'), end('ann')]),
  },
  {
    id: 'party-disengage-is-bonus-action',
    mistake: 'DISENGAGE spends the bonus action in place of the Action.',
    claims: [],
    breaks: ['stance.disengage'],
    steps: {
      planDisengage: (battle, actor) => ({
        ...base.planDisengage(battle, actor),
        cost: 'bonus-action',
      }),
    },
    witness: scene([ann, rat], [act('ann', 'DISENGAGE')]),
  },
  {
    id: 'party-bonus-action-never-returns',
    mistake: 'The start of a turn does not give back a spent bonus action.',
    claims: ['abilities'],
    breaks: ['turn.resources'],
    steps: {
      startTurn(battle) {
        const actor = activeEntity(battle);
        const spent = actor?.turnResources.bonusActionAvailable === false;
        base.startTurn(battle);
        if (spent) base.pay(battle, actor, 'bonus-action');
      },
    },
    witness: scene([ann, rat], [useAbility('ann', 'rat'), end('ann')], knowing(asBonus)),
  },
  {
    id: 'party-turn-ends-with-bonus-left',
    mistake:
      'A turn ends once the Action and the movement are spent, even with the bonus action left.',
    claims: ['movement'],
    breaks: ['turn.stays-open'],
    steps: {
      isTurnSpent: (_battle, { turnResources: left }) =>
        !left.actionAvailable && left.moveRemaining <= 0,
    },
    witness: scene(
      [{ ...ann, movementPerTurn: 1 }, rat],
      [move('ann', [0, 1]), act('ann', 'DODGE_DEFEND')],
    ),
  },
  {
    id: 'party-move-never-exhausts-turn',
    mistake:
      'Exhaustion is not checked after a move, so a turn that is spent last by moving stays open.',
    claims: ['movement', 'abilities'],
    breaks: ['turn.exhausted'],
    steps: {
      isTurnSpent: (battle, actor) =>
        battle.logs.at(-1)?.actionType !== 'MOVE' && base.isTurnSpent(battle, actor),
    },
    witness: scene(
      [{ ...ann, movementPerTurn: 1 }, rat],
      [useAbility('ann', 'rat'), act('ann', 'DODGE_DEFEND'), move('ann', [0, 1])],
      knowing(asBonus),
    ),
  },
  {
    id: 'party-removal-keeps-index',
    mistake: 'The turn index is not lowered when an earlier entity leaves the queue.',
    claims: ['attacks'],
    breaks: ['queue.removal', 'queue.order'],
    steps: {
      leaveQueue(battle, entity) {
        battle.queue = battle.queue.filter((id) => id !== entity.id);
      },
    },
    witness: scene([{ ...rat, ...frail }, ann, bat], [melee('ann', 'rat')]),
  },
  {
    id: 'party-one-ai-turn-per-request',
    mistake: 'Only one AI turn is played at a time, so two enemies in a row stall the encounter.',
    claims: [],
    breaks: ['ai.at-once', 'law.liveness'],
    steps: {
      playAiTurns(battle) {
        const actor = activeEntity(battle);
        if (battle.status !== 'IN_PROGRESS' || !actor?.aiControlled) return;
        base.playAiTurn(battle, actor);
        base.advanceTurn(battle);
      },
    },
    witness: scene([rat, bat, ann]),
  },
  {
    id: 'party-wrap-counts-the-fallen',
    mistake:
      'A new round is recognised by the number of entities, and not the length of the queue, so none begins while someone is down.',
    claims: ['attacks'],
    breaks: ['queue.round'],
    steps: {
      advanceTurn(battle) {
        if (battle.status !== 'IN_PROGRESS') return;
        const next = battle.turnIndex + 1;
        battle.turnIndex = next % battle.queue.length;
        if (next === battle.entities.size) battle.steps.startRound(battle);
        battle.steps.startTurn(battle);
      },
    },
    witness: scene([ann, { ...rat, ...frail }, bat], [melee('ann', 'rat'), end('ann')]),
  },
];
