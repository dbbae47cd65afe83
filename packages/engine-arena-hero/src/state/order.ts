import type { Uuid } from '@rulewright/spec-arena-hero/messages';

/** Orders players or entities by UUID, lowest first. */
export function byId(a: { id: Uuid }, b: { id: Uuid }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

/** More than the items of any list. */
const PLACES = 2 ** 24;

/** A copy in order of id. Comparing text is slow, so numbers made of the first digits do most of it. */
export function sortedById<T extends { id: Uuid }>(items: readonly T[]): T[] {
  const keys = new Float64Array(items.length);
  items.forEach(({ id }, place) => (keys[place] = leadOf(id) * PLACES + place));
  keys.sort();
  const sorted: T[] = [];
  for (let from = 0, to = 0; from < keys.length; from = to) {
    const lead = Math.floor((keys[from] as number) / PLACES) * PLACES;
    while ((keys[to] as number) - lead < PLACES) {
      sorted.push(items[(keys[to++] as number) - lead] as T);
    }
    if (to - from > 1) for (const item of sorted.splice(from).sort(byId)) sorted.push(item);
  }
  return sorted;
}

/** The first four characters, as one number. */
function leadOf(id: Uuid): number {
  return (
    (id.charCodeAt(0) << 21) | (id.charCodeAt(1) << 14) | (id.charCodeAt(2) << 7) | id.charCodeAt(3)
  );
}
