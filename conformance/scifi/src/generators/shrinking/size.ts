import type { Input } from '@rulewright/spec-scifi';
import { actionsIn, omittedBy, ticksIn } from '../scenes/inputs.js';

/** How hard a number is to read: decimals most, and then how far it is from a round one. */
function oddness(value: number): number {
  const steps = [90, 50, 10, 5, 1, 0.5, 0.1, 0.01];
  const rank = steps.findIndex((step) => Math.abs(value / step - Math.round(value / step)) < 1e-9);
  return (rank < 0 ? steps.length : rank) + Math.log2(1 + Math.abs(value)) / 8;
}

function weight(value: unknown): number {
  if (value === undefined) return 0;
  if (typeof value === 'number') return 20 + oddness(value);
  if (typeof value !== 'object' || value === null) return value === 'body' ? 21 : 20;
  return Object.values(value).reduce((sum: number, one) => sum + weight(one), 20);
}

/** How hard an input is to take in. Bodies count most, then actions, steps, ticks and details. */
export function size(input: Input): number {
  const { units, objects = [] } = input.world;
  const bodies = units.length + objects.length;
  return (
    bodies * 1e12 +
    actionsIn(input).length * 1e10 +
    input.steps.length * 1e8 +
    ticksIn(input) * 1e4 +
    // A default is harder to read than any value.
    actionsIn(input).flatMap(omittedBy).length * 50 +
    weight(input)
  );
}
