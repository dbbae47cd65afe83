import { groupBy } from '@rulewright/spec';
import type { Bench } from './bench.js';
import type { Lapse } from './examine.js';
import { explainUnstable } from './investigate.js';
import { isBreach, LeadShrinker } from './lead-shrinker.js';
import { bySize, type Lead } from './leads.js';
import { narrow } from './narrow.js';
import { reproduce } from './reproduce.js';
import { failureKey } from './signature.js';

/** The times that a shrunk input must fail in a row. Fewer would let a matter of chance through. */
const CONFIRMATIONS = 8;

/** Turns the failing cases of a run into one lapse for each distinct fault. */
export async function diagnose(
  bench: Bench,
  groups: readonly Lead[][],
  onShrink: (id: string) => void,
): Promise<Lapse[]> {
  const varies = ({ id }: Lead): boolean => id === bench.suite.determinism.id;
  const shrinker = new LeadShrinker(bench, onShrink);
  const { found, unstable } = await narrow(
    groups.filter((group) => !group.some(varies)),
    shrinker,
  );
  await shrinker.close();
  unstable.push(...groups.flat().filter(varies));

  const lapses: Lapse[] = [];
  for (const { scene, lead } of found.values()) {
    const confirmed = (await confirm(bench, scene.lapse)) ?? (await confirm(bench, lead.lapse));
    if (confirmed) lapses.push(confirmed);
    else unstable.push(lead);
  }
  if (unstable.length > 0) onShrink(bench.suite.determinism.id);
  const varying = await explainUnstable(
    bench,
    unstable.filter(({ lapse }) => !isBreach(lapse)).sort(bySize),
  );
  // A breach was confirmed when it was first seen, and stands even if it is a matter of chance.
  const breaches = unstable.map(({ lapse }) => lapse).filter(isBreach);
  return firstOfEach([...lapses, ...breaches, ...(varying ? [varying] : [])]);
}

/** The first with each id and signature. */
export function firstOfEach<T extends { id: string; signature?: string }>(all: readonly T[]): T[] {
  return [...groupBy(all, failureKey).values()].flatMap((alike) => alike.slice(0, 1));
}

/** The lapse as a fresh copy of the engine shows it, if it does so every time. */
export async function confirm(bench: Bench, lapse: Lapse): Promise<Lapse | undefined> {
  const times = lapse.inputs || isBreach(lapse) ? 1 : CONFIRMATIONS;
  const inputs = lapse.inputs ?? new Array<unknown>(times).fill(lapse.input);
  const { lapses } = await reproduce(bench, { ...lapse, inputs });
  if (bench.interrupted || bench.lost) return lapse;
  const same = lapses.filter((one) => failureKey(one) === failureKey(lapse));
  // An engine that breaks down on its second request has no chance to repeat itself.
  const cutShort = same.length > 0 && lapses[0] === same[0] && lapses.some(isBreach);
  return same.length >= times || cutShort ? same[0] : undefined;
}
