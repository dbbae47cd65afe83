import type {
  CombatEntity,
  CombatState,
  QuestFlow,
  Store,
  Stored,
} from '@rulewright/spec-party/messages';
import { isHero, type Encounter, type Rules } from './encounter.js';
import { armorClass, defence } from './formulas.js';
import { occupiedCells } from './grid.js';
import { clearsAllDodges, resources, turnTime } from './turns.js';

const arranged = <T>({ take }: Rules, list: T[]): T[] =>
  take.listOrder === 'given' ? list : list.toReversed();

const combatId = ({ take, start }: Encounter): string =>
  take.ids === 'plain' ? `combat-${start.locationId}` : '⚔ 0/0';

function showEntity(game: Encounter, one: CombatEntity): CombatEntity {
  const { take } = game;
  const { abilityLoadout, inventoryConsumables, equipmentSnapshot } = one;
  const shown: CombatEntity = {
    ...one,
    ac:
      take.shownAc === 'with-dodge' || clearsAllDodges(game)
        ? defence(game, one)
        : armorClass(game, one),
    statuses: arranged(game, one.statuses),
    abilityLoadout: abilityLoadout && arranged(game, abilityLoadout),
    inventoryConsumables:
      inventoryConsumables &&
      arranged(game, inventoryConsumables).filter(
        (row) => row.quantity > 0 || take.emptyRows !== 'dropped-everywhere',
      ),
  };
  if (one !== game.active && take.idleResources !== 'left') {
    const full = take.idleResources === 'full';
    shown.turnResources = resources(full, full ? one.movementPerTurn : 0);
  }
  if (equipmentSnapshot && take.absentBonuses === 'zero') {
    shown.equipmentSnapshot = { attackBonus: 0, damageBonus: 0, acBonus: 0, ...equipmentSnapshot };
  }
  return take.mobFields === 'kept' ? shown : { ...shown, damage: undefined, xpReward: undefined };
}

function showTurn(
  game: Encounter,
): Pick<CombatState, 'round' | 'currentTurnIndex' | 'activeEntityId' | 'turnDeadlineAt'> {
  const { round, index, queue } = game;
  const reading = game.result ? game.take.afterResult : 'kept';
  if (reading === 'cleared') return { round, currentTurnIndex: -1 };
  if (reading === 'advanced') {
    const wraps = index + 1 >= queue.length;
    const next = wraps ? 0 : index + 1;
    return {
      round: round + Number(wraps),
      currentTurnIndex: next,
      activeEntityId: queue[next]?.id,
    };
  }
  return {
    round,
    currentTurnIndex: index,
    activeEntityId: game.active?.id,
    turnDeadlineAt: game.deadline,
  };
}

export function showState(game: Encounter): CombatState {
  const { take } = game;
  const entities = arranged(game, game.entities);
  const version = take.version === 'per-step' ? 1 + game.changes : game.log.length;
  return {
    combatId: combatId(game),
    locationId: game.start.locationId,
    status: game.result ?? 'IN_PROGRESS',
    result: game.result,
    ...showTurn(game),
    turnQueue: game.queue.map((one) => one.id),
    entities: Object.fromEntries(entities.map((one) => [one.id, showEntity(game, one)])),
    defaultTurnTimeoutMs: turnTime(game),
    occupiedCells: take.occupiedCells === 'fresh' ? occupiedCells(game) : game.cellsAtTurnStart,
    participantsByController: Object.fromEntries(
      entities.filter(isHero).map((one) => [one.controllerPlayerId, one.id]),
    ),
    version: game.own('state.version') ? undefined : version,
  };
}

/** Reads the database back. A refused start has no `game`. */
export function showStored(rules: Rules, store: Store, game?: Encounter): Stored {
  const { take } = rules;
  const charges = new Map<string, Record<string, number>>();
  for (const { characterId, abilityId, chargesRemaining } of store.characterAbilities ?? []) {
    if (chargesRemaining === undefined) continue;
    charges.set(characterId, { ...charges.get(characterId), [abilityId]: chargesRemaining });
  }
  const quests = (store.quests ?? []).flatMap(({ id }): [string, QuestFlow][] => {
    if (game?.start.questId !== id) return take.idleQuests === 'empty' ? [[id, {}]] : [];
    const branch = game.result && (game.result === 'VICTORY' ? 'success' : take.defeatBranch);
    return [[id, { combatId: combatId(game), branch }]];
  });
  return {
    quantities: Object.fromEntries(
      arranged(rules, store.inventory ?? [])
        .filter((row) => row.quantity > 0 || take.emptyRows === 'kept')
        .map((row) => [row.id, row.quantity]),
    ),
    charges: Object.fromEntries(charges),
    quests: Object.fromEntries(quests),
    livingCharacters: arranged(rules, store.characters ?? []).map((one) => one.id),
  };
}
