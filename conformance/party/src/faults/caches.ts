import { defaultSteps as base, entityOf, isStanding } from '@rulewright/engine-party';
import type { Ability, CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { deeds } from './history.js';
import {
  act,
  ann,
  bobDown,
  end,
  hero,
  melee,
  mob,
  move,
  rat,
  rolling,
  scene,
  scores,
  timeOut,
  useAbility,
} from './scene.js';

const rooted = { movementPerTurn: 0 };
/** Ann starts beside the rat, and `crossOver` takes her to the imp. */
const twoPosts = [ann, { ...rat, ...rooted }, mob('imp', 0, 5, rooted)];
const crossOver = move('ann', [0, 1], [0, 2], [0, 3], [0, 4]);

const stabilizeBob = rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 18 } });
const reviveBob = act('ann', 'REVIVE', { targetId: 'bob' });

const spells: Ability[] = [
  { id: 'jab', name: 'Jab', primaryStat: 'int', range: 'Close', damage: '1d6' },
  { id: 'bolt', name: 'Bolt', primaryStat: 'int', range: 'Near', damage: '1d6' },
];

export const caches: Recipe[] = [
  {
    id: 'party-fallback-keeps-players-target',
    mistake:
      'The fallback goes for the enemy that the player last struck at while it stands, however much better another is.',
    claims: ['timeout'],
    breaks: ['timeout.fallback'],
    steps: {
      chooseTarget(battle, actor) {
        const blow = battle.inFallback
          ? deeds(battle, actor, 'MELEE_ATTACK').findLast(({ autoResolved }) => !autoResolved)
          : undefined;
        const last = entityOf(battle, blow?.targetId);
        return last && isStanding(last) ? last : base.chooseTarget(battle, actor);
      },
    },
    witness: scene(twoPosts, [melee('ann', 'rat'), crossOver, end('ann'), ...timeOut]),
  },
  {
    id: 'party-fallback-target-picked-at-turn-start',
    mistake:
      'The fallback ranks the enemies from the cell on which the turn began, whatever the hero has walked since.',
    claims: ['timeout'],
    breaks: ['timeout.fallback'],
    steps: {
      chooseTarget(battle, actor) {
        const first = battle.inFallback
          ? deeds(battle, actor, 'MOVE').find(({ round }) => round === battle.round)
          : undefined;
        return base.chooseTarget(battle, {
          ...actor,
          position: first?.positionFrom ?? actor.position,
        });
      },
    },
    witness: scene(twoPosts, [crossOver, ...timeOut]),
  },
  {
    id: 'party-ai-overlooks-the-revived',
    mistake:
      "A fall takes a hero off the AI's list of targets, and only the next round puts a revived one back.",
    claims: ['knockout'],
    breaks: ['ai.target', 'ai.adjacent', 'ai.approach'],
    steps: () => {
      const revivedIn = new WeakMap<CombatEntity, number>();
      return {
        revive(battle, patient, hp) {
          revivedIn.set(patient, battle.round);
          base.revive(battle, patient, hp);
        },
        hostilesOf: (battle, actor) =>
          base.hostilesOf(battle, actor).filter((other) => revivedIn.get(other) !== battle.round),
      };
    },
    witness: scene([...bobDown, mob('imp', -1, 2)], [reviveBob, end('ann')]),
  },
  {
    id: 'party-blocked-ai-never-tries-again',
    mistake:
      'An AI that once finds no way forward is marked as stuck, and looks for no route after the way has cleared.',
    claims: ['ai'],
    breaks: ['ai.approach', 'ai.detour'],
    steps: () => {
      const stuck = new WeakSet<CombatEntity>();
      return {
        findRoute(battle, mover, goal) {
          if (stuck.has(mover)) return { end: mover.position, cost: 0 };
          const route = base.findRoute(battle, mover, goal);
          const isShort = !base.isInRange(battle, route.end, goal, 'Close');
          if (mover.aiControlled && route.cost === 0 && isShort) stuck.add(mover);
          return route;
        },
      };
    },
    witness: scene(
      [
        ...[-1, 0, 1].map((row) => mob(`rat${row + 1}`, 1, row)),
        mob('imp', 2, 0, { movementPerTurn: 1 }),
        ann,
      ],
      [move('ann', [-1, 0], [-2, 0], [-3, 0]), end('ann')],
    ),
  },
  {
    id: 'party-hero-stabilized-only-once',
    mistake:
      'The list of stabilized heroes outlasts a revival, so STABILIZE is refused after the next fall.',
    claims: ['knockout'],
    breaks: ['rescue.target', 'rescue.check', 'rescue.stabilized'],
    steps: {
      mayStabilize: ({ logs }, { id }) =>
        !logs.some(
          ({ targetId, statusApplied }) => targetId === id && statusApplied === 'STABILIZED',
        ),
    },
    witness: scene(bobDown, [stabilizeBob, end('ann'), reviveBob, end('ann'), stabilizeBob]),
  },
  {
    id: 'party-check-keeps-first-rescuers-modifier',
    mistake:
      'The modifier of STABILIZE is kept with the patient, so a second rescuer rolls with the INT of the first.',
    claims: ['knockout'],
    breaks: ['rescue.check'],
    steps: () => {
      const firstRescuers = new WeakMap<CombatEntity, CombatEntity>();
      return {
        planStabilize(battle, actor, action) {
          const first = battle.logs.find(
            ({ actionType, targetId }) =>
              actionType === 'STABILIZE' && targetId === action.targetId,
          );
          firstRescuers.set(actor, entityOf(battle, first?.actorId) ?? actor);
          return base.planStabilize(battle, actor, action);
        },
        rollStabilize: (battle, actor) =>
          base.rollDie(battle, actor, 20) +
          base.modifier(battle, firstRescuers.get(actor) ?? actor, 'int'),
      };
    },
    witness: scene(
      [...bobDown, hero('cat', -1, 1, scores({ int: 18 }))],
      [
        act('ann', 'STABILIZE', { targetId: 'bob' }),
        end('ann'),
        rolling(act('cat', 'STABILIZE', { targetId: 'bob' }), { cat: { d20: 14 } }),
      ],
    ),
  },
  {
    id: 'party-ability-range-cached-by-hero',
    mistake:
      'The range of an ability is cached by hero, so all of them reach as far as the first that it used on a target.',
    claims: ['abilities'],
    breaks: ['ability.range'],
    steps: {
      aimAbility(battle, actor, ability, action) {
        const use = deeds(battle, actor, 'USE_ABILITY').find(
          ({ targetId }) => targetId !== undefined,
        );
        const { range } = actor.abilityLoadout?.find(({ id }) => id === use?.abilityId) ?? ability;
        return base.aimAbility(battle, actor, { ...ability, range }, action);
      },
    },
    witness: scene(
      twoPosts,
      [
        act('ann', 'USE_ABILITY', { abilityId: 'jab', targetId: 'rat' }),
        end('ann'),
        useAbility('ann', 'imp'),
      ],
      {
        store: {
          abilities: spells,
          characterAbilities: spells.map(({ id }) => ({ characterId: 'ann', abilityId: id })),
        },
      },
    ),
  },
];
