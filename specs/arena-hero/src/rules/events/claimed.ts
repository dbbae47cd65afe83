import type { Declared, EventType } from '../../messages/index.js';

/** Whether an engine that declares these values is judged on the events of a type. */
export function claimsType(declared: unknown, type: EventType): boolean {
  return (declared as Declared | undefined)?.eventTypes?.includes(type) ?? true;
}

/** The `claimed` of a clause or law that shows only in the events of one type. */
export function shownBy(type: EventType): (declared: unknown) => boolean {
  return (declared) => claimsType(declared, type);
}
