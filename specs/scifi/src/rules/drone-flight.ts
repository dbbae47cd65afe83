import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { atLeast, atMost, rounded } from '../state/span.js';
import { hasDrones } from './drones.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['drones'], when: hasDrones });

/** The least that counts as getting anywhere. */
const HEADWAY_METERS = 0.3;

/** How far off its direction a scout may set out. */
const SPREAD_DEGREES = 45;

/** The seconds within which a drone makes that headway. */
export const PATIENCE = { scouting: 3, chasing: 6 };

/** The room that a drone must have around its launch to be sure of getting away. */
export const RUNWAY_METERS = 1.5;

/** The distances at which an enemy is too far for a blast at once, and too near to be lost. */
export function chaseRangeOf(p: ScifiParameters): Span {
  const least = p.droneBlastRadiusMeters + p.bodyRadiusMeters + 2 * HEADWAY_METERS;
  return { least, most: least + 2.6 };
}

/** No drone is faster than this, beyond a head start of these metres. */
export const DRONE_LIMIT = { metersPerSecond: 60, headStartMeters: 2 };

/** For these seconds after its launch, a scout has not seen all that there is to see. */
export const SURVEY_SECONDS = 6;

export const droneTravels = chapter.clause({
  id: 'drone.travels',
  title: 'Drones take time',
  text: () =>
    `A drone gets from its launch to any place, and to its blast, at no more than ${DRONE_LIMIT.metersPerSecond} m/s, ` +
    `with a head start of ${DRONE_LIMIT.headStartMeters} m and a tick.`,
  rule: (): Span => atMost(DRONE_LIMIT.metersPerSecond),
  mistakes: {
    'arrives at once': () => atMost(100 * DRONE_LIMIT.metersPerSecond),
  },
  legal: () => ({ 'goes above its bound': 'It gains less than the head start in any arena.' }),
});

export const droneRoams = chapter.clause({
  id: 'drone.roams',
  title: 'A scout keeps moving',
  text: () =>
    `A scout that is launched with ${RUNWAY_METERS} m of room all round gets at least ` +
    `${HEADWAY_METERS} m away within ${PATIENCE.scouting} s. In its first ${SURVEY_SECONDS} s it does so again ` +
    'from any place with that much room. Its route is left to the engine.',
  /** The metres that it gets from such a place. */
  rule: (): Span => atLeast(HEADWAY_METERS),
  mistakes: { hovers: () => atLeast(0) },
});

export const droneDirection = chapter.clause({
  id: 'drone.direction',
  title: 'A scout sets out the way that it is sent',
  origin: 'ruling',
  needs: ['rulings'],
  text: () =>
    `With no enemy in the match, a scout crosses its first ${RUNWAY_METERS} m of open ground within ` +
    `${SPREAD_DEGREES} degrees of its \`directionDegrees\`.`,
  /** The degrees by which it may be off. */
  rule: (): Span => atMost(SPREAD_DEGREES),
});

export const droneChases = chapter.clause({
  id: 'drone.chases',
  title: 'A drone goes after its target',
  echoOf: ['drone.roams'],
  text: (p) => {
    const { least, most } = chaseRangeOf(p);
    return (
      `A drone that locks on to a still enemy ${rounded(least, 2)} to ${rounded(most, 2)} m away, ` +
      `across open ground, gets at least ${HEADWAY_METERS} m nearer to it or to another enemy within ` +
      `${PATIENCE.chasing} s, and before it explodes.`
    );
  },
  /** The metres that it gains. */
  rule: (): Span => atLeast(HEADWAY_METERS),
  mistakes: { hovers: () => atLeast(0) },
});
