import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ViewFlags } from './commands/view.js';
import { seed, whole } from './option-values.js';

/** The options of `serve`. */
export interface ServeFlags {
  port: number;
  host: string;
  origin?: string[];
  tokens?: string;
  saveTokens?: string;
  world?: string;
  players?: number;
  seed?: number;
  tickMs?: number;
  lockstep?: boolean;
  record?: string;
  opening?: 'armed' | 'game';
  bots?: string[];
  ticks?: number;
  db?: string;
  fault?: string;
}

function origins(text: string, earlier: string[] = []): string[] {
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (origin === 'null') throw new InvalidArgumentError('It must be like http://localhost:5173.');
  return [...earlier, origin];
}

function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

const seats = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((one) => filled(one).trim()),
];

/** Adds the commands `serve` and `view`, whose code is loaded only when they run. */
export function addServe(root: Command, done: (code: number) => void): void {
  root
    .command('serve')
    .description("run a game over its own HTTP and WebSocket API, until it's interrupted")
    .argument('<edition>', 'such as arena-hero@0.1, or the file of a proposal')
    .option('--port <n>', '0 picks a free one', whole(0, 65535), 8080)
    .option('--host <address>', 'where it listens', filled, '127.0.0.1')
    .option('--origin <url>', 'let web pages from there connect; may be repeated', origins)
    .option('--tokens <file>', "the players' tokens (default: new ones)", filled)
    .option('--save-tokens <file>', 'write the tokens, for "certify --server"', filled)
    .option('--world <file>', 'the world to start from (default: a generated one)', filled)
    .option(
      '--players <n>',
      'in the generated world (default: 4, and 2 in arena-hero)',
      whole(1, 500),
    )
    .option('--seed <n>', 'arena-hero: of the map; party: of the dice (default: random)', seed)
    .option('--tick-ms <ms>', 'arena-hero: the command window (default: 15000)', whole(10))
    .option('--lockstep', 'arena-hero: resolve a Tick as soon as everyone has sent a plan')
    .option('--record <file>', 'arena-hero: write each Tick, for "verify" and "view"', filled)
    .addOption(
      new Option(
        '--opening <kind>',
        "arena-hero: armed, the default, adds a Vanguard and a Ranger to the game's own",
      ).choices(['armed', 'game']),
    )
    .option(
      '--bots <n|ids>',
      'arena-hero: bots for the last seats: a number, "all", or ids and files such as rush,kite',
      seats,
    )
    .option(
      '--ticks <n>',
      'arena-hero: end the match after so many Ticks, and print the scores',
      whole(1),
    )
    .option('--db <file>', 'party: keep everything in this SQLite file (default: memory)', filled)
    .option('--fault <id>', 'be wrong on purpose; "--fault list" shows the ways', filled)
    .addHelpText('after', '\nExample:\n  rulewright serve arena-hero@0.14 --port 8080 --lockstep')
    .action(async (edition: string, flags: ServeFlags) =>
      done(await (await import('./commands/serve.js')).serveCommand(edition, flags)),
    );

  root
    .command('view')
    .description('write a page on which a recorded match can be stepped through')
    .argument('<recording>', 'a file that "serve --record" wrote')
    .option('--from <tick>', 'the first Tick to show', whole(1, Number.MAX_SAFE_INTEGER))
    .option('--ruleset <file>', 'its proposal, if it has one')
    .option('--out <file>', 'where the page goes', 'match.html')
    .action(async (path: string, flags: ViewFlags) =>
      done(await (await import('./commands/view.js')).viewCommand(path, flags)),
    );
}
