import { copyOf, type Law } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { SYMMETRIES, turn } from '../generators/scenes/inputs.js';
import { place } from '../generators/scenes/placement.js';
import { scenes } from '../generators/scenes/scenes.js';
import { validTwin } from '../generators/twins.js';
import { ACTING, sameFates } from './checks/fates.js';

export const symmetry: Law<Arena> = {
  id: 'law.symmetry',
  title: 'Place and direction do not matter',
  text: () => 'A scene ends the same way when it is moved, turned or mirrored.',
  needs: [ACTING],
  weight: 2,
  inputs: scenes(anything, 0),
  related: (input, dice, referee) =>
    validTwin(() => place(turn(copyOf(input), dice.pick(SYMMETRIES)), dice, referee), referee),
  check: (pair, referee) => sameFates(pair, referee),
};
