import { referee } from '@rulewright/judge';
import { inForce } from '@rulewright/spec';
import { describe, expect, test } from 'vitest';
import { arenaHeroEditions } from '../editions.js';
import { cellKey } from '../state/geometry.js';

function eventFact(output, subject, type, wanted) {
  const found = Object.entries(output.events).flatMap(([to, events]) =>
    events
      .filter((one) => one.event_type === type && [one.actor_id, one.target_id].includes(subject))
      .map((one) => ({ ...one, to })),
  );
  const merged = { ...found[0], '(sent to)': found.map(({ to }) => to).sort() };
  return Object.fromEntries(Object.keys(wanted).map((key) => [key, merged[key]]));
}

function lookUp(output, { subject, field, value }) {
  const { world, views, receipts } = output;
  const object = world.objects.find(({ id }) => id === subject);
  if (/^[A-Z_]+$/.test(field)) return eventFact(output, subject, field, value);
  const special = {
    exists: () => object !== undefined,
    units: () =>
      world.objects.filter((one) => one.owner_id === subject && one.kind === 'UNIT').length,
    point: () => world.resources.map(cellKey).includes(subject),
    points: () => world.resources.length,
    pile: () => world.piles.find(({ position }) => cellKey(position) === subject)?.amount,
    receipt: () => receipts[Number(subject.split(' ')[1]) - 1],
    view: () => Object.fromEntries(Object.keys(value).map((key) => [key, views[subject][key]])),
    sees: () =>
      views[subject].objects.flatMap(
        ({ id, kind, positions }) => id ?? positions.map((cell) => `${kind} ${cellKey(cell)}`),
      ),
    'as red sees it': () => views[world.players[0].id].objects.find(({ id }) => id === subject),
  };
  const holder =
    object ??
    world.players.find(({ id }) => id === subject) ??
    { world, Beacon: world.beacon }[subject];
  return field in special ? special[field]() : holder[field];
}

describe.each(Object.values(arenaHeroEditions))('$id', (edition) => {
  const { parameters } = edition;
  const model = referee(
    edition,
    inForce(edition.features, parameters).map(({ id }) => id),
    {},
  );
  const examples = inForce(edition.examples, parameters);
  const clauses = inForce(edition.clauses, parameters).map(({ id }) => id);

  test.each(examples)('$title', ({ input, outcome, shows }) => {
    expect(edition.objection(input, model)).toBeUndefined();
    expect(edition.uses(input, parameters).includes('upgrade')).toBe(
      shows.includes('economy.inherited-store'),
    );
    const { output, exercised } = model.forward(input);
    expect(outcome.map((fact) => ({ ...fact, value: lookUp(output, fact) }))).toEqual(outcome);
    expect(shows.filter((id) => !id.startsWith('law.') && !exercised.has(id))).toEqual([]);
    expect(model.judge(input, JSON.parse(JSON.stringify(output))).violations).toEqual([]);
  });

  test('every clause decides something in an example', () => {
    const exercised = new Set(examples.flatMap(({ input }) => [...model.forward(input).exercised]));
    expect(clauses.filter((id) => !exercised.has(id))).toEqual([]);
  });
});
