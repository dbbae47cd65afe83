import { groupBy, type Law } from '@rulewright/spec';
import { type Arena, type Input, rules } from '@rulewright/spec-arena-hero';
import { downfall, duel, sharedKill } from '../generators/motifs/combat.js';
import { anyOf, anything } from '../generators/motifs/themes.js';
import { idsIn, renamed } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { ACTING, sameFates } from './checks/fates.js';

/** The clauses that break a tie by UUID. */
const BY_UUID = [
  rules.moveCapacity,
  rules.beaconTie,
  rules.harvestShared,
  rules.lootWinner,
  rules.lootRoom,
  rules.shotAtCell,
  rules.attritionOrder,
];

/** Half of these scenes have a kill for which coming first could matter. */
const contested = anyOf(anything, anyOf(duel, sharedKill, downfall));

export const noInitiative: Law<Arena> = {
  id: 'law.no-initiative',
  title: 'Nobody goes first',
  text: () =>
    'Neither an earlier plan nor a lower id gives any advantage, beyond the ties that a rule breaks by UUID.',
  needs: [ACTING],
  weight: 2,
  inputs: scenes((scene) => (scene.has('combat') ? contested : anything)(scene), 0),

  /** The same Tick with the plans in the opposite order. Unless a tie is broken by UUID, so are the ids. */
  related(input, _dice, referee) {
    const latePlansFirst = { world: input.world, plans: reversedArrival(input) };
    const highIdsFirst = withReversedIds(latePlansFirst);
    const breaksTie = (one: Input): boolean => {
      const exercised = referee.follow(one).recap();
      return BY_UUID.some(({ id }) => exercised.has(id));
    };
    return [breaksTie(latePlansFirst) || breaksTie(highIdsFirst) ? latePlansFirst : highIdsFirst];
  },

  check: (pair, referee) => sameFates(pair, referee, 'by-place'),
};

/** The plans in the opposite order of arrival, but for the order within each slot. */
function reversedArrival({ plans }: Input): Input['plans'] {
  const slotOf = ({ player_id, source }: Input['plans'][number]): string =>
    `${player_id} ${source}`;
  const slots = groupBy(plans, slotOf);
  return plans
    .map(slotOf)
    .reverse()
    .flatMap((slot) => slots.get(slot)?.splice(0, 1) ?? []);
}

/** The same input, with the lowest id in place of the highest, and so on. */
function withReversedIds(input: Input): Input {
  const ids = idsIn(input).sort();
  return renamed(input, new Map(ids.map((id, index) => [id, ids.at(-1 - index) ?? id])));
}
