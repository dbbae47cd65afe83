/** The one form in which the ids of objects and players are written. */
export const CANONICAL_UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Whether a value is a UUID, in either case. */
export function isUuid(value: unknown): value is string {
  return typeof value === 'string' && CANONICAL_UUID.test(value.toLowerCase());
}

/** A UUID made of a leading digit, a Tick and a serial number. */
export function numberedId(digit: string, tick: number, serial: number): string {
  const hex = (value: number, width: number): string => value.toString(16).padStart(width, '0');
  return `${digit}${hex(serial, 7)}-0000-4000-8000-${hex(tick % 2 ** 48, 12)}`;
}
