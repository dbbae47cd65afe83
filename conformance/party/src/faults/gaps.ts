import {
  activeEntity,
  defaultSteps as base,
  entityOf,
  everyone,
  isHero,
  isKnocked,
  isRefusal,
  sameCell,
} from '@rulewright/engine-party';
import type { Item } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  bat,
  bob,
  bobDown,
  carrying,
  end,
  frail,
  hero,
  melee,
  mob,
  move,
  rat,
  rolling,
  scan,
  scene,
  scores,
  timeOut,
  useItem,
  wait,
} from './scene.js';

/** Lets one kind of item reach one cell beyond Far. */
const overreaching = (kind: Item['effect']): Recipe['steps'] => ({
  aimItem(battle, actor, item, action) {
    if (item.effect !== kind) return base.aimItem(battle, actor, item, action);
    const beyond = battle.parameters.farRange + 1;
    const parameters = { ...battle.parameters, closeRange: beyond, nearRange: beyond };
    return base.aimItem(
      Object.create(battle, { parameters: { value: parameters } }) as typeof battle,
      actor,
      item,
      action,
    );
  },
});

const stabilize = rolling(act('ann', 'STABILIZE', { targetId: 'bob' }), { ann: { d20: 18 } });

/** Engines that go just beyond what an open point, or an unclaimed ruling, leaves to them. */
export const gaps: Recipe[] = [
  {
    id: 'party-potion-reaches-beyond-far',
    mistake: 'A healing item reaches 13 cells.',
    claims: ['items'],
    breaks: ['item.range'],
    steps: overreaching('HEAL'),
    witness: scene(
      [ann, hero('bob', 13, 0, { hp: 5 }), rat],
      [useItem('ann', 'bob')],
      carrying('HEAL'),
    ),
  },
  {
    id: 'party-salts-reach-beyond-far',
    mistake: 'A revive item reaches 13 cells.',
    claims: ['items', 'knockout'],
    breaks: ['item.range'],
    steps: overreaching('REVIVE'),
    witness: scene(
      [mob('rat', 14, 0), hero('bob', 13, 0, frail), ann],
      [useItem('ann', 'bob')],
      carrying('REVIVE'),
    ),
  },
  {
    id: 'party-short-path-teleports',
    mistake: 'A move is paid for by the number of cells in its path, which may have gaps.',
    claims: ['movement'],
    breaks: ['move.budget', 'move.spends-movement'],
    steps: {
      pathConnects: (_battle, _from, path, to) => path.slice(-1).some((last) => sameCell(last, to)),
    },
    witness: scene([ann, rat], [move('ann', [0, 7])]),
  },
  {
    id: 'party-diagonal-steps-are-free',
    mistake: 'A diagonal step costs nothing.',
    claims: ['movement'],
    breaks: ['move.spends-movement', 'move.budget'],
    steps: {
      pathCost: (_battle, from, path) =>
        path.filter(({ x, y }, n) => x === (path[n - 1] ?? from).x || y === (path[n - 1] ?? from).y)
          .length,
    },
    witness: scene([ann, rat], [move('ann', [1, 1])]),
  },
  {
    id: 'party-inner-entity-acts',
    mistake:
      'The request is checked for its own entity, and carried out for the one that its action names.',
    claims: [],
    breaks: ['ownership.controller'],
    steps: {
      namesActor: () => true,
      planAction: (battle, actor, action) =>
        base.planAction(battle, entityOf(battle, action.entityId) ?? actor, action),
    },
    witness: scene([ann, bob, rat], [act('ann', 'DODGE_DEFEND', { entityId: 'bob' })]),
  },
  {
    id: 'party-watchdog-outlasts-result',
    mistake: 'The deadline stays after a victory, and the watchdog times the winner out.',
    claims: ['timeout'],
    breaks: ['timeout.running'],
    steps: {
      endEncounter(battle, result) {
        const { deadline } = battle;
        base.endEncounter(battle, result);
        battle.deadline = deadline;
      },
    },
    witness: scene([ann, { ...rat, ...frail }], [melee('ann', 'rat'), ...timeOut]),
  },
  {
    id: 'party-request-reopens-encounter',
    mistake: 'An END_TURN after the result sets the encounter going again.',
    claims: ['attacks'],
    breaks: ['result.victory'],
    steps: {
      takesRequests: () => true,
      passTurn(battle) {
        const reopened = battle.logs.at(-1)?.actionType === 'END_TURN' && base.isVictory(battle);
        base.passTurn(battle);
        if (reopened) battle.status = 'IN_PROGRESS';
      },
    },
    witness: scene([ann, { ...rat, ...frail }], [melee('ann', 'rat'), end('ann')]),
  },
  {
    id: 'party-heroes-bar-the-way',
    mistake: 'A hero may stop on the cell of another hero, and may not pass through it.',
    claims: ['movement'],
    breaks: ['move.spends-movement', 'move.budget', 'occupancy.heroes-share'],
    steps: {
      mayPassThrough: (battle, mover, cell) =>
        !everyone(battle).some((one) => one !== mover && sameCell(one.position, cell)),
    },
    witness: scene([ann, bob, rat], [move('ann', [0, 1], [0, 2])]),
  },
  {
    id: 'party-knocked-hero-bars-friends',
    mistake: 'A hero may not stop on the cell of a knocked hero.',
    claims: ['knockout'],
    breaks: ['occupancy.heroes-share'],
    steps: {
      mayShareCell: (battle, one, other) =>
        base.mayShareCell(battle, one, other) && !isKnocked(other),
    },
    witness: scene(bobDown, [move('ann', [0, 1])]),
  },
  {
    id: 'party-last-millisecond-refused',
    mistake: 'A request is refused from one millisecond before the deadline.',
    claims: ['timeout'],
    breaks: [
      'turn.end',
      'stance.dodge',
      'move.spends-movement',
      'move.budget',
      'move.dash',
      'attack.spends-action',
    ],
    steps: {
      takesRequests: (battle) =>
        base.takesRequests(battle) && battle.clock() + 1 < (battle.deadline ?? 0),
    },
    witness: scene([ann, rat], [wait(29_999), end('ann')]),
  },
  {
    id: 'party-scan-one-millisecond-early',
    mistake: 'A scan times a hero out one millisecond before the deadline.',
    claims: ['timeout'],
    breaks: ['timeout.not-early'],
    steps: { isOverdue: (battle) => battle.clock() + 1 >= (battle.deadline ?? Infinity) },
    witness: scene([ann, rat], [wait(29_999), scan]),
  },
  {
    id: 'party-timeout-end-ends-nothing',
    mistake: "A player's TIMEOUT_END is taken and logged, and the turn goes on.",
    claims: ['timeout'],
    breaks: ['timeout.fallback'],
    steps: {
      planAction: (battle, actor, action) =>
        action.type === 'TIMEOUT_END'
          ? {
              cost: 'free',
              perform: () => base.writeLog(battle, actor, { actionType: 'TIMEOUT_END' }),
            }
          : base.planAction(battle, actor, action),
    },
    witness: scene([ann, rat], [act('ann', 'TIMEOUT_END')]),
  },
  {
    id: 'party-dash-triples-budget',
    mistake: 'After DASH, `moveBudget` is three times the movement.',
    claims: ['movement'],
    breaks: ['move.dash'],
    steps: {
      grantDashMovement(battle, actor) {
        base.grantDashMovement(battle, actor);
        actor.turnResources.moveBudget += actor.movementPerTurn;
      },
    },
    witness: scene([ann, rat], [act('ann', 'DASH')]),
  },
  {
    id: 'party-needless-potion-is-free',
    mistake: 'A healing item is taken for an unhurt hero, and costs no Action.',
    claims: ['items'],
    breaks: ['item.spends-action', 'economy.one-action', 'economy.bonus-action'],
    steps: {
      mayHeal: () => true,
      planItem(battle, actor, action) {
        const [plan, target] = [
          base.planItem(battle, actor, action),
          entityOf(battle, action.targetId),
        ];
        const needless = target && isHero(target) && target.hp === target.maxHp;
        return needless && !isRefusal(plan) ? { ...plan, cost: 'free' } : plan;
      },
    },
    witness: scene([ann, rat], [useItem('ann', 'ann')], carrying('HEAL')),
  },
  {
    id: 'party-second-check-unsettles',
    mistake: 'STABILIZE is taken for a stable hero, who bleeds again if the check fails.',
    claims: ['knockout'],
    breaks: ['state.untouched', 'rescue.stabilized'],
    steps: {
      mayStabilize: () => true,
      writeLog(battle, actor, draft) {
        const target = entityOf(battle, draft.targetId);
        const failed = draft.actionType === 'STABILIZE' && !draft.statusApplied;
        if (failed && target?.conditionState.stabilized) base.knockOut(battle, target);
        base.writeLog(battle, actor, draft);
      },
    },
    witness: scene(bobDown, [stabilize, end('ann'), act('ann', 'STABILIZE', { targetId: 'bob' })]),
  },
  {
    id: 'party-ties-swap-each-round',
    mistake: 'Entities with equal initiative change places when a round begins.',
    claims: [],
    breaks: ['queue.order', 'queue.initiative', 'state.untouched'],
    steps: {
      startRound(battle) {
        base.startRound(battle);
        const initiativeOf = (id: string): number => entityOf(battle, id)?.initiative ?? 0;
        battle.queue = battle.queue.toReversed().sort((a, b) => initiativeOf(b) - initiativeOf(a));
      },
    },
    witness: scene([ann, rat, bat], [end('ann')], { initiative: { ann: 20, rat: 5, bat: 5 } }),
  },
  {
    id: 'party-bleeds-out-a-round-early',
    mistake: 'A hero is DISABLED while it still has two rounds of bleedout.',
    claims: ['knockout'],
    breaks: ['fall.countdown', 'state.untouched'],
    steps: {
      bleed(battle, entity) {
        if (entity.conditionState.bleedoutRoundsLeft !== 3) return base.bleed(battle, entity);
        entity.conditionState = {};
        base.disable(battle, entity);
      },
    },
    witness: scene([rat, { ...bob, ...frail, ...scores({ con: 14 }) }, ann], [end('ann')]),
  },
  {
    id: 'party-bleeds-with-every-turn',
    mistake: "Bleedout falls whenever a hero's turn starts.",
    claims: ['knockout'],
    breaks: ['fall.countdown', 'fall.bleedout'],
    steps: {
      bleed: () => undefined,
      startTurn(battle) {
        base.startTurn(battle);
        if (activeEntity(battle)?.aiControlled) return;
        for (const entity of everyone(battle)) base.bleed(battle, entity);
      },
    },
    witness: scene(
      [rat, { ...bob, ...frail, ...scores({ con: 18 }) }, ann, hero('cy', -1, 0)],
      [end('ann')],
    ),
  },
];
