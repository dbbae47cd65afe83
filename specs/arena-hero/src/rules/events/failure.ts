import { Chapter, taking } from '@rulewright/spec';
import type { ArenaParameters } from '../../parameters.js';
import type { Entity, EventBody, EventType } from '../../messages/index.js';
import type { Way } from './expectation.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['events'] });

const failureReason = chapter.openPoint({
  id: 'open.failure-reason',
  question: 'An action fails for several reasons at once. Which does its event give?',
  readings: { first: 'The first that it comes upon.', other: 'Another that is true.' },
});

/** A reason code, alone or with the further fields that go with it. */
export type Reason = string | (Partial<EventBody> & { reason_code: string });

/** An event about an object's own doing, on its own cell. */
export function about(actor: Entity, type: EventType, more?: Partial<EventBody>): EventBody {
  return { event_type: type, actor_id: actor.id, position: actor.position, ...more };
}

/** The reasons that hold, from a list in which the others are `false`. */
export function holding(...reasons: (Reason | false)[]): Reason[] {
  return reasons.filter((reason) => reason !== false);
}

/** A failure, reported with any one of its true reasons. */
export function failure(actor: Entity, type: EventType, reasons: readonly Reason[]): Way[] {
  const fields = reasons.map((one) => (typeof one === 'string' ? { reason_code: one } : one));
  return fields.map((reason, index) => {
    const instance = `${reason.reason_code}, where the reference gives ${fields[0]?.reason_code}`;
    const taken = index === 0 ? [] : [{ ...taking(failureReason, 'other'), instance }];
    return { events: [about(actor, type, reason)], taken };
  });
}
