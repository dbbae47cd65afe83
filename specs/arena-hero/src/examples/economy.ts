import { core, does, type Script, spawns, sweeps, vanguard, worker } from './stage.js';

const HARVEST = does('HARVEST');
const PAIR = { lower: worker('red', [1, 0], HARVEST), higher: worker('red', [1, 0], HARVEST) };
const FRAIL = { hp: 1, shield: 0 };

export const economy: Script[] = [
  {
    title: 'Two Workers harvest one point',
    shows: ['economy.harvest', 'economy.harvest-shared', 'events.harvest'],
    when: (p) => !p.finiteResources,
    cast: PAIR,
    points: [[1, 0]],
    outcome: {
      lower: { cargo: 1, HARVEST_SUCCEEDED: { amount: 1 } },
      higher: { cargo: 1 },
      '[1, 0]': { point: true },
    },
  },
  {
    title: 'Two Workers harvest one point',
    shows: ['economy.harvest', 'economy.harvest-shared', 'events.harvest', 'refill.period'],
    when: (p) => p.finiteResources,
    cast: PAIR,
    points: [[1, 0]],
    outcome: {
      lower: { cargo: 1, HARVEST_SUCCEEDED: { amount: 1, source: 'RESOURCE_NODE' } },
      higher: { cargo: 0, HARVEST_FAILED: { reason_code: 'RESOURCE_DEPLETED' } },
      '[1, 0]': { point: false },
    },
  },
  {
    title: 'A loaded Worker can neither harvest, nor deposit from the next cell',
    shows: ['economy.harvest-refused', 'economy.deposit-refused'],
    cast: {
      base: core('red', [0, 0]),
      miner: worker('red', [1, 0], { cargo: 1, ...HARVEST }),
      porter: worker('red', [0, 1], { cargo: 1, ...does('DEPOSIT') }),
    },
    points: [[1, 0]],
    outcome: {
      miner: { cargo: 1, HARVEST_FAILED: { reason_code: 'CARGO_FULL' } },
      porter: { cargo: 1, DEPOSIT_FAILED: { reason_code: 'CORE_NOT_PRESENT' } },
    },
  },
  {
    title: 'A pile lies on a point',
    shows: ['economy.harvest-pile'],
    when: (p) => p.cargoPiles,
    cast: { miner: worker('red', [1, 0], HARVEST) },
    points: [[1, 0]],
    piles: [{ position: [1, 0], amount: 3 }],
    outcome: { miner: { cargo: 1 }, '[1, 0]': { pile: 2, point: true } },
  },
  {
    title: "A deposit pays for the same Tick's repair",
    shows: [
      'economy.deposit',
      'economy.repair',
      'economy.same-tick-funds',
      'events.deposit',
      'events.repair',
      'law.conservation',
    ],
    cast: {
      base: core('red', [0, 0], { shield: 2, ...does('REPAIR_SHIELD') }),
      porter: worker('red', [0, 0], { cargo: 2, ...does('DEPOSIT') }),
    },
    outcome: {
      red: { resources: 1 },
      porter: { cargo: 0, DEPOSIT_SUCCEEDED: { to: ['red'] } },
      base: { shield: 3, CORE_REPAIR_SUCCEEDED: { shield: 3, cost: 1 } },
    },
  },
  {
    title: 'Only half of a cargo fits',
    shows: ['economy.storage'],
    when: (p) => p.storageLimit,
    cast: {
      base: core('red', [0, 0]),
      porter: worker('red', [0, 0], { cargo: 2, ...does('DEPOSIT') }),
    },
    funds: { red: 9 },
    outcome: {
      red: { resources: 10 },
      porter: { cargo: 1, DEPOSIT_SUCCEEDED: { amount: 1, capacity: 10, remaining: 1 } },
    },
  },
  {
    title: 'One Core can afford a Vanguard, and another cannot',
    shows: ['economy.spawn', 'economy.spawn-refused', 'events.spawn', 'world.fresh-ids'],
    cast: {
      rich: core('red', [0, 0], spawns('VANGUARD')),
      poor: core('blue', [2, 0], spawns('VANGUARD')),
    },
    funds: { red: 10, blue: 9 },
    outcome: {
      red: { resources: 0, units: 1 },
      blue: { resources: 9, units: 0 },
      poor: { CORE_SPAWN_FAILED: { reason_code: 'INSUFFICIENT_RESOURCES', required: 10 } },
    },
  },
  {
    title: 'The 21st Unit costs more: 5 × 1.3 is 6.5, which rounds up',
    shows: ['economy.price'],
    when: (p) => p.risingPrices,
    cast: { base: core('red', [0, 0], spawns('WORKER')) },
    reserves: 20,
    funds: { red: 10 },
    outcome: { red: { resources: 3, units: 21 } },
  },
  {
    title: 'A repair absorbs the blow of the same Tick',
    shows: ['economy.production-timing'],
    when: (p) => !p.coreActsAfterCombat,
    cast: {
      base: core('red', [0, 0], { shield: 0, ...does('REPAIR_SHIELD') }),
      attacker: vanguard('blue', [1, 0], sweeps('LEFT')),
    },
    funds: { red: 1 },
    outcome: { base: { hp: 5, shield: 0 } },
  },
  {
    title: 'A repair comes too late for the blow of the same Tick',
    shows: ['economy.production-timing'],
    when: (p) => p.coreActsAfterCombat,
    cast: {
      base: core('red', [0, 0], { shield: 0, ...does('REPAIR_SHIELD') }),
      attacker: vanguard('blue', [1, 0], sweeps('LEFT')),
    },
    funds: { red: 1 },
    outcome: { base: { hp: 4, shield: 1 } },
  },
  {
    title: 'Forty Units cost 3, of which only 1 can be paid',
    shows: ['economy.upkeep', 'economy.upkeep-deficit', 'events.upkeep', 'views.upkeep'],
    when: (p) => p.upkeep,
    cast: { base: core('red', [0, 0], { shield: 1 }) },
    reserves: 40,
    funds: { red: 1 },
    outcome: {
      red: { resources: 0, view: { population_tier: 2, upkeep_next_tick: 3 } },
      base: { shield: 0, hp: 4, UPKEEP_PAID: { due: 3, paid: 1, deficit: 2 } },
    },
  },
  {
    title: 'Forty Units cost nothing',
    shows: ['economy.no-upkeep'],
    when: (p) => !p.upkeep,
    cast: { base: core('red', [0, 0], { shield: 1 }) },
    reserves: 40,
    funds: { red: 1 },
    outcome: { red: { resources: 1 }, base: { shield: 1, hp: 5 } },
  },
  {
    title: 'A Core starves before its Vanguard can strike',
    shows: ['economy.upkeep-death'],
    when: (p) => p.upkeep,
    cast: {
      base: core('red', [0, 0], FRAIL),
      attacker: vanguard('red', [1, 0], sweeps('RIGHT')),
      target: core('blue', [2, 0]),
    },
    reserves: 19,
    outcome: {
      base: { exists: false, CORE_DESTROYED: { reason_code: 'UPKEEP_DEFICIT' } },
      attacker: { exists: false },
      target: { shield: 5 },
    },
  },
  {
    title: 'A loaded Worker is killed',
    shows: ['destruction.cargo'],
    when: (p) => !p.cargoPiles,
    cast: {
      porter: worker('red', [1, 0], { hp: 1, cargo: 1 }),
      killer: vanguard('blue', [0, 0], sweeps('RIGHT')),
    },
    outcome: { porter: { exists: false }, red: { resources: 0 }, blue: { resources: 0 } },
  },
  {
    title: 'A loaded Worker destroys itself, and the store shrinks from 15 to 10',
    shows: [
      'economy.unit-self-destruct',
      'destruction.cargo',
      'economy.overflow',
      'events.self-destruct',
      'events.cargo-dropped',
      'events.overflow',
    ],
    when: (p) => p.unitSelfDestruct && p.cargoPiles && p.storageLimit,
    cast: {
      base: core('red', [0, 0]),
      porter: worker('red', [1, 0], { cargo: 2, ...does('SELF_DESTRUCT') }),
    },
    reserves: 2,
    funds: { red: 14 },
    outcome: {
      porter: { exists: false, WORKER_CARGO_DROPPED: { amount: 2 } },
      '[1, 0]': { pile: 2 },
      red: { resources: 10 },
      base: { CORE_RESOURCE_OVERFLOW_DESTROYED: { amount: 4, capacity: 10 } },
    },
  },
  {
    title: 'A Core destroys itself, after its Vanguard has struck',
    shows: ['economy.core-self-destruct'],
    when: (p) => p.coreSelfDestruct,
    cast: {
      base: core('red', [0, 0], does('SELF_DESTRUCT')),
      attacker: vanguard('red', [1, 0], sweeps('RIGHT')),
      target: core('blue', [2, 0]),
    },
    outcome: {
      base: { exists: false, CORE_DESTROYED: { reason_code: 'SELF_DESTRUCT' } },
      attacker: { exists: false },
      target: { shield: 4 },
    },
  },
  {
    title: 'The Vanguard on the Core heals first, and leaves 1 for the Core',
    shows: ['economy.heal', 'economy.heal-order', 'economy.heal-at-core', 'events.heal'],
    when: (p) => p.healing,
    cast: {
      away: worker('red', [1, 0], { hp: 1, ...does('HEAL') }),
      base: core('red', [0, 0], { hp: 2, ...does('HEAL') }),
      home: vanguard('red', [0, 0], { hp: 1, ...does('HEAL') }),
    },
    funds: { red: 4 },
    outcome: {
      home: { hp: 4, UNIT_HEAL_SUCCEEDED: { amount: 3, hp: 4, cost: 3 } },
      base: { hp: 3 },
      away: { hp: 1 },
      red: { resources: 0 },
    },
  },
  {
    title: 'Equal damage gives the loot to the lower player id, who has room for 4 of it',
    shows: ['economy.loot', 'economy.loot-winner', 'economy.loot-room', 'events.capture'],
    when: (p) => p.loot && p.storageLimit,
    cast: {
      right: vanguard('green', [2, 0], sweeps('LEFT')),
      prize: core('blue', [1, 0], FRAIL),
      left: vanguard('red', [0, 0], sweeps('RIGHT')),
    },
    funds: { red: 6, blue: 7 },
    outcome: {
      red: { resources: 10 },
      green: { resources: 0 },
      prize: { CORE_RESOURCES_CAPTURED: { available: 7, amount: 4, destroyed: 3, capacity: 10 } },
    },
  },
  {
    title: 'The winner loses its own Core, and the runner-up gets none of that loot',
    shows: ['economy.loot-dead-winner'],
    when: (p) => p.loot,
    cast: {
      left: vanguard('red', [0, 0], sweeps('RIGHT')),
      prize: core('blue', [1, 0], FRAIL),
      right: vanguard('green', [2, 0], sweeps('LEFT')),
      base: core('red', [0, 2], FRAIL),
      avenger: vanguard('blue', [1, 2], sweeps('LEFT')),
    },
    funds: { blue: 7 },
    outcome: { prize: { exists: false }, base: { exists: false }, green: { resources: 0 } },
  },
  {
    title: 'A far chunk has a quota of 2, and is topped up in the Tick of a harvest',
    shows: ['refill.quota', 'refill.cell'],
    when: (p) => p.finiteResources,
    cast: { base: core('red', [2048, 0]), miner: worker('red', [2049, 0], HARVEST) },
    points: [
      [2049, 0],
      [2050, 0],
    ],
    tick: 4,
    outcome: { miner: { cargo: 1 }, world: { points: 2 }, '[2050, 0]': { point: true } },
  },
];
