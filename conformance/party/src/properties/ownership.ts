import type { Law } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import { Planner } from '../generators/planning/planner.js';
import { inputsOf } from '../generators/planning/scripts.js';
import { requestAs } from '../generators/planning/wrong-requests.js';
import { setUp } from '../generators/scenes/setup.js';
import { skirmish } from '../generators/themes/index.js';
import { differences, findingOf, labelOf, outcomesOf } from './outcomes.js';

export const ownership: Law<Party> = {
  id: 'law.ownership',
  title: 'One player at a time',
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
        differences(labelOf(n + 1), { accepted: false }, { accepted: outcomes[n + 1]?.accepted }),
      ];
    });
    return findingOf(found);
  },
};
