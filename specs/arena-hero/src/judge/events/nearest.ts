import { same } from '@rulewright/spec';
import type { EventBody } from '../../messages/index.js';

/** An event of the answer that no expectation has accounted for yet. */
export interface Sent {
  to: string;
  event: EventBody;
}

/** One type outweighs all else. An id counts in whichever field it stands. */
function likeness(wanted: EventBody, sent: EventBody): number {
  const ids = [wanted.actor_id, wanted.target_id].filter(
    (id) => id !== undefined && (id === sent.actor_id || id === sent.target_id),
  );
  const details = (['reason_code', 'position', 'values'] as const).filter(
    (field) => wanted[field] !== undefined && same(wanted[field], sent[field]),
  );
  return (wanted.event_type === sent.event_type ? 8 : 0) + 2 * ids.length + details.length;
}

/** Less than an id in common, or two details, is chance. */
const LEAST_LIKENESS = 2;

/** Takes the event that a player most likely got in place of a missing one, so that a report can show it. */
export function takeNearest(wanted: EventBody, to: string, spare: Sent[]): EventBody | undefined {
  const scores = spare.map((one) => (one.to === to ? likeness(wanted, one.event) : 0));
  const best = scores.reduce((a, b) => Math.max(a, b), LEAST_LIKENESS);
  const place = scores.indexOf(best);
  return place < 0 ? undefined : spare.splice(place, 1)[0]?.event;
}
