import type { ActionResult } from '@rulewright/spec-scifi/messages';

/** What became of an action, and what is still to be taken from the actor for it. */
export interface Verdict extends Omit<ActionResult, 'type' | 'channel' | 'actuatorFeedback'> {
  /** The price of the action, which is reported. */
  cost?: number;
  /** Taken as far as the reserve goes, and not reported. */
  fee?: number;
}

/** The verdict on an action that took effect. */
export function succeeded(outcome: string, details: Partial<Verdict> = {}): Verdict {
  return { success: true, outcome, ...details };
}

/** The verdict on an action that changed nothing. */
export function rejected(outcome: string): Verdict {
  return { success: false, outcome };
}

/** The verdict on an action with a missing or impossible field. */
export function malformed(): Verdict {
  return rejected('invalid-action');
}
