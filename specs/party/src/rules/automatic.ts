import { Chapter, taking } from '@rulewright/spec';
import { areHostile, type Fighter } from '../state/encounter.js';
import { cellsIn, distance, leastCost, sameCell, steps } from '../state/grid.js';
import { COMBAT, type Play } from '../state/play.js';
import type { PartyClause } from '../shapes.js';
import type { AnswerLog, Cell, CombatActionType, PartyParameters } from '../messages/index.js';
import { attack } from './attacks.js';
import { MOVE_PRECISION } from './economy.js';
import { type Deed, logFacts, record } from './log.js';
import { moveTo } from './movement.js';
import { automaticMoves, blockedBy, bodies, othersAt } from './occupancy.js';
import { plainTactic } from './plain-tactic.js';
import { takeStance } from './stances.js';
import { explain } from './tactics.js';
import { targetExists, targetHostile } from './targets.js';

export const chapter = new Chapter<PartyParameters>();

export const aiSequence = chapter.clause({
  id: 'ai.sequence',
  needs: ['ai'],
  text: () =>
    'An AI turn is any moves, then one melee attack or else DODGE_DEFEND, and always END_TURN.',
});

const aiLimits = chapter.clause({
  id: 'ai.limits',
  needs: ['ai'],
  text: () => 'The AI moves no farther than its movement allows, and attacks only in melee range.',
});

const allies = chapter.clause({
  id: 'ai.allies',
  origin: 'ruling',
  needs: ['allies'],
  text: () => 'The AI plays an ally against the enemies, and enemies take allies for hostile.',
});

export const fallback = chapter.clause({
  id: 'timeout.fallback',
  needs: ['timeout'],
  text: () =>
    'A timeout moves the hero toward the best enemy if that is useful, makes a basic attack or ' +
    'else DODGE_DEFEND, and closes with TIMEOUT_END.',
});

const leftovers = chapter.clause({
  id: 'timeout.limits',
  needs: ['timeout'],
  text: () =>
    'A timeout has only the Action and the movement that the hero had left, attacks only within ' +
    'range, and uses no item or ability.',
});

const route = chapter.openPoint({
  id: 'open.tactics',
  needs: [['ai', 'timeout']],
  question: 'Which target and route does the AI or a timeout take?',
  readings: { any: 'Any that the clauses allow. They are read from the log.' },
});

const ATTACKS = ['MELEE_ATTACK', 'RANGED_ATTACK'];
const CLOSINGS = ['END_TURN', 'TIMEOUT_END'];

/** Plays a turn that the server chose. Returns whether it closed the turn. */
export function playForEntity(
  play: Play,
  actor: Fighter,
  by: Exclude<Deed['by'], 'player'>,
): boolean {
  const { encounter, step } = play;
  const closing = by === 'ai' ? 'END_TURN' : 'TIMEOUT_END';
  const idle = by === 'ai' && !play.has('ai');
  const entries = play.outcome
    ? readTurn(play, actor)
    : idle
      ? []
      : plainTactic(play, actor, closing);
  if (!idle) step.observe(taking(route, 'any'));
  const [sequence, limits] = by === 'ai' ? [aiSequence, aiLimits] : [fallback, leftovers];
  const types = entries.map(({ actionType = '' }) => actionType);
  const wrongSequence = (clause: PartyClause, expected: string): never =>
    idle
      ? step.giveUp()
      : step.fail(clause, { subject: actor.id, field: 'turn', expected, actual: types });

  const moves = entries.filter(({ actionType }) => actionType === 'MOVE');
  const [main, ...more] = entries
    .slice(moves.length)
    .filter((one) => !CLOSINGS.includes(one.actionType ?? ''));
  const mains = ['DODGE_DEFEND', ...(by === 'ai' ? ['MELEE_ATTACK'] : ATTACKS)];
  if (!encounter.resources.actionAvailable) play.step.cite(limits, actor.id);
  if (main && !encounter.resources.actionAvailable) wrongSequence(limits, 'no second Action');
  if (types.some((type) => type.startsWith('USE_')) && by !== 'ai')
    wrongSequence(limits, 'no stock');
  const strict = !idle && by !== 'proxy';
  const missing = !main && strict && encounter.resources.actionAvailable;
  if (missing || more.length > 0 || (main && !mains.includes(main.actionType ?? ''))) {
    wrongSequence(sequence, `any moves, then ${mains.join(' or ')}, then ${closing}`);
  }

  const end = checkMoves(play, actor, moves, limits);
  const attacked =
    main && main.actionType !== 'DODGE_DEFEND'
      ? checkAttack(play, actor, end, main, limits)
      : undefined;
  if (strict) {
    const { clauses, flaw } = explain(encounter, {
      actor,
      end,
      attacked,
      shot: main?.actionType === 'RANGED_ATTACK',
    });
    const charged = by === 'ai' ? clauses : [fallback];
    for (const clause of charged) step.cite(clause, actor.id);
    const withAlly = actor.team === 'ALLY' || attacked?.team === 'ALLY';
    if (withAlly) step.cite(allies, actor.id, flaw?.field ?? '');
    if (flaw) step.fail(charged.at(-1) ?? sequence, { subject: actor.id, ...flaw });
  }

  step.cite(sequence, actor.id, 'position', 'defending');
  for (const entry of entries) {
    const deed = {
      actor,
      by,
      entry: play.outcome && entry,
      type: entry.actionType as CombatActionType,
    };
    if (entry.positionTo && deed.type === 'MOVE') moveTo(play, deed, entry.positionTo);
    else if (attacked && entry === main) attack(play, deed, attacked);
    else if (entry === main) takeStance(play, deed);
    else if (!encounter.result) record(play, deed);
  }
  if (main) encounter.resources.actionAvailable = false;
  if (strict && !encounter.result && types.at(-1) !== closing)
    wrongSequence(sequence, `${closing} last`);
  return CLOSINGS.includes(types.at(-1) ?? '');
}

/** The entity's entries, up to the one that closes its turn. */
function readTurn({ unread }: Play, actor: Fighter): AnswerLog[] {
  const last = unread.findIndex(
    ({ actorId, actionType = '' }) => actorId !== actor.id || CLOSINGS.includes(actionType),
  );
  const count = last < 0 ? unread.length : last + Number(unread[last]?.actorId === actor.id);
  return unread.splice(0, count);
}

/** Spends the movement, and returns where it ends. */
function checkMoves(play: Play, actor: Fighter, moves: AnswerLog[], limits: PartyClause): Cell {
  const { step, encounter, rules } = play;
  const subject = `MOVE of ${actor.id}`;
  let [end, spent] = [actor.position, 0];
  for (const { positionFrom, positionTo } of moves) {
    const whole =
      positionTo && Number.isSafeInteger(positionTo.x) && Number.isSafeInteger(positionTo.y);
    if (!whole || !positionFrom || !sameCell(positionFrom, end)) {
      if (!play.applies(logFacts)) step.giveUp();
      const actual = { positionFrom, positionTo };
      return step.fail(logFacts, {
        subject,
        field: 'cells',
        expected: { positionFrom: end },
        actual,
      });
    }
    spent += leastCost(end, positionTo, rules);
    end = positionTo;
  }
  if (moves.length === 0 || !play.applies(limits)) return end;

  const left = encounter.resources.moveRemaining;
  step.cite(limits, subject);
  if (spent > left + MOVE_PRECISION) {
    step.fail(limits, { subject, field: 'movement', expected: `at most ${left}`, actual: spent });
  }
  step.cite(automaticMoves, subject);
  const blocked = sameCell(end, actor.position) ? undefined : blockedBy(play, actor, end);
  if (blocked && play.applies(blocked)) {
    const actual = `that of ${othersAt(encounter, actor, end)
      .map(({ id }) => id)
      .join(' and ')}`;
    step.fail(blocked === bodies ? bodies : automaticMoves, {
      subject,
      field: 'cell',
      expected: 'a free one',
      actual,
    });
  }
  return end;
}

function checkAttack(
  play: Play,
  actor: Fighter,
  from: Cell,
  entry: AnswerLog,
  limits: PartyClause,
): Fighter {
  const { step, encounter, rules } = play;
  const subject = `${entry.actionType} of ${actor.id}`;
  const wrong = (clause: PartyClause, field: string, expected: unknown, actual: unknown): never =>
    play.applies(clause) ? step.fail(clause, { subject, field, expected, actual }) : step.giveUp();

  const target = encounter.fighters.get(entry.targetId ?? '');
  if (!target || target.health === 'disabled') {
    return wrong(
      target ? targetExists : logFacts,
      'targetId',
      'a standing hostile',
      entry.targetId,
    );
  }
  if (target.health !== 'standing' || !areHostile(actor, target)) {
    const withAlly = actor.team === 'ALLY' || target.team === 'ALLY';
    wrong(
      withAlly && target.health === 'standing' ? allies : targetHostile,
      'targetId',
      'a standing hostile',
      target.id,
    );
  }
  const reach = cellsIn(entry.actionType === 'RANGED_ATTACK' ? rules.rangedRange : 'Close', rules);
  const apart = (play.has('rulings') ? distance : steps)(from, target.position);
  step.cite(limits, COMBAT);
  if (apart > reach) wrong(limits, 'distance', `at most ${reach}`, Number(apart.toFixed(2)));
  return target;
}
