import type { Board } from './board.js';

/** Drops or spoils each event whose type is not among the claimed ones. */
export function neglectEvents({ sides, choose }: Board, claimed: readonly string[]): void {
  for (const side of sides) {
    side.events = side.events.flatMap((event, index) => {
      const { event_type } = event;
      if (claimed.includes(event_type)) return [event];
      if (choose.reading('unclaimed-events', side.id, index) === 'left-out') return [];
      return [{ event_type, target_id: side.id, values: { wrong: index } }, event];
    });
  }
}
