import { type Law, valuesOf } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { angleBetween } from '@rulewright/spec-scifi/toolkit';
import { brawl } from '../generators/motifs/brawl.js';
import { degrees } from '../generators/scenes/actions.js';
import { commandsOf, edited } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/stage.js';
import { agree } from './twins.js';

export const frames: Law<Scifi> = {
  id: 'law.frames',
  title: 'Body and world directions agree',
  text: () =>
    "An angle in the body frame does what the upper body's facing plus that angle does in the world frame.",
  weight: 1,
  inputs: scenes(brawl({ types: ['aim', 'project'], orderly: true })),
  related: (input, _, referee) => [
    edited(input, ({ world, steps }) => {
      const facings = new Map(world.units.map((one) => [one.id, one.upperBodyFacingDegrees]));
      for (const { playerId, actions } of steps.flatMap(commandsOf)) {
        for (const action of actions) {
          const { directionDegrees, directionFrame = valuesOf(referee).defaultDirectionFrame } =
            action;
          if (directionDegrees === undefined) continue;
          const from = directionFrame === 'body' ? (facings.get(playerId) ?? 0) : 0;
          Object.assign(action, {
            directionFrame: 'world',
            directionDegrees: degrees(from + directionDegrees),
          });
          if (action.type === 'aim') facings.set(playerId, degrees(from + directionDegrees));
        }
      }
    }),
  ],
  check(runs, referee) {
    const finding = agree(runs, referee);
    if (finding !== 'held') return finding;
    const [expected = [], actual = []] = runs.map(({ input, answer }) =>
      input.world.units.map(
        ({ id }) =>
          answer.steps.findLast((one) => one.frames?.[id])?.frames?.[id]?.self
            .upperBodyFacingDegrees,
      ),
    );
    const alike = expected.every((one, n) => !(angleBetween(Number(one), Number(actual[n])) > 0.1));
    return alike ? 'held' : [{ subject: 'at the end', field: 'facings', expected, actual }];
  },
};
