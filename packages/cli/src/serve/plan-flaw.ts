import { recordOf } from '@rulewright/spec';
import type { ArenaParameters, Uuid, World } from '@rulewright/spec-arena-hero';
import { asWritten, Board, PLAN_FIELDS, planFlaws } from '@rulewright/spec-arena-hero/toolkit';

/** The first field of a plan that is wrong, with its value. */
export function flawIn(
  plan: unknown,
  player_id: Uuid,
  world: World,
  p: ArenaParameters,
): string | undefined {
  const fields = recordOf(plan);
  const unknown = Object.keys(fields).find((name) => !PLAN_FIELDS.includes(name));
  if (unknown !== undefined) return `a plan has no field "${unknown}"`;
  const board = new Board({ ...world, obstacles: [] });
  const flaws = planFlaws({ player_id, source: 'AGENT', plan }, board, world.tick, asWritten(p));
  const flaw = flaws.find(({ open }) => !open) ?? flaws[0];
  if (!flaw) return undefined;
  const { part, reason, clause } = flaw;
  const places = new Map<string, [string, unknown]>([
    ['plan', ['the plan', plan]],
    ['tick', ['tick', fields.tick]],
    ['core', ['core_action', fields.core_action]],
  ]);
  const [field, value] = places.get(part) ?? [
    `unit_actions.${part}`,
    recordOf(fields.unit_actions)[part],
  ];
  return `${field} is ${shallow(value)} (${clause.id === 'plans.well-formed' ? 'malformed' : (reason ?? clause.id)})`;
}

/** A value as JSON, without what lies deep in it. */
function shallow(value: unknown, depth = 2): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'absent';
  if (depth === 0) return '…';
  const entries = Object.entries(value).slice(0, 8);
  return Array.isArray(value)
    ? `[${entries.map(([, one]) => shallow(one, depth - 1))}]`
    : `{${entries.map(([key, one]) => `${JSON.stringify(key)}:${shallow(one, depth - 1)}`)}}`;
}
