import { freeChoice, type Mismatch } from '@rulewright/spec';
import type { Cell, CombatActionType } from '../messages/index.js';
import { allies } from '../rules/ai.js';
import { meleeRange, rangedRange } from '../rules/attacks.js';
import { clausesFor, fallback } from '../rules/automatic.js';
import { MOVE_PRECISION } from '../rules/economy.js';
import { logFacts } from '../rules/log.js';
import { automaticMoves, blockedBy, bodies, othersAt } from '../rules/occupancy.js';
import { plainTurn, situationOf } from '../rules/plain-turn.js';
import type { Situation } from '../rules/tactics.js';
import { areHostile, standingHostile, straightLine } from '../rules/targets.js';
import type { PartyClause } from '../shapes.js';
import { type Action, closesTurn, isAttack, subjectOf } from '../state/action.js';
import { type Fighter, stands } from '../state/encounter.js';
import { leastCost, sameCell, steps } from '../state/grid.js';
import { COMBAT } from '../state/play.js';
import { lacksFact } from './log.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';
import { explain } from './tactics.js';
import { checkAiTurnIsNext, checkTimedOut } from './turns.js';

/** A turn that the server plays is read from the engine's log. */
export const automaticTurn = freeChoice(plainTurn, {
  read(judge: PartyJudge, _play, actor, by) {
    if (by === 'ai') checkAiTurnIsNext(judge, actor);
    if (by === 'timeout') checkTimedOut(judge, actor);
    const { unread, entries } = shownTo(judge);
    const actions: Action[] = [];
    while (unread[0]?.actorId === actor.id && !closesTurn(actions.at(-1)?.type)) {
      const entry = unread.shift();
      const type = entry?.actionType as CombatActionType;
      const action = { actor, by, type, targetId: entry?.targetId, targetCell: entry?.positionTo };
      entries.set(action, entry);
      actions.push(action);
    }
    return actions;
  },

  check(judge, actions, play, actor, by) {
    const situation = situationOf(play, actor, by);
    const moves = actions.filter(({ type }) => type === 'MOVE');
    const [main, ...more] = actions.slice(moves.length).filter(({ type }) => !closesTurn(type));
    const turn = { actions, moves, main, more, by };
    // The rule of a proposal may fell an entity as it moves, and its turn then ends there.
    const isStruck = shownTo(judge).unreadEvents.some(({ targetId }) => targetId === actor.id);
    if (isStruck && moves.length > 0 && moves.length === actions.length)
      return void checkMoves(judge, situation, turn);
    checkSequence(judge, situation, turn);
    const end = checkMoves(judge, situation, turn);
    const attacked = main && isAttack(main) ? checkAttack(judge, end, main) : undefined;
    if (!mustBePlayedWell(judge, by)) return;

    const shoots = main?.type === 'RANGED_ATTACK';
    const { clauses, flaw } = explain(judge, situation, { end, attacked, shoots });
    const charged = by === 'ai' ? clauses : [fallback];
    for (const clause of charged) judge.cite(clause, actor.id);
    if (actor.team === 'ALLY' || attacked?.team === 'ALLY') {
      judge.cite(allies, actor.id, flaw?.field ?? '');
    }
    const last = charged.at(-1) ?? clausesFor(by).sequence;
    if (flaw) refuse(judge, last, { subject: actor.id, ...flaw });
  },
});

/** The actions of a turn, and its parts. */
interface Turn {
  actions: Action[];
  moves: Action[];
  /** What it spends the Action on. */
  main: Action | undefined;
  /** Any others that would need the Action. */
  more: Action[];
  by: Action['by'];
}

/** A turn that a player asked for, or that an unclaimed AI plays, only has to be legal. */
const mustBePlayedWell = (judge: PartyJudge, by: Action['by']): boolean =>
  by === 'timeout' || (by === 'ai' && judge.features.has('ai'));

/** Ends the script, with a failure if the clause binds the engine. The rules' own turn goes on. */
function refuse(judge: PartyJudge, clause: PartyClause, mismatch: Mismatch, binds = true): void {
  if (!shownTo(judge).outcome) return;
  if (binds) judge.fail(clause, mismatch);
  judge.giveUp();
}

function checkSequence(judge: PartyJudge, situation: Situation, turn: Turn): void {
  const { actor, limits } = situation;
  const { actions, main, more, by } = turn;
  const clauses = clausesFor(by);
  const { attack, otherAttack, otherwise, closing } = judge.decide(clauses.sequence);
  const types = actions.map(({ type }) => type);
  const claimed = by !== 'ai' || judge.features.has('ai');
  const wrong = (clause: PartyClause, expected: string, actual: unknown = types): void =>
    refuse(judge, clause, { subject: actor.id, field: 'turn', expected, actual }, claimed);

  if (!limits.action) judge.cite(clauses.limits, actor.id);
  if (main && !limits.action) wrong(clauses.limits, 'no second Action');
  const usesStock = types.includes('USE_ITEM') || types.includes('USE_ABILITY');
  if (usesStock && by !== 'ai') wrong(clauses.limits, 'no stock');
  const mains = otherAttack ? [otherwise, attack, otherAttack] : [otherwise, attack];
  const idles = !main && limits.action;
  const strict = mustBePlayedWell(judge, by);
  if ((idles && strict) || more.length > 0 || (main && !mains.includes(main.type))) {
    wrong(clauses.sequence, `any moves, then ${mains.join(' or ')}, then ${closing}`);
  }

  shownTo(judge).checkClosing = () => {
    const { order } = playOf(judge);
    if (strict && types.at(-1) !== closing) wrong(clauses.sequence, `${closing} last`);
    if (by !== 'auto' || order?.op !== 'act' || order.action?.type !== 'AUTO_ACTION') return;
    if (idles) wrong(fallback, `an attack or ${otherwise}`, 'neither');
    // No rule says what is left of a turn that goes on after AUTO_ACTION.
    if (!closesTurn(types.at(-1))) judge.giveUp();
  };
}

/** Returns the cell on which the moves end. */
function checkMoves(judge: PartyJudge, { actor, limits }: Situation, { moves, by }: Turn): Cell {
  const shown = shownTo(judge);
  const subject = `MOVE of ${actor.id}`;
  let [end, spent] = [actor.position, 0];
  for (const move of moves) {
    const positionFrom = shown.outcome ? shown.entryOf(move)?.positionFrom : end;
    const positionTo = move.targetCell;
    const whole = positionTo && [positionTo.x, positionTo.y].every(Number.isSafeInteger);
    if (!whole || !positionFrom || !sameCell(positionFrom, end)) {
      if (!judge.applies(logFacts)) judge.giveUp();
      const [expected, actual] = [{ positionFrom: end }, { positionFrom, positionTo }];
      const mismatch = { subject, field: 'cells', expected, actual };
      return lacksFact(judge, mismatch, whole ? 'positionFrom' : 'positionTo');
    }
    spent += leastCost(end, positionTo, judge.parameters);
    end = positionTo;
  }
  const clause = clausesFor(by).limits;
  if (moves.length === 0 || !judge.applies(clause)) return end;

  judge.cite(clause, subject);
  if (spent > limits.movement + MOVE_PRECISION) {
    const expected = `at most ${limits.movement}`;
    refuse(judge, clause, { subject, field: 'movement', expected, actual: spent });
  }
  judge.cite(automaticMoves, subject);
  if (sameCell(end, actor.position)) return end;
  const others = othersAt(judge.state, actor, end);
  // A knocked hero may have bled out at any point of the step.
  const bledOut = (one: Fighter): boolean =>
    !stands(one) && shown.entity(one.id)?.statuses.includes('DISABLED') === true;
  const inTheWay = others.filter((one) => one.health === 'disabled' || !bledOut(one));
  const blocked = blockedBy(judge, actor, inTheWay);
  if (!judge.decide(automaticMoves, !blocked || !judge.applies(blocked))) {
    const actual = `that of ${others.map(({ id }) => id).join(' and ')}`;
    const mismatch = { subject, field: 'cell', expected: 'a free one', actual };
    refuse(judge, blocked === bodies ? bodies : automaticMoves, mismatch);
  }
  return end;
}

/** Returns the entity that is attacked. */
function checkAttack(judge: PartyJudge, from: Cell, action: Action): Fighter | undefined {
  const { actor, type, targetId, by } = action;
  const subject = subjectOf(action);
  const wrong = (clause: PartyClause, field: string, expected: string, actual: unknown): void =>
    refuse(judge, clause, { subject, field, expected, actual }, judge.applies(clause));
  const wrongTarget = (clause: PartyClause): void =>
    wrong(clause, 'targetId', 'a standing hostile', targetId);

  const target = judge.state.find(targetId);
  if (!target) return void wrongTarget(logFacts);
  judge.cite(standingHostile, subject);
  if (!judge.decide(standingHostile, target, areHostile(judge, actor, target))) {
    const withAlly = actor.team === 'ALLY' || target.team === 'ALLY';
    wrongTarget(withAlly && stands(target) ? allies : standingHostile);
  }
  const { limits } = clausesFor(by);
  const range = judge.decide(type === 'RANGED_ATTACK' ? rangedRange : meleeRange);
  const { reach } = judge.decide(limits, judge.state.resources, range);
  const apart = judge.applies(straightLine)
    ? judge.decide(straightLine, from, target.position)
    : steps(from, target.position);
  judge.cite(limits, COMBAT);
  if (apart > reach) wrong(limits, 'distance', `at most ${reach}`, Number(apart.toFixed(2)));
  return target;
}
