import { type Exchange, type Law, same } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { brawl } from '../motifs/brawl.js';
import { scenes, staged } from '../scenes/stage.js';
import { recordsIn, sentIn } from './outcomes.js';

/** What a run shows, by subject, without ids and texts. */
function essence(run: Exchange<Scifi>): Map<string, unknown> {
  const results = sentIn(run).map(({ action, result }) => [action.id, result?.outcome] as const);
  const states = recordsIn(run).flatMap(({ units }, n) =>
    Object.entries(units).map(
      ([id, { x, y, energyReserve }]) => [`tick ${n + 1}, ${id}`, { x, y, energyReserve }] as const,
    ),
  );
  return new Map<string, unknown>([...results, ...states]);
}

export const determinism: Law<Scifi> = {
  id: 'law.determinism',
  text: () =>
    'The same script always gives the same outcomes, places and reserves, whatever was played ' +
    'before. Only made-up ids and texts may vary.',
  weight: 1,
  inputs: scenes(brawl({})),
  related: (input, dice, referee) => [staged(brawl({}), dice, referee), input],
  check(runs) {
    const last = runs.at(-1);
    const earlier = runs.slice(0, -1).filter(({ input }) => same(input, last?.input));
    if (!last || earlier.length === 0) return 'idle';
    const later = essence(last);
    for (const [subject, expected] of earlier.flatMap((run) => [...essence(run)])) {
      const actual = later.get(subject);
      if (!same(expected, actual)) return [{ subject, field: 'the second time', expected, actual }];
    }
    return 'held';
  },
};
