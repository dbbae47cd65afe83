import { canonical, copyOf, type Exchange, type Law, type Referee } from '@rulewright/spec';
import { type Arena, type Cell, type Input, rules } from '@rulewright/spec-arena-hero';
import {
  isEventType,
  isJudged,
  offset,
  shifted,
  shownBy,
} from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../generators/scenes/scene.js';
import { isCell, ordersIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isValid } from '../generators/scenes/validity.js';
import { removeObjects, twin } from '../generators/shrinking/edits.js';
import { contrast, findingOf } from './checks/findings.js';

export const missAmbiguity: Law<Arena> = {
  id: 'law.miss-ambiguity',
  title: 'A miss never says why',
  text: () => 'Worlds that differ only in why a shot misses give the shooter the same events.',
  needs: ['combat', 'events'],
  claimed: shownBy('SHOT_MISSED'),
  weight: 1,
  inputs: scenes(blockedShot, 0),

  /** The same shot without the obstacle, once for each other reason to miss. */
  related(input, _dice, referee) {
    const shot = shotIn(input);
    const ranger = input.world.objects.find(({ id }) => id === shot?.ranger);
    const target = input.world.objects.find(({ id }) => id === shot?.target);
    if (!shot || !ranger || target?.kind !== 'UNIT') return [];
    const [dx, dy] = offset(ranger.position, shot.cell).map(Math.sign) as Cell;
    const aside = (cell: Cell): Cell => shifted(cell, [dy, dx]);
    const tooFar = shifted(shot.cell, [dx, dy], -referee.parameters.shotRange - 1);
    const causes: Record<string, (copy: Input) => unknown> = {
      targetIsGone: (copy) => removeObjects(copy, [target]),
      targetIsFriend: (copy) => (twin(copy, target).owner_id = ranger.owner_id),
      targetIsElsewhere: (copy) => (twin(copy, target).position = aside(shot.cell)),
      rangerIsOffLine: (copy) => (twin(copy, ranger).position = aside(ranger.position)),
      rangerIsOutOfRange: (copy) => (twin(copy, ranger).position = tooFar),
    };
    const worlds = Object.values(causes).map((cause) => {
      const copy = copyOf(input);
      copy.world.obstacles = [];
      cause(copy);
      return copy;
    });
    return worlds.filter((one) => isValid(one, referee));
  },

  check(runs, referee) {
    const shot = runs[0] && shotIn(runs[0].input);
    const [first, ...others] = runs.filter(({ input }) => misses(input, referee));
    if (!shot || !first || others.length === 0) return 'idle';
    const told = (run: Exchange<Arena>): object => ({ events: combatEventsFor(shot.ranger, run) });
    return findingOf(others.flatMap((other) => contrast(shot.ranger, told(first), told(other))));
  },
};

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

/** The shot of an input, if it has exactly one. */
function shotIn(input: Input): { ranger: string; target: unknown; cell: Cell } | undefined {
  const shots = ordersIn(input).filter(({ action }) => action.type === 'SHOOT');
  const { actor = '', action = {} } = shots[0] ?? {};
  const cell = action.expected_cell;
  return shots.length === 1 && isCell(cell)
    ? { ranger: actor, target: action.target_id, cell }
    : undefined;
}

/** Whether the shot misses. A Ranger whose Core has died of upkeep neither hits nor misses. */
function misses(input: Input, referee: Referee<Arena>): boolean {
  const { exercised } = referee.forward(input);
  return exercised.has(rules.shotMissedEvent.id) && !exercised.has(rules.shotHitEvent.id);
}

/** What the Ranger's owner is told, without event ids and the optional events of the economy. */
function combatEventsFor(ranger: string, { input, answer }: Exchange<Arena>): string[] {
  const shooter = input.world.objects.find(({ id }) => id === ranger)?.owner_id ?? '';
  const combat = { features: new Set(['combat', 'events']) };
  return (answer.events?.[shooter] ?? [])
    .filter(
      ({ event_type, reason_code }) =>
        !isEventType(event_type) ||
        isJudged({ event_type, reason_code: String(reason_code) }, combat),
    )
    .map((event) => canonical({ ...event, event_id: undefined }))
    .sort();
}
