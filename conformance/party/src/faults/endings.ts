import {
  activeEntity,
  type Battle,
  defaultSteps as base,
  everyone,
} from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bob,
  end,
  frail,
  guild,
  hero,
  mob,
  rat,
  rolling,
  scene,
  timeOut,
} from './scene.js';

const onQuest = { store: guild, questId: 'rats' };

export const endings: Recipe[] = [
  {
    id: 'party-result-after-timeout-leaves-quest-open',
    mistake:
      'The watchdog looks for a result before it passes the turn, so a quest takes no branch if the AI turns after a timeout end the encounter.',
    claims: ['timeout', 'quests', 'knockout'],
    breaks: ['quest.branch'],
    steps: () => {
      const scanning = new WeakSet<Battle>();
      return {
        scanDeadline(battle) {
          scanning.add(battle);
          base.scanDeadline(battle);
          scanning.delete(battle);
        },
        branchQuest(battle, branch) {
          if (battle.inFallback || !scanning.has(battle)) base.branchQuest(battle, branch);
        },
      };
    },
    witness: scene([{ ...ann, ...frail }, rat], timeOut, onQuest),
  },
  {
    id: 'party-end-turn-route-leaves-quest-open',
    mistake:
      'The end-turn route never tells the quest, so it takes no branch if the AI turns after that route end the encounter.',
    claims: ['quests', 'knockout'],
    breaks: ['quest.branch'],
    steps: () => {
      const onRoute = new WeakSet<Battle>();
      return {
        handleEndTurn(battle, request) {
          onRoute.add(battle);
          const refusal = base.handleEndTurn(battle, request);
          onRoute.delete(battle);
          return refusal;
        },
        branchQuest(battle, branch) {
          if (!onRoute.has(battle)) base.branchQuest(battle, branch);
        },
      };
    },
    witness: scene(
      [{ ...ann, ...frail }, rat],
      [{ op: 'end-turn', playerId: 'player-ann', entityId: 'ann' }],
      onQuest,
    ),
  },
  {
    id: 'party-stable-revival-counts-twice',
    mistake:
      'The count of standing heroes rises for each status that a revival removes, so once a stable hero is revived it never reaches 0.',
    claims: ['knockout'],
    breaks: ['result.defeat'],
    steps: () => {
      const overcounted = new WeakSet<Battle>();
      return {
        revive(battle, patient, hp) {
          if (patient.conditionState.stabilized) overcounted.add(battle);
          base.revive(battle, patient, hp);
        },
        isDefeat: (battle) => !overcounted.has(battle) && base.isDefeat(battle),
      };
    },
    witness: scene(
      [rat, { ...bob, ...frail }, { ...ann, hp: 2 }],
      [
        rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 18 } }),
        end('ann'),
        act('ann', 'REVIVE', { targetId: 'bob' }),
        end('ann'),
        rolling(end('ann'), { rat: { d20: 18 } }),
      ],
    ),
  },
  {
    id: 'party-fallen-ally-counts-as-kill',
    mistake:
      'Victory compares the number of disabled entities with that of the enemies, so a fallen ally stands in for one.',
    claims: ['allies'],
    breaks: ['result.victory'],
    steps: {
      isVictory: (battle) =>
        everyone(battle).filter(({ statuses }) => statuses.includes('DISABLED')).length >=
        everyone(battle).filter(({ team }) => team === 'ENEMY').length,
    },
    witness: scene([rat, { ally: mob('dog', 2, 0, frail) }, hero('ann', -9, 0)]),
  },
  {
    id: 'party-ai-turn-cannot-win',
    mistake:
      "An AI turn is followed by the test for defeat alone, so an ally's last kill is no victory until a hero acts.",
    claims: ['allies'],
    breaks: ['result.victory'],
    steps: {
      isVictory: (battle) => !activeEntity(battle)?.aiControlled && base.isVictory(battle),
    },
    witness: scene([{ ally: mob('dog', 2, 0) }, ann, { ...rat, ...frail }]),
  },
];
