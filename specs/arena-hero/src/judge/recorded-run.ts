import { isRecord } from '@rulewright/spec';
import type { Input } from '../messages/index.js';

/** A recorded input whose world has no `null`, and all of its lists. In a plan, `null` means something. */
export function regular(input: unknown): unknown {
  if (!isRecord(input) || !isRecord(input.world)) return input;
  const filled = (value: unknown): unknown =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null))
      : value;
  const fields = Object.entries(filled(input.world) as object).map(
    ([name, value]: [string, unknown]) => [
      name,
      Array.isArray(value) ? value.map(filled) : filled(value),
    ],
  );
  const world = {
    obstacles: [],
    resources: [],
    piles: [],
    ...(Object.fromEntries(fields) as object),
  };
  return { world, plans: input.plans ?? [] };
}

/** The features that a recorded engine may well lack, since its answer shows no sign of them. */
export function silent(input: Input, answer: unknown): string[] {
  const output = isRecord(answer) ? answer : {};
  const world = isRecord(output.world) ? output.world : {};
  const records = (list: unknown): Record<string, unknown>[] =>
    Array.isArray(list) ? list.filter(isRecord) : [];
  const known = new Set<unknown>(input.world.objects.map(({ id }) => id));
  const signs = {
    events: output.events,
    views: output.views,
    plans: output.receipts,
    beacon: world.beacon,
    economy: world.resources ?? records(world.players).find(({ resources }) => resources),
    respawn:
      [...input.world.players, ...records(world.players)].find((one) => one.respawn_at_tick) ??
      records(world.objects).find(({ kind, id }) => kind === 'CORE' && !known.has(id)),
  };
  return Object.entries(signs).flatMap(([feature, sign]) => (sign ? [] : [feature]));
}
