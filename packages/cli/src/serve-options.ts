import { type Command, InvalidArgumentError } from 'commander';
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

/** Adds the command `serve`, whose code is loaded only when it runs. */
export function addServe(root: Command, done: (code: number) => void): void {
  root
    .command('serve')
    .description("run a game over its own HTTP and WebSocket API, until it's interrupted")
    .argument('<edition>', 'such as arena-hero@0.1, or a proposal that changes only parameters')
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
    .option('--record <file>', 'arena-hero: write each Tick, for "verify"', filled)
    .option('--db <file>', 'party: keep everything in this SQLite file (default: memory)', filled)
    .option('--fault <id>', 'be wrong on purpose; "--fault list" shows the ways', filled)
    .addHelpText('after', '\nExample:\n  rulewright serve arena-hero@0.14 --port 8080 --lockstep')
    .action(async (edition: string, flags: ServeFlags) =>
      done(await (await import('./commands/serve.js')).serveCommand(edition, flags)),
    );
}
