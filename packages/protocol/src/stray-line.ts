import { basename } from 'node:path';

/** The switch with which each package manager keeps its own lines off standard output. */
const QUIET_COMMANDS = new Map([
  ['npm', 'npm run -s'],
  ['pnpm', 'pnpm -s run'],
  ['yarn', 'yarn -s run'],
]);

/** What to do about a line on standard output that is no response. */
export function adviceOn(line: string, [program = '']: readonly string[]): string {
  if (/^(>|\$|yarn run) /.test(line)) {
    const quiet = QUIET_COMMANDS.get(basename(program).replace(/\.cmd$/i, '')) ?? 'npm run -s';
    return `A package manager prints such a line before it runs a script. Start the script with "${quiet}".`;
  }
  if (/^[[{]$/.test(line)) return 'Write each response on one line, without indentation.';
  if (line.startsWith("{'"))
    return 'JSON has double quotes. In Python, print json.dumps(response).';
  const outsideStrings = line.replace(/\\./g, '').replace(/"[^"]*"/g, '""');
  const [, number] = /[:,[]\s*([-+]?(?:nan|inf|infinity))\s*[,\]}]/i.exec(outsideStrings) ?? [];
  if (line.startsWith('{') && number) {
    return `JSON has no ${number}. Find the sum that gives it, which is often a division by zero.`;
  }
  return 'Write logs to standard error.';
}
