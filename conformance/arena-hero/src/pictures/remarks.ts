import { isRecord, type Mismatch, recordOf, same, type Violation } from '@rulewright/spec';
import type { Answer } from '@rulewright/spec-arena-hero';
import { distance } from '@rulewright/spec-arena-hero/toolkit';
import type { Cast } from './cast.js';

const MOST = 4;

const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** What the wrong values leave to be worked out: how two events differ, and how far a new Core is. */
export function remarks(violations: readonly Violation[], answer: Answer, cast: Cast): string[] {
  const all = violations.flatMap(({ id, mismatches }) =>
    mismatches.flatMap((one) =>
      id === 'respawn.distance' ? spacing(one, answer, cast) : event(one, answer, cast),
    ),
  );
  return [...new Set(all)].slice(0, MOST);
}

function spacing({ subject }: Mismatch, { world }: Answer, cast: Cast): string[] {
  const cores = (world.objects ?? []).filter(({ kind }) => kind === 'CORE');
  const placed = cores.find(({ id }) => id === subject);
  if (!placed) return [];
  return cores
    .filter((one) => one !== placed)
    .map(({ id, position }) => ({ id, steps: distance(position, placed.position) }))
    .sort((a, b) => a.steps - b.steps)
    .slice(0, 1)
    .map(
      ({ id, steps }) =>
        `The nearest Core to ${cast.nameOf(subject)} is ${cast.nameOf(id)}, at a distance of ${steps}.`,
    );
}

function event({ field, expected, actual }: Mismatch, answer: Answer, cast: Cast): string[] {
  const [, player] = /^event for (.*)/.exec(field) ?? [];
  if (player === undefined || !isRecord(expected)) return [];
  const name = cast.nameOf(player);
  if (actual === undefined) {
    const types = new Set(answer.events?.[player]?.map(({ event_type }) => event_type));
    return [`${name} is told of ${types.size > 0 ? `${listed([...types])} only` : 'nothing'}.`];
  }
  if (!isRecord(actual)) return [];
  const found = differences(fieldsOf(expected), fieldsOf(actual));
  return found.length > 0 ? [`The event that ${name} gets has ${listed(found)}.`] : [];
}

/** An event's fields, with each of its values as one more. */
function fieldsOf({ values, ...rest }: Record<string, unknown>): Map<string, unknown> {
  const inner = Object.entries(recordOf(values)).map(
    ([key, one]) => [`values.${key}`, one] as const,
  );
  return new Map([...Object.entries(rest), ...inner].filter(([, one]) => one !== undefined));
}

function differences(right: Map<string, unknown>, sent: Map<string, unknown>): string[] {
  const extra = new Set([...sent.keys()].filter((field) => !right.has(field)));
  const wrong = [...right].flatMap(([field, value]) => {
    if (sent.has(field)) return same(sent.get(field), value) ? [] : [`a wrong \`${field}\``];
    const holder = [...extra].find((other) => same(sent.get(other), value));
    if (holder === undefined) return [`no \`${field}\``];
    extra.delete(holder);
    return [`\`${holder}\` where \`${field}\` belongs`];
  });
  return [...wrong, ...[...extra].slice(0, MOST).map((field) => `an extra \`${field}\``)];
}
