import { referee } from '@rulewright/judge';
import { expect, test } from 'vitest';
import { party1 } from '../editions.js';

const model = referee(
  party1,
  party1.features.map(({ id }) => id),
  {},
);

/** The others bind only an engine that declares some value, which no example can. */
const clauses = party1.clauses.filter((clause) => model.applies(clause));

function stepFields({ accepted, logs, state }, before) {
  return {
    accepted,
    logs: logs.map((one) => [one.actorId, one.actionType, one.targetId].join(' ').trim()),
    'version rose': state?.version > before?.state.version,
  };
}

function entityFields(entity) {
  const { conditionState, turnResources, inventoryConsumables = [], abilityLoadout = [] } = entity;
  return {
    ...entity,
    ...{ knocked: false, stabilized: false, defending: false, disengageActive: false },
    ...conditionState,
    ...turnResources,
    ...Object.fromEntries([
      ...inventoryConsumables.map(({ id, quantity }) => [`${id} left`, quantity]),
      ...abilityLoadout.map(({ id, chargesRemaining }) => [`${id} left`, chargesRemaining]),
    ]),
  };
}

function fieldsOf({ start, steps }, subject) {
  const outcomes = [start, ...steps];
  if (subject === 'start') return stepFields(start);
  const [, entry, step] = /^(?:entry (\d+) of )?step (\d+)$/.exec(subject) ?? [];
  if (entry) return outcomes[step].logs[entry - 1];
  if (step) return stepFields(outcomes[step], outcomes[step - 1]);

  const [name, after = steps.length] = subject.split(' after step ');
  const { state, stored } = outcomes[after];
  if (name === 'encounter') return state;
  if (name === 'store') return stored;
  if (name in state.entities) return entityFields(state.entities[name]);
  const quest = stored.quests[name];
  return {
    branch: quest.branch,
    "has the encounter's combatId": quest.combatId === state.combatId,
  };
}

test.each(party1.examples)('$title', ({ input, outcome, shows }) => {
  expect(party1.objection(input, model)).toBeUndefined();
  const { output, exercised } = model.forward(input);
  const found = outcome.map((fact) => ({
    ...fact,
    value: fieldsOf(output, fact.subject)[fact.field],
  }));
  expect(found).toEqual(outcome);
  const unshown = shows.filter((id) => !id.startsWith('law.') && !exercised.has(id));
  expect(unshown).toEqual([]);
  expect(model.judge(input, JSON.parse(JSON.stringify(output))).violations).toEqual([]);
});

test('every clause decides something in an example', () => {
  const exercised = new Set(
    party1.examples.flatMap(({ input }) => [...model.forward(input).exercised]),
  );
  const idle = clauses.map(({ id }) => id).filter((id) => !exercised.has(id));
  expect(idle).toEqual([]);
});

test('every clause is shown by exactly one example', () => {
  const shown = party1.examples
    .flatMap(({ shows }) => shows)
    .filter((id) => !id.startsWith('law.'));
  expect(shown.toSorted()).toEqual(clauses.map(({ id }) => id).toSorted());
});
