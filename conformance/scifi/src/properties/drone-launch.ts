import type { Law } from '@rulewright/spec';
import type { Input, Scifi } from '@rulewright/spec-scifi';
import { angleBetween, bearing, distance, PATIENCE } from '@rulewright/spec-scifi/toolkit';
import { deploy, watch } from '../generators/motifs/drones.js';
import { facing } from '../generators/motifs/motion.js';
import { degrees } from '../generators/scenes/actions.js';
import { actionsIn, edited } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { sightingsIn } from './tracks.js';

/** The degrees within which scouts set out at right angles, and those by which they may then be off their directions. */
const DEGREES = { square: 10, off: 45 };

/** A scout has set out when it is this far from its owner. */
const SET_OUT_METERS = 0.1;

function trial(stage: Stage): void {
  // An engine whose directions count from the body by default may take a drone's that way too.
  const heading = stage.rules.defaultDirectionFrame === 'body' ? 0 : stage.heading();
  const owner = stage.unit('red', stage.centre, {
    energyReserve: stage.rules.energyMax,
    ...facing(heading),
  });
  stage.act(owner, deploy(stage.dice.pick([45, stage.heading()])));
  watch(stage, PATIENCE.scouting);
}

const directionIn = (input: Input): number => actionsIn(input)[0]?.directionDegrees ?? 0;

export const droneLaunch: Law<Scifi> = {
  id: 'law.drone-launch',
  title: 'Drones use the one compass',
  text: () =>
    'If four scouts that are sent at right angles also set out at right angles, each does so within ' +
    `${DEGREES.off} degrees of its own direction.`,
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
    const ways = runs.map((run) => {
      const [owner] = run.input.world.units;
      const at = sightingsIn(run).find(
        (one) => one && owner && distance(owner, one) > SET_OUT_METERS,
      );
      return { sent: directionIn(run.input), went: at && owner ? bearing(owner, at) : NaN };
    });
    const isSquare = ways.every((a) =>
      ways.every(
        (b) =>
          Math.abs(angleBetween(a.went, b.went) - angleBetween(a.sent, b.sent)) < DEGREES.square,
      ),
    );
    const astray = ways.filter(({ sent, went }) => angleBetween(sent, went) > DEGREES.off);
    if (!isSquare || astray.length === 0) return 'held';
    return astray.map(({ sent, went }) => ({
      subject: `a scout sent at ${sent} degrees`,
      field: 'direction',
      expected: `about ${sent}`,
      actual: Math.round(went),
    }));
  },
};
