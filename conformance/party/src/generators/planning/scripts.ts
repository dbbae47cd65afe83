import { built, type CaseGenerator, type Dice, type Referee } from '@rulewright/spec';
import type { Answer, Input, Party } from '@rulewright/spec-party';
import { setUp, type Shape } from '../scenes/setup.js';
import { simplify } from '../shrinking/simplify.js';
import { type Behaviour, idle, rescue } from './behaviours.js';
import { Planner } from './planner.js';
import { requestAs, wrongRequest } from './wrong-requests.js';

/** What kind of script to write. */
export interface Theme {
  shape: Shape;
  /** What heroes do. One that is listed twice is done twice as often. */
  behaviours: readonly Behaviour[];
  /** The chance that a turn is left to run out. */
  idle: number;
  /** The chance of a wrong request at each point. */
  wrong: number;
  /** The chance that a d20 is simply high. */
  eager: number;
  /** The chance that a turn begins with help for a fallen hero, if there is one. */
  rescuing?: number;
  /** The heroes' turns that each part of a script has. */
  turns: number;
  /** How often a script is grown from the engine's own last state. */
  growths: number;
  /** Changes the set-up before the script is written. */
  stage?(input: Input, dice: Dice, referee: Referee<Party>): void;
}

/** A set-up with the first part of its script. */
export function opening(theme: Theme, dice: Dice, referee: Referee<Party>): Input {
  const input = setUp(theme.shape, dice, referee);
  theme.stage?.(input, dice, referee);
  const { dice: rolls } = new Planner(referee.follow(input), dice, theme.eager).aiDice();
  if (rolls) input.start.dice = rolls;
  return grown(theme, input, undefined, dice, referee);
}

/** A script with more turns, planned from where an answer left it. */
function grown(
  theme: Theme,
  input: Input,
  answer: Answer | undefined,
  dice: Dice,
  referee: Referee<Party>,
): Input {
  const planner = new Planner(referee.follow(input, answer), dice, theme.eager);
  const running = planner.hero !== undefined;
  for (let turn = 0; turn < theme.turns; turn++) planTurn(theme, planner);
  if (running && planner.encounter.result) planAftermath(planner);
  return { ...input, steps: [...input.steps, ...planner.steps] };
}

function planTurn(theme: Theme, planner: Planner): void {
  const { hero, dice, encounter } = planner;
  if (!hero) return;
  const { round } = encounter;
  const goesOn = (): boolean => planner.hero === hero && encounter.round === round;
  const timesOut = planner.has('timeout') && dice.chance(theme.idle);
  const fallen = encounter.everyone.some(
    ({ health }) => health === 'knocked' || health === 'stable',
  );
  if (fallen && !timesOut && dice.chance(theme.rescuing ?? 0.6)) rescue(planner, hero);

  for (let left = dice.pick(timesOut ? [0, 0, 1, 1] : [0, 1, 1, 2, 2, 3]); goesOn(); left--) {
    if (dice.chance(theme.wrong)) planner.add(wrongRequest(planner, hero));
    if (left === 0 || !goesOn()) break;
    dice.pickAny(theme.behaviours)?.(planner, hero);
  }
  if (goesOn() && timesOut) idle(planner, hero);
  if (goesOn()) planner.add(planner.ending(hero));
}

/** Requests and scans that come too late. */
function planAftermath(planner: Planner): void {
  const { encounter, dice } = planner;
  if (dice.chance(0.3)) return;
  if (planner.has('timeout') && dice.chance(0.7)) {
    planner.add({ op: 'advance', ms: 2 * encounter.timeoutMs });
    planner.add({ op: 'watchdog' });
  }
  const heroes = encounter.everyone.filter(({ team }) => team === 'PLAYER');
  const hero = heroes.find((one) => one === encounter.active) ?? dice.pick(heroes);
  planner.add(requestAs(planner, hero, hero.sheet.playerId ?? ''));
}

/** Inputs that are built in one way and shrunk as scripts. */
export function inputsOf(
  build: (dice: Dice, referee: Referee<Party>) => Input,
): CaseGenerator<Party>['inputs'] {
  return (referee) =>
    built(
      (dice) => build(dice, referee),
      (input) => simplify(input, referee),
    );
}

/** Scripts of any of some themes, each planned at one go. A theme that is listed twice comes twice as often. */
export function anyOf(...themes: Theme[]): Pick<CaseGenerator<Party>, 'inputs'> {
  return { inputs: inputsOf((dice, referee) => opening(dice.pick(themes), dice, referee)) };
}

/** The scripts of a theme. */
export function scripts(theme: Theme): Pick<CaseGenerator<Party>, 'inputs' | 'next'> {
  return {
    inputs: inputsOf((dice, referee) => opening(theme, dice, referee)),
    next(past, dice, referee) {
      const last = past.at(-1);
      if (!last || past.length > theme.growths) return undefined;
      const longer = grown(theme, last.input, last.answer, dice, referee);
      return longer.steps.length > last.input.steps.length ? longer : undefined;
    },
  };
}
