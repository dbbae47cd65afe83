import { reordered } from '@rulewright/kit';
import type { Exchange, Law } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { otherFates, sameFates } from './checks/fates.js';

const LISTS = ['objects', 'players', 'obstacles', 'resources', 'piles'];

export const orderIndependence: Law<Arena> = {
  id: 'law.order-independence',
  title: 'The order of lists does not matter',
  text: () => "The order of the world's lists, and of the keys of `unit_actions`, changes nothing.",
  weight: 2,
  inputs: scenes(anything),
  related(input, dice) {
    const lists = LISTS.map((list) => ['world', list]);
    const actions = input.plans.map((_, n) => ['plans', n, 'plan', 'unit_actions']);
    return [reordered(input, [...lists, ...actions], dice)];
  },

  check([first, second], referee) {
    if (!first || !second) return 'idle';
    const finding = sameFates([first, second], referee);
    if (finding !== 'idle') return finding;
    // At an open point the two may end differently, but no reading makes one right and one wrong.
    const isWrong = ({ input, answer }: Exchange<Arena>): boolean =>
      referee.judge(input, answer).violations.some(({ reach }) => reach === 'spreads');
    const mismatches = otherFates(first, second, referee);
    return mismatches.length > 0 && isWrong(first) !== isWrong(second) ? mismatches : 'idle';
  },
};
