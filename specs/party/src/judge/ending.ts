import { defeat, victory } from '../rules/result.js';
import type { PartyClause } from '../shapes.js';
import type { PartyJudge } from './shown.js';

/** The clause to charge with an ending that no fall has decided, if the engine is held to it. */
export function clauseOfEnding(judge: PartyJudge, result: unknown): PartyClause | undefined {
  const clause = result === 'DEFEAT' ? defeat : victory;
  return judge.applies(clause) ? clause : undefined;
}
