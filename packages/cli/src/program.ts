import { VERSION } from '@rulewright/runner/version';
import { Command, Option } from 'commander';
import type { ServerFlags } from './commands/certify-server.js';
import { duration, list, repeated, seed, shard, whole } from './option-values.js';
import { addPlaytest } from './playtest/options.js';
import type { withSuites } from './rulesets/load.js';
import { addServe } from './serve-options.js';
import type { SiteFlags } from './site/prepare.js';

function withLimits(command: Command): Command {
  return command
    .option('--timeout <ms>', 'limit for one answer (default: 5000)', whole(1))
    .option('--start-timeout <ms>', 'limit for starting up (default: 30000)', whole(1));
}

const using: typeof withSuites = async (names, work) =>
  (await import('./rulesets/load.js')).withSuites(names, work);

const EDITION = 'such as arena-hero@0.1, or the file of a proposal or a ruleset';
const EXIT_CODES = `
Exit codes:
  0  conformant, or only failures that the baseline lists
  1  a rule was broken, or a case made the engine crash, hang or answer badly
  2  the command line, or a file named on it, is wrong
  3  nothing was shown broken, or nothing new, but the run proves too little`;

/**
 * The command line. Each command's code is loaded only when it runs.
 * @param engine - the words after `--`
 * @param done - gets the exit code
 */
export function program(engine: string[], done: (code: number) => void): Command {
  const root = new Command('rulewright')
    .description('Holds a game engine, in any language, against the rules of its game.')
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText(
      'after',
      '\nStart with:\n  rulewright demo\n  rulewright init python\n  rulewright certify arena-hero@0.1 -- python3 engine.py\n  rulewright propose arena-hero@0.14',
    );

  let chance = false;
  root.hook('preAction', (_, command) => {
    if (chance && command.opts().shard)
      command.error("error: Shards need one seed. Give all the same number, such as the CI run's.");
  });
  const noteChance = (text: string): boolean => (chance = text === 'random');

  withLimits(root.command('certify'))
    .description('try an engine: a certificate, or the smallest scene for each bug')
    .usage('<edition> [options] (-- <command> [args...] | --server <url>)')
    .argument('<edition>', EDITION)
    .option('--seed <n>', 'a number, or "random" (default: 1)', seed)
    .option('--cases <n>', 'generated cases (default: enough to certify)', whole(0))
    .option('--time <duration>', 'end the whole run after this long, such as 10m', duration)
    .option('--shard <i/n>', 'play one share of the cases; "merge" gives the verdict', shard)
    .option('--features <a,b>', 'test only these of the features that the engine claims', list)
    .option('--jobs <n>', 'engine processes side by side (default: 1)', whole(1, 256))
    .option(
      '--workers <n>',
      'threads that help to generate and judge (default: the spare cores, up to 4)',
      whole(0, 64),
    )
    .option('--bail', 'shrink the first failure, report it and stop')
    .option(
      '--only <pattern>',
      'judge only these ids, such as "combat.shot*"; never certifies',
      list,
    )
    .option('--baseline <file>', 'known failures: ids, one a line, or an earlier report.json')
    .option('--as-base', "for a proposal: try an engine that claims the proposal's base")
    .addOption(
      new Option('--server <url>', "try a running server through the game's own API").conflicts([
        'cases',
        'time',
        'shard',
        'jobs',
        'workers',
        'asBase',
      ]),
    )
    .option('--tokens <file>', "for --server: its players' tokens (default: $RULEWRIGHT_TOKENS)")
    .option('--out <dir>', 'where the reports and counterexamples go', 'rulewright-report')
    .option('--verbose', 'give each clause a line of its own')
    .addHelpText(
      'after',
      `\nExamples:\n  rulewright certify arena-hero@0.1 -- python3 engine.py\n  rulewright certify party@1 --server http://127.0.0.1:8080 --tokens tokens.json\n${EXIT_CODES}`,
    )
    .on('option:seed', noteChance)
    .action(async (edition: string, flags: ServerFlags) => {
      if ((flags.server ?? flags.tokens) !== undefined) {
        const { certifyServerCommand } = await import('./commands/certify-server.js');
        return done(await certifyServerCommand(edition, flags, engine));
      }
      const { certifyCommand } = await import('./commands/certify.js');
      done(await certifyCommand(edition, flags, engine));
    });

  root
    .command('merge')
    .description('put the shards of a run together, into the report that one run would give')
    .argument(
      '<report.json...>',
      'reports of "certify --shard" or "playtest --shard", or their folders',
    )
    .option('--ruleset <file>', 'the module of their proposal or ruleset, if they have one')
    .option('--out <dir>', 'where the reports and counterexamples go', 'rulewright-report')
    .option('--verbose', 'give each clause a line of its own')
    .addHelpText('after', `${EXIT_CODES}, as when a shard is missing`)
    .action(async (paths: string[], flags: { out: string }) =>
      done(await (await import('./commands/merge.js')).mergeCommand(paths, flags)),
    );

  withLimits(root.command('replay'))
    .description('run saved counterexamples; exit 0 if all now pass, and 1 if not')
    .usage('<path...> [options] -- <command> [args...]')
    .argument('<path...>', 'a counterexample or a report that "certify" wrote, or its folder')
    .option('--ruleset <file>', 'the module of its proposal or ruleset, if it has one')
    .action(async (paths: string[], flags: object) => {
      const { replayCommand } = await import('./commands/replay.js');
      done(await replayCommand(paths, flags, engine));
    });

  root
    .command('diff')
    .description('compare two editions or proposals: the smallest scenes that end differently')
    .argument('<old>', EDITION)
    .argument('<new>', 'the same')
    .option('--seed <n>', 'a number, or "random" (default: 1)', seed)
    .option('--cases <n>', 'generated cases (default: grows with the features)', whole(1))
    .option('--features <a,b>', 'compare only these features', list)
    .option('--out <dir>', 'where diff.json, diff.md and diff.html go', 'rulewright-report')
    .addHelpText(
      'after',
      '\nExit codes: 0 if they behave alike, 1 if not, 3 if cases that a change touches could not be compared.',
    )
    .action(async (before: string, after: string, flags: { out: string }) => {
      const { diffCommand } = await import('./commands/diff.js');
      done(await diffCommand(before, after, flags));
    });

  addPlaytest(root, done).on('option:seed', noteChance);

  root
    .command('check')
    .description(
      'try a ruleset on wrong versions of its own rules, to see that its cases notice them',
    )
    .argument('<edition>', EDITION)
    .option('--seed <n>', 'a number, or "random" (default: 1)', seed)
    .option('--cases <n>', 'generated cases (default: as many as "certify" plays)', whole(1))
    .option(
      '--features <a,b>',
      'check only these features (default: all, with and without our rulings)',
      list,
    )
    .option('--parameters <json>', 'values that an engine might declare')
    .option('--only <pattern>', 'check only these clauses, such as "combat.shot*"', list)
    .option('--verbose', 'list the mistakes that were noticed too')
    .addHelpText('after', '\nExit codes: 0 if each mistake is noticed, 1 if not.')
    .action(async (edition: string, flags: object) => {
      const { checkCommand } = await import('./commands/check.js');
      done(await using([edition], (suite) => checkCommand(suite, flags)));
    });

  root
    .command('propose')
    .description('write a proposal to start from')
    .argument('<edition>', EDITION)
    .option(
      '--out <file>',
      'a .yaml or .json file for numbers, or a .ts file for rules',
      'proposal.yaml',
    )
    .action(async (edition: string, flags: { out: string }) =>
      done(await (await import('./commands/propose.js')).proposeCommand(edition, flags)),
    );

  root
    .command('verify')
    .showHelpAfterError('Usage: rulewright verify <edition> <path...>')
    .description('judge recorded data, with no engine')
    .argument('<edition>', EDITION)
    .argument('<path...>', "JSON Lines of {input, output}, or a folder of one player's states")
    .option('--features <a,b>', 'judge only these features', list)
    .option('--parameters <json>', 'what the engine has fixed, for lines that do not say')
    .option('--only <pattern>', 'judge only these ids, such as "combat.shot*"', list)
    .option('--baseline <file>', 'known failures: ids, one a line, or a report.json')
    .option('--verbose', 'give each clause a line of its own')
    .addHelpText(
      'after',
      '\nExit codes: 0 if all that could be judged holds or is in the baseline, 1 if not, 3 if nothing could be judged.',
    )
    .action(async (edition: string, paths: string[], flags: object) => {
      const { verifyCommand } = await import('./commands/verify.js');
      done(await using([edition], (suite) => verifyCommand(suite, paths, flags)));
    });

  root
    .command('vectors')
    .description('export cases with their right outputs, as JSON Lines')
    .argument('<edition>', EDITION)
    .option('--seed <n>', 'a number, or "random" (default: 1)', seed)
    .option('--cases <n>', 'how many (default: 1000)', whole(0))
    .option('--features <a,b>', 'use only these features', list)
    .option('--parameters <json>', 'what the engine has fixed, such as \'{"bounds": [-32, 31]}\'')
    .option('--out <file>', 'where they go (default: standard output)')
    .action(async (edition: string, flags: object) => {
      const { vectorsCommand } = await import('./commands/vectors.js');
      done(await using([edition], (suite) => vectorsCommand(suite, flags)));
    });

  root
    .command('list')
    .description('show the editions, or the rules of one')
    .argument('[edition]')
    .option('--features <a,b>', 'show only what applies to these features', list)
    .action(async (edition: string | undefined, flags: object) => {
      const { listCommand } = await import('./commands/look-up.js');
      done(await using([edition], (suite) => listCommand(suite, flags)));
    });

  root
    .command('explain')
    .description('show a clause with an example, a law or an open point')
    .argument('<id>', 'such as combat.shield-first')
    .argument('[edition]', 'all that have it, by default')
    .option('--json', "print the example's whole input, and a right output")
    .action(async (id: string, edition: string | undefined, flags: object) => {
      const { explainCommand } = await import('./commands/look-up.js');
      done(await using([edition], (suite) => explainCommand(id, suite, flags)));
    });

  root
    .command('docs')
    .description('write a rulebook as Markdown with pictures, and a spec.json index, for a site')
    .argument('<edition>', EDITION)
    .option('--out <dir>', 'where it goes', 'rulewright-docs')
    .option('--no-code', 'leave out the source code of the rules')
    .action(async (edition: string, flags: { out: string; code: boolean }) => {
      const { docsCommand } = await import('./commands/docs.js');
      done(await using([edition], (suite) => docsCommand(suite, edition, flags)));
    });

  root
    .command('site')
    .description('build a static site, with rulebooks, a search, changes and a playground')
    .argument(
      '<ruleset...>',
      'a bundled game or one of its editions, or the file of a proposal or a ruleset',
    )
    .option('--out <dir>', 'where it goes', 'rulewright-site')
    .option('--base <path>', 'the path under which it is served', '/')
    .option('--title <text>', "its title (default: its games' names)")
    .option('--pages <dir>', 'a folder of your own Markdown pages, to go with the rulebooks')
    .option('--no-code', 'leave out the pages that show the code of the rules')
    .option(
      '--draft',
      'compare editions on few cases, and take only the first and last of a bundled game',
    )
    .option('--dev', 'serve a draft on loopback, and follow edits')
    .option('--port <n>', 'for --dev', whole(0, 65_535))
    .action(async (names: string[], flags: SiteFlags) =>
      done(await (await import('./commands/site.js')).siteCommand(names, flags)),
    );

  root
    .command('matrix')
    .description('set engines side by side, clause by clause')
    .argument('<report.json...>', 'reports that "certify" wrote, or their folders')
    .option('--out <dir>', 'also write matrix.md and matrix.html there')
    .action(async (paths: string[], flags: object) =>
      done((await import('./commands/matrix.js')).matrixCommand(paths, flags)),
    );

  root
    .command('init')
    .description('write an adapter, or a game of your own, to start from')
    .argument(
      '[language]',
      'python, typescript, go, rust or java; or "ruleset", for a game',
      'python',
    )
    .option('--edition <edition>', 'the edition that it claims', 'arena-hero@0.1')
    .option('--out <dir>', 'where it goes', '.')
    .action(async (language: string, flags: { edition: string; out: string }) => {
      const { initCommand, initRulesetCommand } = await import('./commands/init.js');
      if (language.toLowerCase() === 'ruleset') return done(initRulesetCommand(flags));
      done(await using([flags.edition], (suite) => initCommand(language, suite, flags)));
    });

  root
    .command('demo')
    .description('certify a faulty engine, to see what a failure looks like')
    .argument('[fault]', 'which mistake it makes', 'hp-before-shield')
    .option('--list', 'show the faults to choose from')
    .option('--out <dir>', 'where the reports and counterexamples go', 'rulewright-report')
    .action(async (fault: string, flags: { out: string }) =>
      done(await (await import('./commands/demo.js')).demoCommand(fault, flags)),
    );

  root
    .command('adapter')
    .description('serve the reference engines on standard input and output')
    .option('--fault <name>', 'serve one of the faulty engines of "demo" instead')
    .addOption(
      new Option(
        '--proposal <file>',
        "also claim a proposal or a ruleset; new code is played by the spec's own model",
      )
        .argParser(repeated)
        .conflicts('fault'),
    )
    .action(async (flags: object) =>
      done(await (await import('./commands/adapter.js')).adapterCommand(flags)),
    );

  addServe(root, done);

  return root;
}
