import { aim, defend, move, signal, siphon, transfer } from './actions.js';
import { blue, red, type Script, tick, wait } from './stage.js';

const zones = [{ x: 3, y: 4, radiusMeters: 1 }];

export const recovery: Script[] = [
  {
    title: 'One second, inside a zone and outside it',
    shows: ['recovery.zone', 'recovery.outside', 'energy.drift'],
    cast: { ada: red(3, 4, 50), amy: red(6, 4, 50) },
    world: { zones },
    beats: [wait(30, { ada: { energyReserve: 55 }, amy: { energyReserve: 50 } })],
  },
  {
    title: 'One second with a regeneration of 3: in a zone, outside it, and nearly full',
    shows: ['recovery.passive', 'recovery.adds', 'energy.ceiling'],
    cast: { ada: red(3, 4, 50), amy: red(6, 4, 50), ann: red(9, 4, 99) },
    world: { zones, energyRegenPerSecond: 3 },
    beats: [
      wait(30, {
        ada: { energyReserve: 58 },
        amy: { energyReserve: 53 },
        ann: { energyReserve: 100 },
      }),
    ],
  },
  {
    title: 'Two units stand on the rim of a zone, one with its centre inside',
    shows: ['recovery.centre'],
    cast: { ada: red(3.9, 4, 50), amy: red(1.9, 4, 50) },
    world: { zones },
    beats: [wait(30, { ada: { energyReserve: 55 }, amy: { energyReserve: 50 } })],
  },
  {
    title: 'A unit drives through the middle of a zone for a second',
    shows: ['recovery.moving'],
    cast: { ada: red(2.6, 4, 50) },
    world: { zones },
    // The motor costs at most 0.06 a tick.
    beats: [tick({ ada: [move(90, 0.8)] }), wait(29, { ada: { energyReserve: '53.2 to 55' } })],
  },
  {
    title: 'A corpse lies in a zone, and tries to aim',
    shows: ['energy.final'],
    cast: { ada: red(3, 4, 0) },
    world: { zones },
    beats: [tick({ ada: [aim(180)] }, { ada: { energyReserve: 0, eliminated: true } })],
  },
];

export const siphons: Script[] = [
  {
    title: 'A siphon of 5 at a fifth of the diagonal, on an enemy behind the actor',
    shows: ['siphon.drains', 'siphon.centres', 'siphon.gains', 'energy.conservation', 'energy.fee'],
    cast: { ada: red(7, 4, 50), bob: blue(3, 4, 50) },
    beats: [
      tick(
        { ada: [siphon('bob', 5)] },
        { ada: { results: ['siphoned'], energyReserve: 54 }, bob: { energyReserve: 46 } },
      ),
    ],
  },
  {
    title: 'A siphon takes the last 3 of an enemy, and a later one finds nothing',
    shows: ['siphon.capped', 'siphon.no-transfer', 'energy.empty'],
    cast: { ada: red(3, 4, 50), bob: blue(7, 4, 3) },
    beats: [
      tick(
        { ada: [siphon('bob', 5)] },
        { ada: { energyReserve: 53 }, bob: { energyReserve: 0, eliminated: true } },
      ),
      wait(38),
      tick(
        { ada: [siphon('bob', 5)] },
        { ada: { results: ['no-transfer or invalid-target'], energyReserve: 53 } },
      ),
    ],
  },
  {
    title: 'Siphons on the actor itself, on a teammate, and through a wall',
    shows: ['siphon.invalid-target', 'siphon.friendly-fire', 'siphon.blocked'],
    cast: { ada: red(3, 4, 50), amy: red(3, 8), bob: blue(7, 4) },
    world: { walls: [{ x: 5, y: 2, width: 1, height: 4 }] },
    beats: [
      tick(
        { ada: [siphon('ada', 5), siphon('amy', 5), siphon('bob', 5)] },
        { ada: { results: ['invalid-target', 'friendly-fire', 'blocked'], energyReserve: 50 } },
      ),
    ],
  },
  {
    title: 'A siphon on nobody, one on an enemy, and at once one on another',
    shows: ['command.rejection-free', 'command.no-cooldown', 'siphon.one-cooldown'],
    cast: { ada: red(3, 4, 50), bob: blue(7, 4), ben: blue(3, 8) },
    beats: [
      tick(
        { ada: [siphon('nobody', 5), siphon('bob', 5), siphon('ben', 5)] },
        { ada: { results: ['invalid-target', 'siphoned', 'on-cooldown'], energyReserve: 54 } },
      ),
    ],
  },
  {
    title: 'Two siphons in one command, on an enemy that has paid 10 for a shield',
    shows: ['siphon.cooldown', 'siphon.past-shield'],
    cast: { ada: red(3, 4, 50), bob: blue(7, 4) },
    beats: [
      tick({ bob: [defend(10)] }, { bob: { energyReserve: 90 } }),
      tick(
        { ada: [siphon('bob', 5), siphon('bob', 5)] },
        {
          ada: { results: ['siphoned', 'on-cooldown'], energyReserve: 54 },
          bob: { energyReserve: 86 },
        },
      ),
    ],
  },
];

export const transfers: Script[] = [
  {
    title: 'Three transfers of 20 to a teammate that has room for 30',
    shows: ['transfer.moves', 'transfer.headroom', 'transfer.no-energy'],
    cast: { ada: red(3, 4), amy: red(3.7, 4, 70) },
    beats: [
      tick(
        { ada: [transfer('amy', 20)] },
        { ada: { results: ['transferred'], energyReserve: 80 }, amy: { energyReserve: 90 } },
      ),
      tick(
        { ada: [transfer('amy', 20)] },
        { ada: { results: ['transferred'], energyReserve: 70 }, amy: { energyReserve: 100 } },
      ),
      tick(
        { ada: [transfer('amy', 20)] },
        { ada: { results: ['no-energy or transferred'], energyReserve: 70 } },
      ),
    ],
  },
  {
    title: 'A unit with 10 gives 20, and then tries to signal',
    shows: ['transfer.reserve', 'energy.at-once'],
    cast: { ada: red(3, 4, 10), amy: red(3.7, 4, 50) },
    beats: [
      tick(
        { ada: [transfer('amy', 20), signal('help')] },
        { ada: { energyReserve: 0, eliminated: true }, amy: { energyReserve: 60, signals: [] } },
      ),
    ],
  },
  {
    title: 'Transfers to nobody, to a corpse, to an enemy, and across a gap of 0.4 m',
    shows: [
      'transfer.no-target',
      'transfer.target-not-alive',
      'transfer.not-teammate',
      'transfer.out-of-range',
    ],
    cast: { ada: red(3, 4), corpse: red(2.3, 4, 0), bob: blue(3.7, 4, 50), amy: red(3, 5, 50) },
    beats: [
      tick(
        { ada: ['nobody', 'corpse', 'bob', 'amy'].map((id) => transfer(id, 20)) },
        {
          ada: {
            results: ['no-target', 'target-not-alive', 'not-teammate', 'out-of-range'],
            energyReserve: 100,
          },
        },
      ),
    ],
  },
];
