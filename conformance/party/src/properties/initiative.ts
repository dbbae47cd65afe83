import { copyOf, type Exchange, type Law, type Mismatch, same } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { inputsOf } from '../generators/planning/scripts.js';
import { creaturesIn } from '../generators/scenes/inputs.js';
import { setUp } from '../generators/scenes/setup.js';
import { openings } from '../generators/themes/index.js';
import { findingOf } from './outcomes.js';

/** So much more on the die shows under any formula. */
const FAR_HIGHER = 10;

const faceOf = ({ start }: Input, id: string): number => start.initiative?.[id] ?? 10;

export const initiative: Law<Party> = {
  id: 'law.initiative',
  title: 'Each entity rolls its own initiative',
  text: () =>
    `Under any formula, an entity's initiative rises when its own d20 shows ${FAR_HIGHER} more. It ` +
    "never falls with a higher face or higher scores, and another's change it by less than 1.",
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const input = setUp(
      { ...openings.shape, heroes: [1, 3], mobs: [1, 4], stock: 0 },
      dice,
      referee,
    );
    // Mobs of one kind are the likeliest to be given one roll.
    const [first, ...rest] = dice.chance(0.5) ? input.start.mobs : [];
    for (const mob of rest) Object.assign(mob, copyOf({ name: first?.name, stats: first?.stats }));
    return input;
  }),
  related(input, dice) {
    const twins = [copyOf(input), copyOf(input), copyOf(input)];
    for (const [n, twin] of twins.entries()) {
      const one = dice.pick(creaturesIn(twin));
      const face = faceOf(twin, one.id);
      const far = face + (face > FAR_HIGHER ? -FAR_HIGHER : FAR_HIGHER);
      if (n === 2 && dice.chance(0.5)) {
        const raised = Object.entries(one.stats).map(([stat, score]) => [
          stat,
          Math.max(18, score),
        ]);
        Object.assign(one.stats, Object.fromEntries(raised));
      } else {
        twin.start.initiative = {
          ...twin.start.initiative,
          [one.id]: n < 2 ? far : dice.between(1, 20),
        };
      }
    }
    return twins;
  },
  check: ([first, ...twins]) =>
    findingOf(first ? twins.flatMap((twin) => compare(first, twin)) : []),
};

function compare(first: Exchange<Party>, twin: Exchange<Party>): Mismatch[][] {
  const others = creaturesIn(twin.input);
  return creaturesIn(first.input).flatMap(({ id, stats }, n) => {
    const [before, actual] = [first, twin].map(
      ({ answer }) => answer.start.state?.entities[id]?.initiative,
    );
    if (before === undefined || actual === undefined) return [];
    const lead = faceOf(twin.input, id) - faceOf(first.input, id);
    const way = same(stats, others[n]?.stats) ? Math.sign(lead) : 1;
    const gain = way * (actual - before);
    const [holds, expected] =
      way === 0
        ? [Math.abs(actual - before) < 1, `${before}`]
        : Math.abs(lead) < FAR_HIGHER
          ? [gain >= 0, `${way > 0 ? 'at least' : 'at most'} ${before}`]
          : [gain > 0, `${way > 0 ? 'above' : 'below'} ${before}`];
    return [holds ? [] : [{ subject: id, field: 'initiative in the later run', expected, actual }]];
  });
}
