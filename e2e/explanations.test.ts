import { faults } from '@rulewright/cli/faults';
import { referee } from '@rulewright/judge';
import { failureArticle } from '@rulewright/report/parts';
import { examine, failureOf } from '@rulewright/runner';
import { copyOf } from '@rulewright/spec';
import { suiteOf } from 'rulewright';
import { describe, expect, test } from 'vitest';

/** The first failure of a fault on its witness. */
function failureOfFault(id, { input: change = (input) => input, result: spoil = () => {} } = {}) {
  const { edition, features, witness, engine } = faults.find((one) => one.id === id);
  const suite = suiteOf(edition);
  const judge = referee(suite.edition, features, {});
  const input = change(copyOf(witness));
  const result = copyOf(engine(suite.edition.parameters)(copyOf(input)));
  spoil(result);
  const [violation] = examine(judge, input, { kind: 'result', result }).violations;
  return copyOf(failureOf(violation, suite, judge));
}

const notesOf = ({ picture }) =>
  picture.panels.flatMap((panel) => panel.lines ?? panel.notes ?? []).join('\n');

const figuresOf = ({ stills }, name, step = -1) =>
  stills.at(step).grid.field.figures.filter((one) => one.name === name);

test.each([
  ['party-equal-total-misses', 'to hit: 10 (d20) + 0 (modifier) = 10, against 10 (AC). That hits.'],
  ['party-undeclared-dodge-bonus', 'against 8 (AC) + 2 (dodge) = 10.'],
  ['party-damage-floor-zero', '3 (1d6) − 3 (modifier) = 0, which counts as 1.'],
  ['party-far-is-near', 'Before step 1, ann is 7 cells from rat'],
  ['scifi-shield-never-wears', '50 − 5 (defend) − 15 (damage), which leaves 30 in tick 11.'],
  ['scifi-shield-never-wears', 'holds 5 when it is raised in tick 1, 0 after a hit for 10'],
  ['scifi-shield-never-expires', 'tick 1. It runs out in tick 61, before the hit in tick 63.'],
  ['scifi-overheats-a-shot-early', '2.4 to 2.533 in tick 17. A lock starts above 3.'],
  ['scifi-blast-past-the-edge', 'the centre of max is 1.9 m from the blast.'],
  ['hit-without-damage', 'The event that red gets has no `values.damage`.'],
  ['last-hit-credit', 'red is told of SWEEP_RESOLVED only.'],
  ['respawn-one-step-too-near', 'is blue Core, at a distance of 19.'],
  ['sees-through-obstacles', 'which sees up to 5, but an obstacle is in the way.'],
])('the failure of %s says "%s"', (id, text) => {
  expect(notesOf(failureOfFault(id))).toContain(text);
});

describe('a scifi picture', () => {
  test('stops a scan at a wall, and has a line of sight only where the answer has one', () => {
    const { picture, rightFilm } = failureOfFault('scifi-scan-through-walls');
    for (const film of [picture.film, rightFilm]) {
      const [scan, ...others] = figuresOf(film, 'scan');
      expect(others).toEqual([]);
      // The wall is at x = 6, from y = 8 to 12.
      expect(scan.outline.filter(({ x, y }) => x > 6 && y > 8.01 && y < 11.99)).toEqual([]);
      expect(scan.outline.filter(({ x }) => x === 6).map(({ y }) => Math.round(y))).toEqual([
        8, 12,
      ]);
    }
    expect(figuresOf(picture.film, 'line of sight')).toHaveLength(1);
    expect(figuresOf(rightFilm, 'line of sight')).toEqual([]);
    expect(figuresOf(rightFilm, 'blocked sight')).toHaveLength(1);
  });

  test('has a shield up to the step that uses it up', () => {
    const { film } = failureOfFault('scifi-shield-never-wears').picture;
    expect(film.stills.map((_, n) => figuresOf(film, 'shield', n).length)).toEqual([1, 1, 1, 0, 0]);
  });

  test('tells a siphon that flows from one that is blocked', () => {
    const { picture, rightFilm } = failureOfFault('scifi-siphon-through-near-walls');
    expect(figuresOf(picture.film, 'siphoned energy')[0].points[1]).toEqual({ x: 5, y: 10 });
    expect(figuresOf(rightFilm, 'blocked siphon')[0].points[1]).toEqual({ x: 5.4, y: 10 });
  });

  test('ends both films in the tick that the wrong value names', () => {
    const { picture, rightFilm, mismatches } = failureOfFault('scifi-shot-through-walls');
    expect(mismatches[0].subject).toBe('step 2, tick 8, shot a1');
    expect([picture.film, rightFilm].map(({ stills }) => stills.at(-1).time)).toEqual([8, 8]);
  });
});

describe("a failure of party's AI", () => {
  test('names a free cell on the way round', () => {
    const [{ expected }] = failureOfFault('party-ai-waits-behind-a-file').mismatches;
    expect(expected).toMatch(/, since \(-?\d+, -?\d+\) is free and nearer$/);
  });

  test('has a second board only if the wrong turn does not begin as the encounter does', () => {
    const boardsOf = (id) =>
      failureOfFault(id).picture.panels.filter(({ kind }) => kind === 'grid');
    expect(boardsOf('party-ai-waits-behind-a-file')).toHaveLength(1);
    const [first, second] = boardsOf('party-ai-keeps-first-victim');
    expect(second.title).toMatch(/^As that turn of \w+ begins$/);
    expect(second.marks).not.toEqual(first.marks);
  });
});

describe('an Arena Hero failure', () => {
  test('of a view has the fog', () => {
    const failure = failureOfFault('worker-sees-four');
    const { fog } = failure.picture.panels.at(-1);
    expect(fog).toMatchObject({ eye: { x: 1, y: 1 }, focus: { x: 5, y: 1 } });
    expect(fog.clear).toHaveLength(25);
    expect(failureArticle(failure, 'a').source).toContain('f-fog');
  });

  test('shows an event that names its object in the wrong field', () => {
    const failure = failureOfFault('hit-without-damage', {
      result({ events }) {
        const all = Object.values(events).flat();
        all.find((one) => one.event_type === 'SHOT_HIT').values = { damage: 1 };
        const damaged = all.find((one) => one.event_type === 'CORE_DAMAGED');
        damaged.actor_id = damaged.target_id;
        delete damaged.target_id;
      },
    });
    const [{ expected, actual }] = failure.mismatches;
    expect(actual).toMatchObject({ event_type: 'CORE_DAMAGED', actor_id: expected.target_id });
    expect(notesOf(failure)).toContain('has `actor_id` where `target_id` belongs.');
  });

  test('names the first Tick too, if somebody is due at another', () => {
    const failure = failureOfFault('respawn-a-tick-early', {
      input({ world }) {
        const players = world.players.map((one) => ({ ...one, respawn_at_tick: 2 }));
        return { world: { ...world, tick: 1, players }, plans: [] };
      },
    });
    expect(notesOf(failure)).toBe('This is Tick 1.\nred has no Core, and is due at Tick 2.');
  });
});
