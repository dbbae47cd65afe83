import { canonical, type Exchange, type Law } from '@rulewright/spec';
import type { Arena, Cell, Input } from '@rulewright/spec-arena-hero';
import { isEventType, isJudged, offset, shifted } from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../generators/scenes/scene.js';
import { copyOf, isCell, ordersIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';
import { removeObjects, twin } from '../generators/shrinking/edits.js';
import { contrast, findingOf } from './twins.js';

/** A shot at a Unit two cells away, which misses because an obstacle is between them. */
function blockedShot(scene: Scene): void {
  const [red, blue] = [scene.newPlayer(), scene.newPlayer()];
  const target = scene.unit(blue, [2, 0]);
  scene.obstacle([1, 0]);
  scene.home(red, [-4, 4], 1);
  scene.home(blue, [6, 4], 1);
  scene.act(scene.unit(red, [0, 0], 'RANGER'), {
    type: 'SHOOT',
    target_id: target?.id,
    expected_cell: [2, 0],
  });
}

function shotIn(input: Input): { ranger: string; target: unknown; cell: Cell } | undefined {
  const shots = ordersIn(input).filter(({ action }) => action.type === 'SHOOT');
  const { actor = '', action = {} } = shots[0] ?? {};
  const cell = action.expected_cell;
  return shots.length === 1 && isCell(cell)
    ? { ranger: actor, target: action.target_id, cell }
    : undefined;
}

export const missAmbiguity: Law<Arena> = {
  id: 'law.miss-ambiguity',
  text: () => 'Worlds that differ only in why a shot misses give the shooter the same events.',
  needs: ['combat', 'events'],
  weight: 1,
  inputs: scenes(blockedShot, 0),

  related(input, _dice, referee) {
    const shot = shotIn(input);
    const ranger = input.world.objects.find(({ id }) => id === shot?.ranger);
    const target = input.world.objects.find(({ id }) => id === shot?.target);
    if (!shot || !ranger || target?.kind !== 'UNIT') return [];
    const [dx, dy] = offset(ranger.position, shot.cell).map(Math.sign) as Cell;
    const causes: ((copy: Input) => unknown)[] = [
      (copy): unknown => removeObjects(copy, [target]),
      (copy): unknown => (twin(copy, target).owner_id = ranger.owner_id),
      (copy): unknown => (twin(copy, target).position = shifted(shot.cell, [dy, dx])),
      (copy): unknown => (twin(copy, ranger).position = shifted(ranger.position, [dy, dx])),
      (copy): unknown =>
        (twin(copy, ranger).position = shifted(
          shot.cell,
          [dx, dy],
          -referee.parameters.shotRange - 1,
        )),
    ];
    const twins = causes.map((cause) => {
      const copy = copyOf(input);
      copy.world.obstacles = [];
      cause(copy);
      return copy;
    });
    return twins.filter((one) => isValid(one, referee));
  },

  check(runs, referee) {
    const shot = runs[0] && shotIn(runs[0].input);
    const told = ({ input, answer }: Exchange<Arena>): string[] => {
      const shooter = input.world.objects.find(({ id }) => id === shot?.ranger)?.owner_id ?? '';
      return (answer.events?.[shooter] ?? [])
        .filter(({ event_type, reason_code }) => {
          if (!isEventType(event_type)) return true;
          // Zero-valued events of the economy are the engine's own choice each time.
          const combatOnly = { ...referee, features: new Set(['combat', 'events']) };
          return isJudged({ event_type, reason_code: String(reason_code) }, combatOnly);
        })
        .map((event) => canonical({ ...event, event_id: undefined }))
        .sort();
    };
    const [first, ...others] = runs.filter(({ input }) => {
      // A Ranger whose Core has died of upkeep neither hits nor misses.
      const { exercised } = referee.forward(input);
      return exercised.has('events.shot-missed') && !exercised.has('events.shot-hit');
    });
    if (!shot || !first || others.length === 0) return 'idle';
    return findingOf(
      others.flatMap((other) =>
        contrast(shot.ranger, { events: told(first) }, { events: told(other) }),
      ),
    );
  },
};
