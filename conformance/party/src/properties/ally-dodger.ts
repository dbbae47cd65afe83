import { copyOf, type Dice, type Exchange, type Finding, type Referee } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { outcomesOf } from './outcomes.js';
import { blowsOf, unprotected } from './sweeps.js';
import { creature, endTurn, HERO, yard } from './yard.js';

// The part of `law.dodge-window` in which an ally dodges mobs, or a mob dodges allies. It does so only
// while no hostile is in reach, so each face of the d20 needs an attacker of its own that comes up afterwards.

const DODGER = 'hound';
const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));
/** The dodger's face for initiative, before the attackers and after them. */
const TURN = { early: 14, attackers: 8, late: 2 };

export const hasAlly = ({ start }: Input): boolean => start.allies !== undefined;

/** One who is rooted takes cover. Its hostiles then close in from all sides, with faces from below its AC to above it. */
export function allyDodges(dice: Dice, { parameters }: Referee<Party>): Input {
  const ac = dice.between(9, 12);
  const { input, hero } = yard(ac);
  const away = Math.floor(parameters.closeRange) + 1;
  hero.position = { x: 0, y: 30 * away };
  const attackers = WAYS.map(({ x, y }, n) => creature(`rat${n + 1}`, x * away, y * away, ac));
  const dodgers = [{ ...creature(DODGER, 0, 0, ac), movementPerTurn: 0 }];
  const turns = Object.fromEntries(attackers.map(({ id }) => [id, TURN.attackers]));
  const initiative = { ...turns, [HERO]: 20, [DODGER]: TURN.early };
  const faces = attackers.map(({ id }, n) => [id, { d20: ac - 3 + n }] as const);
  const [mobs, allies] = dice.chance(0.5) ? [attackers, dodgers] : [dodgers, attackers];
  return {
    start: { ...input.start, mobs, allies, initiative },
    steps: [endTurn(Object.fromEntries(faces))],
  };
}

/** The same scene, in which the attackers come before the dodger's turn, each with the next lower face. */
export function caughtUnawares(input: Input): Input {
  const twin = copyOf(input);
  twin.start.initiative = { ...twin.start.initiative, [DODGER]: TURN.late };
  for (const step of twin.steps.filter((one) => one.op === 'end-turn'))
    for (const faces of Object.values(step.dice ?? {})) faces.d20 = (faces.d20 ?? 10) - 1;
  return twin;
}

/** Each attacker is compared only with itself, since a formula may count those who came before it. That alone does not exercise the law. */
export function againstAlly(run: Exchange<Party>, twin: Exchange<Party>): Finding {
  if (!outcomesOf(run).at(-1)?.state?.entities[DODGER]?.conditionState?.defending) return 'idle';
  const { mobs, allies = [] } = run.input.start;
  const found = [...mobs, ...allies].flatMap(({ id }) =>
    unprotected(
      blowsOf(twin, id).filter(({ dodged }) => !dodged),
      blowsOf(run, id),
    ),
  );
  return found.length > 0 ? found : 'idle';
}
