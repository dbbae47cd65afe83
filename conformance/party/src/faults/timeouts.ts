import { activeEntity, defaultSteps as base, everyone } from '@rulewright/engine-party';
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
  move,
  rat,
  scene,
  timeOut,
  useItem,
  wait,
} from './scene.js';

export const timeouts: Recipe[] = [
  {
    id: 'party-action-extends-deadline',
    mistake: 'Every accepted action restarts the clock of the turn.',
    claims: ['timeout'],
    breaks: ['timeout.deadline'],
    steps: {
      handleAction(battle, request) {
        const refusal = base.handleAction(battle, request);
        const actor = activeEntity(battle);
        if (!refusal && actor && battle.status === 'IN_PROGRESS')
          battle.deadline = base.deadlineFor(battle, actor);
        return refusal;
      },
    },
    witness: scene([ann, rat], [wait(1000), act('ann', 'DODGE_DEFEND')]),
  },
  {
    id: 'party-deadline-chained',
    mistake:
      'After a timeout, the next deadline counts from the missed one and not from the clock.',
    claims: ['timeout'],
    breaks: ['timeout.deadline'],
    steps: {
      scanDeadline(battle) {
        const missed = base.isOverdue(battle) ? battle.deadline : undefined;
        base.scanDeadline(battle);
        if (missed !== undefined && battle.deadline !== undefined)
          battle.deadline = missed + battle.turnTimeoutMs;
      },
    },
    witness: scene([ann, rat], timeOut),
  },
  {
    id: 'party-clock-fires-timeout',
    mistake: 'A turn times out as soon as the clock passes its deadline, without a scan.',
    claims: ['timeout'],
    breaks: ['timeout.not-early'],
    steps: { noticeTime: base.scanDeadline },
    witness: scene([ann, rat], [wait(30_001)]),
  },
  {
    id: 'party-begun-turn-never-times-out',
    mistake: 'The watchdog skips a hero who has already spent the Action.',
    claims: ['timeout'],
    breaks: ['timeout.overdue', 'law.liveness'],
    steps: {
      isOverdue: (battle) =>
        base.isOverdue(battle) && activeEntity(battle)?.turnResources.actionAvailable === true,
    },
    witness: scene([ann, rat], [act('ann', 'DODGE_DEFEND'), ...timeOut]),
  },
  {
    id: 'party-timeout-refills-movement',
    mistake: 'The fallback moves with a full budget, whatever the hero has already walked.',
    claims: ['timeout'],
    breaks: ['timeout.limits'],
    steps: {
      playFallback(battle, idler) {
        idler.turnResources.moveRemaining = idler.turnResources.moveBudget;
        base.playFallback(battle, idler);
      },
    },
    witness: scene([ann, mob('rat', 6, 0)], [move('ann', [-1, 0]), ...timeOut]),
  },
  {
    id: 'party-timeout-only-dodges',
    mistake: 'The fallback always dodges, even beside an enemy.',
    claims: ['timeout'],
    breaks: ['timeout.fallback'],
    steps: {
      fight(battle, actor) {
        if (battle.inFallback) base.takeCover(battle, actor);
        else base.fight(battle, actor);
      },
    },
    witness: scene([ann, rat], timeOut),
  },
  {
    id: 'party-timeout-keeps-version',
    mistake: 'A timeout does not raise the version.',
    claims: ['timeout', 'rulings'],
    breaks: ['state.version'],
    steps: {
      scanDeadline(battle) {
        const { version } = battle;
        base.scanDeadline(battle);
        battle.version = version;
      },
    },
    witness: scene([ann, rat], timeOut),
  },
  {
    id: 'party-fallback-picks-disabled-enemy',
    mistake:
      'The fallback picks its target from all enemies, so it goes for a disabled one that is nearest, and dodges.',
    claims: ['timeout'],
    breaks: ['ai.hostiles', 'timeout.fallback'],
    steps: {
      hostilesOf: (battle, actor) =>
        battle.inFallback
          ? everyone(battle).filter(({ team }) => team === 'ENEMY')
          : base.hostilesOf(battle, actor),
    },
    witness: scene(
      [ann, { ...rat, ...frail }, mob('bat', 0, 1)],
      [melee('ann', 'rat'), end('ann'), ...timeOut],
    ),
  },
  {
    id: 'party-timeout-uses-old-index',
    mistake:
      "A timeout moves on from the index read before its attack, so felling an earlier enemy skips the next entity's turn.",
    claims: ['timeout'],
    breaks: ['queue.removal', 'queue.order'],
    steps: {
      playFallback(battle, idler) {
        const { turnIndex } = battle;
        base.playFallback(battle, idler);
        if (battle.status === 'IN_PROGRESS') battle.turnIndex = turnIndex;
      },
    },
    witness: scene([{ ...rat, ...frail }, ann, bob, bat], timeOut),
  },
  {
    id: 'party-bonus-action-stops-fallback',
    mistake:
      'The fallback takes a spent bonus action for a spent Action, and neither attacks nor dodges.',
    claims: ['timeout', 'items'],
    breaks: ['timeout.fallback'],
    steps: {
      fight(battle, actor) {
        if (actor.turnResources.bonusActionAvailable) base.fight(battle, actor);
      },
    },
    witness: scene([ann, rat], [useItem('ann', 'rat'), ...timeOut], carrying('DAMAGE', asBonus)),
  },
  {
    id: 'party-fallback-needs-movement',
    mistake:
      'The fallback returns early if no movement is left, so such a hero neither attacks nor dodges.',
    claims: ['timeout'],
    breaks: ['timeout.fallback'],
    steps: {
      fight(battle, actor) {
        if (!battle.inFallback || actor.turnResources.moveRemaining > 0) base.fight(battle, actor);
      },
    },
    witness: scene([{ ...ann, movementPerTurn: 1 }, rat], [move('ann', [0, 1]), ...timeOut]),
  },
  {
    id: 'party-anyone-ends-an-overdue-turn',
    mistake:
      'TIMEOUT_END counts as a message of the server, so past the deadline its sender is not checked.',
    claims: ['timeout'],
    breaks: ['ownership.controller'],
    steps: {
      handleAction(battle, request) {
        if (request.action?.type !== 'TIMEOUT_END' || !base.isOverdue(battle))
          return base.handleAction(battle, request);
        base.scanDeadline(battle);
        return undefined;
      },
    },
    witness: scene(
      [ann, bat],
      [wait(30_001), { ...act('ann', 'TIMEOUT_END'), playerId: 'nobody' }],
    ),
  },
];
