import { activeEntity, defaultSteps as base, isHero } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import { deeds, timesKnocked } from './history.js';
import {
  act,
  ann,
  bat,
  bob,
  end,
  frail,
  guild,
  melee,
  mob,
  rat,
  scene,
  timeOut,
  wait,
} from './scene.js';

export const watchdog: Recipe[] = [
  {
    id: 'party-third-timeout-only-passes',
    mistake: "From a hero's third timeout on, its turn ends with no move, attack or dodge.",
    claims: ['timeout'],
    breaks: ['timeout.fallback'],
    steps: {
      fight(battle, actor) {
        if (deeds(battle, actor, 'TIMEOUT_END').length < 2) base.fight(battle, actor);
      },
    },
    witness: scene([ann, rat], [...timeOut, ...timeOut, ...timeOut]),
  },
  {
    id: 'party-own-timeout-lasts-one-round',
    mistake: "The start's time for a turn holds in round 1, and the default after it.",
    claims: ['timeout'],
    breaks: ['timeout.deadline'],
    steps: {
      deadlineFor: (battle, actor) =>
        battle.round === 1 || actor.aiControlled
          ? base.deadlineFor(battle, actor)
          : battle.clock() + battle.parameters.defaultTurnTimeoutMs,
    },
    witness: scene([ann, rat], [end('ann')], { defaultTurnTimeoutMs: 5000 }),
  },
  {
    id: 'party-hero-inherits-deadline',
    mistake:
      "A deadline is set only if there is none, so a hero who follows a hero's END_TURN keeps the old one.",
    claims: ['timeout'],
    breaks: ['timeout.deadline'],
    steps: {
      deadlineFor: (battle, actor) =>
        isHero(actor) && battle.logs.at(-1)?.actionType === 'END_TURN'
          ? (battle.deadline ?? base.deadlineFor(battle, actor))
          : base.deadlineFor(battle, actor),
    },
    witness: scene([ann, bob, rat], [wait(1000), end('ann')]),
  },
  {
    id: 'party-revived-hero-never-times-out',
    mistake: 'The watchdog forgets a hero that falls, and does not watch it again after a revival.',
    claims: ['timeout', 'knockout'],
    breaks: ['timeout.overdue', 'law.liveness'],
    steps: {
      isOverdue(battle) {
        const idler = activeEntity(battle);
        return base.isOverdue(battle) && !(idler && timesKnocked(battle, idler) > 0);
      },
    },
    witness: scene(
      [rat, ann, { ...bob, ...frail }],
      [act('ann', 'REVIVE', { targetId: 'bob' }), end('ann'), ...timeOut],
    ),
  },
  {
    id: 'party-fallback-moves-or-dodges',
    mistake: 'A fallback that has moved and cannot attack does not dodge.',
    claims: ['timeout'],
    breaks: ['timeout.fallback'],
    steps: {
      takeCover(battle, actor) {
        const last = battle.logs.at(-1);
        const hasMoved = battle.inFallback && last?.actionType === 'MOVE' && last.autoResolved;
        if (!hasMoved) base.takeCover(battle, actor);
      },
    },
    witness: scene([ann, bat], timeOut),
  },
  {
    id: 'party-fallback-attacks-again',
    mistake: 'The fallback gives back an Action that was spent on a melee attack.',
    claims: ['timeout'],
    breaks: ['timeout.limits'],
    steps: {
      playFallback(battle, idler) {
        if (deeds(battle, idler, 'MELEE_ATTACK').at(-1)?.round === battle.round) {
          idler.turnResources.actionAvailable = true;
        }
        base.playFallback(battle, idler);
      },
    },
    witness: scene([ann, rat], [melee('ann', 'rat'), ...timeOut]),
  },
  {
    id: 'party-fallback-walks-onto-allies',
    mistake: 'The route of a fallback avoids enemies only, and so can end on an ally.',
    claims: ['timeout', 'allies'],
    breaks: ['occupancy.automatic', 'occupancy.exclusive'],
    steps: {
      mayShareCell: (battle, one, other) =>
        (battle.inFallback && other.team === 'ALLY') || base.mayShareCell(battle, one, other),
    },
    witness: scene([ann, mob('rat', 3, 0), { ally: mob('dog', 2, 0) }], timeOut),
  },
  {
    id: 'party-fallback-win-leaves-quest-open',
    mistake: 'A quest takes no branch if the attack of a timeout wins the encounter.',
    claims: ['timeout', 'quests'],
    breaks: ['quest.branch'],
    steps: {
      branchQuest(battle, branch) {
        if (!battle.inFallback) base.branchQuest(battle, branch);
      },
    },
    witness: scene([ann, { ...rat, ...frail }], timeOut, { store: guild, questId: 'rats' }),
  },
];
