import { unknownName } from '../usage-error.js';

/**
 * Whether an id fits a pattern. `*` stands for any text, and a pattern also takes in all that is
 * under it, so `combat` is `combat.*`.
 */
export function fits(id: string, pattern: string): boolean {
  const [head = '', ...parts] = pattern.split('*');
  const tail = parts.pop();
  if (tail === undefined) return id === pattern || id.startsWith(`${pattern}.`);
  let from = id.startsWith(head) ? head.length : -1;
  for (const part of parts) {
    const at = from < 0 ? -1 : id.indexOf(part, from);
    from = at < 0 ? -1 : at + part.length;
  }
  return from >= 0 && id.slice(from).endsWith(tail);
}

/**
 * Holds patterns of ids against the known ids.
 * @throws UsageError if a pattern fits none of the ids.
 */
export function checkPatterns(patterns: readonly string[], ids: readonly string[]): void {
  for (const pattern of patterns) {
    if (!ids.some((id) => fits(id, pattern))) throw unknownName('clause or law', pattern, ids);
  }
}

/** Whether an id is among those that `--only` asks for. */
export function wantedBy(only: readonly string[] | undefined): (id: string) => boolean {
  return (id) => only?.some((pattern) => fits(id, pattern)) ?? true;
}
