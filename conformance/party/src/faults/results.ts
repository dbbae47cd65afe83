import {
  defaultSteps as base,
  everyone,
  isHero,
  isKnocked,
  isStanding,
  type MemoryRepository,
} from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import { deeds, timesKnocked } from './history.js';
import {
  act,
  ann,
  bob,
  bobDown,
  carrying,
  end,
  frail,
  guild,
  knowing,
  melee,
  mob,
  rat,
  rolling,
  scene,
  useAbility,
  useItem,
} from './scene.js';

export const results: Recipe[] = [
  {
    id: 'party-stable-hero-averts-defeat',
    mistake: 'A stabilized hero does not count as down.',
    claims: ['knockout'],
    breaks: ['result.defeat'],
    steps: {
      isDefeat: (battle) =>
        base.isDefeat(battle) &&
        !everyone(battle).some((entity) => entity.conditionState.stabilized),
    },
    witness: scene(
      [rat, { ...bob, ...frail }, { ...ann, hp: 2 }],
      [
        rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 18 } }),
        rolling(end('ann'), { rat: { d20: 18 } }),
      ],
    ),
  },
  {
    id: 'party-ally-averts-defeat',
    mistake: 'The encounter goes on without heroes while an ally stands.',
    claims: ['knockout', 'allies'],
    breaks: ['result.defeat'],
    steps: {
      isDefeat: (battle) =>
        !everyone(battle).some((entity) => entity.team !== 'ENEMY' && isStanding(entity)),
    },
    witness: scene([rat, { ...ann, ...frail }, { ally: mob('dog', 9, 0) }]),
  },
  {
    id: 'party-ally-blocks-victory',
    mistake: 'Victory waits for everyone whom the AI plays to fall, allies included.',
    claims: ['allies'],
    breaks: ['result.victory'],
    steps: {
      isVictory: (battle) =>
        !everyone(battle).some((entity) => entity.aiControlled && isStanding(entity)),
    },
    witness: scene([ann, { ...rat, ...frail }, { ally: mob('dog', 9, 0) }], [melee('ann', 'rat')]),
  },
  {
    id: 'party-item-kill-no-victory',
    mistake: 'The result is not checked after an item is used.',
    claims: ['items'],
    breaks: ['result.victory'],
    steps: {
      settleResult(battle) {
        if (battle.logs.at(-1)?.actionType !== 'USE_ITEM') base.settleResult(battle);
      },
    },
    witness: scene([ann, { ...rat, ...frail }], [useItem('ann', 'rat')], carrying('DAMAGE')),
  },
  {
    id: 'party-defeat-leaves-quest-open',
    mistake: 'A quest takes a branch only after a victory.',
    claims: ['quests', 'knockout'],
    breaks: ['quest.branch'],
    steps: {
      branchQuest(battle, branch) {
        if (branch === 'success') base.branchQuest(battle, branch);
      },
    },
    witness: scene([rat, { ...ann, ...frail }], [], { store: guild, questId: 'rats' }),
  },
  {
    id: 'party-branch-erases-combat-id',
    mistake: "Writing the branch replaces the quest's whole record, and loses its combatId.",
    claims: ['quests'],
    breaks: ['quest.combat-id'],
    steps: {
      branchQuest({ repository, questId }, branch) {
        if (questId !== undefined) repository.updateQuestFlow(questId, { branch });
      },
    },
    witness: scene([ann, { ...rat, ...frail }], [melee('ann', 'rat')], {
      store: guild,
      questId: 'rats',
    }),
  },
  {
    id: 'party-defeat-counts-knockouts',
    mistake: 'Defeat is found by counting knockouts, and a revival does not lower the count.',
    claims: ['knockout'],
    breaks: ['result.defeat'],
    steps: {
      isDefeat(battle) {
        const heroes = everyone(battle).filter(isHero);
        return heroes.reduce((sum, one) => sum + timesKnocked(battle, one), 0) >= heroes.length;
      },
    },
    witness: scene(bobDown, [act('ann', 'REVIVE', { targetId: 'bob' }), end('ann')]),
  },
  {
    id: 'party-quest-link-wipes-early-branch',
    mistake:
      "A quest's record is written when the start returns, over the branch of an encounter that the opening AI turns have ended.",
    claims: ['quests', 'knockout', 'roster'],
    breaks: ['quest.branch'],
    steps: {
      startEncounter(battle, request) {
        const refusal = base.startEncounter(battle, request);
        if (!refusal) base.linkQuest(battle);
        return refusal;
      },
    },
    witness: scene([rat], [], {
      questId: 'rats',
      initiative: { rat: 20, ann: 2 },
      store: { ...guild, characters: [{ ...ann, ...frail }, bob] },
    }),
  },
  {
    id: 'party-victory-buries-the-bleeding',
    mistake:
      'After a victory only the standing and the stable are saved as alive, so a hero who is still bleeding dies for good.',
    claims: ['roster', 'knockout'],
    breaks: ['result.no-death'],
    steps: {
      endEncounter(battle, result) {
        base.endEncounter(battle, result);
        if (result !== 'VICTORY') return;
        const lost = everyone(battle).filter(
          (one) => isKnocked(one) && !one.conditionState.stabilized,
        );
        const repository = battle.repository as MemoryRepository;
        const read = repository.stored.bind(repository);
        repository.stored = () => ({
          ...read(),
          livingCharacters: read().livingCharacters?.filter(
            (id) => !lost.some((one) => one.id === id),
          ),
        });
      },
    },
    witness: scene([{ ...rat, ...frail }], [melee('ann', 'rat')], {
      store: {
        characters: [ann, { ...bob, ...frail }],
        parties: [{ id: 'north', characterIds: ['ann', 'bob'] }],
      },
      partyId: 'north',
      initiative: { rat: 20, bob: 18, ann: 16 },
    }),
  },
  {
    id: 'party-defeat-restores-stored-charges',
    mistake:
      'A defeat saves each hero as it was loaded, which puts the charges that it spent back into the store.',
    claims: ['abilities', 'knockout'],
    breaks: ['ability.stored'],
    steps: {
      endEncounter(battle, result) {
        base.endEncounter(battle, result);
        if (result !== 'DEFEAT') return;
        for (const actor of everyone(battle)) {
          const uses = deeds(battle, actor, 'USE_ABILITY');
          for (const { id, chargesRemaining } of actor.abilityLoadout ?? []) {
            if (chargesRemaining === undefined) continue;
            const spent = uses.filter(({ abilityId }) => abilityId === id).length;
            base.storeCharges(battle, actor, id, chargesRemaining + spent);
          }
        }
      },
    },
    witness: scene(
      [{ ...ann, ...frail }, rat],
      [useAbility('ann', 'rat'), end('ann')],
      knowing({ charges: 2 }),
    ),
  },
];
