import { copyOf, type Dice, type Exchange, type Finding, type Referee } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { outcomesOf } from './outcomes.js';
import { blowsOf, unprotected } from './sweeps.js';
import { creature, endTurn, HERO, yard } from './yard.js';

// The part of `law.dodge-window` in which an ally dodges. It does so only while no enemy is in
// reach, so each face of the d20 needs a mob of its own that comes up afterwards.

const ALLY = 'hound';
const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));
/** The ally's face for initiative, before the mobs and after them. */
const TURN = { early: 14, mobs: 8, late: 2 };

export const hasAlly = ({ start }: Input): boolean => start.allies !== undefined;

/** A rooted ally takes cover. Mobs then close in from all sides, with faces from below its AC to above it. */
export function allyDodges(dice: Dice, { parameters }: Referee<Party>): Input {
  const ac = dice.between(9, 12);
  const { input, hero } = yard(ac);
  const away = Math.floor(parameters.closeRange) + 1;
  hero.position = { x: 0, y: 30 * away };
  const mobs = WAYS.map(({ x, y }, n) => creature(`rat${n + 1}`, x * away, y * away, ac));
  const allies = [{ ...creature(ALLY, 0, 0, ac), movementPerTurn: 0 }];
  const turns = Object.fromEntries(mobs.map(({ id }) => [id, TURN.mobs]));
  const initiative = { ...turns, [HERO]: 20, [ALLY]: TURN.early };
  const faces = mobs.map(({ id }, n) => [id, { d20: ac - 3 + n }] as const);
  return {
    start: { ...input.start, mobs, allies, initiative },
    steps: [endTurn(Object.fromEntries(faces))],
  };
}

/** The same scene, in which the mobs come before the ally's turn, each with the next lower face. */
export function caughtUnawares(input: Input): Input {
  const twin = copyOf(input);
  twin.start.initiative = { ...twin.start.initiative, [ALLY]: TURN.late };
  for (const step of twin.steps.filter((one) => one.op === 'end-turn'))
    for (const faces of Object.values(step.dice ?? {})) faces.d20 = (faces.d20 ?? 10) - 1;
  return twin;
}

/** Each mob is compared only with itself, since a formula may count those who came before it. That alone does not exercise the law. */
export function againstAlly(run: Exchange<Party>, twin: Exchange<Party>): Finding {
  if (!outcomesOf(run).at(-1)?.state?.entities[ALLY]?.conditionState?.defending) return 'idle';
  const found = run.input.start.mobs.flatMap(({ id }) =>
    unprotected(
      blowsOf(twin, id).filter(({ dodged }) => !dodged),
      blowsOf(run, id),
    ),
  );
  return found.length > 0 ? found : 'idle';
}
