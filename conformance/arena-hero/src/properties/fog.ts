import type { Exchange, Law, Mismatch } from '@rulewright/spec';
import { type Arena, type Cell, rules } from '@rulewright/spec-arena-hero';
import { Board, eyesOf, glance, isRefillTick } from '@rulewright/spec-arena-hero/toolkit';
import { sightlines } from '../generators/motifs/terrain.js';
import { allOf, anything } from '../generators/motifs/themes.js';
import { copyOf } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';
import { mend } from '../generators/shrinking/edits.js';
import { isStarving } from './starving.js';
import { contrast, findingOf } from './twins.js';

export const fog: Law<Arena> = {
  id: 'law.fog',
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
      !JSON.stringify(input.plans).match(/"type":"(?!WAIT)/);
    const board = new Board(world);

    if (!viewer || !still || isStarving(input, referee)) return [];
    const seen = (cell: Cell): boolean => glance(cell, eyesOf(viewer, board), board, p).seen;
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

  check([first, second], { parameters }) {
    const viewer = first?.input.world.players[0]?.id;
    if (!first || !second || !viewer) return 'idle';
    // Whether an obstacle shows through a flanked corner is the engine's own choice each time.
    // So is where a refill puts its points.
    const free = ['OBSTACLE', isRefillTick(first.input.world.tick, parameters) && 'RESOURCE'];
    const view = ({ answer }: Exchange<Arena>): object => {
      const { objects, ...rest } = answer.views?.[viewer] ?? {};
      return { ...rest, objects: objects?.filter(({ kind }) => !free.includes(String(kind))) };
    };
    return findingOf(contrast(viewer, view(first), view(second)));
  },
};

export const anonymity: Law<Arena> = {
  id: 'law.anonymity',
  text: (p) =>
    p.publicCoreOwners
      ? "A view has no player's id anywhere, and no username but as the owner of a Core."
      : "A view has no player's id or username anywhere.",
  needs: ['views'],
  weight: 1,
  inputs: scenes(anything, 0),
  check([run], { parameters }) {
    const players = run?.input.world.players ?? [];
    if (!run || players.length < 2) return 'idle';
    const secrets = players.flatMap(({ id, username }) => [id, username]);
    const leaks = players.flatMap(({ id }): Mismatch[] => {
      const found: unknown[] = [];
      JSON.stringify(
        run.answer.views?.[id],
        function (this: { kind?: unknown }, key, value: unknown) {
          const open =
            parameters.publicCoreOwners && key === 'owner_username' && this.kind === 'CORE';
          if (!open && secrets.some((secret) => secret === value || secret === key))
            found.push({ [key]: value });
          return value;
        },
      );
      return found.map((actual) => ({ subject: id, field: 'owner named in view', actual }));
    });
    return findingOf(leaks);
  },
};
