import { groupBy, type Law, type Mismatch } from '@rulewright/spec';
import type { Arena } from '@rulewright/spec-arena-hero';
import { cellKey } from '@rulewright/spec-arena-hero/toolkit';
import { allOf, anything, moving, twists } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { findingOf } from './checks/findings.js';

export const cellCapacity: Law<Arena> = {
  id: 'law.cell-capacity',
  title: 'No cell is overfull',
  echoOf: ['movement.occupied', 'movement.capacity'],
  text: (p) =>
    `After a Tick no cell holds more than ${p.cellCapacity} object${p.cellCapacity === 1 ? '' : 's'}, or objects of two owners.`,
  needs: [['movement', 'economy', 'respawn']],
  weight: 1,
  inputs: scenes((scene) => (scene.has('movement') ? allOf(moving, twists) : anything)(scene), 0),
  check([run], { parameters, features }) {
    const objects = run?.answer.world.objects ?? [];
    const old = new Set(run?.input.world.objects.map(({ id }) => id));
    const survivors = new Set(
      objects.filter(({ id }) => old.has(id)).map(({ owner_id }) => owner_id),
    );
    const judged = objects.filter(
      ({ owner_id }) => features.has('respawn') || survivors.has(owner_id),
    );
    if (judged.length < 2) return 'idle';
    const crowded = [...groupBy(judged, ({ position }) => cellKey(position))].filter(
      ([, mates]) =>
        mates.length > parameters.cellCapacity ||
        new Set(mates.map(({ owner_id }) => owner_id)).size > 1,
    );
    const expected = `at most ${parameters.cellCapacity}, of one owner`;
    return findingOf(
      crowded.map(([subject, mates]): Mismatch => ({
        subject,
        field: 'objects',
        expected,
        actual: mates.map(({ id }) => id),
      })),
    );
  },
};
