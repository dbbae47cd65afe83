import { type Dice, groupBy, isRecord, type Law, type Referee } from '@rulewright/spec';
import type { Arena, Cell, Input } from '@rulewright/spec-arena-hero';
import { shifted } from '@rulewright/spec-arena-hero/toolkit';
import { downfall, duel } from '../generators/motifs/combat.js';
import { anyOf, anything } from '../generators/motifs/themes.js';
import { idSource } from '../generators/scenes/ids.js';
import {
  cellsIn,
  copyOf,
  cornersOf,
  idsIn,
  mapCells,
  renamed,
  SYMMETRIES,
  turn,
  unitActions,
} from '../generators/scenes/inputs.js';
import { place } from '../generators/scenes/placement.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';
import { mend } from '../generators/shrinking/edits.js';
import { sharedKill } from './combat.js';
import { ACTING, otherFates, sameFates } from './twins.js';

/** The clauses that break a tie by UUID. */
const BY_UUID = [
  'movement.capacity',
  'beacon.pickup-tie',
  'economy.harvest-shared',
  'economy.loot-winner',
  'economy.loot-room',
  'combat.shot-cell',
];

/** The first of a few tries at a twin that is valid. */
function validTwin(make: () => Input, referee: Referee<Arena>): Input[] {
  for (let tries = 0; tries < 4; tries++) {
    const twin = make();
    if (isValid(twin, referee)) return [twin];
  }
  return [];
}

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

export const orderIndependence: Law<Arena> = {
  id: 'law.order-independence',
  text: () => "The order of the world's lists, and of the keys of `unit_actions`, changes nothing.",
  weight: 2,
  inputs: scenes(anything),
  related(input, dice) {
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
    return [twin];
  },
  check(pair, referee) {
    const [first, second] = pair;
    const finding = sameFates(pair, referee);
    if (finding !== 'idle' || !first || !second) return finding;
    // At an open point the two may end differently, but no reading makes one right and one wrong.
    const mismatches = otherFates(first, second, referee);
    const isWrong = ({ input, answer }: typeof first): boolean =>
      referee.judge(input, answer).violations.some(({ reach }) => reach === 'spreads');
    return mismatches.length > 0 && isWrong(first) !== isWrong(second) ? mismatches : 'idle';
  },
};

/** Half of these scenes have a kill for which coming first could matter. */
const contested = anyOf(anything, anyOf(duel, sharedKill, downfall));

export const noInitiative: Law<Arena> = {
  id: 'law.no-initiative',
  text: () =>
    'Neither an earlier plan nor a lower id gives any advantage, beyond the ties that a rule breaks by UUID.',
  needs: [ACTING],
  weight: 2,
  inputs: scenes((scene) => (scene.has('combat') ? contested : anything)(scene), 0),
  related(input, _dice, referee) {
    const twin = { world: input.world, plans: reversedArrival(input) };
    const ids = idsIn(input).sort();
    const reversed = renamed(twin, new Map(ids.map((id, index) => [id, ids.at(-1 - index) ?? id])));
    const breaksTie = (one: Input): boolean =>
      BY_UUID.some((id) => referee.forward(one).exercised.has(id));
    return [breaksTie(twin) || breaksTie(reversed) ? twin : reversed];
  },
  check: (pair, referee) => sameFates(pair, referee, 'by-place'),
};

export const symmetry: Law<Arena> = {
  id: 'law.symmetry',
  text: () => 'A scene ends the same way when it is moved, turned or mirrored.',
  needs: [ACTING],
  weight: 2,
  inputs: scenes(anything, 0),
  related: (input, dice, referee) =>
    validTwin(() => place(turn(copyOf(input), dice.pick(SYMMETRIES)), dice, referee), referee),
  check: (pair, referee) => sameFates(pair, referee),
};

export const locality: Law<Arena> = {
  id: 'law.locality',
  text: () => 'What other players do far away has no bearing on how a scene ends.',
  needs: [ACTING],
  weight: 1,
  inputs: scenes(anything, 0),
  related: (input, dice, referee) =>
    validTwin(() => withDistantCopy(input, dice, referee), referee),
  check: (pair, referee) => sameFates(pair, referee),
};

/** The scene, and beside it a copy with other players, out of reach and without the Beacon. */
function withDistantCopy(input: Input, dice: Dice, referee: Referee<Arena>): Input {
  const { world } = input;
  const [low, high] = cornersOf([...cellsIn(input), world.beacon.position]);
  const axis = dice.pick([0, 1] as const);
  const away = (high[axis] - low[axis] + 8) * dice.pick([1, -1]);
  const by: Cell = axis === 0 ? [away, 0] : [0, away];
  const newId = idSource(dice, idsIn(input));
  const other = mapCells(renamed(input, new Map(idsIn(input).map((id) => [id, newId()]))), (cell) =>
    shifted(cell, by),
  );
  delete other.world.beacon.carrier_id;
  mend(other, referee);
  const players = other.world.players.map((one, index) => ({
    ...one,
    username: `distant_${index}`,
  }));
  return {
    world: {
      ...world,
      obstacles: [...world.obstacles, ...other.world.obstacles],
      resources: [...world.resources, ...other.world.resources],
      piles: [...world.piles, ...other.world.piles],
      players: [...world.players, ...players],
      objects: [...world.objects, ...other.world.objects],
    },
    plans: [...other.plans, ...input.plans],
  };
}
