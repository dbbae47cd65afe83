import { copyOf, type Exchange, type Law } from '@rulewright/spec';
import { type Arena, type Cell, rules } from '@rulewright/spec-arena-hero';
import { Board, Eyesight } from '@rulewright/spec-arena-hero/toolkit';
import { sightlines } from '../generators/motifs/terrain.js';
import { allOf } from '../generators/motifs/themes.js';
import { ordersIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';
import { mend } from '../generators/shrinking/edits.js';
import { contrast, findingOf } from './checks/findings.js';
import { isStarving } from './checks/starving.js';

export const fog: Law<Arena> = {
  id: 'law.fog',
  title: 'The fog hides everything in it',
  text: () => "A player's view is unchanged by anything that the player cannot see.",
  needs: ['views'],
  weight: 1,
  inputs: scenes(allOf(sightlines, sightlines), 0),

  /** The same still world, with what the first player cannot see taken out or changed. */
  related(input, _dice, referee) {
    const p = referee.parameters;
    const twin = copyOf(input);
    const { world } = twin;
    const [viewer] = world.players;
    const used = referee.edition.uses(input, p);
    const still =
      used.every((one) => one === 'economy') &&
      ordersIn(input).every(({ action }) => action.type === 'WAIT');
    const board = new Board(world);

    if (!viewer || !still || isStarving(input, referee)) return [];
    const sight = new Eyesight(viewer.id, board, referee);
    const seen = (cell: Cell): boolean => sight.lineTo(cell) === 'clear';
    world.resources = world.resources.filter(seen);
    world.piles = world.piles
      .filter(({ position }) => seen(position))
      .map((one) => ({ ...one, amount: one.amount + 1 }));
    world.objects = world.objects.filter(({ kind, position }) => kind === 'CORE' || seen(position));
    for (const one of world.objects.filter(({ owner_id }) => owner_id !== viewer.id)) {
      if (!seen(one.position)) one.hp = one.hp === 1 ? p.coreHp : 1;
      if (one.kind === 'UNIT' && one.cargo) one.cargo = 0;
    }
    const due = (id: string): number =>
      p.upkeep ? referee.decide(rules.upkeep, board.population(id)) : 0;
    for (const other of world.players.slice(1)) other.resources = due(other.id);
    twin.plans = [];
    mend(twin, referee);
    return isValid(twin, referee) && !isStarving(twin, referee) ? [twin] : [];
  },

  check([first, second], { decide }) {
    const viewer = first?.input.world.players[0]?.id;
    if (!first || !second || !viewer) return 'idle';
    // Whether an obstacle shows through a flanked corner is the engine's own choice each time.
    // So is where a refill puts its points.
    const free = ['OBSTACLE', decide(rules.refillPeriod, first.input.world.tick) && 'RESOURCE'];
    const view = ({ answer }: Exchange<Arena>): object => {
      const { objects, ...rest } = answer.views?.[viewer] ?? {};
      return { ...rest, objects: objects?.filter(({ kind }) => !free.includes(String(kind))) };
    };
    return findingOf(contrast(viewer, view(first), view(second)));
  },
};
