import { callerOf, isRefusal, requestAs } from '@rulewright/probes';
import { recordOf, same } from '@rulewright/spec';
import type { Character, Start } from '@rulewright/spec-party';
import * as wire from './clauses.js';
import { START } from './fight.js';
import { expectRefusal } from './refusal.js';
import { standoff } from './scenes.js';
import { readQuest, startStored } from './stored.js';
import { type PartyProbe, Seat } from './table.js';

/** The outsiders who try. One may share another party with a hero, so one refusal is enough. */
const MOST_OUTSIDERS = 3;

/** A player from outside a stored party tries to play its quest, and to draw one of its heroes into a combat. */
export const trespass: PartyProbe = async (visit, { pair: [member] }) => {
  const { partyId, questId, players } = visit.credentials;
  const needs = 'a "partyId" or a "questId" beside the tokens, and a player outside that party';
  if (!partyId && !questId) return visit.waive(wire.ownParty, needs);
  const { state, opening } = await startStored(visit, member, questId ? { questId } : { partyId });
  const heroes = recordOf(state.participantsByController);
  const outsiders = players
    .map((one, n) => new Seat(visit, callerOf(one, n)))
    .filter(({ id }) => !Object.hasOwn(heroes, id))
    .slice(0, MOST_OUTSIDERS);
  const [outsider] = outsiders;
  const stored = heroes[member.id];
  if (!outsider || typeof stored !== 'string') return visit.waive(wire.ownParty, needs);

  if (questId) {
    const { quest: expected } = await readQuest(visit, member, questId);
    const reply = await requestAs(visit, outsider.caller, START, {
      ...standoff([outsider]),
      questId,
    });
    const subject = `a start by ${outsider.id} on the quest ${questId}`;
    if (!expectRefusal(visit, wire.ownParty, subject, reply, [opening])) return;
    const { quest: actual } = await readQuest(visit, member, questId);
    const about = { subject: `the quest ${questId}`, field: 'its record after a refused start' };
    // One of its own party may have started the quest meanwhile.
    if (!same(expected, actual))
      visit.suspect(wire.ownParty, { ...about, expected, actual }, [reply]);
  }

  for (const seat of outsiders) {
    const start: Start = standoff([seat, member]);
    const [own, other] = start.players as [Character, Character];
    const reply = await requestAs(visit, seat.caller, START, {
      ...start,
      players: [own, { ...other, id: stored }],
    });
    if (!isRefusal(reply) && seat !== outsiders.at(-1)) continue;
    const subject = `a start by ${seat.id} with the stored hero ${stored}`;
    return void expectRefusal(visit, wire.ownParty, subject, reply, [opening]);
  }
};
