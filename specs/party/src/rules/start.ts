import { Attempt, Chapter } from '@rulewright/spec';
import type { Character, Equipment, Mob, PartyParameters } from '../messages/index.js';
import type { Fighter } from '../state/encounter.js';
import { sameCell } from '../state/grid.js';
import { COMBAT, type Play } from '../state/play.js';
import { firstSource, heroesOf, type HeroSource, namesTwoParties } from '../state/store.js';
import { acceptOrRefuse } from './acceptance.js';
import { rollInitiative } from './initiative.js';
import { crowded, legalStart } from './occupancy.js';
import { abilitiesLoaded, itemsLoaded } from './stock.js';
import { beginRound, beginTurn } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

export const entities = chapter.clause({
  id: 'start.entities',
  title: 'Everyone enters as they are',
  text: (p) =>
    'Each hero and each mob becomes one ACTIVE entity, with its own name, side, stats, HP, cell ' +
    `and fate pool. Its movement is ${p.defaultMoveBudget} unless it has its own. A hero is a ` +
    'PLAYER on the team PLAYER, an enemy a MOB on ENEMY, and an ally an ALLY on ALLY.',
  rule: (sheet: Mob, p: PartyParameters): Pick<Fighter, 'hp' | 'position' | 'movement'> => ({
    hp: sheet.hp,
    position: sheet.position,
    movement: sheet.movementPerTurn ?? p.defaultMoveBudget,
  }),
});

export const combatId = chapter.clause({
  id: 'start.combat-id',
  title: 'An encounter keeps its id',
  text: () => 'An encounter gets a `combatId`, which is not empty, and keeps it.',
  rule: (earlier: string | undefined, fresh: string): string | undefined =>
    earlier ?? (fresh === '' ? undefined : fresh),
  mistakes: { 'takes a new id in each step': (_, fresh) => fresh, 'has an empty id': () => '' },
});

export const controllers = chapter.clause({
  id: 'start.controllers',
  title: 'One player for each hero',
  text: () =>
    'Each hero is controlled by its one player, as `participantsByController` shows, and every ' +
    'other entity by the AI.',
  rule: (sheet: Fighter['sheet']): string | undefined => sheet.playerId,
  mistakes: { "takes a hero's id for its player's": ({ id, playerId }) => playerId && id },
});

export const roster = chapter.clause({
  id: 'start.roster',
  title: 'Where the heroes come from',
  needs: ['roster'],
  text: () =>
    "The heroes are `players` if given, and else all of the quest's party or of the named party.",
  rule: firstSource,
  mistakes: {
    'prefers the named party to `players`': (start) =>
      start.partyId ? 'party' : firstSource(start),
    "ignores the quest's party": ({ players }) => (players ? 'players' : 'party'),
  },
});

export const questFirst = chapter.clause({
  id: 'start.quest-first',
  title: "The quest's party comes first",
  origin: 'ruling',
  needs: ['roster', 'rulings'],
  text: () => "If a start names a quest and another party, the quest's party fights.",
  rule: (): HeroSource => 'quest',
  mistakes: { 'prefers the named party': () => 'party' as const },
});

export const knownRoster = chapter.clause({
  id: 'start.unknown-roster',
  title: 'The party must exist',
  origin: 'ruling',
  needs: ['roster', 'rulings'],
  text: () => 'A start for a quest or a party that does not exist is refused.',
  rule: (heroes: Character[] | undefined): boolean => heroes !== undefined,
});

export const snapshot = chapter.clause({
  id: 'start.equipment',
  title: 'Heroes bring their gear',
  needs: ['equipment'],
  text: () => "A hero's weapons, armor, shield and their bonuses are in its `equipmentSnapshot`.",
  rule: (sheet: Fighter['sheet']): Equipment | undefined => sheet.equipment,
  mistakes: { 'leaves the gear behind': () => undefined },
});

export const crowdedStart = chapter.openPoint({
  id: 'open.crowded-start',
  needs: ['movement'],
  question: 'What becomes of a start with two entities on a cell that they cannot share?',
  readings: { refused: 'It is refused.', taken: 'They are moved apart.' },
});

export function start(play: Play): void {
  const { encounter, trace } = play;
  const { store, start: request } = encounter.input;
  const torn = namesTwoParties(encounter.input);
  if (torn && !trace.applies(questFirst)) trace.giveUp();
  const source = torn ? trace.decide(questFirst) : trace.decide(roster, request);
  const heroes = heroesOf(encounter.input, source);
  const fighters = [
    ...(heroes ?? []).map((sheet) => enlist(play, sheet, 'PLAYER')),
    ...(request.allies ?? []).map((sheet) => enlist(play, sheet, 'ALLY')),
    ...request.mobs.map((sheet) => enlist(play, sheet, 'ENEMY')),
  ];
  const fromStore = store?.parties !== undefined && trace.applies(roster);
  const legal = trace.decide(legalStart, crowded(trace, fighters));
  const together = (a: Fighter): boolean =>
    fighters.some((b) => a !== b && sameCell(a.position, b.position));

  const attempt = new Attempt(trace, fromStore ? roster : entities);
  attempt.require(knownRoster, heroes);
  if (!legal) play.openPoints.push(crowdedStart);
  else if (fighters.some(together)) attempt.allow(legalStart);
  acceptOrRefuse(play, attempt);
  if (play.accepted) encounter.everyone = fighters;
  // No rule says where the entities of a crowded start are moved, so the script ends with it.
  if (!legal) trace.cite(legalStart, COMBAT);
  if (!legal || !play.accepted) return;

  play.otherwise = entities;
  trace.cite(entities, COMBAT, 'entities');
  trace.cite(controllers, COMBAT, 'participantsByController');
  if (fromStore) trace.cite(roster, COMBAT, 'entities');
  if (torn) trace.cite(questFirst, COMBAT, 'entities');
  for (const { id, sheet, items, abilities } of fighters) {
    trace.cite(controllers, id, 'controllerPlayerId', 'aiControlled');
    if (sheet.equipment) trace.cite(snapshot, id, 'equipmentSnapshot');
    if (store?.inventory ?? items[0]) trace.cite(itemsLoaded, id, 'inventoryConsumables');
    if (store?.abilities ?? abilities[0]) {
      trace.cite(abilitiesLoaded, id, 'abilityLoadout', 'chargesRemaining');
    }
  }
  rollInitiative(play);
  beginRound(play);
  beginTurn(play, encounter.queue[0]);
}

function enlist({ encounter, trace }: Play, sheet: Mob, team: Fighter['team']): Fighter {
  const store = (team === 'PLAYER' && encounter.input.store) || {};
  return {
    id: sheet.id,
    sheet,
    team,
    playerId: trace.decide(controllers, sheet),
    health: 'standing',
    initiative: 0,
    defending: false,
    disengaged: false,
    equipment: trace.decide(snapshot, sheet),
    items: trace.decide(itemsLoaded, store, sheet.id).map((row) => ({ ...row })),
    abilities: trace.decide(abilitiesLoaded, store, sheet.id),
    ...trace.decide(entities, sheet),
  };
}
