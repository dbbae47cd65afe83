import { Chapter } from '@rulewright/spec';
import type { CombatActionType, PartyParameters, TurnResources } from '../messages/index.js';
import { type Action, closesTurn, isAttack } from '../state/action.js';
import { type Fighter, stands } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import { attack } from './attacks.js';
import { MOVE_PRECISION } from './economy.js';
import { record } from './log.js';
import { moveTo } from './movement.js';
import { plainTurn } from './plain-turn.js';
import { takeStance } from './stances.js';

export const chapter = new Chapter<PartyParameters>();

/** What follows the moves in a turn that the server plays. */
export interface Sequence {
  /** The attack that it spends the Action on. */
  attack: CombatActionType;
  /** An attack that it may make instead. */
  otherAttack?: CombatActionType;
  /** What it spends the Action on if it does not attack. */
  otherwise: CombatActionType;
  /** What comes last. */
  closing: CombatActionType;
}

/** What the server has to play a turn with. */
export interface Limits {
  /** The most movement that its moves may cost. */
  movement: number;
  /** Whether it has the Action. */
  action: boolean;
  /** How far its attack reaches, in cells. */
  reach: number;
}

const AI_TURN: Sequence = {
  attack: 'MELEE_ATTACK',
  otherwise: 'DODGE_DEFEND',
  closing: 'END_TURN',
};

const asForAPlayer = (left: TurnResources, range: number): Limits => ({
  movement: left.moveRemaining,
  action: left.actionAvailable,
  reach: range,
});

export const aiSequence = chapter.clause({
  id: 'ai.sequence',
  title: 'What an AI turn is made of',
  needs: ['ai'],
  text: () =>
    'An AI turn is any moves, then one melee attack or else DODGE_DEFEND, and then END_TURN, ' +
    'which may be left out once the encounter is over.',
  rule: (): Sequence => AI_TURN,
  mistakes: {
    'disengages instead of dodging': () => ({ ...AI_TURN, otherwise: 'DISENGAGE' as const }),
  },
});

export const aiLimits = chapter.clause({
  id: 'ai.limits',
  title: 'The AI does not cheat',
  needs: ['ai'],
  text: (p) =>
    `The AI moves no farther than its movement allows, to within ${MOVE_PRECISION}, and attacks ` +
    `only in melee range. A diagonal step counts as at least \`diagonalCost\` (${p.diagonalCost}).`,
  rule: asForAPlayer,
  mistakes: { 'has reach too high': (left, range) => asForAPlayer(left, range + 1) },
});

export const fallback = chapter.clause({
  id: 'timeout.fallback',
  title: 'What a timeout plays',
  needs: ['timeout'],
  text: () =>
    'A timeout moves the hero toward the best enemy as the AI would, but need not move if no ' +
    'attack would follow. It makes a melee or ranged attack or else DODGE_DEFEND, and closes with ' +
    'TIMEOUT_END, which may be left out once the encounter is over.',
  rule: (): Sequence => ({ ...AI_TURN, otherAttack: 'RANGED_ATTACK', closing: 'TIMEOUT_END' }),
  mistakes: { 'closes with END_TURN': () => AI_TURN },
});

export const timeoutLimits = chapter.clause({
  id: 'timeout.limits',
  title: 'A timeout has only what was left',
  needs: ['timeout'],
  text: () =>
    'A timeout has only the Action and the movement that the hero had left, attacks only within ' +
    'range, and uses no item or ability.',
  rule: asForAPlayer,
  mistakes: { 'has reach too high': (left, range) => asForAPlayer(left, range + 1) },
});

const tactics = chapter.openPoint({
  id: 'open.tactics',
  needs: [['ai', 'timeout']],
  question: 'Which target and route does the AI or a timeout take?',
  readings: { any: 'Any that the clauses allow. They are read from the log.' },
});

/** The clauses that govern a turn, by who plays it. */
export const clausesFor = (
  by: Action['by'],
): { sequence: typeof aiSequence; limits: typeof aiLimits } =>
  by === 'ai'
    ? { sequence: aiSequence, limits: aiLimits }
    : { sequence: fallback, limits: timeoutLimits };

/** The server plays an entity's turn. The engine picks the actions, and the rules resolve them. */
export function playAutomatically(play: Play, actor: Fighter, by: Action['by']): void {
  const { encounter, trace } = play;
  const { sequence } = clausesFor(by);
  if (trace.applies(sequence)) trace.choose(tactics, actor.id);
  const actions = trace.free(plainTurn, play, actor, by);
  trace.cite(sequence, actor.id, 'position');

  const { result } = encounter;
  for (const action of actions) {
    if (!stands(actor)) return;
    const target = encounter.find(action.targetId);
    if (action.type === 'MOVE' && action.targetCell) moveTo(play, action, action.targetCell);
    else if (!closesTurn(action.type)) {
      encounter.resources.actionAvailable = false;
      if (isAttack(action) && target) attack(play, action, target);
      else takeStance(play, action);
    } else if (encounter.result === result) record(play, action);
  }
}
