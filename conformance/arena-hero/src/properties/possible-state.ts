import type { Law } from '@rulewright/spec';
import type { Arena, World } from '@rulewright/spec-arena-hero';
import { anyOf, allOf, anything } from '../generators/motifs/themes.js';
import { newActions, newUnits } from '../generators/motifs/new-types.js';
import { scenes } from '../generators/scenes/scenes.js';

export const possibleState: Law<Arena> = {
  id: 'law.possible-state',
  title: 'No Tick leaves an impossible world',
  text: () =>
    'A Tick leaves a world that the next one can begin with: nothing is alive without HP, or above ' +
    'its limits, and no cell is mixed or overfull.',
  weight: 4,
  inputs: scenes(anyOf(anything, allOf(anything, newUnits, newActions))),
  check([run], referee) {
    if (!run) return 'idle';
    const world = { ...run.input.world, ...run.answer.world } as World;
    // Without respawn, a player who has lost its Core waits for none.
    const players = world.players.filter(
      ({ id }) =>
        referee.features.has('respawn') || world.objects.some(({ owner_id }) => owner_id === id),
    );
    if (players.length === 0) return 'idle';
    const actual = referee.edition.objection({ world: { ...world, players }, plans: [] }, referee);
    return actual ? [{ subject: 'world', field: 'state', expected: 'possible', actual }] : 'held';
  },
};
