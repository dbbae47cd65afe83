import { referee, withMistake } from '@rulewright/judge';
import { expect, test } from 'vitest';
import { arenaHero01 } from '../editions.js';

test('a mistake that lets a shot fly without end leaves its case unjudged', () => {
  const { input } = arenaHero01.examples.find(({ shows }) => shows.includes('combat.shot-range'));
  const { position } = input.world.objects.find((one) => one.unit_type === 'RANGER');
  const far = JSON.parse(JSON.stringify(input), (_, part) =>
    part?.type === 'SHOOT'
      ? { ...part, expected_cell: [position[0] + 2 ** 32, position[1]] }
      : part,
  );
  const answer = referee(arenaHero01, ['combat'], {}).forward(far).output;
  const endless = withMistake({ clause: 'combat.shot-range', answer: () => true });
  const { unjudged } = referee(arenaHero01, ['combat'], {}, endless).judge(far, answer);
  expect(unjudged).toBe('A shot flies over 1000 cells.');
});
