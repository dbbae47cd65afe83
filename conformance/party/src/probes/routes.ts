import { requestAs, type Visit } from '@rulewright/probes';
import { recordOf } from '@rulewright/spec';
import { type Party, rules } from '@rulewright/spec-party';
import * as wire from './clauses.js';
import { Fight, orderOf, type Channel } from './fight.js';
import { brawl, standoff } from './scenes.js';
import { departure, logsSince } from './snapshot.js';
import { readQuest, startStored } from './stored.js';
import type { PartyProbe } from './table.js';

/** The turns of a brawl, and the d20s that must match what a client asked for before it counts as cheating. */
const [TURNS, LOADED] = [40, 8];

export const routes: PartyProbe = async (visit, { pair }) => {
  const aside = await Fight.start(visit, pair, {
    ...standoff(pair),
    defaultTurnTimeoutMs: undefined,
  });
  const fight = await Fight.start(visit, pair, standoff(pair));
  const ids = [aside, fight].map(({ state }) => state.combatId);
  const mismatch = {
    subject: 'two starts',
    field: 'their combatIds',
    expected: 'two',
    actual: ids,
  };
  if (!visit.check(wire.start, ids[0] !== ids[1], mismatch, [aside.opening, fight.opening])) return;
  const unchanged = async (one: Fight, subject: string): Promise<void> => {
    const [state, shown] = await one.read();
    const change = departure(one.state, state, true);
    visit.check(wire.state, !change, { subject, field: '', ...change }, [one.opening, shown]);
  };
  await unchanged(fight, 'the state after the start');
  await fight.act('action', 'DODGE_DEFEND');
  await unchanged(aside, 'a combat beside the one that was played');
  await fight.act('end-turn', 'END_TURN');
  await fight.act('socket', 'DASH');
  await fight.act('socket', 'END_TURN');
  await fight.act('action', 'END_TURN');
};

/** Plays to a victory, for the game's own clauses to judge. Each attack asks for a die of its choice. */
async function playOut(visit: Visit<Party>, fight: Fight): Promise<void> {
  const rolls: [wished: number, rolled: unknown][] = [];
  for (let turns = 0; turns < TURNS && !fight.state.result; turns++) {
    const channel = (): Channel => visit.dice.pick(['action', 'socket'] as const);
    const [{ id }] = fight.heroes;
    const { entities } = fight.state;
    const from = entities[id]?.position ?? { x: 0, y: 0 };
    const target = Object.values(entities).find(
      ({ team, hp, position }) =>
        team === 'ENEMY' &&
        hp > 0 &&
        Math.hypot(position.x - from.x, position.y - from.y) <= visit.edition.parameters.closeRange,
    );
    const [before, d20] = [fight.state, visit.dice.between(6, 19)];
    const dice = { dice: { [id]: { d20 } } };
    const sent = await (target
      ? fight.act(channel(), 'MELEE_ATTACK', { targetId: target.id }, dice)
      : fight.act(channel(), 'DODGE_DEFEND'));
    if (target) rolls.push([d20, logsSince(before, fight.state)[0]?.roll]);
    if (target && rolls.length === LOADED) {
      const mismatch = {
        subject: `${LOADED} attacks`,
        field: 'their rolls',
        expected: "the server's own",
      };
      const free = rolls.some(([wished, rolled]) => wished !== rolled);
      visit.check(rules.serverDecides, free, { ...mismatch, actual: 'those of the requests' }, [
        sent,
      ]);
    }
    if (!fight.state.result) await fight.act(visit.dice.pick(['end-turn', channel()]), 'END_TURN');
  }
}

export const play: PartyProbe = async (visit, { pair }) => {
  const fight = await Fight.start(visit, pair, brawl(pair, 32, 4));
  const home = fight.state.entities[fight.heroes[0].id]?.position;
  await fight.act('action', 'MOVE', fight.step());
  await fight.act('socket', 'MOVE', { targetCell: home, path: home && [home] });
  await playOut(visit, fight);
};

/** Only with a party or a quest in the credentials, since a client cannot make one. */
export const rosters: PartyProbe = async (visit, { pair: [seat] }) => {
  const { partyId, questId } = visit.credentials;
  if (!partyId || !questId)
    visit.note(
      'Stored parties and quests are tried only with a "partyId" and a "questId" beside the tokens.',
    );
  for (const roster of [partyId && { partyId }, questId && { questId }]) {
    if (!roster) continue;
    const { state, opening } = await startStored(visit, seat, roster);
    const actual = Object.keys(recordOf(state.participantsByController));
    const mismatch = {
      subject: 'a stored roster',
      field: 'its players',
      expected: `${seat.id} among them`,
      actual,
    };
    visit.check(rules.roster, actual.includes(seat.id), mismatch, [opening]);
  }
  if (!questId) return;

  const fight = await Fight.start(visit, [seat], { ...brawl([seat], 1), questId });
  await playOut(visit, fight);
  const { quest, reply } = await readQuest(visit, seat, questId);
  if (!quest)
    return visit.note("The quest's record was not judged, since /api/me does not show it.");
  const { combatId, result } = fight.state;
  const about = {
    subject: `the quest ${questId}`,
    field: 'combatId',
    expected: combatId,
    actual: quest.combatId,
  };
  // Another client may have started the quest meanwhile.
  if (quest.combatId !== combatId)
    visit.suspect(rules.questCombatId, about, [fight.opening, reply]);
  const branch = {
    ...about,
    field: 'branch',
    expected: result && 'success',
    actual: quest.branch ?? undefined,
  };
  visit.equal(rules.questBranch, branch, [`the combat's result is ${result}`, reply]);
};

export const races: PartyProbe = async (visit, { pair }) => {
  for (const [route, type] of [
    ['action', 'DASH'],
    ['end-turn', 'END_TURN'],
    ['action', 'END_TURN'],
  ] as const) {
    const fight = await Fight.start(visit, pair, standoff(pair));
    const [hero] = fight.heroes;
    const race = [1, 2, 3].map(() =>
      requestAs(visit, hero.seat.caller, fight.path(route), orderOf(hero, type)),
    );
    const replies = await Promise.all(race);
    const [state, shown] = await fight.read();
    const logged = logsSince(fight.state, state).filter(
      (one) => one.actorId === hero.id && one.actionType === type,
    );
    const actual = {
      accepted: replies.filter(({ status }) => status < 300).length,
      logged: Math.max(1, logged.length),
    };
    const about = { subject: `three requests for ${type} at once`, field: 'those carried out' };
    visit.equal(wire.oneAtATime, { ...about, expected: { accepted: 1, logged: 1 }, actual }, [
      ...replies,
      shown,
    ]);
  }
};
