import { Chapter, taking } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';

export const chapter = new Chapter<ArenaParameters>({ needs: [['economy', 'respawn']] });

export const freshIds = chapter.clause({
  id: 'world.fresh-ids',
  text: () => 'A new object gets a UUID, in lower case, that nothing else in the world has had.',
});

const derivation = chapter.openPoint({
  id: 'open.new-ids',
  question: 'How is the id of a new object derived?',
  readings: { any: 'In any deterministic way. It is read from the answer.' },
});

/** The one form in which ids are written. */
export const CANONICAL_UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** A UUID made of a leading digit, a Tick and a serial number. */
export function numberedId(digit: string, tick: number, serial: number): string {
  const hex = (value: number, width: number): string => value.toString(16).padStart(width, '0');
  return `${digit}${hex(serial, 7)}-0000-4000-8000-${hex(tick % 2 ** 48, 12)}`;
}

/** The id of a new object: the engine's, if it offers one, and otherwise one of ours. */
export function freshId(tick: Tick, trace: ArenaTrace, offered: unknown): string {
  const { entities, players } = tick.board;
  const used = (id: string): boolean =>
    tick.knownIds.has(id) || entities.has(id) || players.has(id);
  trace.cite(freshIds, 'world');
  trace.observe(taking(derivation, 'any'));
  if (typeof offered === 'string') {
    if (CANONICAL_UUID.test(offered) && !used(offered)) return offered;
    const wrong = { subject: 'new object', field: 'id', expected: 'a fresh UUID', actual: offered };
    tick.found.push({ ...wrong, otherwise: freshIds.id, reach: 'spreads', at: trace.now() });
    if (!entities.has(offered)) return offered;
  }
  let serial = entities.size;
  while (used(numberedId('f', tick.number, serial))) serial++;
  return numberedId('f', tick.number, serial);
}
