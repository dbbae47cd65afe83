import { type Law, valuesOf } from '@rulewright/spec';
import type { Input, Point, Scifi } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { degrees } from '../generators/scenes/actions.js';
import { actionsIn, edited } from '../generators/scenes/inputs.js';
import { agree, calmScenes } from './twins.js';

export const symmetry: Law<Scifi> = {
  id: 'law.symmetry',
  title: 'No direction or name is special',
  text: () =>
    'Turning or mirroring a still world and its commands, renaming players and teams, and reordering ' +
    'the roster change no outcome and no reserve.',
  weight: 1,
  inputs: calmScenes,
  related(input, dice, referee) {
    const { arenaWidthMeters, arenaHeightMeters, defaultDirectionFrame } = valuesOf(referee);
    const turnable = arenaWidthMeters === arenaHeightMeters;
    const mirrors = dice.pick([
      [false],
      [true],
      [false, true],
      [true, false],
      [true, false, true, false],
    ]);
    return [
      edited(rename(input), (copy) => {
        for (const diagonal of mirrors)
          mirror(copy, diagonal && turnable, defaultDirectionFrame === 'body');
      }),
    ];
  },
  check: agree,
};

/** Mirrors a scene from west to east, or across its diagonal. Together they give every turn. */
function mirror(input: Input, diagonal: boolean, bodyByDefault: boolean): void {
  const { world } = input;
  const turned = (value: number): number => degrees((diagonal ? 270 : 0) - value);
  const place = (at: Point, width = 0): Point =>
    diagonal ? { x: at.y, y: at.x } : { x: rounded(world.widthMeters - at.x - width), y: at.y };
  for (const one of [...world.units, ...(world.objects ?? []), ...(world.zones ?? [])])
    Object.assign(one, place(one));
  for (const wall of world.walls ?? []) {
    Object.assign(
      wall,
      place(wall, wall.width),
      diagonal && { width: wall.height, height: wall.width },
    );
  }
  if (diagonal) [world.widthMeters, world.heightMeters] = [world.heightMeters, world.widthMeters];
  for (const unit of world.units) {
    unit.upperBodyFacingDegrees = turned(unit.upperBodyFacingDegrees);
    unit.lowerBodyFacingDegrees = turned(unit.lowerBodyFacingDegrees);
  }
  for (const action of actionsIn(input)) {
    const { directionDegrees: value, directionFrame, type } = action;
    if (value === undefined) continue;
    const inBody = directionFrame ? directionFrame === 'body' : bodyByDefault;
    action.directionDegrees = !inBody
      ? turned(value)
      : type === 'project'
        ? 0 - value
        : degrees(-value);
  }
}

function rename(input: Input): Input {
  const { units } = input.world;
  const names = new Map(units.map(({ id }, n) => [id, `unit-${units.length - n}`]));
  const renamed = JSON.stringify(input, (key, value: unknown) => {
    if (key === 'team') return `not ${String(value)}`;
    return ['id', 'playerId', 'targetId', 'targetPlayerId'].includes(key)
      ? (names.get(value as string) ?? value)
      : value;
  });
  return edited(JSON.parse(renamed) as Input, ({ world }) => world.units.reverse());
}
