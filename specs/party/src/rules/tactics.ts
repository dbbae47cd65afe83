import { Chapter } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { PartyClause, PartyTrace } from '../shapes.js';
import { type Fighter, isHero } from '../state/encounter.js';
import { distance, sameCell, steps, straightSteps } from '../state/grid.js';
import { Ground } from '../state/ground.js';
import type { Limits } from './automatic.js';

export const chapter = new Chapter<PartyParameters>({ needs: ['ai'] });

/** An entity whose turn the server plays, as that turn begins. */
export interface Situation {
  /** The entity. */
  actor: Fighter;
  /** What it has to play with, and its reach in melee. */
  limits: Limits;
  /** Every entity, standing or fallen. */
  everyone: Fighter[];
}

/** What the server does with a turn. */
export interface Tactic {
  /** Where its moves end. */
  end: Cell;
  /** Whom it attacks, if anyone. */
  attacked?: Fighter;
  /** Whether that attack is a ranged one. */
  shoots?: boolean;
}

/** The gaps that any sensible weighing of distance and HP has to notice. */
const CLEAR = { cells: 2, hpRatio: 4, weakShare: 0.2, strongShare: 0.8, lowHp: 3 };

/** With less movement than this, an AI that pays more for a diagonal step may find no way forward. */
const ENOUGH_MOVEMENT = 2;

/** The extra steps that lead round one entity, and how far from the way another has to stand. */
const DETOUR = 2;

const strongestFirst = (hostiles: Fighter[]): Fighter[] => hostiles.toSorted((a, b) => b.hp - a.hp);

export const aiTarget = chapter.clause({
  id: 'ai.target',
  title: 'The AI picks near and weak targets',
  text: () =>
    'The AI picks its target by distance and low HP. It never passes over a hostile, in melee range ' +
    `or on open ground, that is at least ${CLEAR.cells} cells nearer and no stronger, or no farther, ` +
    `far weaker and down to ${CLEAR.lowHp} HP. Far weaker is at most 1/${CLEAR.hpRatio} of the ` +
    `other's HP, and at most ${100 * CLEAR.weakShare}% of its \`maxHp\` against at least ` +
    `${100 * CLEAR.strongShare}%.`,
  /** The hostiles that it may pick, with the nearest first. */
  rule: (hostiles: Fighter[], situation: Situation): Fighter[] => {
    const away = ({ position }: Fighter): number => distance(situation.actor.position, position);
    return unsurpassed(hostiles, situation, (rival, target, lead) =>
      lead >= CLEAR.cells
        ? rival.hp <= target.hp && share(rival) <= share(target)
        : rival.hp <= CLEAR.lowHp && isFarWeaker(rival, target),
    ).sort((a, b) => away(a) - away(b) || a.hp - b.hp);
  },
  mistakes: {
    'takes the first that is listed': (hostiles) => hostiles,
    'takes the strongest': strongestFirst,
  },
});

export const aiFarWeaker = chapter.clause({
  id: 'ai.far-weaker',
  title: 'Low HP is relative',
  echoOf: ['ai.target'],
  origin: 'ruling',
  needs: ['rulings'],
  text: () =>
    `The AI does not pass over a hostile that is no farther and far weaker, even if it has more than ${CLEAR.lowHp} HP.`,
  rule: (hostiles: Fighter[], situation: Situation): Fighter[] =>
    unsurpassed(hostiles, situation, isFarWeaker),
  mistakes: { 'takes the strongest': strongestFirst },
});

export const aiAdjacent = chapter.clause({
  id: 'ai.adjacent',
  title: 'The AI attacks what is next to it',
  text: () => 'If its target is in melee range, the AI attacks it without moving.',
  rule: ({ end, attacked }: Tactic, target: Fighter, { actor, limits }: Situation): boolean =>
    sameCell(end, actor.position) && (attacked === target || !limits.action),
});

export const aiApproach = chapter.clause({
  id: 'ai.approach',
  title: 'The AI closes in',
  echoOf: ['ai.limits'],
  text: () =>
    'Otherwise it moves toward its target. The ground is open if nobody else is in the rectangle ' +
    'that the two span. There it ends in melee range if straight steps would take it there, and ' +
    `else nearer. With less than ${ENOUGH_MOVEMENT} movement it may stay, unless the two are in one row or column.`,
  rule: (tactic: Tactic, target: Fighter, situation: Situation): boolean => {
    const stays = sameCell(tactic.end, situation.actor.position);
    const moves = stays ? !mustMove(situation, target) : getsNearer(tactic, target, situation);
    return moves && arrivesIfItCan(tactic, target, situation, 0);
  },
});

export const aiDetour = chapter.clause({
  id: 'ai.detour',
  title: 'The AI goes round',
  echoOf: ['ai.approach'],
  text: () =>
    'With someone in that rectangle, it still moves if the way round is free: a neighbouring cell ' +
    'is free and nearer, straight steps within its movement lead nearer, and neither of the two is ' +
    `walled in. If nobody else stands within ${DETOUR} cells of the rectangle, it ends no farther ` +
    `off, and in melee range if it has ${DETOUR} steps to spare.`,
  rule: (tactic: Tactic, target: Fighter, situation: Situation): boolean => {
    const from = situation.actor.position;
    if (sameCell(tactic.end, from) && hasToMove(situation, target)) return false;
    if (groundOf(situation, target).crowd(DETOUR) > 1) return true;
    const retreats = steps(tactic.end, target.position) > steps(from, target.position);
    return !retreats && arrivesIfItCan(tactic, target, situation, DETOUR);
  },
});

export const aiAttackAfterMove = chapter.clause({
  id: 'ai.attack-after-move',
  title: 'The AI attacks after its move',
  echoOf: ['ai.adjacent'],
  text: () => 'If its target is in melee range after the move, the AI attacks.',
  rule: ({ attacked }: Tactic): boolean => attacked !== undefined,
});

/** Holds a tactic against the clauses, in order, if this is its target. Only the last can be broken. */
export function pursue(
  trace: PartyTrace,
  tactic: Tactic,
  target: Fighter,
  situation: Situation,
): { clauses: PartyClause[]; allowed: boolean } {
  const { actor, limits } = situation;
  if (inReach(actor.position, target, limits)) {
    return { clauses: [aiAdjacent], allowed: trace.decide(aiAdjacent, tactic, target, situation) };
  }
  const approach = isOpenGround(situation, target) ? aiApproach : aiDetour;
  const clauses = [approach];
  if (!trace.decide(approach, tactic, target, situation)) return { clauses, allowed: false };
  if (!limits.action || !inReach(tactic.end, target, limits)) return { clauses, allowed: true };
  const allowed = trace.decide(aiAttackAfterMove, tactic);
  return { clauses: [approach, aiAttackAfterMove], allowed };
}

/** The hostiles that the clauses let the server pick, the likeliest first. */
export function fairTargets(trace: PartyTrace, all: Fighter[], situation: Situation): Fighter[] {
  const fair = trace.decide(aiTarget, all, situation);
  return trace.applies(aiFarWeaker) ? trace.decide(aiFarWeaker, fair, situation) : fair;
}

export const inReach = (from: Cell, target: Fighter, { reach }: Limits): boolean =>
  distance(from, target.position) <= reach;

/** Whether an entity that is out of reach of its target may not stay where it is. */
export function hasToMove(situation: Situation, target: Fighter): boolean {
  const ground = groundOf(situation, target);
  return (
    mustMove(situation, target) &&
    (ground.crowd() === 0 || ground.hasWayRound(situation.limits.movement))
  );
}

function mustMove({ actor, limits }: Situation, { position }: Fighter): boolean {
  const inLine = actor.position.x === position.x || actor.position.y === position.y;
  return !isHero(actor) && limits.movement >= (inLine ? 1 : ENOUGH_MOVEMENT);
}

/** By a straight line or by steps, since an engine may measure either. */
export function getsNearer({ end }: Tactic, { position }: Fighter, { actor }: Situation): boolean {
  return [distance, steps].some((one) => one(end, position) < one(actor.position, position));
}

/** @param spare - the steps that it may need beyond the straight ones */
function arrivesIfItCan(
  { end, attacked, shoots }: Tactic,
  target: Fighter,
  { actor, limits }: Situation,
  spare: number,
): boolean {
  const needed = straightSteps(actor.position, target.position) - Math.floor(limits.reach) + spare;
  if (!limits.action || needed > limits.movement) return true;
  return inReach(end, target, limits) || (shoots === true && attacked === target);
}

/** What lies between an entity and a target. */
export function groundOf({ actor, everyone }: Situation, target: Fighter): Ground {
  return new Ground(actor.position, target.position, everyone);
}

const isOpenGround = (situation: Situation, target: Fighter): boolean =>
  groundOf(situation, target).crowd() === 0;

const share = ({ hp, sheet }: Fighter): number => hp / sheet.maxHp;

const isFarWeaker = (rival: Fighter, target: Fighter): boolean =>
  rival.hp * CLEAR.hpRatio <= target.hp &&
  share(rival) <= CLEAR.weakShare &&
  share(target) >= CLEAR.strongShare;

/** @param isBetter - is asked only of a rival that is no farther, and gets its lead in cells */
function unsurpassed(
  hostiles: Fighter[],
  situation: Situation,
  isBetter: (rival: Fighter, target: Fighter, lead: number) => boolean,
): Fighter[] {
  const { actor, limits } = situation;
  const surpasses = (rival: Fighter, target: Fighter): boolean => {
    const leadBy = (measure: typeof distance): number =>
      measure(actor.position, target.position) - measure(actor.position, rival.position);
    const lead = Math.min(leadBy(distance), leadBy(steps), leadBy(straightSteps));
    if (lead < 0 || !isBetter(rival, target, lead)) return false;
    // An AI that measures routes may find the way to the rival barred.
    return inReach(actor.position, rival, limits) || isOpenGround(situation, rival);
  };
  return hostiles.filter((target) => !hostiles.some((rival) => surpasses(rival, target)));
}
