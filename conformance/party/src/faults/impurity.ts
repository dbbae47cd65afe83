import { defaultSteps as base } from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { ann, carrying, hero, rat, scene, useItem } from './scene.js';

export const impurity: Recipe[] = [
  {
    id: 'party-inventory-cached',
    mistake:
      'Quantities are cached by item id for the life of the process, so an encounter starts with what an earlier one left.',
    claims: ['items'],
    breaks: ['law.determinism', 'item.loaded'],
    steps: () => {
      const cache = new Map<string, number>();
      return {
        storeQuantity(battle, item) {
          cache.set(item.id, item.quantity);
          base.storeQuantity(battle, item);
        },
        createHero(battle, character) {
          const entity = base.createHero(battle, character);
          for (const item of entity.inventoryConsumables ?? [])
            item.quantity = cache.get(item.id) ?? item.quantity;
          return entity;
        },
      };
    },
    witness: scene([ann, rat], [useItem('ann', 'rat')], carrying('DAMAGE')),
  },
  {
    id: 'party-ai-ties-rotate',
    mistake: 'The AI breaks ties between targets with a counter that outlives the encounter.',
    claims: ['ai'],
    breaks: ['law.determinism'],
    steps: () => {
      let ties = 0;
      return {
        chooseTarget(battle, actor) {
          const best = base.chooseTarget(battle, actor);
          if (!best) return undefined;
          const gap = ({ position }: CombatEntity): number =>
            base.distance(battle, actor.position, position);
          const equals = base
            .hostilesOf(battle, actor)
            .filter((other) => other.hp === best.hp && gap(other) === gap(best));
          return equals.length > 1 ? equals[ties++ % equals.length] : best;
        },
      };
    },
    witness: scene([rat, ann, hero('bob', 2, 0)]),
  },
];
