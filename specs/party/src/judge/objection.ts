import { heroesOf } from '../state/store.js';
import type { DiceTable, Input, Mob } from '../messages/index.js';

/** What the judge takes on, far above what a game brings. */
const MOST = { entities: 200, steps: 10_000, movement: 100, coordinate: 2 ** 50 };

/** Why the rules say nothing about an input, if they do not. */
export function objection(input: Input): string | undefined {
  const { start, steps, store = {} } = input;
  const heroes = heroesOf(input);
  const creatures = [...(heroes ?? []), ...start.mobs, ...(start.allies ?? [])];
  const repeats = (ids: string[]): boolean => new Set(ids).size < ids.length;
  const dice = [
    start.dice,
    ...steps.map((step) => (step.op === 'advance' ? undefined : step.dice)),
  ];
  const faces = Object.values(start.initiative ?? {});

  if (creatures.length > MOST.entities) return `It has more than ${MOST.entities} entities.`;
  if (steps.length > MOST.steps) return `It has more than ${MOST.steps} steps.`;
  if (heroes?.length === 0 || start.mobs.length === 0) return 'It needs a hero and an enemy.';
  if (!heroes && !start.questId && !start.partyId) return 'It names no heroes.';
  const lacks = (rows: { id: string }[] = [], id?: string): boolean =>
    id !== undefined && !rows.some((row) => row.id === id);
  if (heroes && (lacks(store.quests, start.questId) || lacks(store.parties, start.partyId))) {
    return 'It has its heroes, and also names a quest or a party that does not exist.';
  }
  const dangles =
    store.characterAbilities?.some(({ abilityId }) => lacks(store.abilities, abilityId)) ||
    store.quests?.some(({ partyId }) => lacks(store.parties, partyId)) ||
    store.parties?.some(({ characterIds }) =>
      characterIds.some((id) => lacks(store.characters, id)),
    );
  if (dangles) return 'A row of the store names an ability, a party or a character that it lacks.';
  if (repeats(creatures.map(({ id }) => id))) return 'Two entities have one id.';
  if (creatures.some(({ id }) => id === '' || id in Object.prototype))
    return 'An id is empty or reserved.';
  if (repeats((heroes ?? []).map(({ playerId }) => playerId))) return 'A player has two heroes.';
  if (repeats((store.inventory ?? []).map(({ id }) => id)))
    return 'Two inventory rows have one id.';
  if (store.inventory?.some(({ quantity }) => quantity < 0)) return 'A quantity is negative.';
  if ((start.defaultTurnTimeoutMs ?? 1) < 1) return 'The time for a turn is not positive.';
  if (steps.some((step) => step.op === 'advance' && step.ms < 0)) return 'The clock runs backward.';
  if (dice.some(hasWrongFace) || faces.some((face) => face < 1 || face > 20)) {
    return 'A die shows a face that it does not have.';
  }
  return creatures.map(flawOf).find(Boolean);
}

function flawOf({ id, hp, maxHp, stats, position, movementPerTurn = 0 }: Mob): string | undefined {
  if (hp < 1 || hp > maxHp)
    return `${id} has ${hp} for its HP, which must be from 1 to its maxHp of ${maxHp}.`;
  const odd = Object.entries(stats).find(([, score]) => score < 1 || score > 20);
  if (odd) return `${id} has ${odd[1]} for its ${odd[0]}, which must be from 1 to 20.`;
  if (movementPerTurn < 0 || movementPerTurn > MOST.movement) {
    return `The movement of ${id} is not between 0 and ${MOST.movement}.`;
  }
  const far = Math.max(Math.abs(position.x), Math.abs(position.y)) > MOST.coordinate;
  return far ? `${id} is more than 2^50 cells from the origin.` : undefined;
}

function hasWrongFace(table: DiceTable | undefined): boolean {
  return Object.values(table ?? {}).some((faces) =>
    Object.entries(faces).some(([die, face]) => !(face >= 1 && face <= Number(die.slice(1)))),
  );
}
