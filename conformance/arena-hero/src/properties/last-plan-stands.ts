import type { Law } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { flawless, withOnly } from '../generators/twins.js';
import { ACTING, sameFates } from './checks/fates.js';

export const lastPlanStands: Law<Arena> = {
  id: 'law.last-plan-stands',
  title: 'Replaced plans leave no trace',
  text: () => 'A Tick ends as if each slot had only ever had its last accepted plan.',
  needs: ['plans', ACTING],
  weight: 1,
  inputs: scenes(anything, 1),
  related(input, _dice, referee) {
    const accepted = flawless(input, referee);
    const replaced = accepted.filter((one, index) =>
      accepted
        .slice(index + 1)
        .some(({ player_id, source }) => player_id === one.player_id && source === one.source),
    );
    return withOnly(
      input,
      input.plans.filter((one) => !replaced.includes(one)),
    );
  },
  check: (pair, referee) => sameFates(pair, referee),
};
