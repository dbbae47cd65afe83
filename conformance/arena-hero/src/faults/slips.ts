import { defaultSteps as base } from '@rulewright/engine-arena-hero';
import type { UnitType } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { editEvent, withSteps } from './rewiring.js';
import {
  blue,
  carrying,
  frail,
  harvest,
  heal,
  migrating,
  move,
  nth,
  obstacles,
  points,
  red,
  repair,
  scene,
  sceneTick,
  shoot,
  spawn,
  startMove,
  sweep,
} from './scene.js';

/** Misread rules and slips of code, from all parts of the game. */
export const slips: Recipe[] = [
  {
    id: 'diagonal-shot-through-obstacle',
    mistake: 'The line of fire is walked for rows and columns, and never for a diagonal.',
    claims: ['0.14', 'combat'],
    breaks: ['combat.shot-obstacle'],
    steps: {
      isShotBlocked: (state, ranger, to) =>
        (ranger.position[0] === to[0] || ranger.position[1] === to[1]) &&
        base.isShotBlocked(state, ranger, to),
    },
    witness: scene(
      red.ranger([1, 1], shoot([3, 3], nth(2))),
      blue.worker([3, 3]),
      obstacles([2, 2]),
    ),
  },
  {
    id: 'lethal-test-forgets-shield',
    mistake: 'A Core dies of any damage that reaches its HP, however much shield it has.',
    claims: ['0.1', 'combat'],
    breaks: ['combat.shield-first', 'combat.core-death'],
    steps: {
      splitDamage(state, core, damage) {
        const loss = base.splitDamage(state, core, damage);
        return damage >= core.hp ? { ...loss, hp: core.hp } : loss;
      },
    },
    witness: scene(red.core([1, 1], { hp: 1 }), blue.vanguard([1, 2], sweep('UP'))),
  },
  {
    id: 'contest-stops-one-of-each-side',
    mistake: 'The claims on a cell are keyed by owner, so only the last of each side fails.',
    claims: ['0.1', 'movement'],
    breaks: ['movement.contested'],
    steps: {
      failContested(state, claims) {
        const byOwner = new Map(
          claims.map((claim) => [`${claim.to.join()} ${claim.mover.owner.id}`, claim]),
        );
        base.failContested(state, [...byOwner.values()]);
      },
    },
    witness: scene(
      red.worker([1, 2], move('RIGHT')),
      red.worker([2, 1], move('DOWN')),
      blue.worker([3, 2], move('LEFT')),
    ),
  },
  {
    id: 'crowd-is-turned-away-whole',
    mistake: 'If more friends head for a cell than it has slots, none of them gets in.',
    claims: ['0.14', 'movement'],
    breaks: ['movement.capacity'],
    steps: {
      settleMoves(state, intents) {
        const standing = intents.filter(({ failure }) => failure === undefined);
        const entrants = new Map<string, number>();
        for (const { to } of standing) entrants.set(to.join(), (entrants.get(to.join()) ?? 0) + 1);
        const entryFailure: typeof base.entryFailure = (_state, intent, _rank, stayers) =>
          base.entryFailure(state, intent, (entrants.get(intent.to.join()) ?? 1) - 1, stayers);
        base.settleMoves(withSteps(state, { entryFailure }), intents);
      },
    },
    witness: scene(
      red.core([2, 2]),
      red.worker([1, 2], move('RIGHT')),
      red.worker([3, 2], move('LEFT')),
    ),
  },
  {
    id: 'refusal-stalls-migration',
    mistake: 'A migrating Core whose action is refused gains no progress in that Tick.',
    claims: ['0.1', 'movement', 'migration', 'economy'],
    breaks: ['migration.busy', 'migration.progress'],
    steps: {
      refuseWhileMigrating(state, core) {
        const { action, migration } = core;
        base.refuseWhileMigrating(state, core);
        if (migration !== undefined && core.action !== action) migration.progress -= 1;
      },
    },
    witness: scene(red.core([1, 1], migrating('RIGHT', 1), repair)),
  },
  {
    id: 'start-move-counts-own-cell',
    mistake: "`START_MOVE` looks for room on the Core's own cell, and not on the next.",
    claims: ['0.14', 'movement', 'migration'],
    breaks: ['migration.start', 'migration.start-blocked'],
    steps: {
      startFailure(state, core, to) {
        const failure = base.startFailure(state, core, to);
        if (failure !== undefined && failure !== 'CELL_UNIT_LIMIT') return failure;
        return base.hasRoomToSpawn(state, core) ? undefined : 'CELL_UNIT_LIMIT';
      },
    },
    witness: scene(red.core([1, 1], startMove('RIGHT')), red.worker([1, 1])),
  },
  {
    id: 'vanguard-heals-to-two',
    mistake: "A heal takes a Worker's HP for the most that any Unit can have.",
    claims: ['0.14', 'economy'],
    breaks: ['economy.heal'],
    steps: {
      heal(state, patient) {
        const maxHp: typeof base.maxHp = (_state, type) =>
          base.maxHp(state, type === 'CORE' ? type : 'WORKER');
        base.heal(withSteps(state, { maxHp }), patient);
      },
    },
    witness: scene(red.core([1, 1]), red.vanguard([1, 1], heal, { hp: 3 }), red.funds(1)),
  },
  {
    id: 'upkeep-tier-starts-late',
    mistake: 'A tier of upkeep begins above each multiple of 20 Units, and not at it.',
    claims: ['0.1', 'economy'],
    breaks: ['economy.upkeep'],
    steps: {
      upkeepTier: (state, population) => base.upkeepTier(state, Math.max(0, population - 1)),
    },
    witness: scene(red.crowd(20), red.funds(1)),
  },
  {
    id: 'loot-overwrites-inventory',
    mistake: "Loot is assigned to the winner's inventory, and not added to it.",
    claims: ['0.14', 'combat', 'economy'],
    breaks: ['economy.loot'],
    steps: {
      captureLoot(state, winner, wreck) {
        const held = winner.resources;
        base.captureLoot(state, winner, wreck);
        if (winner.resources > held) winner.resources -= held;
      },
    },
    witness: scene(
      red.core([1, 1], frail),
      red.funds(2),
      blue.vanguard([1, 2], sweep('UP')),
      blue.funds(1),
    ),
  },
  {
    id: 'carried-beacon-helps-everyone',
    mistake: 'A harvest is doubled whenever the Beacon is carried, whoever holds it.',
    claims: ['0.1', 'economy', 'beacon'],
    breaks: ['beacon.harvest', 'economy.harvest'],
    steps: {
      harvestYield: (state, worker) =>
        base.harvestYield(state, { ...worker, owner: state.beacon.carrier?.owner ?? worker.owner }),
    },
    witness: scene(red.worker([1, 1], harvest), points([1, 1]), blue.core([5, 5], carrying)),
  },
  {
    id: 'starting-worker-is-paid-for',
    mistake: 'The price of the first Worker comes out of the starting resources.',
    claims: ['0.1', 'respawn', 'economy'],
    breaks: ['respawn.kit'],
    steps: {
      placeStartingKit(state, owner, position) {
        base.placeStartingKit(state, owner, position);
        owner.resources = Math.max(0, owner.resources - base.unitPrice(state, 'WORKER', 0));
      },
    },
    witness: scene(red.waitsUntil(sceneTick)),
  },
  {
    id: 'unaffordable-spawn-rejected',
    mistake: 'A plan is rejected if the Core cannot pay for its spawn when the plan arrives.',
    claims: ['0.14', 'plans', 'economy'],
    breaks: ['plans.schema-only', 'law.blind-acceptance'],
    steps: {
      checkPlan(state, player, plan) {
        const details = base.checkPlan(state, player, plan);
        if (details.length > 0 || plan.core?.type !== 'SPAWN') return details;
        const price = base.unitPrice(state, plan.core.unit_type as UnitType, player.units.size);
        return player.resources < price ? [{ reason: 'INSUFFICIENT_RESOURCES' }] : [];
      },
    },
    witness: scene(red.core([1, 1], spawn('WORKER'))),
  },
  {
    id: 'sweep-reported-at-vanguard',
    mistake: "`SWEEP_RESOLVED` gives the Vanguard's cell, and not the one that it swept.",
    claims: ['0.1', 'combat', 'events'],
    breaks: ['events.sweep-resolved'],
    steps: editEvent('SWEEP_RESOLVED', (event, state) => {
      const vanguard = state.entities.get(event.actor_id ?? '');
      return vanguard ? { ...event, position: [...vanguard.position] } : event;
    }),
    witness: scene(red.vanguard([1, 1], sweep('RIGHT'))),
  },
  {
    id: 'shown-resources-include-cargo',
    mistake: 'The `resources` of a view include what the Workers carry.',
    claims: ['0.14', 'views', 'economy'],
    breaks: ['views.counts'],
    steps: {
      buildView: (state, player) => ({
        ...base.buildView(state, player),
        resources: [...player.units].reduce((sum, { cargo }) => sum + cargo, player.resources),
      }),
    },
    witness: scene(red.worker([1, 1], { cargo: 1 })),
  },
];
