import {
  type Battle,
  cellKey,
  defaultSteps as base,
  entityOf,
  isHero,
} from '@rulewright/engine-party';
import type { Cell, Item } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { deeds } from './history.js';
import { act, ann, bobDown, end, hero, mob, move, rat, scene, timeOut, useItem } from './scene.js';

const pack: Item[] = [
  { id: 'dart', characterId: 'ann', name: 'Dart', quantity: 1, effect: 'DAMAGE', dice: '1d4' },
  { id: 'flask', characterId: 'ann', name: 'Flask', quantity: 3, effect: 'DAMAGE', dice: '1d6' },
];

function bareKey({ x, y }: Cell): string {
  return `${x}${y}`;
}

export const lookups: Recipe[] = [
  {
    id: 'party-cell-keys-run-together',
    mistake:
      'The check of a cell joins x and y with no comma, so an enemy on (11, 1) also takes (1, 11).',
    claims: ['movement'],
    breaks: ['move.spends-movement', 'move.budget', 'occupancy.exclusive', 'occupancy.start'],
    steps: {
      mayStopAt: (battle, mover, cell) =>
        !base
          .blockedCells(battle, mover, cell, Infinity)
          .some((taken) => bareKey(taken) === bareKey(cell)),
    },
    witness: scene([hero('ann', 1, 10), mob('rat', 11, 1)], [move('ann', [1, 11])]),
  },
  {
    id: 'party-leaver-unblocks-shared-cell',
    mistake:
      'Moves are checked against a set of cells, from which a hero takes its own as it leaves, so an ally can stop on the hero who stayed.',
    claims: ['allies'],
    breaks: ['occupancy.automatic', 'occupancy.exclusive'],
    steps: () => {
      const vacated = new WeakMap<Battle, Set<string>>();
      return {
        moveTo(battle, actor, to, cost) {
          const cells = vacated.get(battle) ?? new Set<string>();
          if (isHero(actor)) cells.add(cellKey(actor.position));
          cells.delete(cellKey(to));
          vacated.set(battle, cells);
          base.moveTo(battle, actor, to, cost);
        },
        blockedCells: (battle, mover, around, reach) =>
          base
            .blockedCells(battle, mover, around, reach)
            .filter((cell) => !vacated.get(battle)?.has(cellKey(cell))),
      };
    },
    witness: scene(
      [ann, { ally: mob('dog', -1, 0) }, hero('bob', 0, 0), rat],
      [move('ann', [0, 1], [0, 2]), end('ann')],
    ),
  },
  {
    id: 'party-empty-row-shifts-stored-rows',
    mistake:
      'A quantity is stored by its place in the pack, which closes up when a row runs out, so later uses are written to the wrong row.',
    claims: ['items'],
    breaks: ['item.stored'],
    steps: {
      storeQuantity(battle, item) {
        const rows = entityOf(battle, item.characterId)?.inventoryConsumables ?? [];
        const hasRunOut = (row: Item): boolean =>
          row.quantity === 0 && battle.logs.some(({ itemId }) => itemId === row.id);
        const place = rows.filter((row) => row === item || !hasRunOut(row)).indexOf(item);
        battle.repository.updateInventoryQuantity((rows[place] ?? item).id, item.quantity);
      },
    },
    witness: scene(
      [ann, rat],
      [
        act('ann', 'USE_ITEM', { itemId: 'dart', targetId: 'rat' }),
        end('ann'),
        useItem('ann', 'rat'),
      ],
      { store: { inventory: pack } },
    ),
  },
  {
    id: 'party-fallback-attacks-after-rescue',
    mistake:
      'The fallback looks in the log for a spent Action, with a list of types that lacks STABILIZE and REVIVE.',
    claims: ['timeout', 'knockout'],
    breaks: ['timeout.limits', 'economy.one-action'],
    steps: {
      playFallback(battle, actor) {
        const rescues = [...deeds(battle, actor, 'STABILIZE'), ...deeds(battle, actor, 'REVIVE')];
        if (rescues.some(({ round }) => round === battle.round)) {
          actor.turnResources.actionAvailable = true;
        }
        base.playFallback(battle, actor);
      },
    },
    witness: scene(bobDown, [act('ann', 'STABILIZE', { targetId: 'bob' }), ...timeOut]),
  },
];
