import { type Command, InvalidArgumentError } from 'commander';
import type { PlaytestFlags } from '../commands/playtest.js';
import { repeated, seed, shard, whole } from '../option-values.js';

const NUMBER = String.raw`\s*(-?\d+(?:\.\d+)?)\s*`;
const RANGE = new RegExp(String.raw`^${NUMBER}\.\.${NUMBER}(?::${NUMBER})?$`);
const LIST = new RegExp(`^${NUMBER}(,${NUMBER})*$`);
/** More than a sweep takes, which says so itself. */
const FAR_TOO_MANY = 10_000;

function sweep(text: string): PlaytestFlags['sweep'] {
  const [, parameter, given = ''] = /^\s*([^\s=]+)\s*=(.*)$/.exec(text) ?? [];
  if (parameter && LIST.test(given))
    return { parameter, values: [...new Set(given.split(',').map(Number))] };
  const [, from, to, step = 1] = RANGE.exec(given) ?? [];
  const count = Math.floor((Number(to) - Number(from)) / Number(step) + 1e-9) + 1;
  if (!parameter || !(count > 0))
    throw new InvalidArgumentError(
      'It must be like vanguardHp=3..8, scanCostRate=0.5..2:0.25 or shotRange=2,3,5.',
    );
  if (count > FAR_TOO_MANY) throw new InvalidArgumentError('It has far too many values.');
  const valueAt = (n: number): number => Number((Number(from) + n * Number(step)).toPrecision(12));
  return { parameter, values: Array.from({ length: count }, (_, n) => valueAt(n)) };
}

/** Adds the command `playtest`, whose code is loaded only when it runs. */
export function addPlaytest(root: Command, done: (code: number) => void): Command {
  return root
    .command('playtest')
    .description('play whole games between bots, and see what a change of the rules does to them')
    .argument('<old>', 'such as arena-hero@0.14, or the file of a proposal or a ruleset')
    .argument('[new]', 'the same, to compare with it')
    .option('--seed <n>', 'a number, or "random" (default: 1)', seed)
    .option(
      '--games <n>',
      "of each scenario, under each set of rules (default: the scenario's)",
      whole(1),
    )
    .option(
      '--scenario <id|file>',
      "play only this one of the game's, or a module's; may be repeated",
      repeated,
    )
    .option(
      '--bot <id|file>',
      "an id picks one of the game's bots, and a module adds its own; may be repeated",
      repeated,
    )
    .option(
      '--sweep <name=a..b>',
      'also play with each value of a parameter, and plot the measures',
      sweep,
    )
    .option('--shard <i/n>', 'play one share of the games; "merge" puts them together', shard)
    .option(
      '--workers <n>',
      'threads that play beside the main one (default: the other cores, up to 8)',
      whole(0, 64),
    )
    .option(
      '--out <dir>',
      'where playtest.json, playtest.md and playtest.html go',
      'rulewright-report',
    )
    .addHelpText(
      'after',
      '\nExamples:\n  rulewright playtest arena-hero@0.14 proposal.yaml\n  rulewright playtest arena-hero@0.14 --sweep vanguardHp=3..8\n\nIt exits with 0 when it has played the games, whatever they show.',
    )
    .action(async (old: string, fresh: string | undefined, flags: PlaytestFlags) =>
      done(await (await import('../commands/playtest.js')).playtestCommand(old, fresh, flags)),
    );
}
