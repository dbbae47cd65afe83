import type { PartyParameters } from '../parameters.js';

/** Why these values cannot go together, if they cannot. */
export function contradiction({
  closeRange,
  nearRange,
  farRange,
}: PartyParameters): string | undefined {
  if (closeRange > nearRange)
    return `closeRange (${closeRange}) is above nearRange (${nearRange}).`;
  return nearRange > farRange
    ? `nearRange (${nearRange}) is above farRange (${farRange}).`
    : undefined;
}
