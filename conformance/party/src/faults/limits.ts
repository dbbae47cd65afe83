import { activeEntity, defaultSteps as base, refuse } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import { act, ann, bat, carrying, mob, move, rat, scene, useItem } from './scene.js';

const statues = Array.from({ length: 51 }, (_, row) =>
  mob(`imp${row}`, 30, row, { movementPerTurn: 0 }),
);
const longWay = Array.from({ length: 13 }, (_, step): [number, number] => [0, step + 1]);

export const limits: Recipe[] = [
  {
    id: 'party-ai-loop-stops-at-fifty',
    mistake:
      'A guard against endless loops stops the AI after 50 turns in a row, and the encounter stalls.',
    claims: [],
    breaks: ['ai.at-once'],
    steps: {
      playAiTurns(battle) {
        for (let turns = 0; turns < 50; turns++) {
          const actor = activeEntity(battle);
          if (battle.status !== 'IN_PROGRESS' || !actor?.aiControlled) return;
          base.playAiTurn(battle, actor);
          base.advanceTurn(battle);
        }
      },
    },
    witness: scene([...statues, ann], [], { initiative: { ann: 1 } }),
  },
  {
    id: 'party-path-capped-at-default-dash',
    mistake:
      'A path of more cells than twice the default movement is refused, even for a fast hero who can pay for it.',
    claims: ['movement'],
    breaks: ['move.budget', 'move.dash', 'move.spends-movement'],
    steps: {
      planMove: (battle, actor, action) =>
        (action.path?.length ?? 0) > 2 * battle.parameters.defaultMoveBudget
          ? refuse('The path is too long.')
          : base.planMove(battle, actor, action),
    },
    witness: scene(
      [{ ...ann, movementPerTurn: 7 }, bat],
      [act('ann', 'DASH'), move('ann', ...longWay)],
    ),
  },
  {
    id: 'party-stack-capped-at-99',
    mistake: 'A quantity is loaded as at most 99, and the first use writes the loss to the store.',
    claims: ['items'],
    breaks: ['item.loaded', 'item.quantity', 'item.stored'],
    steps: {
      createHero(battle, character) {
        const entity = base.createHero(battle, character);
        for (const item of entity.inventoryConsumables ?? []) {
          item.quantity = Math.min(99, item.quantity);
        }
        return entity;
      },
    },
    witness: scene([ann, rat], [useItem('ann', 'rat')], carrying('DAMAGE', { quantity: 120 })),
  },
  {
    id: 'party-best-score-starts-at-999',
    mistake:
      'The search for the lowest sum of distance and HP starts from 999, so the AI finds no target that scores more.',
    claims: ['ai'],
    breaks: ['ai.adjacent', 'ai.approach', 'ai.sequence', 'ai.target'],
    steps: {
      hostilesOf: (battle, actor) =>
        base
          .hostilesOf(battle, actor)
          .filter(({ position, hp }) => base.distance(battle, actor.position, position) + hp < 999),
    },
    witness: scene([rat, { ...ann, hp: 1000, maxHp: 1000 }]),
  },
];
