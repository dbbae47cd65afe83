import { Chapter } from '@rulewright/spec';
import { Attempt } from './attempt.js';
import type { Fighter } from '../state/encounter.js';
import { sameCell } from '../state/grid.js';
import { COMBAT, type Play } from '../state/play.js';
import type { Character, Input, Mob, PartyParameters } from '../messages/index.js';
import { rollInitiative } from './initiative.js';
import { legalStart, mayShare } from './occupancy.js';
import { abilitiesLoaded, itemsLoaded } from './stock.js';
import { beginTurn } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

export const entities = chapter.clause({
  id: 'start.entities',
  text: (p) =>
    'Each hero and each mob becomes one ACTIVE entity, with its own name, side, stats, HP, cell ' +
    `and fate pool. Its movement is ${p.defaultMoveBudget} unless it has its own.`,
});

export const named = chapter.clause({
  id: 'start.combat-id',
  text: () => 'An encounter gets a `combatId`, which is not empty, and keeps it.',
});

export const controllers = chapter.clause({
  id: 'start.controllers',
  text: () =>
    'Each hero is controlled by its one player, as `participantsByController` shows, and every ' +
    'other entity by the AI.',
});

export const roster = chapter.clause({
  id: 'start.roster',
  needs: ['roster'],
  text: () => "The heroes are `players` if given, else the quest's party, else the named party.",
});

const knownRoster = chapter.clause({
  id: 'start.unknown-roster',
  origin: 'ruling',
  needs: ['roster', 'rulings'],
  text: () => 'A start for a quest or a party that does not exist is refused.',
});

export const snapshot = chapter.clause({
  id: 'start.equipment',
  needs: ['equipment'],
  text: () => "A hero's weapons, armor, shield and their bonuses are in its `equipmentSnapshot`.",
});

const crowdedStart = chapter.openPoint({
  id: 'open.crowded-start',
  needs: ['movement'],
  question: 'What becomes of a start with two entities on a cell that they cannot share?',
  readings: { refused: 'It is refused.', taken: 'They are moved apart.' },
});

/** The heroes that a start asks for, if the store has them. */
export function heroesOf({ store = {}, start }: Input): Character[] | undefined {
  if (start.players) return start.players;
  const quest = store.quests?.find(({ id }) => id === start.questId);
  const partyId = start.questId === undefined ? start.partyId : quest?.partyId;
  const party = store.parties?.find(({ id }) => id === partyId);
  return party?.characterIds.flatMap(
    (id) => store.characters?.filter((one) => one.id === id) ?? [],
  );
}

export function start(play: Play): void {
  const { encounter, step } = play;
  const { input } = encounter;
  const attempt = new Attempt(play);
  const heroes = heroesOf(input);
  const fighters = [
    ...(heroes ?? []).map((sheet) => enlist(play, sheet, 'PLAYER')),
    ...(input.start.allies ?? []).map((sheet) => enlist(play, sheet, 'ALLY')),
    ...input.start.mobs.map((sheet) => enlist(play, sheet, 'ENEMY')),
  ];
  const crowded = crowding(fighters);
  const fromStore = input.store?.parties !== undefined && play.has('roster');
  attempt.allow(fromStore ? roster : entities);
  attempt.require(knownRoster, heroes !== undefined);
  if (crowded) attempt.leave(crowdedStart);
  else if (
    fighters.some((a) => fighters.some((b) => a !== b && sameCell(a.position, b.position)))
  ) {
    attempt.allow(legalStart);
  }
  play.accepted = attempt.decide();
  if (crowded) return checkRepair(play, fighters);
  if (!play.accepted) return;

  for (const fighter of fighters) encounter.fighters.set(fighter.id, fighter);
  play.otherwise = entities;
  step.cite(entities, COMBAT, 'entities');
  step.cite(controllers, COMBAT, 'participantsByController');
  if (fromStore) step.cite(roster, COMBAT, 'entities');
  const shown = play.outcome?.state?.entities;
  const [expected, actual] = [fighters.map(({ id }) => id), Object.keys(shown ?? {})];
  if (shown && (actual.length !== expected.length || expected.some((id) => !actual.includes(id)))) {
    step.halt({ subject: COMBAT, field: 'entities', expected, actual }, entities);
  }
  for (const { id, sheet, items, abilities } of fighters) {
    step.cite(controllers, id, 'controllerPlayerId', 'aiControlled');
    if (sheet.equipment) step.cite(snapshot, id, 'equipmentSnapshot');
    if (input.store?.inventory ?? items[0]) step.cite(itemsLoaded, id, 'inventoryConsumables');
    if (input.store?.abilities ?? abilities[0])
      step.cite(abilitiesLoaded, id, 'abilityLoadout', 'chargesRemaining');
  }
  encounter.queue = rollInitiative(play, fighters);
  beginTurn(play, encounter.queue[0] as Fighter);
}

function enlist(
  { encounter, rules }: Play,
  sheet: Mob | Character,
  team: Fighter['team'],
): Fighter {
  const { inventory = [], abilities = [], characterAbilities = [] } = encounter.input.store ?? {};
  const own = ({ characterId }: { characterId: string }): boolean =>
    team === 'PLAYER' && characterId === sheet.id;
  return {
    id: sheet.id,
    sheet,
    team,
    health: 'standing',
    hp: sheet.hp,
    position: sheet.position,
    initiative: 0,
    movement: sheet.movementPerTurn ?? rules.defaultMoveBudget,
    defending: false,
    disengaged: false,
    items: inventory.filter(own).map((row) => ({ ...row })),
    abilities: characterAbilities
      .filter(own)
      .flatMap(({ abilityId, chargesRemaining }) =>
        abilities.filter(({ id }) => id === abilityId).map((one) => ({ ...one, chargesRemaining })),
      ),
  };
}

/** Two that stand on one cell, and cannot share it. */
export function crowding<T extends Pick<Fighter, 'team' | 'position'>>(all: T[]): T[] | undefined {
  const clash = (a: T, b: T): boolean =>
    a !== b && sameCell(a.position, b.position) && !mayShare(a, b);
  const pair = all.filter((a) => all.some((b) => clash(a, b)));
  return pair.length > 0 ? pair : undefined;
}

/** Where a repaired start put everyone is not shown, so nothing after it can be judged. */
function checkRepair(play: Play, fighters: Fighter[]): void {
  play.step.cite(legalStart, COMBAT);
  play.encounter.closed = true;
  if (!play.accepted || !play.applies(legalStart)) return;
  const standing = fighters.flatMap((one) => {
    const shown = play.shown(one);
    return shown && shown.hp > 0 ? [{ ...one, position: shown.position }] : [];
  });
  const actual = crowding(standing)?.map(({ id }) => id);
  if (actual)
    play.step.fail(legalStart, { subject: COMBAT, field: 'on one cell', expected: [], actual });
}
