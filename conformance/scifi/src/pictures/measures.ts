import type { Point, Unit, World } from '@rulewright/spec-scifi';
import { angleBetween, bearing, distance } from '@rulewright/spec-scifi/toolkit';
import { commandsOf } from '../generators/scenes/inputs.js';
import { wallOn } from './geometry.js';
import type { Replay } from './replay.js';
import { short } from './words.js';

const MOST = 4;

/** The distances and angles on which the wrong tick turns: those of sight, targets, links and blasts. */
export function measures({ moments, mismatches }: Replay): string[] {
  const last = moments.at(-1);
  if (!last) return [];
  const { step, result, worlds, ticks } = last;
  const [, world] = worlds;
  const bodies = [...world.units, ...(world.objects ?? [])];
  const sentence = (id: string, how: string, from: Point, to: Point): string =>
    `In tick ${ticks[1]}, the centre of ${id} is ${short(distance(from, to))} m from ${how}${walled(world, from, to)}.`;
  const apart = (unit: Unit, id: unknown, seeing = false): string[] => {
    const other = bodies.find((one) => one.id === id && one !== unit);
    if (!other) return [];
    const off = angleBetween(unit.upperBodyFacingDegrees, bearing(unit, other));
    const angle = seeing ? ` and ${short(off)}° off its facing` : '';
    return [sentence(other.id, `that of ${unit.id}${angle}`, unit, other)];
  };

  const found = mismatches.flatMap(({ subject, field, expected, actual }) => {
    const isAbout = (id: string): boolean =>
      subject.endsWith(`, ${id}`) || subject.includes(`, ${id}'s `);
    const aimed = commandsOf(step).flatMap(({ playerId, actions }) =>
      actions.flatMap(({ targetPlayerId, targetId = targetPlayerId }) => {
        const unit = world.units.find(({ id }) => id === playerId);
        const concerned = targetId !== undefined && [playerId, targetId].some(isAbout);
        return unit && concerned ? apart(unit, targetId) : [];
      }),
    );
    const unit = world.units.find(({ id }) => isAbout(id));
    if (!unit) return aimed;
    if (field.startsWith('sees ')) return apart(unit, field.slice('sees '.length), true);
    if (field === 'towing' || field === 'hacking') return apart(unit, actual ?? expected);
    const blasts = (result.ticks.at(-1)?.hits ?? []).flatMap(({ position }) =>
      position ? [sentence(unit.id, 'the blast', position, unit)] : [],
    );
    return [...aimed, ...blasts];
  });
  return [...new Set(found)].slice(0, MOST);
}

const walled = (world: World, from: Point, to: Point): string =>
  wallOn(world, from, to) ? ', behind a wall' : '';
