import { aim, scan } from './actions.js';
import { type Beat, blue, red, type Script, tick, wait } from './stage.js';

const scanAndWait: Beat[] = [tick({ ada: [scan(360, 1)] }), wait(89)];

// From (3, 4) the farthest corner is 9 m east and 12 m south, so the full range is 15.
export const vision: Script[] = [
  {
    title: 'One enemy is ahead, one behind, and one beyond a wall',
    shows: ['vision.passive', 'vision.walls', 'vision.full-range'],
    cast: { ada: red(3, 4), ahead: blue(7, 12), behind: blue(1, 4), hidden: blue(7, 4) },
    world: { walls: [{ x: 5, y: 3, width: 1, height: 2 }] },
    beats: [tick({}, { ada: { visiblePlayers: ['ahead'], resolvedMaxSightRangeMeters: 15 } })],
  },
  {
    title: 'A scan of 5 m, all round, shows a near enemy behind and loses a far one ahead',
    shows: ['scan.reshapes', 'vision.scan', 'scan.noticed', 'scan.expires'],
    cast: { ada: red(3, 4), near: blue(1, 4), far: blue(10, 4) },
    beats: [
      tick(
        { ada: [scan(360, 1, 5)] },
        {
          ada: {
            results: ['scanned'],
            activeVisionArcDegrees: 360,
            activeVisionRangeMeters: 5,
            visionExpiresAtMs: '966 to 1067',
            visiblePlayers: ['near'],
          },
          near: { wasScanned: true },
          far: { wasScanned: false },
        },
      ),
      wait(38),
      tick({}, { ada: { visiblePlayers: ['far'] } }),
    ],
  },
  {
    title: 'A scan without a range, and then one of 50 m over half the arc',
    shows: ['scan.full-range', 'scan.clamped', 'scan.replaces'],
    cast: { ada: red(3, 4) },
    beats: [
      tick({ ada: [scan(360, 1)] }, { ada: { activeVisionRangeMeters: 15, energyReserve: 94 } }),
      tick(
        { ada: [scan(180, 1, 50)] },
        { ada: { activeVisionArcDegrees: 180, activeVisionRangeMeters: 15, energyReserve: 91 } },
      ),
    ],
  },
  {
    title: 'A scan of 60 degrees loses an enemy that is 45 degrees to the side',
    shows: ['vision.narrow'],
    cast: { ada: red(3, 4), ahead: blue(7, 4), aside: blue(7, 8) },
    beats: [tick({ ada: [scan(60, 1)] }, { ada: { visiblePlayers: ['ahead'] } })],
  },
  {
    title: 'A scan of 0 seconds does nothing, and one of 0 metres blinds',
    shows: ['scan.no-duration', 'scan.zero-range', 'vision.blind'],
    cast: { ada: red(3, 4), bob: blue(5, 4) },
    beats: [
      tick(
        { ada: [scan(360, 0)] },
        { ada: { results: ['no-duration'], visiblePlayers: ['bob'], energyReserve: 100 } },
      ),
      tick(
        { ada: [scan(360, 1, 0)] },
        { ada: { results: ['scanned'], visiblePlayers: [], energyReserve: 100 } },
      ),
    ],
  },
  {
    title: 'An aim after a scan loses the scan, and with it the enemy behind',
    shows: ['aim.cancels-scan'],
    cast: { ada: red(3, 4), bob: blue(1, 4) },
    beats: [
      tick(
        { ada: [scan(360, 1), aim(90)] },
        { ada: { results: ['scanned', 'rotated'], visiblePlayers: [], energyReserve: 94 } },
      ),
    ],
  },
  {
    title: 'With a scan of 6 every three seconds, a full reserve cannot pay for the one at 48 s',
    shows: ['scan.too-dear'],
    cast: { ada: red(3, 4) },
    beats: [
      ...Array.from({ length: 15 }, () => scanAndWait).flat(),
      tick({ ada: [scan(360, 1)] }, { ada: { results: ['scanned'], energyReserve: 4 } }),
      wait(89),
      tick({ ada: [scan(360, 1)] }, { ada: { energyReserve: 'at most 4' } }),
    ],
  },
];
