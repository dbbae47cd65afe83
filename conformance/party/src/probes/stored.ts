import { requestAs, type Visit, type WireReply } from '@rulewright/probes';
import { recordOf, rowsOf } from '@rulewright/spec';
import type { Party, Start } from '@rulewright/spec-party';
import { Fight } from './fight.js';
import { standoff } from './scenes.js';
import type { Seat } from './table.js';

/** Starts a combat for the heroes of a stored party or quest, with its enemy too far off to hurt them. */
export function startStored(
  visit: Visit<Party>,
  seat: Seat,
  roster: Pick<Start, 'partyId' | 'questId'>,
): Promise<Fight> {
  const { locationId, mobs } = standoff([seat]);
  const far = mobs.map((mob) => ({ ...mob, position: { x: 300, y: 300 } }));
  return Fight.start(visit, [seat], { locationId, mobs: far, ...roster });
}

/** A quest's record as a player sees it, and the reply that it is from. */
export async function readQuest(
  visit: Visit<Party>,
  seat: Seat,
  questId: string,
): Promise<{ quest: Record<string, unknown> | undefined; reply: WireReply }> {
  const reply = await requestAs(visit, seat.caller, '/api/me');
  return { quest: rowsOf(recordOf(reply.json).quests).find(({ id }) => id === questId), reply };
}
