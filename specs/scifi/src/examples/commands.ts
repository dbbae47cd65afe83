import { aim, scan, transfer, withdraw } from './actions.js';
import { blue, paused, red, type Script, tick, wait } from './stage.js';

export const commands: Script[] = [
  {
    title: 'Nobody does anything for ten seconds',
    shows: [
      'frame.sent',
      'frame.time',
      'frame.allowed',
      'energy.idle',
      'motion.stays-put',
      'script.records',
    ],
    cast: { ada: red(3, 4, 50) },
    beats: [
      wait(299),
      tick(
        {},
        {
          ada: {
            timeMs: 10_000,
            results: [],
            allows: ['aim', 'withdraw'],
            energyReserve: 50,
            x: 3,
            y: 4,
          },
        },
      ),
    ],
  },
  {
    title: 'A unit aims south, and then 270 degrees on from there',
    shows: [
      'aim.turns',
      'aim.body-frame',
      'aim.free',
      'aim.independent',
      'command.in-order',
      'frame.channels',
    ],
    cast: { ada: red(3, 4, 100, 0) },
    beats: [
      tick(
        { ada: [aim(180), aim(270, 'body')] },
        {
          ada: {
            results: ['rotated', 'rotated'],
            upperBodyFacingDegrees: 90,
            lowerBodyFacingDegrees: 0,
            energyReserve: 100,
          },
        },
      ),
    ],
  },
  {
    title: 'An action of an unknown type comes before an aim',
    shows: ['command.results', 'command.unknown-type', 'command.goes-on', 'command.no-effect'],
    cast: { ada: red(3, 4) },
    beats: [
      tick(
        { ada: [{ type: 'dance' }, aim(180)] },
        {
          ada: {
            results: ['rejected', 'rotated'],
            upperBodyFacingDegrees: 180,
            energyReserve: 100,
          },
        },
      ),
    ],
  },
  {
    title: 'An aim and a scan leave out all their fields',
    shows: ['command.missing-direction', 'defaults.values', 'defaults.optional'],
    cast: { ada: red(3, 4) },
    beats: [
      tick(
        { ada: [{ type: 'aim' }, { type: 'scan' }] },
        {
          ada: {
            results: ['rejected', 'scanned'],
            activeVisionArcDegrees: 360,
            activeVisionRangeMeters: 15,
            energyReserve: 94,
          },
        },
      ),
    ],
  },
  {
    title: 'A unit that faces east aims at 180 degrees and moves at 90, and names no frame',
    shows: ['defaults.frame'],
    cast: { ada: red(3, 4) },
    beats: [
      tick(
        {
          ada: [
            { type: 'aim', directionDegrees: 180 },
            { type: 'move', directionDegrees: 90, speedMetersPerSecond: 1 },
          ],
        },
        { ada: { upperBodyFacingDegrees: 180 } },
      ),
      wait(39, { ada: { 'speed east': '0.84 to 1.16' } }),
    ],
  },
  {
    title: 'A unit gives a teammate −10',
    shows: ['command.out-of-range'],
    cast: { ada: red(3, 4, 50), amy: red(3.7, 4, 50) },
    beats: [tick({ ada: [transfer('amy', -10)] }, { ada: { energyReserve: 'at most 50' } })],
  },
  {
    title: 'A unit withdraws',
    shows: [
      'withdraw.eliminates',
      'withdraw.empties',
      'withdraw.last-frame',
      'withdraw.no-more-frames',
    ],
    cast: { ada: red(3, 4), amy: red(5, 4, 50) },
    beats: [
      tick(
        { ada: [withdraw] },
        {
          ada: { results: ['withdrawn'], eliminated: true, energyReserve: 0 },
          amy: { energyReserve: 50 },
        },
      ),
      tick({}, { ada: { 'has a frame': false } }),
    ],
  },
  {
    title: 'While actions are paused, one unit aims and another withdraws',
    shows: ['pause.rejects', 'pause.allowed', 'pause.withdraw'],
    cast: { ada: red(3, 4), bob: blue(5, 4) },
    beats: [
      paused(
        { ada: [aim(180)], bob: [withdraw] },
        {
          ada: { results: ['rejected'], upperBodyFacingDegrees: 90, allowedActions: ['withdraw'] },
          bob: { results: ['withdrawn'] },
        },
      ),
    ],
  },
  {
    title: 'A scan of 15 m, all round, for one second costs 6, and says so',
    shows: ['scan.cost', 'debug.event', 'debug.on-request', 'frame.reserve'],
    cast: { ada: red(3, 4) },
    beats: [
      tick(
        { ada: [scan(360, 1, 15)] },
        {
          ada: {
            energyReserve: 94,
            events: ['Execute a1: cost 6.00e, reserve 94.00.'],
            'cost in lastActionDebug': 'absent',
          },
        },
      ),
    ],
  },
  {
    title: 'A scan of 15.7 m, under actionDebug',
    shows: ['debug.breakdown'],
    cast: { ada: red(2, 2) },
    world: { actionDebug: true },
    beats: [
      tick(
        { ada: [scan(360, 1, 15.7)] },
        {
          ada: {
            events: ['Execute a1: cost 6.28e, reserve 93.72.'],
            'cost in lastActionDebug': 6.28,
          },
        },
      ),
    ],
  },
];
