import type { Command } from '@rulewright/spec-scifi/messages';
import { perform } from './actions.js';
import { separate } from './collisions.js';
import { flyDrones } from './drones.js';
import { recover } from './energy.js';
import { type Match, alive } from './match.js';
import { commandWithoutMove, drive } from './motor.js';
import { flyShots } from './shots.js';
import { hackHolds } from './signals.js';
import { haul, tetherHolds } from './towing.js';

const PHASE_ORDERS = {
  motionDamageGains: ['motion', 'damage', 'gains'],
  gainsDamageMotion: ['gains', 'damage', 'motion'],
  gainsMotionDamage: ['gains', 'motion', 'damage'],
  damageMotionGains: ['damage', 'motion', 'gains'],
} as const;

function motion(match: Match): void {
  for (const unit of match.units) unit.travelled = 0;
  for (const object of match.objects) object.travelled = 0;
  for (const unit of match.units) drive(match, unit);
  for (const unit of match.units) haul(match, unit);
  if (match.units.some((unit) => unit.travelled > 0)) separate(match);
}

function damage(match: Match): void {
  flyShots(match);
  flyDrones(match);
}

const PHASES = { motion, damage, gains: recover };

function dropBrokenLinks(match: Match): void {
  for (const unit of match.units) {
    if (unit.tether && !tetherHolds(match, unit, unit.tether)) unit.tether = undefined;
    unit.hacked = unit.hacked.filter((corpse) => hackHolds(match, unit, corpse));
  }
}

function runPhases(match: Match, when: 'beforeCommands' | 'afterCommands'): void {
  for (const phase of PHASE_ORDERS[match.take.phaseOrder]) {
    if (match.take[phase] !== when) continue;
    PHASES[phase](match);
    dropBrokenLinks(match);
  }
}

function inOrder({ take, tick }: Match, commands: Command[]): Command[] {
  if (take.unitOrder === 'reversed') return commands.toReversed();
  if (take.unitOrder === 'byId')
    return commands.toSorted((a, b) => (a.playerId < b.playerId ? -1 : 1));
  const first = take.unitOrder === 'rotating' ? tick % commands.length : 0;
  return [...commands.slice(first), ...commands.slice(0, first)];
}

function runCommands(match: Match, commands: Command[], paused: boolean): void {
  match.living = new Set(match.units.filter(alive));
  const queue = inOrder(match, commands).flatMap(({ playerId, actions }) => {
    const unit = match.roster.find(({ id }) => id === playerId);
    if (!unit) return [];
    if (!paused && !actions.some(({ type }) => type === 'move')) commandWithoutMove(match, unit);
    return actions.map((action, index) => ({ unit, action, index, actions }));
  });
  if (match.take.turns === 'actionByAction') queue.sort((a, b) => a.index - b.index);
  for (const { unit, action, actions } of queue) {
    perform(match, unit, action, actions, paused);
    dropBrokenLinks(match);
  }
}

export function playTick(match: Match, commands: Command[] = [], paused = false): void {
  match.tick++;
  match.hits = [];
  match.broadcasts = [];
  for (const unit of match.roster) unit.log = undefined;
  const runs = !paused || match.take.pausedWorld === 'runs';
  if (runs) runPhases(match, 'beforeCommands');
  if (commands.length > 0) runCommands(match, commands, paused);
  if (runs) runPhases(match, 'afterCommands');
}
