import {
  defaultSteps as base,
  entityOf,
  everyone,
  isKnocked,
  isRefusal,
  refuse,
  sameCell,
} from '@rulewright/engine-party';
import type { ActStep } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { deeds, timesKnocked } from './history.js';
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

const revive = act('ann', 'REVIVE', { targetId: 'bob' });

function stabilize(d20: number): ActStep {
  return rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20 } });
}

export const rescue: Recipe[] = [
  {
    id: 'party-second-bleedout-is-one',
    mistake: 'A hero who falls again gets 1 round of bleedout, whatever its CON.',
    claims: ['knockout'],
    breaks: ['fall.bleedout'],
    steps: {
      bleedoutRounds: (battle, fallen) =>
        timesKnocked(battle, fallen) > 0 ? 1 : base.bleedoutRounds(battle, fallen),
    },
    witness: scene([rat, { ...bob, ...frail, ...scores({ con: 16 }) }, ann], [revive, end('ann')]),
  },
  {
    id: 'party-bleedout-capped-at-four',
    mistake: 'Bleedout starts at no more than 4 rounds.',
    claims: ['knockout'],
    breaks: ['fall.bleedout', 'rescue.check'],
    steps: { bleedoutRounds: (battle, fallen) => Math.min(4, base.bleedoutRounds(battle, fallen)) },
    witness: scene([rat, { ...bob, ...frail, ...scores({ con: 18 }) }, ann]),
  },
  {
    id: 'party-huge-blow-disables-hero',
    mistake: 'A hero who takes its maxHp or more in one blow is DISABLED, and not KNOCKED.',
    claims: ['knockout'],
    breaks: ['fall.knocked'],
    steps: {
      dealDamage(battle, target, damage) {
        if (damage < target.maxHp) return base.dealDamage(battle, target, damage);
        base.loseHp(battle, target, damage);
        base.disable(battle, target);
        base.leaveQueue(battle, target);
        return 'DISABLED';
      },
    },
    witness: scene([{ ...rat, damage: '4d12' }, { ...bob, ...frail }, ann]),
  },
  {
    id: 'party-failed-stabilize-is-free',
    mistake: 'STABILIZE spends the Action only if it succeeds.',
    claims: ['knockout'],
    breaks: ['rescue.spends-action', 'rescue.check'],
    steps: {
      rollStabilize(battle, actor) {
        const total = base.rollStabilize(battle, actor);
        if (total < battle.parameters.stabilizeDc) actor.turnResources.actionAvailable = true;
        return total;
      },
    },
    witness: scene(bobDown, [stabilize(2)]),
  },
  {
    id: 'party-stabilize-drops-penalty',
    mistake: 'STABILIZE adds the INT modifier only if it is positive.',
    claims: ['knockout'],
    breaks: ['rescue.check'],
    steps: {
      rollStabilize: (battle, actor) =>
        base.rollDie(battle, actor, 20) + Math.max(0, base.modifier(battle, actor, 'int')),
    },
    witness: scene([rat, { ...bob, ...frail }, { ...ann, ...scores({ int: 4 }) }], [stabilize(16)]),
  },
  {
    id: 'party-third-stabilize-always-works',
    mistake: 'After two failed checks by one hero, its next STABILIZE cannot fail.',
    claims: ['knockout'],
    breaks: ['rescue.check'],
    steps: {
      rollStabilize(battle, actor) {
        const total = base.rollStabilize(battle, actor);
        const tries = deeds(battle, actor, 'STABILIZE').slice(-2);
        const isOwed = tries.length === 2 && tries.every((entry) => !entry.statusApplied);
        return isOwed ? Math.max(total, battle.parameters.stabilizeDc) : total;
      },
    },
    witness: scene(bobDown, [stabilize(2), end('ann'), stabilize(2), end('ann'), stabilize(2)]),
  },
  {
    id: 'party-stabilize-treats-whole-cell',
    mistake: "STABILIZE also stabilizes every other knocked hero on its target's cell.",
    claims: ['knockout'],
    breaks: ['state.untouched', 'rescue.check'],
    steps: {
      stabilize(battle, patient) {
        for (const other of everyone(battle).filter(isKnocked)) {
          if (sameCell(other.position, patient.position)) base.stabilize(battle, other);
        }
      },
    },
    witness: scene(
      [rat, mob('bat', 1, 1), { ...bob, ...frail }, hero('cat', 0, 1, frail), ann],
      [stabilize(18)],
    ),
  },
  {
    id: 'party-reviving-the-stable-is-free',
    mistake: 'REVIVE costs nothing if its target is stable.',
    claims: ['knockout'],
    breaks: ['rescue.spends-action', 'rescue.revived'],
    steps: {
      planRevive(battle, actor, action) {
        const plan = base.planRevive(battle, actor, action);
        const isStable = entityOf(battle, action.targetId)?.conditionState.stabilized;
        return isStable && !isRefusal(plan) ? { ...plan, cost: 'free' } : plan;
      },
    },
    witness: scene(bobDown, [stabilize(18), end('ann'), revive]),
  },
  {
    id: 'party-second-revival-skips-queue',
    mistake: 'A hero is put back in the queue after its first fall only.',
    claims: ['knockout'],
    breaks: ['rescue.requeued'],
    steps: {
      rejoinQueue(battle, entity) {
        if (timesKnocked(battle, entity) < 2) base.rejoinQueue(battle, entity);
      },
    },
    witness: scene(bobDown, [revive, end('ann'), revive]),
  },
  {
    id: 'party-rescue-leaves-spent-turn-open',
    mistake:
      'Exhaustion is not checked after STABILIZE or REVIVE, so a turn that is spent last by one stays open.',
    claims: ['knockout', 'items'],
    breaks: ['turn.exhausted'],
    steps: {
      isTurnSpent(battle, actor) {
        const last = battle.logs.at(-1)?.actionType;
        return last !== 'STABILIZE' && last !== 'REVIVE' && base.isTurnSpent(battle, actor);
      },
    },
    witness: scene(
      [rat, { ...bob, ...frail }, { ...ann, movementPerTurn: 0 }],
      [useItem('ann', 'rat'), act('ann', 'STABILIZE', { targetId: 'bob' })],
      carrying('DAMAGE', asBonus),
    ),
  },
  {
    id: 'party-revive-needs-stable-hero',
    mistake:
      'STABILIZE is taken for a step that must come first, so REVIVE is refused for a hero who still bleeds.',
    claims: ['knockout'],
    breaks: ['rescue.target', 'rescue.revived'],
    steps: {
      planRevive: (battle, actor, action) =>
        entityOf(battle, action.targetId)?.conditionState.stabilized
          ? base.planRevive(battle, actor, action)
          : refuse('Only a stable hero can be revived.'),
    },
    witness: scene(bobDown, [act('ann', 'REVIVE', { targetId: 'bob' })]),
  },
];
