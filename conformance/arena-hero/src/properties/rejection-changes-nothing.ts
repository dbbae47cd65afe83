import type { Law } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { flawless, withOnly } from '../generators/twins.js';
import { ACTING, sameFates } from './checks/fates.js';

export const rejectionChangesNothing: Law<Arena> = {
  id: 'law.rejection-changes-nothing',
  title: 'Rejected plans leave no trace',
  text: () => 'A Tick ends as if its rejected plans had never been sent.',
  needs: ['plans', ACTING],
  weight: 1,
  inputs: scenes(anything, 1),
  related: (input, _dice, referee) => withOnly(input, flawless(input, referee)),
  check: (pair, referee) => sameFates(pair, referee),
};
