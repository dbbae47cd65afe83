import type { CombatEntity, TurnResources } from '@rulewright/spec-party/messages';
import { isHero, type Encounter } from './encounter.js';
import { occupiedCells } from './grid.js';
import { bleed } from './health.js';
import { record, remark } from './log.js';
import { autoplay } from './tactics.js';

export const resources = (available: boolean, movement: number): TurnResources => ({
  actionAvailable: available,
  bonusActionAvailable: available,
  moveRemaining: movement,
  moveBudget: movement,
});

export const turnTime = (game: Encounter): number =>
  game.start.defaultTurnTimeoutMs ?? game.parameters.defaultTurnTimeoutMs;

export const clearsAllDodges = ({ own, take }: Encounter): boolean =>
  own('stance.dodge-lasts') && take.ownDodgeEnds === 'any-turn';

function beginRound(game: Encounter): void {
  game.round++;
  game.index = 0;
  game.acted.clear();
  game.bled.clear();
  const { bleedout } = game.take;
  if (bleedout === 'round-start' || (bleedout === 'even-rounds' && game.round % 2 === 0)) {
    for (const one of game.entities) bleed(game, one);
  }
}

function beginTurn(game: Encounter, actor: CombatEntity): void {
  if (game.take.bleedout === 'own-slot') {
    const passed = actor === game.queue.at(-1) ? undefined : game.order.indexOf(actor);
    for (const one of game.order.slice(0, passed)) bleed(game, one);
  }
  game.active = actor;
  game.acted.add(actor);
  actor.turnResources = resources(true, actor.movementPerTurn);
  for (const one of game.entities) {
    const { conditionState } = one;
    if (one === actor || clearsAllDodges(game)) delete conditionState.defending;
    if (one === actor || game.take.disengageEnds === 'any-turn')
      delete conditionState.disengageActive;
  }
  game.cellsAtTurnStart = occupiedCells(game);
  game.deadline = isHero(actor) ? game.now + turnTime(game) : undefined;
  remark(game, actor, 'is up');
}

/** Moves on through the queue until a hero is active or the encounter is over. */
export function passTurn(game: Encounter): void {
  while (!game.result) {
    if (++game.index >= game.queue.length) beginRound(game);
    const actor = game.queue[game.index];
    if (!actor || game.acted.has(actor)) continue;
    beginTurn(game, actor);
    if (isHero(actor)) return;
    autoplay(game, actor);
    if (!game.result || game.take.lastEndTurn === 'logged') {
      record(game, actor, { actionType: 'END_TURN' });
    }
  }
}

export function timeOut(game: Encounter, hero: CombatEntity, withFallback: boolean): void {
  game.fallback = true;
  game.deadline = undefined;
  remark(game, hero, 'hesitates');
  if (withFallback && !game.result) autoplay(game, hero);
  if (!game.result || game.take.lastTimeoutEnd === 'logged') {
    record(game, hero, { actionType: 'TIMEOUT_END', timeoutTriggered: true });
  }
  game.fallback = false;
  passTurn(game);
}
