import { Chapter } from '@rulewright/spec';
import type { PartyParameters } from '../messages/index.js';
import { type Fighter, isHero, stands } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import { aiSequence, playAutomatically } from './automatic.js';
import { endTurn, passTurn, queueRemoval } from './turns.js';

export const chapter = new Chapter<PartyParameters>();

export const atOnce = chapter.clause({
  id: 'ai.at-once',
  title: 'The AI does not wait',
  text: () =>
    'The server resolves the turn of an enemy or an ally as soon as it starts, with no deadline.',
  /** Whether the AI plays its turn now. */
  rule: (_mob: Fighter): boolean => true,
  mistakes: { 'waits for an ally': ({ team }) => team !== 'ALLY' },
});

export const neverHeroes = chapter.clause({
  id: 'ai.never-heroes',
  title: 'Heroes are left to their players',
  text: () => 'The AI never plays a hero: play stops when a hero has the turn.',
  /** Whether the AI plays its turn. */
  rule: (_hero: Fighter): boolean => false,
});

export const allies = chapter.clause({
  id: 'ai.allies',
  title: 'Allies fight for the heroes',
  needs: ['allies'],
  text: () => 'The AI plays an ally against the enemies, and enemies take allies for hostile.',
  /** Whether it and an ally are hostile to each other. */
  rule: (other: Fighter): boolean => other.team === 'ENEMY',
});

/** Runs on through the turns of enemies and allies, until a hero's or the end. */
export function playAiTurns(play: Play): void {
  const { encounter, trace } = play;
  // A hero has a turn within two rounds. The limit is for rules that have been replaced.
  for (let turns = 2 * encounter.everyone.length; turns > 0; turns--) {
    const { active } = encounter;
    if (!active || encounter.result) return;
    // Only the rule of a proposal can fell an entity in its own turn.
    if (!stands(active) && play.queueAtFall?.includes(active)) {
      passTurn(play, active, queueRemoval);
      continue;
    }
    const clause = isHero(active) ? neverHeroes : atOnce;
    if (play.turnBegan) trace.cite(clause, active.id);
    if (!trace.decide(clause, active)) return;
    playAutomatically(play, active, 'ai');
    if (!encounter.result) passTurn(play, active, trace.applies(aiSequence) ? aiSequence : endTurn);
  }
}
