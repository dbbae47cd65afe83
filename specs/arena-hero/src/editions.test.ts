import { referee } from '@rulewright/judge';
import { overlay } from '@rulewright/spec';
import { describe, expect, test } from 'vitest';
import { core, ranger, shoots, stage } from './examples/stage.js';
import { arenaHero01, arenaHero014, rules } from './index.js';

const shotOver = (cells) =>
  stage({
    cast: {
      target: core('blue', [cells, 0], { shield: 1 }),
      archer: ranger('red', [0, 0], shoots('target', [cells, 0])),
    },
    outcome: {},
  }).input;
const forward = (edition, input) => referee(edition, ['combat'], {}).forward(input).output;
const target = (edition, cells) => forward(edition, shotOver(cells)).world.objects[0];
const textOf = ({ clauses, parameters }, id) =>
  clauses.find((one) => one.id === id).text(parameters);

describe('an overlay that changes one number and replaces one clause', () => {
  const proposal = overlay(arenaHero01, {
    id: 'long-bows@1',
    summary: 'Longer shots, which pass through shields',
    parameters: { shotRange: 5 },
    clauses: {
      replace: [
        {
          ...rules.shieldFirst,
          text: () => 'Damage comes off HP.',
          rule: ({ hp, shield }, damage) => ({ hp: hp - damage, shield }),
        },
      ],
    },
  });

  test('changes what happens', () => {
    expect(target(proposal, 5)).toMatchObject({ hp: 4, shield: 1 });
    expect(target(proposal, 6)).toMatchObject({ hp: 5, shield: 1 });
  });

  test('changes what the clauses say', () => {
    expect(textOf(proposal, 'combat.shot-range')).toContain('1 to 5 steps');
    expect(textOf(proposal, 'combat.shield-first')).toBe('Damage comes off HP.');
  });

  test("fails the base edition's answers, on the clause that changed", () => {
    const broken = (cells) =>
      referee(proposal, ['combat'], {})
        .judge(shotOver(cells), forward(arenaHero01, shotOver(cells)))
        .violations[0].suspects.map(({ id }) => id);
    expect(broken(1)[0]).toBe('combat.shield-first');
    expect(broken(5)).toContain('combat.shot-range');
  });

  test('leaves the base as it was', () => {
    expect(target(arenaHero01, 3)).toMatchObject({ hp: 5, shield: 0 });
    expect(target(arenaHero01, 4)).toMatchObject({ hp: 5, shield: 1 });
  });
});

test('every chapter is in the rulebook, and no id is used twice', () => {
  const modules = import.meta.glob(['./**/*.ts', '!./**/*.test.ts'], {
    eager: true,
  });
  const written = Object.values(modules).flatMap(({ chapter }) =>
    chapter ? [...chapter.clauses, ...chapter.openPoints] : [],
  );
  const listed = [...arenaHero01.clauses, ...arenaHero01.openPoints].map(({ id }) => id);
  expect(written.map(({ id }) => id).sort()).toEqual([...new Set(listed)].sort());
  expect(
    arenaHero01.clauses.flatMap(({ echoOf = [] }) => echoOf).filter((id) => !listed.includes(id)),
  ).toEqual([]);
});

test.each([
  [19, [5, 10, 12]],
  [20, [7, 13, 16]],
  [25, [8, 17, 20]],
  [34, [11, 22, 26]],
  [100, [433, 865, 1038]],
])("the prices at %i Units are those of the game's table", (population, prices) => {
  const price = (type) => rules.price.rule(type, population, arenaHero014.parameters);
  expect(['WORKER', 'VANGUARD', 'RANGER'].map(price)).toEqual(prices);
});
