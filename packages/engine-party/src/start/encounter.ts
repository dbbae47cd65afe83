import type { CombatEntity, Start } from '@rulewright/spec-party/messages';
import type { Refusal } from '../api/combat.js';
import type { Battle } from '../state/battle.js';
import { cellKey } from '../state/cells.js';
import { isHero } from '../state/entities.js';
import { isRefusal, refuse } from '../state/refusal.js';

export function startEncounter(battle: Battle, request: Start): Refusal | undefined {
  const { steps } = battle;
  const roster = steps.resolveRoster(battle, request);
  if (isRefusal(roster)) return roster;
  const listed = [
    ...roster.map((character) => steps.createHero(battle, character)),
    ...(request.allies ?? []).map((ally) => steps.createMob(battle, ally, 'ALLY')),
    ...request.mobs.map((mob) => steps.createMob(battle, mob, 'ENEMY')),
  ];
  for (const entity of listed) battle.entities.set(entity.id, entity);
  const refusal = steps.checkCombatants(battle, listed) ?? steps.checkPlacement(battle, listed);
  if (refusal) return refusal;

  for (const entity of listed) entity.initiative = steps.rollInitiative(battle, entity);
  battle.order = steps.orderByInitiative(battle, listed);
  battle.queue = battle.order.map(({ id }) => id);
  steps.linkQuest(battle);
  steps.startTurn(battle);
  steps.playAiTurns(battle);
  steps.publishChange(battle);
  return undefined;
}

export function checkCombatants(battle: Battle, listed: CombatEntity[]): Refusal | undefined {
  const players = listed.filter(isHero).map((hero) => hero.controllerPlayerId);
  if (players.length === 0) return refuse('An encounter needs a hero.');
  if (!listed.some(({ team }) => team === 'ENEMY')) return refuse('An encounter needs an enemy.');
  if (battle.entities.size < listed.length) return refuse('Two combatants have the same id.');
  if (new Set(players).size < players.length) return refuse('A player may have only one hero.');
  const fallen = listed.find(({ hp }) => hp < 1);
  return fallen && refuse(`${fallen.name} cannot start without HP.`);
}

export function checkPlacement(battle: Battle, listed: CombatEntity[]): Refusal | undefined {
  const crowded = listed.find((entity) => !battle.steps.mayStopAt(battle, entity, entity.position));
  return crowded && refuse(`${crowded.name} cannot share the cell ${cellKey(crowded.position)}.`);
}

export function rollInitiative(battle: Battle, entity: CombatEntity): number {
  return battle.steps.rollCheck(battle, entity, 'dex');
}

/** Ties stay as listed: heroes, allies, then enemies. */
export function orderByInitiative(_battle: Battle, listed: CombatEntity[]): CombatEntity[] {
  return listed.toSorted((one, other) => other.initiative - one.initiative);
}
