import { core, does, moves, type Script, sweeps, vanguard, worker } from './stage.js';

export const beacon: Script[] = [
  {
    title: 'Two Workers reach for the Beacon',
    shows: ['beacon.pickup', 'beacon.pickup-tie', 'events.beacon-pickup'],
    cast: {
      lower: worker('red', [1, 0], does('PICKUP_BEACON')),
      higher: worker('red', [1, 0], does('PICKUP_BEACON')),
    },
    beacon: [1, 0],
    outcome: {
      Beacon: { carrier_id: 'lower' },
      lower: { BEACON_PICKED_UP: { to: ['red'] } },
      higher: { BEACON_PICKUP_FAILED: { to: ['red'] } },
    },
  },
  {
    title: 'The Beacon is dropped, cannot be picked up at once, and takes the extra shield with it',
    shows: ['beacon.drop', 'beacon.no-handover', 'beacon.shield', 'events.beacon-drop'],
    cast: {
      bearer: worker('red', [1, 0], does('DROP_BEACON')),
      base: core('red', [1, 0], { shield: 9, ...does('PICKUP_BEACON') }),
    },
    beacon: 'bearer',
    outcome: {
      bearer: { BEACON_DROPPED: { to: ['red'] } },
      base: { shield: 5, BEACON_PICKUP_FAILED: { to: ['red'] } },
    },
  },
  {
    title: 'The carrier takes a step, and is killed there',
    shows: ['beacon.follows', 'beacon.falls', 'events.beacon-lost'],
    cast: {
      bearer: worker('red', [0, 0], { hp: 1, ...moves('RIGHT') }),
      killer: vanguard('blue', [2, 0], sweeps('LEFT')),
    },
    beacon: 'bearer',
    outcome: {
      Beacon: { position: [1, 0] },
      bearer: { exists: false, BEACON_DROPPED_ON_DEATH: { to: ['red'] } },
    },
  },
  {
    title: "A pickup raises the same Tick's harvest, and the cap for its repair",
    shows: ['beacon.harvest', 'beacon.repair', 'events.harvest-bonus'],
    cast: {
      bearer: vanguard('red', [0, 0], does('PICKUP_BEACON')),
      miner: worker('red', [1, 0], does('HARVEST')),
      base: core('red', [2, 0], does('REPAIR_SHIELD')),
    },
    points: [[1, 0]],
    funds: { red: 1 },
    outcome: { miner: { cargo: 2, BEACON_HARVEST_BONUS: { amount: 1 } }, base: { shield: 6 } },
  },
];
