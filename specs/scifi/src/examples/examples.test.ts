import { referee } from '@rulewright/judge';
import { expect, test } from 'vitest';
import { scifi1 } from '../editions.js';

const { examples, parameters } = scifi1;
const model = referee(
  scifi1,
  scifi1.features.map(({ id }) => id),
  {},
);

/** These are cited only when an answer is judged, never in a forward run. */
const JUDGED_ONLY = ['hack.breaks', 'script.records'];

const TOLERANCE = 1e-6;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The result of the step that ends with a tick, and the records of all ticks up to then. */
function upTo(output, tick) {
  const records = [];
  for (const step of output.steps) {
    records.push(...step.ticks);
    if (records.length === tick) return { step, records };
  }
  throw new Error(`No step ends with tick ${tick}.`);
}

function lookUp(output, { subject, field, value }) {
  const [id, tick = output.steps[0].ticks.length] = subject.split(' at tick ');
  const { step, records } = upTo(output, Number(tick));
  const { units, objects } = records.at(-1);
  const [body, before] = [units[id], records.at(-2)?.units[id]];
  const frame = step.frames?.[id];
  const hits = records.flatMap((record) => record.hits ?? []);
  const blastReached = ({ targetId, position }) =>
    !targetId && distance(position, body) <= parameters.droneBlastRadiusMeters;
  const special = {
    results: () =>
      (frame.actionResults ?? []).map(({ success, outcome }, n) =>
        value[n] === 'rejected' && !success ? 'rejected' : outcome,
      ),
    eliminated: () => body.eliminated ?? false,
    speed: () => distance(body, before) * parameters.ticksPerSecond,
    'speed east': () => (body.x - before.x) * parameters.ticksPerSecond,
    'speed south': () => (body.y - before.y) * parameters.ticksPerSecond,
    blocked: () => frame.actionResults[0].actuatorFeedback?.blocked ?? false,
    'has a frame': () => Boolean(frame),
    allows: () => value.filter((type) => frame.arena.allowedActions.includes(type)),
    allowedActions: () => frame.arena.allowedActions,
    wasScanned: () => frame.wasScanned ?? false,
    'cost in lastActionDebug': () =>
      frame.self.lastActionDebug?.breakdown.reduce((sum, { cost }) => sum + cost, 0) ?? 'absent',
    'struck by': () => hits.filter(({ targetId }) => targetId === id).map((hit) => hit.actionId),
    'drone locked on': () => frame.actionResults[0].droneTargetId ?? 'nobody',
    'own drones in sight': () =>
      step.drones.filter((one) => one.ownerId === id && frame.visibleDrones.includes(one.id))
        .length,
    'energyReserve if the blast reached it': () => hits.some(blastReached) && body.energyReserve,
    towing: () => step.towing?.[id] ?? 'no cargo',
    'metres from its cargo': () => distance(body, { ...units, ...objects }[step.towing[id]]),
    hacking: () => step.hacking?.[id] ?? 'nobody',
  };
  if (field in special) return special[field]();
  return Array.isArray(value) ? (frame[field] ?? []) : { ...frame, ...frame?.self, ...body }[field];
}

function bounds(stated) {
  if (typeof stated === 'number') return [stated, stated];
  const [first, second, third] = String(stated).split(' ');
  if (first === 'at')
    return second === 'least' ? [Number(third), Infinity] : [-Infinity, Number(third)];
  return second === 'to' ? [Number(first), Number(third)] : [NaN, NaN];
}

/** The stated value if it admits the actual one, so that a diff shows only what is wrong. */
function admitted(stated, actual) {
  if (Array.isArray(actual)) return actual.map((one, n) => admitted(stated[n], one));
  if (typeof actual === 'number') {
    const [least, most] = bounds(stated);
    return actual >= least - TOLERANCE && actual <= most + TOLERANCE ? stated : actual;
  }
  return typeof stated === 'string' && stated.split(' or ').includes(actual) ? stated : actual;
}

test.each(examples)('$title', ({ input, outcome, shows }) => {
  expect(scifi1.objection(input, model)).toBeUndefined();
  const { output, exercised } = model.forward(input);
  const found = outcome.map((fact) => ({
    ...fact,
    value: admitted(fact.value, lookUp(output, fact)),
  }));
  expect.soft(found).toEqual(outcome);
  const verdict = model.judge(input, JSON.parse(JSON.stringify(output)));
  const cited = (id) => (JUDGED_ONLY.includes(id) ? verdict.exercised : exercised).has(id);
  expect.soft(shows.filter((id) => !cited(id))).toEqual([]);
  expect(verdict.violations).toEqual([]);
});

test('every clause is shown by exactly one example', () => {
  expect(examples.flatMap(({ shows }) => shows).sort()).toEqual(
    scifi1.clauses.map(({ id }) => id).sort(),
  );
});
