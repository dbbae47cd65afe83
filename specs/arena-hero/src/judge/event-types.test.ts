import { referee } from '@rulewright/judge';
import { copyOf, inForce } from '@rulewright/spec';
import { describe, expect, test } from 'vitest';
import { arenaHero01, arenaHeroEditions } from '../editions.js';
import { core, spawns, stage, sweeps, vanguard, worker } from '../examples/stage.js';
import { recordings } from './recordings/index.js';

const FEATURES = ['combat', 'economy', 'events', 'views'];
const claiming = (eventTypes) => referee(arenaHero01, FEATURES, { eventTypes });

function brokenBy(judge, input, answer) {
  const { violations } = judge.judge(input, judge.edition.relevant(copyOf(answer), judge));
  return violations.map(({ suspects }) => suspects[0].id);
}

function withEvents(output, change) {
  const events = Object.entries(output.events).map(([id, own]) => [id, own.flatMap(change)]);
  return { ...output, events: Object.fromEntries(events) };
}

describe.each(['0.1', '0.11', '0.14'])('in the examples of %s', (version) => {
  const edition = arenaHeroEditions[version];
  const features = inForce(edition.features, edition.parameters).map(({ id }) => id);
  const runs = inForce(edition.examples, edition.parameters).map(({ input }) => ({
    input,
    output: referee(edition, features, {}).forward(input).output,
  }));
  const typesIn = ({ output }) =>
    Object.values(output.events).flatMap((own) => own.map(({ event_type }) => event_type));

  test('an engine that claims one type is judged on that type, and on no other', () => {
    for (const type of new Set(runs.flatMap(typesIn))) {
      const judge = referee(edition, features, { eventTypes: [type] });
      const { input, output } = runs.find((run) => typesIn(run).includes(type));
      const spoiling = (claimed) => (event) =>
        (event.event_type === type) === claimed ? { ...event, position: [99, 99] } : event;
      const alone = withEvents(output, (event) => (event.event_type === type ? event : []));
      expect(brokenBy(judge, input, alone), type).toEqual([]);
      expect(brokenBy(judge, input, withEvents(output, spoiling(false))), type).toEqual([]);
      expect(brokenBy(judge, input, withEvents(output, spoiling(true))), type).not.toEqual([]);
      expect(new Set(typesIn(judge.forward(input)))).toEqual(new Set([type]));
    }
  });
});

const { input: blow } = stage({
  cast: { victim: worker('red', [1, 0]), attacker: vanguard('blue', [0, 0], sweeps('RIGHT')) },
  outcome: {},
});
const { output: told } = claiming(undefined).forward(blow);

test('a type that the game does not have is a fault, claimed or not', () => {
  const answer = withEvents(told, (event) => [event, { ...event, event_type: 'UNIT_DESTROYED' }]);
  expect(brokenBy(claiming(['SHOT_HIT']), blow, answer)).toContain('events.closed-list');
});

test('a claimed type that is sent in place of an unclaimed one is a fault', () => {
  const answer = withEvents(told, (event) =>
    event.event_type === 'SWEEP_RESOLVED' ? { ...event, event_type: 'SHOT_HIT' } : event,
  );
  expect(brokenBy(claiming(['SHOT_HIT']), blow, answer)).toEqual(['events.shot-hit']);
});

test('a Unit that dies as it is made may have any id, though no spawn event names it', () => {
  const { input } = stage({
    cast: {
      base: core('red', [1, 0], spawns('WORKER')),
      left: vanguard('blue', [0, 0], sweeps('RIGHT')),
      right: vanguard('blue', [2, 0], sweeps('LEFT')),
    },
    funds: { red: 5 },
    outcome: {},
  });
  const judge = claiming(['UNIT_DAMAGED', 'DESTRUCTION_PARTICIPATION']);
  const target_id = '12345678-0000-4000-8000-000000000000';
  const answer = withEvents(judge.forward(input).output, (event) => ({ ...event, target_id }));
  expect(Object.values(answer.events).flat()).toHaveLength(2);
  expect(brokenBy(judge, input, answer)).toEqual([]);
});

test('recorded states need only the claimed events', () => {
  const [{ id }] = blow.world.players;
  const before = claiming(undefined).forward({ ...blow, plans: [] }).output.views[id];
  const frames = [told.views[id], before].map((view, n) => ({
    number: 2 - n,
    state: { ...view, events: [] },
  }));
  const broken = (types) => recordings.judge(...frames, claiming(types)).broken.map(({ id }) => id);
  expect(broken(['SHOT_HIT'])).toEqual([]);
  expect(broken(undefined)).toEqual(['events.unit-damaged']);
});

test('the clauses and types that are left out are known', () => {
  const judge = claiming(['CORE_DAMAGED']);
  const ids = ['events.core-damaged', 'events.upkeep', 'events.shot-hit', 'events.id'];
  expect(ids.map((id) => judge.applies({ id }))).toEqual([true, true, false, true]);
  const leftOut = arenaHero01.leftOut(judge.declared, arenaHero01.parameters);
  expect(leftOut).toContain('SHOT_HIT');
  expect(leftOut).not.toContain('CORE_DAMAGED');
  expect(leftOut).not.toContain('UNIT_HEAL_FAILED');
});

test('with no claimed type that can occur, only the closed list is left', () => {
  const judge = claiming(['UNIT_MOVE_FAILED', 'UNIT_HEAL_FAILED']);
  const ids = arenaHero01.clauses.filter(judge.applies).map(({ id }) => id);
  expect(ids.filter((id) => id.startsWith('events.'))).toEqual(['events.closed-list']);
});

test('an unknown name and an empty list are refused', () => {
  expect(arenaHero01.refuse({ eventTypes: ['SHOT_HITS'] })).toMatch(/"SHOT_HITS".*SHOT_HIT,/);
  expect(arenaHero01.refuse({ eventTypes: [] })).toMatch(/is empty/);
  expect(arenaHero01.refuse({ eventTypes: ['UNIT_HEAL_FAILED'] })).toBeUndefined();
});
