import type { Refusal } from '../api/combat.js';

/** Makes the answer to a wrong request. */
export function refuse(reason: string): Refusal {
  return { accepted: false, reason };
}

/** Tells a refusal from what a step gives otherwise. */
export function isRefusal(value: object): value is Refusal {
  return 'accepted' in value && value.accepted === false;
}
