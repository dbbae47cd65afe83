import { type Law, same } from '@rulewright/spec';
import type { Party, Step } from '@rulewright/spec-party';
import { Planner } from '../generators/planning/planner.js';
import { inputsOf, opening } from '../generators/planning/scripts.js';
import { neverRight, requestAs } from '../generators/planning/wrong-requests.js';
import { setUp } from '../generators/scenes/setup.js';
import { rescue, skirmish, vigil } from '../generators/themes.js';
import { contrast, essence, findingOf, labelOf, outcomesOf } from './outcomes.js';

export const refusals: Law<Party> = {
  id: 'law.refusals',
  text: () => 'Refused requests, put anywhere in a script, alter none of its other steps.',
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const theme = dice.pick([skirmish, rescue]);
    return opening({ ...theme, idle: 0, wrong: 0, turns: 3 }, dice, referee);
  }),
  related(input, dice, referee) {
    const planner = new Planner(referee.follow({ ...input, steps: [] }), dice, 0);
    for (const step of input.steps) {
      if (planner.hero && dice.chance(0.6)) planner.add(neverRight(planner, planner.hero));
      planner.add(step);
    }
    return [{ ...input, steps: planner.steps }];
  },
  check([plain, noisy]) {
    if (!plain || !noisy) return 'idle';
    const [first, second] = [outcomesOf(plain), outcomesOf(noisy)];
    const found = [];
    let matched = 0;
    for (const [n, step] of noisy.input.steps.entries()) {
      const outcome = second[n + 1];
      if (!same(step, plain.input.steps[matched])) {
        if (outcome?.accepted !== false) break;
        continue;
      }
      const twin = first[++matched];
      if (twin && outcome && matched <= n)
        found.push(contrast(labelOf(matched), essence(twin), essence(outcome)));
    }
    return findingOf(found);
  },
};

export const ownership: Law<Party> = {
  id: 'law.ownership',
  text: () =>
    'Of all pairs of a player and an entity, only the active entity with its own player is ever ' +
    'accepted, by either route.',
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const input = setUp(
      { ...skirmish.shape, heroes: [2, 3], mobs: [1, 2], stock: 0 },
      dice,
      referee,
    );
    const planner = new Planner(referee.follow(input), dice, 0);
    const { everyone } = planner.encounter;
    const players = everyone.flatMap(({ sheet }) => sheet.playerId ?? []);
    const pairs = dice.shuffle(
      everyone.flatMap((actor) => players.map((player) => ({ actor, player }))),
    );
    return { ...input, steps: pairs.map(({ actor, player }) => requestAs(planner, actor, player)) };
  }),
  check([run]) {
    const outcomes = run ? outcomesOf(run) : [];
    const found = (run?.input.steps ?? []).flatMap((step, n) => {
      const before = outcomes[n]?.state;
      if (!before || before.result || (step.op !== 'act' && step.op !== 'end-turn')) return [];
      const { entityId = '', playerId } = step;
      const owner = before.entities[entityId]?.controllerPlayerId;
      if (before.activeEntityId === entityId && owner === playerId) return [];
      return [
        contrast(labelOf(n + 1), { accepted: false }, { accepted: outcomes[n + 1]?.accepted }),
      ];
    });
    return findingOf(found);
  },
};

export const liveness: Law<Party> = {
  id: 'law.liveness',
  text: () =>
    'Idle players never stall an encounter. Each overdue scan ends exactly one turn of a hero, and ' +
    'a second scan at the same time does nothing.',
  needs: ['timeout'],
  weight: 1,
  inputs: inputsOf((dice, referee) => {
    const input = setUp(vigil.shape, dice, referee);
    const ms =
      (input.start.defaultTurnTimeoutMs ?? referee.parameters.defaultTurnTimeoutMs) *
        dice.pick([1, 4]) +
      1;
    const timeout: Step[] = [{ op: 'advance', ms }, { op: 'watchdog' }, { op: 'watchdog' }];
    return { ...input, steps: Array.from({ length: 6 }, () => timeout).flat() };
  }),
  check([run]) {
    if (!run) return 'idle';
    const outcomes = outcomesOf(run);
    let now = run.input.start.now ?? 0;
    const found = run.input.steps.flatMap((step, n) => {
      if (step.op === 'advance') now += step.ms;
      const [before, after] = [outcomes[n]?.state, outcomes[n + 1]];
      if (step.op !== 'watchdog' || !before || before.result || !after?.state || after.state.result)
        return [];
      if (now === before.turnDeadlineAt) return [];
      const overdue = typeof before.turnDeadlineAt !== 'number' || now > before.turnDeadlineAt;
      const ended = after.logs?.filter(({ actionType }) => actionType === 'TIMEOUT_END') ?? [];
      const passed =
        after.state.activeEntityId !== before.activeEntityId || after.state.round !== before.round;
      const expected = {
        'timed out': overdue ? [before.activeEntityId] : [],
        'turn passed': overdue,
      };
      return [
        contrast(labelOf(n + 1), expected, {
          'timed out': ended.map(({ actorId }) => actorId),
          'turn passed': passed,
        }),
      ];
    });
    return findingOf(found);
  },
};
