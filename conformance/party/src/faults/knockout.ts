import {
  activeEntity,
  type Battle,
  defaultSteps as base,
  entityOf,
  everyone,
  isKnocked,
} from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bob,
  bobDown,
  carrying,
  end,
  frail,
  hero,
  mob,
  rat,
  rolling,
  scene,
  scores,
  useItem,
} from './scene.js';

export const knockout: Recipe[] = [
  {
    id: 'party-knocked-stays-active',
    mistake: 'KNOCKED is added to the statuses without taking ACTIVE away.',
    claims: ['knockout'],
    breaks: ['fall.knocked'],
    steps: {
      viewState(battle) {
        const state = base.viewState(battle);
        const entities = everyone(battle).map((entity): [string, CombatEntity] => [
          entity.id,
          isKnocked(entity) ? { ...entity, statuses: ['ACTIVE', ...entity.statuses] } : entity,
        ]);
        return { ...state, entities: Object.fromEntries(entities) };
      },
    },
    witness: scene(bobDown),
  },
  {
    id: 'party-bleedout-without-minimum',
    mistake: 'Bleedout has no minimum of 1, so a sickly hero starts with none.',
    claims: ['knockout'],
    breaks: ['fall.bleedout'],
    steps: {
      bleedoutRounds: (battle, fallen) => Math.max(0, 1 + base.modifier(battle, fallen, 'con')),
    },
    witness: scene([rat, { ...bob, ...frail, ...scores({ con: 8 }) }, ann]),
  },
  {
    id: 'party-bleedout-goes-negative',
    mistake: 'Bleedout keeps falling after it has reached 0.',
    claims: ['knockout'],
    breaks: ['fall.countdown'],
    steps: {
      bleed(_battle, { conditionState }) {
        if (conditionState.bleedoutRoundsLeft !== undefined) conditionState.bleedoutRoundsLeft -= 1;
      },
    },
    witness: scene(bobDown, [end('ann'), end('ann')]),
  },
  {
    id: 'party-stabilize-uses-wisdom',
    mistake: 'STABILIZE adds the WIS modifier.',
    claims: ['knockout'],
    breaks: ['rescue.check'],
    steps: { rollStabilize: (battle, actor) => base.rollCheck(battle, actor, 'wis') },
    witness: scene(
      [rat, { ...bob, ...frail }, { ...ann, ...scores({ int: 18 }) }],
      [rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 13 } })],
    ),
  },
  {
    id: 'party-rescue-from-afar',
    mistake: 'A knocked hero can be reached from Near range.',
    claims: ['knockout'],
    breaks: ['rescue.range'],
    steps: {
      findTarget: (battle, actor, targetId, kind, range) =>
        base.findTarget(battle, actor, targetId, kind, kind === 'knocked hero' ? 'Near' : range),
    },
    witness: scene(
      [rat, { ...bob, ...frail }, hero('ann', 0, 3)],
      [act('ann', 'REVIVE', { targetId: 'bob' })],
    ),
  },
  {
    id: 'party-revived-stays-stabilized',
    mistake: 'A revival takes KNOCKED away, and leaves STABILIZED.',
    claims: ['knockout'],
    breaks: ['rescue.revived'],
    steps: {
      revive(battle, fallen, hp) {
        const wasStable = fallen.statuses.includes('STABILIZED');
        base.revive(battle, fallen, hp);
        if (wasStable) fallen.statuses.push('STABILIZED');
      },
    },
    witness: scene(bobDown, [
      rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 18 } }),
      end('ann'),
      act('ann', 'REVIVE', { targetId: 'bob' }),
    ]),
  },
  {
    id: 'party-revival-keeps-index',
    mistake: 'The turn index is not raised when a revived hero is put in ahead of the rescuer.',
    claims: ['knockout'],
    breaks: ['rescue.requeued', 'queue.order'],
    steps: {
      rejoinQueue(battle, entity) {
        battle.queue.splice(base.revivedSlot(battle, entity), 0, entity.id);
      },
    },
    witness: scene(bobDown, [act('ann', 'REVIVE', { targetId: 'bob' })]),
  },
  {
    id: 'party-revived-acts-twice',
    mistake:
      'A revived hero joins the end of the queue, even if it has had its turn in this round.',
    claims: ['knockout', 'rulings'],
    breaks: ['queue.once-a-round'],
    steps: { revivedSlot: (battle) => battle.queue.length },
    witness: scene(
      [{ ...bob, ...frail }, rat, ann],
      [end('bob'), act('ann', 'REVIVE', { targetId: 'bob' }), end('ann')],
    ),
  },
  {
    id: 'party-second-fall-stays-stable',
    mistake:
      'A successful STABILIZE is remembered for the whole encounter, so a revived hero who falls again is stable at once.',
    claims: ['knockout'],
    breaks: ['fall.knocked'],
    steps: {
      knockOut(battle, fallen) {
        base.knockOut(battle, fallen);
        fallen.conditionState.stabilized = battle.logs.some(
          (entry) => entry.targetId === fallen.id && entry.statusApplied === 'STABILIZED',
        );
      },
    },
    witness: scene(bobDown, [
      rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 18 } }),
      end('ann'),
      act('ann', 'REVIVE', { targetId: 'bob' }),
      end('ann'),
    ]),
  },
  {
    id: 'party-tied-revival-moves-turn',
    mistake:
      "A revived hero with the rescuer's initiative is put in behind it, and the turn index is raised as if it were ahead.",
    claims: ['knockout'],
    breaks: ['rescue.requeued', 'queue.order'],
    steps: {
      rejoinQueue(battle, entity) {
        const isAhead = entity.initiative >= (activeEntity(battle)?.initiative ?? 0);
        const slot = battle.queue.filter(
          (id) => (entityOf(battle, id)?.initiative ?? 0) >= entity.initiative,
        ).length;
        battle.queue.splice(slot, 0, entity.id);
        if (isAhead) battle.turnIndex += 1;
      },
    },
    witness: scene(bobDown, [act('ann', 'REVIVE', { targetId: 'bob' })], {
      initiative: { rat: 20, bob: 10, ann: 10 },
    }),
  },
  {
    id: 'party-revival-edits-stale-queue',
    mistake:
      'A revival is made in the queue as the turn found it, which undoes a kill or a revival earlier in that turn.',
    claims: ['knockout', 'items'],
    breaks: ['rescue.requeued', 'queue.removal', 'item.revives'],
    steps: () => {
      const found = new WeakMap<Battle, Pick<Battle, 'queue' | 'turnIndex'>>();
      return {
        startTurn(battle) {
          found.set(battle, { queue: [...battle.queue], turnIndex: battle.turnIndex });
          base.startTurn(battle);
        },
        rejoinQueue(battle, entity) {
          const { queue, turnIndex } = found.get(battle) ?? battle;
          battle.queue = [...queue];
          battle.turnIndex = turnIndex;
          base.rejoinQueue(battle, entity);
        },
      };
    },
    witness: scene(
      [rat, mob('bat', 1, 1), { ...bob, ...frail }, hero('cat', 0, 1, frail), ann],
      [useItem('ann', 'bob'), act('ann', 'REVIVE', { targetId: 'cat' })],
      carrying('REVIVE', asBonus),
    ),
  },
  {
    id: 'party-bleedout-from-attackers-con',
    mistake: 'Bleedout is worked out from the CON of whoever has the turn, which is the attacker.',
    claims: ['knockout'],
    breaks: ['fall.bleedout'],
    steps: {
      bleedoutRounds: (battle, fallen) =>
        base.bleedoutRounds(battle, activeEntity(battle) ?? fallen),
    },
    witness: scene([{ ...rat, ...scores({ con: 18 }) }, { ...bob, ...frail }, ann]),
  },
];
