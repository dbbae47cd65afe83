import { move } from './actions.js';
import { away, red, type Script, tick, wait } from './stage.js';

export const movement: Script[] = [
  {
    title: 'One move east at 2 m/s runs for two seconds, and then the unit stops',
    shows: [
      'move.accepted',
      'motion.velocity',
      'motion.lasts',
      'motion.ends',
      'motion.brakes',
      'motor.braking',
      'motor.full-rate',
      'motor.starting',
      'motor.cruising',
      'motor.resting',
    ],
    cast: { ada: red(3, 4) },
    beats: [
      tick(
        { ada: [move(90, 2)] },
        { ada: { results: ['intent-set'], energyReserve: 'at least 99.94' } },
      ),
      // At most 50 ticks at the full rate, and at least 70% of the 8 that it takes to reach 1.6 m/s.
      wait(49, { ada: { 'speed east': '1.8 to 2.2', energyReserve: '97 to 99.67' } }),
      wait(70, { ada: { speed: 0 } }),
    ],
  },
  {
    title: 'A unit that faces east moves at 90 degrees in the body frame, and its client drops out',
    shows: ['move.body-frame', 'motion.disconnected'],
    cast: { ada: red(3, 4) },
    beats: [
      tick({ ada: [move(90, 1, 'body')] }),
      away('ada', wait(49, { ada: { 'speed south': '0.84 to 1.16' } })),
    ],
  },
  {
    title: 'A unit that cruises east at 1 m/s turns south',
    shows: ['motor.turning', 'move.legs'],
    cast: { ada: red(3, 4) },
    beats: [
      tick({ ada: [move(90, 1)] }),
      wait(29),
      tick({ ada: [move(180, 1)] }),
      wait(49),
      // At least 70% of 0.06, for each of the 4 ticks of the start and the 6 of the turn.
      tick({}, { ada: { lowerBodyFacingDegrees: 180, energyReserve: 'at most 99.58' } }),
    ],
  },
  {
    title: 'A move asks for twice the top speed',
    shows: ['motion.top-speed', 'motion.acceleration'],
    cast: { ada: red(3, 4) },
    beats: [
      tick({ ada: [move(90, 6)] }),
      // 0.2 m/s for each of 5 ticks, and for the 2 that an engine may be ahead.
      wait(4, { ada: { speed: 'at most 1.4' } }),
      wait(45, { ada: { speed: '2.7 to 3.15' } }),
    ],
  },
  {
    title: 'A unit pushes against a wall for a second, and sends its move again',
    shows: ['motion.walls', 'motor.blocked', 'move.blocked'],
    cast: { ada: red(3.7, 4) },
    world: { walls: [{ x: 4, y: 2, width: 1, height: 4 }] },
    beats: [
      tick({ ada: [move(90, 3)] }),
      // At most 30 ticks at 0.06, and at least the 16 after it has stalled at 70% of that.
      wait(29, { ada: { x: 'at most 4', energyReserve: '98.2 to 99.33' } }),
      tick({ ada: [move(90, 3)] }, { ada: { results: ['intent-set'], blocked: true } }),
    ],
  },
];
