// Runs the command line, and turns what it throws into an exit code.
import { CommanderError } from 'commander';
import { program } from './program.js';

/** The exit code for a wrong command line, and that for a run that proves nothing. */
const [USAGE, INCONCLUSIVE] = [2, 3];

const words = process.argv.slice(2);
const split = words.includes('--') ? words.indexOf('--') : words.length;

// A reader such as `head` may leave early, which changes no verdict.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  const root = program(words.slice(split + 1), (code) => (process.exitCode = code));
  await root.parseAsync(words.slice(0, split), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE;
    if (error.code === 'commander.excessArguments')
      console.error('An engine\'s command goes after "--".');
  } else if ((error as Error).name === 'UsageError') {
    const { plainText } = await import('@rulewright/report');
    console.error(`error: ${plainText((error as Error).message)}`);
    process.exitCode = USAGE;
  } else {
    console.error(
      'Rulewright itself failed, which says nothing about the engine. Please report it.\n',
      error,
    );
    process.exit(INCONCLUSIVE);
  }
}
