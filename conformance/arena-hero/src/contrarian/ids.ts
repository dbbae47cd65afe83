import type { Board } from './board.js';
import { uuid } from './hash.js';

export const nilUuid = '00000000-0000-0000-0000-000000000000';

export function isCanonicalUuid(text: string): boolean {
  return /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);
}

/** An id for a new object. Even the extreme styles end in a hash, so no plan can foresee one. */
export function newObjectId(board: Board, playerId: string, role: string): string {
  const style = board.choose.reading('new-object-ids', playerId, role);
  const head = { hashed: '', unversioned: '', lowest: '00000000-0000', highest: 'ffffffff-ffff' }[
    style
  ];
  const seed = board.choose.number('object', playerId, role);
  for (let serial = 0; ; serial++) {
    const id = head + uuid(seed, serial, style !== 'unversioned').slice(head.length);
    if (board.usedIds.has(id)) continue;
    board.usedIds.add(id);
    return id;
  }
}

/** Gives the id of a player's event from its place in their list. */
export function eventIds(board: Board, playerId: string): (index: number) => string {
  const style = board.choose.reading('event-ids', playerId);
  if (style === 'counted-per-player') {
    return (index) => `00000000-0000-4000-8000-${String(index + 1).padStart(12, '0')}`;
  }
  const seed = board.choose.number('event', playerId);
  return (index) => uuid(seed, index, style === 'hashed');
}
