import { activeEntity, type Battle, defaultSteps as base } from '@rulewright/engine-party';
import type { Step } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { deeds } from './history.js';
import {
  act,
  ann,
  asBonus,
  bat,
  bob,
  carrying,
  end,
  frail,
  move,
  rat,
  scene,
  useItem,
  wait,
} from './scene.js';

const dash = act('ann', 'DASH');

function rounds(count: number): Step[] {
  return Array.from({ length: count }, () => end('ann'));
}

export const upkeep: Recipe[] = [
  {
    id: 'party-round-stops-at-ten',
    mistake: 'The round is not counted beyond 10.',
    claims: [],
    breaks: ['queue.round'],
    steps: {
      startRound(battle) {
        base.startRound(battle);
        battle.round = Math.min(10, battle.round);
      },
    },
    witness: scene([ann, rat], rounds(10)),
  },
  {
    id: 'party-second-dash-gives-nothing',
    mistake: "A hero's later DASHes spend the Action and add no movement.",
    claims: ['movement'],
    breaks: ['move.dash'],
    steps: {
      grantDashMovement(battle, actor) {
        if (deeds(battle, actor, 'DASH').length === 0) base.grantDashMovement(battle, actor);
      },
    },
    witness: scene([ann, rat], [dash, end('ann'), dash]),
  },
  {
    id: 'party-dash-surplus-carries-over',
    mistake: 'The start of a turn only tops movement up, so a surplus from DASH is kept.',
    claims: ['movement'],
    breaks: ['turn.resources'],
    steps: {
      startTurn(battle) {
        const actor = activeEntity(battle);
        const left = actor?.turnResources.moveRemaining ?? 0;
        base.startTurn(battle);
        if (actor && left > actor.movementPerTurn) actor.turnResources.moveRemaining = left;
      },
    },
    witness: scene([ann, rat], [dash, end('ann')]),
  },
  {
    id: 'party-third-move-is-free',
    mistake: "Only a hero's first two moves in a round spend movement.",
    claims: ['movement'],
    breaks: ['move.spends-movement', 'move.budget'],
    steps: {
      spendMovement(battle, actor, cost) {
        const moves = deeds(battle, actor, 'MOVE').filter(({ round }) => round === battle.round);
        if (moves.length < 2) base.spendMovement(battle, actor, cost);
      },
    },
    witness: scene([ann, bat], [move('ann', [0, 1]), move('ann', [0, 2]), move('ann', [0, 3])]),
  },
  {
    id: 'party-item-never-exhausts-turn',
    mistake:
      'Exhaustion is not checked after an item, so a turn that is spent last by one stays open.',
    claims: ['movement', 'items'],
    breaks: ['turn.exhausted'],
    steps: {
      isTurnSpent: (battle, actor) =>
        battle.logs.at(-1)?.actionType !== 'USE_ITEM' && base.isTurnSpent(battle, actor),
    },
    witness: scene(
      [{ ...ann, movementPerTurn: 1 }, rat],
      [move('ann', [0, 1]), act('ann', 'DODGE_DEFEND'), useItem('ann', 'rat')],
      carrying('DAMAGE', asBonus),
    ),
  },
  {
    id: 'party-exhaustion-ignores-dash',
    mistake:
      'Movement counts as exhausted once `movementPerTurn` is walked, so a turn can end with that of a DASH left.',
    claims: ['movement', 'items'],
    breaks: ['turn.stays-open', 'move.dash'],
    steps: {
      isTurnSpent(battle, actor) {
        const left = actor.turnResources;
        const moveRemaining = actor.movementPerTurn - (left.moveBudget - left.moveRemaining);
        return (
          base.isTurnSpent(battle, actor) ||
          base.isTurnSpent(battle, { ...actor, turnResources: { ...left, moveRemaining } })
        );
      },
    },
    witness: scene(
      [{ ...ann, movementPerTurn: 1 }, rat],
      [dash, useItem('ann', 'rat'), move('ann', [0, 1])],
      carrying('DAMAGE', asBonus),
    ),
  },
  {
    id: 'party-exhaustion-uses-old-index',
    mistake:
      'A turn that ends by itself moves on from the index read before its last action, which may have changed the queue.',
    claims: ['movement', 'items'],
    breaks: ['queue.removal', 'queue.order', 'turn.exhausted'],
    steps: () => {
      const indices = new WeakMap<Battle, number>();
      return {
        handleAction(battle, request) {
          indices.set(battle, battle.turnIndex);
          return base.handleAction(battle, request);
        },
        isTurnSpent(battle, actor) {
          const isSpent = base.isTurnSpent(battle, actor);
          if (isSpent && battle.status === 'IN_PROGRESS') {
            battle.turnIndex = indices.get(battle) ?? battle.turnIndex;
          }
          return isSpent;
        },
      };
    },
    witness: scene(
      [{ ...rat, ...frail }, { ...ann, movementPerTurn: 0 }, bob, bat],
      [act('ann', 'DODGE_DEFEND'), useItem('ann', 'rat')],
      carrying('DAMAGE', asBonus),
    ),
  },
  {
    id: 'party-exhaustion-keeps-deadline',
    mistake: 'A turn that ends by itself hands its deadline on to a hero who comes next.',
    claims: ['timeout', 'items'],
    breaks: ['timeout.deadline'],
    steps: () => {
      const exhausted = new WeakSet<Battle>();
      return {
        isTurnSpent(battle, actor) {
          const isSpent = base.isTurnSpent(battle, actor);
          if (isSpent) exhausted.add(battle);
          return isSpent;
        },
        deadlineFor: (battle, actor) =>
          exhausted.delete(battle) && !actor.aiControlled
            ? battle.deadline
            : base.deadlineFor(battle, actor),
      };
    },
    witness: scene(
      [{ ...ann, movementPerTurn: 0 }, bob, rat],
      [wait(10_000), act('ann', 'DODGE_DEFEND'), useItem('ann', 'rat')],
      carrying('DAMAGE', asBonus),
    ),
  },
];
