import type { Dice, Law, Referee } from '@rulewright/spec';
import type { Arena, Cell, Input } from '@rulewright/spec-arena-hero';
import { shifted } from '@rulewright/spec-arena-hero/toolkit';
import { anything } from '../generators/motifs/themes.js';
import { idSource } from '../generators/scenes/ids.js';
import { cellsIn, cornersOf, idsIn, mapCells, renamed } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { mend } from '../generators/shrinking/edits.js';
import { validTwin } from '../generators/twins.js';
import { ACTING, sameFates } from './checks/fates.js';

export const locality: Law<Arena> = {
  id: 'law.locality',
  title: 'Distant players do not matter',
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
