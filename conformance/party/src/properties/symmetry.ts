import { renamed, withCellsMoved } from '@rulewright/kit';
import { type Exchange, type Law, same } from '@rulewright/spec';
import type { AnswerOutcome, Cell, Party } from '@rulewright/spec-party';
import { distance, heroesOf } from '@rulewright/spec-party/toolkit';
import { inputsOf, opening } from '../generators/planning/scripts.js';
import { creaturesIn } from '../generators/scenes/inputs.js';
import { duel, march, rout } from '../generators/themes/index.js';
import { differences, findingOf, labelOf, outcomesOf } from './outcomes.js';

const TURNS: ((cell: Cell) => Cell)[] = [
  ({ x, y }) => ({ x: 0 - y, y: x }),
  ({ x, y }) => ({ x: 0 - x, y: 0 - y }),
  ({ x, y }) => ({ x: 0 - x, y }),
  ({ x, y }) => ({ x: y, y: x }),
  ({ x, y }) => ({ x: x - 17, y: y + 5 }),
];

export const symmetry: Law<Party> = {
  id: 'law.symmetry',
  title: 'Names and directions do not matter',
  text: () =>
    'Moving, turning or mirroring the board, renaming the entities and reordering the roster change ' +
    'nothing, up to the first free choice of a tie, a target, a route or a slot.',
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const theme = dice.pick([duel, rout, march]);
    const input = opening(
      { ...theme, shape: { ...theme.shape, heroes: [1, 2] }, turns: 3 },
      dice,
      referee,
    );
    for (const one of creaturesIn(input)) one.name = `The ${one.id}`;
    return input;
  }),
  related(input, dice) {
    const moved = withCellsMoved(input, dice.pick(TURNS));
    // An engine whose initiative depends on ids or on the roster's order is tried by these alone.
    if (dice.chance(0.5)) return [moved];
    const ids = creaturesIn(input).map(({ id }) => id);
    const names = dice.shuffle(ids);
    const twin = renamed(moved, new Map(names.map((id, n) => [id, `e${n}`])));
    twin.start.mobs.reverse();
    twin.start.players?.reverse();
    return [twin];
  },
  check([first, second]) {
    if (!first || !second) return 'idle';
    const names = creaturesIn(first.input).map(({ name }) => name);
    if (new Set(names).size < names.length) return 'idle';
    // An engine may write its tie-break into the initiative itself.
    if (!same(initiativesOf(first), initiativesOf(second))) return 'idle';
    const twins = outcomesOf(second);
    const count = Math.min(forcedSteps(first), forcedSteps(second));
    const compared = outcomesOf(first).slice(0, count);
    return findingOf(
      compared.map((one, n) => differences(labelOf(n), byName(one), byName(twins[n] ?? {}))),
    );
  },
};

function initiativesOf({ answer }: Exchange<Party>): object {
  const entities = Object.values(answer.start.state?.entities ?? {});
  return Object.fromEntries(entities.map(({ name, initiative }) => [name, initiative]));
}

/** How many outcomes come before the first in which the engine had a choice. */
function forcedSteps(run: Exchange<Party>): number {
  const { input } = run;
  const outcomes = outcomesOf(run);
  const rolled = Object.values(run.answer.start.state?.entities ?? {}).map(
    ({ initiative }) => initiative,
  );
  if (new Set(rolled).size < creaturesIn(input).length) return 0;
  const friends = (heroesOf(input)?.length ?? 0) + (input.start.allies?.length ?? 0);
  const chosen = outcomes.findIndex(({ logs = [] }, n) => {
    const step = input.steps[n - 1];
    const type = step?.op === 'act' ? step.action?.type : undefined;
    const own = logs[0]?.actionType === type ? 1 : 0;
    const revives =
      type === 'REVIVE' ||
      (type === 'USE_ITEM' && outcomes[n - 1]?.state?.turnQueue.length !== rolled.length);
    const free = ({ actionType = '', actorId }: (typeof logs)[number]): boolean => {
      const rivals = input.start.mobs.some(({ id }) => id === actorId)
        ? friends
        : input.start.mobs.length;
      return (
        ['MOVE', 'DODGE_DEFEND'].includes(actionType) ||
        (actionType.endsWith('ATTACK') && rivals > 1)
      );
    };
    return revives || logs.slice(own).some(free);
  });
  return chosen < 0 ? outcomes.length : chosen;
}

/** An outcome in terms that no renaming or turning of the board changes. */
function byName({ state }: AnswerOutcome): Record<string, unknown> {
  const all = Object.values(state?.entities ?? {}).sort((a, b) =>
    String(a.name).localeCompare(String(b.name), 'en'),
  );
  const own = all.map((one) => {
    const apart = all.map((other) => distance(one.position, other.position).toFixed(3));
    return [String(one.name), { hp: one.hp, statuses: one.statuses.toSorted(), apart }] as const;
  });
  const queue = state?.turnQueue.map((id) => state.entities[id]?.name);
  const turn = !state?.result && { queue, round: state?.round, index: state?.currentTurnIndex };
  return { ...Object.fromEntries(own), ...turn, result: state?.result };
}
