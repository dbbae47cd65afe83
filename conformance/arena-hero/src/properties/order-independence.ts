import { type Dice, type Exchange, isRecord, type Law } from '@rulewright/spec';
import type { Arena, Input } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { copyOf, unitActions } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { otherFates, sameFates } from './checks/fates.js';

export const orderIndependence: Law<Arena> = {
  id: 'law.order-independence',
  title: 'The order of lists does not matter',
  text: () => "The order of the world's lists, and of the keys of `unit_actions`, changes nothing.",
  weight: 2,
  inputs: scenes(anything),
  related: (input, dice) => [reordered(input, dice)],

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

/** The same input, with each list reversed or shuffled and each plan's keys reversed. */
function reordered(input: Input, dice: Dice): Input {
  const twin = copyOf(input);
  const { world } = twin;
  for (const list of ['objects', 'players', 'obstacles', 'resources', 'piles'] as const) {
    const items: unknown[] = world[list];
    Object.assign(world, { [list]: dice.chance(0.5) ? items.toReversed() : dice.shuffle(items) });
  }
  for (const submission of twin.plans) {
    const entries = Object.entries(unitActions(submission)).reverse();
    if (isRecord(submission.plan) && entries.length > 0)
      submission.plan.unit_actions = Object.fromEntries(entries);
  }
  return twin;
}
