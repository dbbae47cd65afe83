import { type Law, valuesOf } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { ahead, bearing, distance, offsets, rounded } from '@rulewright/spec-scifi/toolkit';
import { deploy, watch } from '../generators/motifs/drones.js';
import { facing, go } from '../generators/motifs/motion.js';
import { degrees } from '../generators/scenes/actions.js';
import { actionsIn, edited } from '../generators/scenes/inputs.js';
import { scenes, type Stage } from '../generators/scenes/stage.js';
import { recordsIn, sentIn } from './outcomes.js';
import { blastIn, NOTICEABLE_METERS, paired, pathOf, sightingsIn } from './tracks.js';

/** A drone has had the chance to follow after this flight, and the two targets' parting this far. */
const CHANCE = { seconds: 0.5, meters: 1 };

function trial(stage: Stage): void {
  const { rules } = stage;
  const heading = stage.heading();
  const owner = stage.unit('red', ahead(stage.centre, heading, -2), {
    energyReserve: rules.energyMax,
    ...facing(heading),
  });
  const target = stage.unit(
    'blue',
    ahead(owner, heading, stage.number(4, 5)),
    facing(heading + 90),
  );
  stage.act(owner, deploy(heading));
  stage.act(target, go(heading + 90, Math.min(2, rules.maxSpeedMetersPerSecond)));
  watch(stage, 2.5);
}

export const droneChase: Law<Scifi> = {
  id: 'law.drone-chase',
  title: 'A drone follows its target',
  echoOf: ['drone.chases'],
  text: () =>
    'If the target of a drone runs to one side and not to the other, the drone bears to that side, ' +
    'by any amount.',
  needs: ['drones', 'movement'],
  when: (p) => p.dronesPerUnit > 0,
  weight: 1,
  inputs: scenes(trial),
  related: (input) => [
    edited(input, (copy) => {
      const target = copy.world.units.find(({ team }) => team === 'blue');
      if (target) target.lowerBodyFacingDegrees = degrees(target.lowerBodyFacingDegrees + 180);
      for (const action of actionsIn(copy).filter(({ type }) => type === 'move'))
        action.directionDegrees = degrees((action.directionDegrees ?? 0) + 180);
    }),
  ],
  check([first, second], referee) {
    const id = first && sentIn(first)[0]?.result?.droneTargetId;
    if (!first || !second || typeof id !== 'string') return 'idle';
    const [one, other] = paired(pathOf(first, id), pathOf(second, id)).at(-1) ?? [];
    if (!one || !other || distance(one, other) < CHANCE.meters) return 'idle';
    const places = paired(
      [...sightingsIn(first), blastIn(first)],
      [...sightingsIn(second), blastIn(second)],
    );
    const leads = places.map(([own, twin]) => offsets(twin, bearing(other, one), own).along);
    if (leads.some((meters) => meters > NOTICEABLE_METERS)) return 'held';

    const [start] = places[0] ?? [];
    const [end] = places.at(-1) ?? [];
    const blastAt = recordsIn(first).findIndex(({ hits }) => hits?.length);
    const brief = blastAt >= 0 && blastAt < CHANCE.seconds * valuesOf(referee).ticksPerSecond;
    if (!start || !end || brief || distance(start, end) < 2 * CHANCE.meters) return 'idle';
    const expected = `nearer to ${id} than if that had run the other way`;
    const actual = `${rounded(Math.max(...leads), 3)} m nearer at best`;
    return [{ subject: 'the drone', field: 'position', expected, actual }];
  },
};
