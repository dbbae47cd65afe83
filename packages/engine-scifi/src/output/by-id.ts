/** A record of what `valueOf` gives for each item, without the items for which it gives nothing. */
export function byId<Item extends { readonly id: string }, Value>(
  items: readonly Item[],
  valueOf: (item: Item) => Value | undefined,
): Record<string, Value> {
  let record: Record<string, Value> = {};
  for (const item of items) {
    const value = valueOf(item);
    if (value === undefined) continue;
    // Assigning to this one key would set the prototype.
    if (item.id === '__proto__') record = { ...record, [item.id]: value };
    else record[item.id] = value;
  }
  return record;
}
