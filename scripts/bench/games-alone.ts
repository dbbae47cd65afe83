// Plays so many games of each scenario of an edition, and measures nothing.
import { loadSuite } from '@rulewright/cli';
import { referee } from '@rulewright/judge';
import { featuresOf } from '@rulewright/runner';
import { type Bot, Dice, type Playtest } from '@rulewright/spec';
import { Random } from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const [id = '', ...counts] = process.argv.slice(2);
const { edition, playtest } = await loadSuite(id);
const { scenarios, bots, seats, begin } = playtest as Playtest;
const rules = referee(edition, featuresOf(edition), {});
const dice = new Dice(new Random(xoroshiro128plus(1)));

for (const [n, { sides, turns, setUp }] of scenarios.entries()) {
  const pairs = bots.flatMap((bot, first) => bots.slice(first).map((other) => [bot, other]));
  const lineUps = (seats ?? sides.length) === 1 ? bots.map((bot) => [bot]) : pairs;
  for (let game = 0; game < Number(counts[n]); game++) {
    const match = begin(setUp(dice, rules.parameters), rules, dice);
    const players = (lineUps[game % lineUps.length] as Bot[]).map((bot) =>
      bot.join(dice, rules.parameters),
    );
    while (match.turn < turns && match.winner() === undefined)
      match.play(players.map((player, side) => player(match.view(side))));
  }
}
