import type { Law } from '@rulewright/spec';
import type { Input, Point, Scifi } from '@rulewright/spec-scifi';
import { angleBetween, bearing, distance } from '@rulewright/spec-scifi/toolkit';
import { deploy, watch } from '../generators/motifs/drones.js';
import { facing } from '../generators/motifs/motion.js';
import { degrees } from '../generators/scenes/actions.js';
import { actionsIn, edited } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { paired, sightingsIn } from './tracks.js';

/** How far from the direction of its launch a scout may be when it parts from its opposite. */
const WIDEST_DEGREES = 75;

/** Two scouts have parted when they are this far apart, and one has flown when it has gone this far. */
const METERS = { parted: 0.02, flown: 1 };

function trial(stage: Stage): void {
  // An engine whose directions count from the body by default may take a drone's that way too.
  const heading = stage.rules.defaultDirectionFrame === 'body' ? 0 : stage.heading();
  const owner = stage.unit('red', stage.centre, {
    energyReserve: stage.rules.energyMax,
    ...facing(heading),
  });
  stage.act(owner, deploy(stage.dice.pick([45, stage.heading()])));
  watch(stage, 1.2);
}

const directionIn = (input: Input): number => actionsIn(input)[0]?.directionDegrees ?? 0;

export const droneLaunch: Law<Scifi> = {
  id: 'law.drone-launch',
  title: 'A scout sets out the way that it is sent',
  text: () =>
    'Of four scouts that are launched at right angles, two opposite ones part, and each to its own ' +
    `side, to within ${WIDEST_DEGREES} degrees.`,
  needs: ['drones'],
  when: (p) => p.dronesPerUnit > 0,
  weight: 1,
  inputs: scenes(trial),
  related: (input) =>
    [180, 90, 270].map((turn) =>
      edited(input, (copy) => {
        for (const action of actionsIn(copy))
          action.directionDegrees = degrees(directionIn(input) + turn);
      }),
    ),
  check(runs) {
    const tracks = runs.map(sightingsIn);
    const hasFlown = ([start, ...later]: (Point | undefined)[]): boolean =>
      later.some((at) => start && at && distance(start, at) > METERS.flown);
    const partings = [0, 2].map((n) => {
      const [own, opposite] =
        paired(tracks[n] ?? [], tracks[n + 1] ?? []).find(
          ([a, b]) => distance(a, b) > METERS.parted,
        ) ?? [];
      const sent = directionIn(runs[n]?.input as Input);
      return { sent, went: own && opposite && bearing(opposite, own) };
    });
    if (
      partings.some(
        ({ sent, went }) => went !== undefined && angleBetween(sent, went) <= WIDEST_DEGREES,
      )
    )
      return 'held';
    const [{ world }] = runs.map(({ input }) => input) as [Input];
    const isCentred = world.units.every(
      ({ x, y }) => x === world.widthMeters / 2 && y === world.heightMeters / 2,
    );
    if (!isCentred || !tracks.every(hasFlown)) return 'idle';
    return partings.map(({ sent, went }) => ({
      subject: `a scout sent at ${sent} degrees`,
      field: 'its way from the opposite one',
      expected: `${sent} degrees`,
      actual: went === undefined ? 'the same route' : `${Math.round(went)} degrees`,
    }));
  },
};
