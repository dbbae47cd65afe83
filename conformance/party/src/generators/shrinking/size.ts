import type { Input } from '@rulewright/spec-party';
import { creaturesIn } from '../scenes/inputs.js';

const magnitude = (value: number): number => Math.log2(1 + Math.abs(value)) + Number(value < 0);

/** The number of values in a piece of JSON. */
function parts(value: unknown): number {
  if (typeof value !== 'object' || value === null) return Number(value !== undefined);
  return Object.values(value).reduce((sum: number, one) => sum + parts(one), 1);
}

/** How hard an input is to take in. Entities count most, then steps, then details, then numbers. */
export function size(input: Input): number {
  const creatures = creaturesIn(input);
  const numbers = creatures.map(({ stats, ac, hp, maxHp, position }) => {
    const unusual = [...Object.values(stats), ac, maxHp].filter((score) => score !== 10).length;
    const place = magnitude(position.x) + magnitude(position.y);
    return 4 * unusual + magnitude(maxHp - hp) + magnitude(maxHp) / 4 + place;
  });
  const stored = input.start.players ? 0 : 1e5;
  const details = parts(input) * 1000 + numbers.reduce((sum, one) => sum + one, 0);
  return creatures.length * 1e8 + input.steps.length * 1e6 + stored + details;
}
