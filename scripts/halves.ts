import { loadSuite, playtest, type PlaytestOptions, type PlaytestReport } from '@rulewright/cli';
import type { Bot, Dice, Playtest, Scenario } from '@rulewright/spec';

/** Plays an edition against a twin that has the same rules, and other rolls in every game. */
export async function halves(name: string, options: PlaytestOptions): Promise<PlaytestReport> {
  const suite = await loadSuite(name);
  const own = suite.playtest as Playtest;
  const parameters = { ...(suite.edition.parameters as object), isTwin: true };
  const diceFor = (dice: Dice, p: unknown): Dice => {
    // The twin throws rolls away, so that each of its own differs from the other side's as any two rolls do.
    if ('isTwin' in Object(p)) for (let n = 0; n < 997; n++) dice.between(0, 1);
    return dice;
  };
  const reseeded: Playtest = {
    ...own,
    scenarios: own.scenarios.map((one): Scenario => ({
      ...one,
      setUp: (dice, p) => one.setUp(diceFor(dice, p), p),
    })),
    bots: own.bots.map((one): Bot => ({
      ...one,
      join: (dice, p) => one.join(diceFor(dice, p), p),
    })),
    begin: (input, rules, dice) => own.begin(input, rules, diceFor(dice, rules.parameters)),
  };
  const twin = { ...suite, edition: { ...suite.edition, parameters }, playtest: reseeded };
  return playtest({ ...suite, playtest: reseeded }, twin, options);
}
