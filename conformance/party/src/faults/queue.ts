import {
  activeEntity,
  type Battle,
  defaultSteps as base,
  entityOf,
} from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bat,
  bob,
  carrying,
  end,
  frail,
  melee,
  mob,
  rat,
  scene,
  scores,
  timeOut,
  useItem,
} from './scene.js';

/** The round and the index, which two turns share if an earlier entity falls in the first. */
function turnKey({ round, turnIndex }: Battle): string {
  return `${round}:${turnIndex}`;
}

export const queue: Recipe[] = [
  {
    id: 'party-double-kill-lowers-index-once',
    mistake:
      'A flag says that the turn index has been lowered, so it is not when a second earlier enemy falls in the same turn.',
    claims: ['items'],
    breaks: ['queue.removal', 'queue.order'],
    steps: () => {
      const lowered = new WeakSet<Battle>();
      return {
        startTurn(battle) {
          lowered.delete(battle);
          base.startTurn(battle);
        },
        leaveQueue(battle, entity) {
          const { turnIndex } = battle;
          base.leaveQueue(battle, entity);
          if (lowered.has(battle)) battle.turnIndex = turnIndex;
          else if (battle.turnIndex < turnIndex) lowered.add(battle);
        },
      };
    },
    witness: scene(
      [{ ...rat, ...frail }, mob('imp', 1, 1, frail), ann, bob, bat],
      [melee('ann', 'rat'), useItem('ann', 'imp')],
      carrying('DAMAGE', asBonus),
    ),
  },
  {
    id: 'party-same-index-starts-no-turn',
    mistake:
      'A turn is set up only if the round or the index has changed, so whoever follows the killer of an earlier enemy keeps its old resources.',
    claims: ['attacks'],
    breaks: ['turn.resources', 'turn.clears-stances'],
    steps: () => {
      const started = new WeakMap<Battle, string>();
      return {
        startTurn(battle) {
          if (started.get(battle) !== turnKey(battle)) base.startTurn(battle);
          started.set(battle, turnKey(battle));
        },
      };
    },
    witness: scene(
      [{ ...rat, ...frail }, ann, bob, bat],
      [end('ann'), act('bob', 'DODGE_DEFEND'), end('bob'), melee('ann', 'rat'), end('ann')],
    ),
  },
  {
    id: 'party-watchdog-knows-turn-by-index',
    mistake:
      'The watchdog handles each round and index once, so a hero who moves up into the index of a timeout never times out.',
    claims: ['timeout'],
    breaks: ['timeout.overdue', 'law.liveness'],
    steps: () => {
      const handled = new WeakMap<Battle, string>();
      return {
        scanDeadline(battle) {
          if (!base.isOverdue(battle) || handled.get(battle) === turnKey(battle)) return;
          handled.set(battle, turnKey(battle));
          base.scanDeadline(battle);
        },
      };
    },
    witness: scene([{ ...rat, ...frail }, ann, bob, bat], [...timeOut, ...timeOut]),
  },
  {
    id: 'party-wrap-found-by-initiative',
    mistake:
      'A new round is recognised by a rise in initiative, so none begins while all who stand are tied.',
    claims: [],
    breaks: ['queue.round'],
    steps: {
      startRound(battle) {
        const last = entityOf(battle, battle.queue.at(-1));
        if (activeEntity(battle)?.initiative !== last?.initiative) base.startRound(battle);
      },
    },
    witness: scene([ann, rat], [end('ann')], { initiative: { ann: 12, rat: 12 } }),
  },
  {
    id: 'party-zero-initiative-sorted-as-ten',
    mistake: 'The sort takes an initiative of 0 for a missing one, and counts it as 10.',
    claims: [],
    breaks: ['queue.initiative'],
    steps: {
      orderByInitiative(_battle, listed) {
        const rank = ({ initiative }: CombatEntity): number => initiative || 10;
        return listed.toSorted((one, other) => rank(other) - rank(one));
      },
    },
    witness: scene([ann, { ...rat, ...scores({ dex: 8 }) }], [], {
      initiative: { ann: 5, rat: 1 },
    }),
  },
  {
    id: 'party-thrown-kill-stays-queued',
    mistake:
      'An enemy that an item or an ability fells is DISABLED, and is not taken out of the queue.',
    claims: ['items'],
    breaks: ['queue.removal'],
    steps: {
      inflict(battle, actor, target, harm) {
        const steps = { ...battle.steps, leaveQueue: (): void => undefined };
        return base.inflict({ ...battle, steps }, actor, target, harm);
      },
    },
    witness: scene([ann, { ...rat, ...frail }, bat], [useItem('ann', 'rat')], carrying('DAMAGE')),
  },
];
