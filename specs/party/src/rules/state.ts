import { Chapter } from '@rulewright/spec';
import type { PartyParameters, Step } from '../messages/index.js';
import type { Action } from '../state/action.js';
import type { Fighter } from '../state/encounter.js';

export const chapter = new Chapter<PartyParameters>();

export const untouched = chapter.clause({
  id: 'state.untouched',
  title: 'No side effects',
  text: () =>
    'What no rule changes stays as it was. There are no reactions, opportunity attacks or lasting ' +
    'hazards, and nobody is ever ESCAPED.',
  /** What else a player's action changes in its actor. */
  rule: (_action: Action): Partial<Fighter> => ({}),
  mistakes: {
    'hurts a hero who moves': ({ actor, type }) =>
      type === 'MOVE' ? { hp: Math.max(1, actor.hp - 1) } : {},
    'hurts a hero who ends a turn': ({ actor, type }) =>
      type === 'END_TURN' ? { hp: Math.max(1, actor.hp - 1) } : {},
  },
});

export const version = chapter.clause({
  id: 'state.version',
  title: 'Each change is a new version',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => '`version` rises with every step that changes the encounter.',
  /** Whether it rises with a step that has changed the encounter. */
  rule: (_step: Step): boolean => true,
  mistakes: { 'misses a timeout': ({ op }) => op !== 'watchdog' },
});

export const everyStep = chapter.clause({
  id: 'script.outcomes',
  title: 'An outcome for each step',
  text: () => 'An answer has one outcome for the start and one for each step, each with its state.',
  /** The steps that get an outcome. */
  rule: (steps: Step[]): Step[] => steps,
});
