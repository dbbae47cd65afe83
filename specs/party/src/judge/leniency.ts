import { isRecord } from '@rulewright/spec';

/** Only those fields of a value that a model of it has, at any depth. */
export function shapedLike(model: unknown, value: unknown): unknown {
  if (!isRecord(model) || !isRecord(value)) return value;
  const shaped: Record<string, unknown> = {};
  for (const key in model) {
    if (model[key] !== undefined) shaped[key] = shapedLike(model[key], value[key]);
  }
  return shaped;
}

/** An object without its entries of 0, which an answer may leave out. */
export function withoutZeros(entries: [unknown, unknown][]): Record<string, unknown> {
  const kept = entries.filter(([, value]) => value !== 0 && value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : {};
}
