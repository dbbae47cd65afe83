import { Chapter } from '@rulewright/spec';
import type { Cell, PartyParameters } from '../messages/index.js';
import type { PartyClause, PartyTrace } from '../shapes.js';
import { type Fighter, isHero } from '../state/encounter.js';
import { distance, isBetween, sameCell, steps, straightSteps } from '../state/grid.js';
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
  /** Whether the engine claims the feature `rulings`. */
  rulings: boolean;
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

export const aiTarget = chapter.clause({
  id: 'ai.target',
  title: 'The AI picks near and weak targets',
  text: () =>
    'The AI picks its target by distance and low HP. It never passes over a hostile on open ground ' +
    `that is at least ${CLEAR.cells} cells nearer and no stronger, or no farther and far weaker. ` +
    `Far weaker is at most 1/${CLEAR.hpRatio} of the other's HP, and at most ` +
    `${100 * CLEAR.weakShare}% of its \`maxHp\` against at least ${100 * CLEAR.strongShare}%. ` +
    `Without \`rulings\`, it is also at most ${CLEAR.lowHp} HP.`,
  /** The hostiles that it may pick, with the nearest first. */
  rule: (hostiles: Fighter[], situation: Situation): Fighter[] => {
    const away = ({ position }: Fighter): number => distance(situation.actor.position, position);
    return hostiles
      .filter((target) => !hostiles.some((rival) => isClearlyBetter(situation, rival, target)))
      .sort((a, b) => away(a) - away(b) || a.hp - b.hp);
  },
  mistakes: {
    'takes the first that is listed': (hostiles) => hostiles,
    'takes the strongest': (hostiles) => hostiles.toSorted((a, b) => b.hp - a.hp),
  },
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
  text: () =>
    'Otherwise it moves toward its target. The ground is open if nobody else is in the rectangle ' +
    'that the two span. There it ends in melee range if straight steps would take it there, and ' +
    `else nearer, though it may stay if it has less than ${ENOUGH_MOVEMENT} movement.`,
  rule: ({ end, attacked, shoots }: Tactic, target: Fighter, situation: Situation): boolean => {
    const { actor, limits } = situation;
    const nearer = distance(end, target.position) < distance(actor.position, target.position);
    const stays = sameCell(end, actor.position);
    const mustArrive =
      limits.action &&
      straightSteps(actor.position, target.position) - Math.floor(limits.reach) <= limits.movement;
    const arrives = inReach(end, target, limits) || (shoots === true && attacked === target);
    return (nearer || (stays && !mustMove(situation))) && (arrives || !mustArrive);
  },
});

export const aiAttackAfterMove = chapter.clause({
  id: 'ai.attack-after-move',
  title: 'The AI attacks after its move',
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
  const open = isOpenGround(situation, target);
  const clauses = open ? [aiApproach] : [];
  if (open && !trace.decide(aiApproach, tactic, target, situation)) {
    return { clauses, allowed: false };
  }
  if (!limits.action || !inReach(tactic.end, target, limits)) return { clauses, allowed: true };
  const allowed = trace.decide(aiAttackAfterMove, tactic);
  return { clauses: [...(allowed ? clauses : [aiApproach]), aiAttackAfterMove], allowed };
}

export const inReach = (from: Cell, target: Fighter, { reach }: Limits): boolean =>
  distance(from, target.position) <= reach;

export const mustMove = ({ actor, limits }: Situation): boolean =>
  !isHero(actor) && limits.movement >= ENOUGH_MOVEMENT;

export function isOpenGround({ actor, everyone }: Situation, target: Fighter): boolean {
  return !everyone.some(
    (one) =>
      one !== actor && one !== target && isBetween(one.position, actor.position, target.position),
  );
}

function isClearlyBetter(situation: Situation, rival: Fighter, target: Fighter): boolean {
  const { position } = situation.actor;
  const lead = Math.min(
    ...[distance, steps, straightSteps].map(
      (measure) => measure(position, target.position) - measure(position, rival.position),
    ),
  );
  const share = ({ hp, sheet }: Fighter): number => hp / sheet.maxHp;
  const noStronger = rival.hp <= target.hp && share(rival) <= share(target);
  const farWeaker =
    (rival.hp <= CLEAR.lowHp || situation.rulings) &&
    rival.hp * CLEAR.hpRatio <= target.hp &&
    share(rival) <= CLEAR.weakShare &&
    share(target) >= CLEAR.strongShare;
  const better = (lead >= CLEAR.cells && noStronger) || (lead >= 0 && farWeaker);
  // An AI that measures routes may find the way to the rival barred.
  return better && isOpenGround(situation, rival);
}
