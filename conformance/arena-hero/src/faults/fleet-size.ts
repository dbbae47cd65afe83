import {
  defaultSteps as base,
  livingCores,
  type PlayerState,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { Input, UnitType } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { requestedPopulation, runBefore, withSteps } from './rewiring.js';
import {
  blue,
  deposit,
  frail,
  migrating,
  red,
  repair,
  scene,
  selfDestruct,
  spawn,
  sweep,
} from './scene.js';

const early = ['0.1', 'economy'] as const;
const claims = ['0.14', 'economy'] as const;
const porter = red.worker([1, 1], deposit, { cargo: 1 });
const quitter = red.worker([3, 3], selfDestruct);

function order(type: UnitType, population: number): Input {
  return scene(red.core([1, 1], spawn(type)), red.crowd(population), red.funds(30));
}

/** Prices by a formula of the base price and the number of rises. */
function pricedBy(formula: (price: number, rises: number) => number): Partial<Steps> {
  return {
    unitPrice: (state, type, population) =>
      formula(base.unitPrice(state, type, 0), base.priceRises(state, population)),
  };
}

/** Mistakes in what depends on a player's population: upkeep, storage and prices. */
export const fleetSize: Recipe[] = [
  {
    id: 'upkeep-counts-core',
    mistake: 'The Core counts toward the upkeep tier.',
    claims: early,
    breaks: ['economy.upkeep'],
    steps: { upkeepTier: (state, population) => base.upkeepTier(state, population + 1) },
    witness: scene(red.crowd(19), red.funds(5)),
  },
  {
    id: 'upkeep-is-linear',
    mistake: 'Upkeep equals the tier.',
    claims: early,
    breaks: ['economy.upkeep'],
    steps: { upkeepDue: base.upkeepTier },
    witness: scene(red.crowd(40), red.funds(5)),
  },
  {
    id: 'upkeep-table-ends',
    mistake: 'Upkeep is read from a table that ends at the third tier.',
    claims: early,
    breaks: ['economy.upkeep'],
    steps: { upkeepTier: (...args) => Math.min(3, base.upkeepTier(...args)) },
    witness: scene(red.crowd(80), red.funds(10)),
  },
  {
    id: 'upkeep-all-or-nothing',
    mistake: 'A player who cannot pay all of the upkeep pays none, and takes it all as damage.',
    claims: early,
    breaks: ['economy.upkeep', 'economy.upkeep-deficit'],
    steps: {
      payUpkeep(state, core) {
        const { owner } = core;
        const kept =
          owner.resources < base.upkeepDue(state, owner.units.size) ? owner.resources : 0;
        owner.resources -= kept;
        base.payUpkeep(state, core);
        if (owner.core) owner.resources += kept;
      },
    },
    witness: scene(red.crowd(40), red.funds(2)),
  },
  {
    id: 'deficit-skips-shield',
    mistake: 'Unpaid upkeep comes straight off HP.',
    claims: early,
    breaks: ['economy.upkeep-deficit'],
    steps: { splitDamage: (_state, core, total) => ({ shield: 0, hp: Math.min(core.hp, total) }) },
    witness: scene(red.crowd(20)),
  },
  {
    id: 'upkeep-after-deposits',
    mistake: "This Tick's deposits help to pay the upkeep.",
    claims: early,
    breaks: ['economy.upkeep', 'economy.upkeep-deficit'],
    steps: runBefore('chargeUpkeep', 'resolveProduction'),
    witness: scene(red.core([1, 1]), porter, red.crowd(19)),
  },
  {
    id: 'starved-fleet-still-fights',
    mistake: 'A Core that upkeep kills is removed only after combat.',
    claims: [...early, 'combat'],
    breaks: ['economy.upkeep-death', 'destruction.fleet'],
    steps: {
      chargeUpkeep: (state) =>
        base.chargeUpkeep(withSteps(state, { destroyCore: () => undefined })),
      resolveCombat(state) {
        base.resolveCombat(state);
        for (const core of livingCores(state))
          if (core.hp <= 0) base.destroyCore(state, core, 'UPKEEP_DEFICIT', []);
      },
    },
    witness: scene(
      red.core([5, 5], frail),
      red.vanguard([1, 1], sweep('RIGHT')),
      red.crowd(19),
      blue.core([2, 1]),
    ),
  },
  {
    id: 'migrating-core-pays-no-upkeep',
    mistake: 'Upkeep passes over a migrating Core.',
    claims: [...early, 'movement', 'migration'],
    breaks: ['economy.upkeep', 'economy.upkeep-deficit'],
    steps: {
      payUpkeep(state, core) {
        if (core.migration === undefined) base.payUpkeep(state, core);
      },
    },
    witness: scene(red.core([1, 1], migrating('RIGHT', 1)), red.crowd(20), red.funds(5)),
  },
  {
    id: 'upkeep-never-abolished',
    mistake: 'Upkeep is still charged, as it was in the first edition.',
    claims,
    breaks: ['world.untouched'],
    parameters: { upkeep: true },
    witness: scene(red.crowd(20), red.funds(5)),
  },
  {
    id: 'storage-has-no-floor',
    mistake: 'A Core stores 5 for each Unit, even if that is under 10.',
    claims,
    breaks: ['economy.storage', 'economy.overflow'],
    parameters: { storageFloor: 0 },
    witness: scene(red.core([1, 1]), porter, red.funds(5)),
  },
  {
    id: 'storage-counts-core',
    mistake: 'The Core adds 5 to its own storage.',
    claims,
    breaks: ['economy.storage', 'economy.overflow'],
    steps: { storageCapacity: (_state, player) => Math.max(10, 5 * (player.units.size + 1)) },
    witness: scene(red.core([1, 1]), porter, red.crowd(1), red.funds(10)),
  },
  {
    id: 'overflow-spent-before-trim',
    mistake: 'Storage is trimmed at the end of the Tick, so the excess can be spent first.',
    claims,
    breaks: ['economy.overflow', 'economy.same-tick-funds'],
    steps: {
      trimStorage: () => undefined,
      resolveProduction(state) {
        base.resolveProduction(state);
        for (const player of state.players) base.trimStorage(state, player);
      },
    },
    witness: scene(red.core([1, 1], repair, { shield: 4 }), quitter, red.crowd(2), red.funds(15)),
  },
  {
    id: 'combat-deaths-keep-overflow',
    mistake: 'Storage is trimmed after a self-destruct, but not after a death in combat.',
    claims: [...claims, 'combat'],
    breaks: ['economy.overflow'],
    steps: {
      removeDead: (state, fatal) =>
        base.removeDead(withSteps(state, { trimStorage: () => undefined }), fatal),
    },
    witness: scene(
      red.worker([1, 1], { hp: 1 }),
      red.crowd(2),
      red.funds(15),
      blue.vanguard([1, 2], sweep('UP')),
    ),
  },
  {
    id: 'prices-rise-too-early',
    mistake: 'Prices grow with the population, as they do in later editions.',
    claims: early,
    breaks: ['economy.spawn'],
    parameters: { risingPrices: true },
    witness: order('WORKER', 20),
  },
  {
    id: 'prices-rise-from-21',
    mistake: 'Each rise in prices comes one Unit late.',
    claims,
    breaks: ['economy.price'],
    parameters: { priceThreshold: 21 },
    witness: order('WORKER', 20),
  },
  {
    id: 'price-division-truncates',
    mistake: 'Division rounds toward zero, so prices rise at 16 Units.',
    claims,
    breaks: ['economy.price', 'economy.spawn'],
    steps: {
      priceRises: (_state, population) => Math.max(0, Math.trunc((population - 20) / 5) + 1),
    },
    witness: order('WORKER', 16),
  },
  {
    id: 'price-rounds-half-to-even',
    mistake: 'A price of 6.5 is rounded to 6.',
    claims,
    breaks: ['economy.price'],
    steps: pricedBy((price, rises) => {
      const exact = price * 1.3 ** rises;
      return exact % 2 === 0.5 ? Math.floor(exact) : Math.round(exact);
    }),
    witness: order('WORKER', 20),
  },
  {
    id: 'price-rounded-at-each-rise',
    mistake: 'Each rise starts from the rounded price before it.',
    claims,
    breaks: ['economy.price'],
    steps: pricedBy((price, rises) =>
      Array.from({ length: rises }).reduce<number>((last) => Math.round((last * 13) / 10), price),
    ),
    witness: order('WORKER', 25),
  },
  {
    id: 'price-table-ends',
    mistake: 'Prices are read from a table that ends at 34 Units.',
    claims,
    breaks: ['economy.price'],
    steps: { priceRises: (...args) => Math.min(3, base.priceRises(...args)) },
    witness: order('WORKER', 35),
  },
  {
    id: 'price-counts-the-dead',
    mistake: 'A price goes by the population at the start of the Tick.',
    claims,
    breaks: ['economy.price'],
    steps: {
      spawn(state, core, type) {
        const priceRises = (): number =>
          base.priceRises(state, requestedPopulation(state, core.owner));
        base.spawn(withSteps(state, { priceRises }), core, type);
      },
    },
    witness: scene(red.core([1, 1], spawn('WORKER')), quitter, red.crowd(19), red.funds(30)),
  },
  {
    id: 'storage-overflows-once-a-tick',
    mistake:
      'A store overflows once in a Tick, so after a self-destruct has cut it, a death in combat does not.',
    claims: ['0.14', 'economy', 'combat'],
    breaks: ['economy.overflow'],
    steps: () => {
      const trimmed = new WeakSet<PlayerState>();
      return {
        trimStorage(state, player) {
          if (trimmed.has(player)) return;
          if (player.resources > base.storageCapacity(state, player)) trimmed.add(player);
          base.trimStorage(state, player);
        },
      };
    },
    witness: scene(
      red.funds(20),
      red.crowd(2),
      quitter,
      red.worker([1, 1], { hp: 1 }),
      blue.vanguard([1, 2], sweep('UP')),
    ),
  },
  {
    id: 'price-rises-do-not-compound',
    mistake: 'Each rise adds 30% of the base price, so the rises do not compound.',
    claims: ['0.14', 'economy'],
    breaks: ['economy.price'],
    steps: {
      unitPrice(state, type, population) {
        const growth = state.parameters.priceGrowthPercent * base.priceRises(state, population);
        return Math.round((base.unitPrice(state, type, 0) * (100 + growth)) / 100);
      },
    },
    witness: scene(red.core([1, 1], spawn('VANGUARD')), red.crowd(25), red.funds(17)),
  },
];
