import { copyOf, type Exchange, type Law } from '@rulewright/spec';
import type { Party, Step } from '@rulewright/spec-party';
import { straightPath } from '../generators/planning/paths.js';
import { inputsOf } from '../generators/planning/scripts.js';
import { setUp } from '../generators/scenes/setup.js';
import { march } from '../generators/themes/index.js';
import { differences, comparable, findingOf, outcomesOf } from './outcomes.js';

export const commutation: Law<Party> = {
  id: 'law.commutation',
  title: 'Independent steps can be swapped',
  text: () =>
    'Splitting a straight move in two, or swapping it with DODGE_DEFEND or DASH, gives the same state.',
  needs: ['movement'],
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const input = setUp({ ...march.shape, heroes: [1, 1], spread: [20] }, dice, referee);
    const hero = referee.follow(input).state.active;
    if (!hero) return input;
    const { id: entityId, sheet, position, movement } = hero;
    const request = { op: 'act', playerId: sheet.playerId, entityId } as const;
    const path = straightPath(position, dice.between(2, Math.max(2, movement)), dice);
    const steps: Step[] = [
      { ...request, action: { type: 'MOVE', entityId, path, targetCell: path.at(-1) } },
      { ...request, action: { type: dice.pick(['DASH', 'DODGE_DEFEND']), entityId } },
    ];
    return { ...input, steps };
  }),
  related(input) {
    const [move, ...rest] = input.steps;
    if (move?.op !== 'act' || !move.action?.path || move.action.path.length < 2) return [];
    const {
      action,
      action: { path },
    } = move;
    const parts = [path.slice(0, 1), path.slice(1)].map((part) => ({
      ...move,
      action: { ...action, path: part, targetCell: part.at(-1) },
    }));
    return [
      [...parts, ...rest],
      [...rest, move],
    ].map((steps) => copyOf({ ...input, steps }));
  },
  check([first, ...twins]) {
    const whole = (run: Exchange<Party>): boolean =>
      outcomesOf(run).every(({ accepted }) => accepted);
    if (!first || !whole(first)) return 'idle';
    const end = (run: Exchange<Party>): Record<string, unknown> =>
      comparable(outcomesOf(run).at(-1) ?? {});
    return findingOf(
      twins.filter(whole).map((twin) => differences('the last step', end(first), end(twin))),
    );
  },
};
