// Certifies the reference engine of each game's first and last edition, with the built command.
import { spawnSync } from 'node:child_process';
import { firstAndLast } from '@rulewright/cli/catalogue';

for (const { edition } of firstAndLast) {
  const certify = ['certify', edition.id, '--out', `rulewright-report/${edition.id}`];
  const args = ['dist/main.js', ...certify, '--', 'rulewright', 'adapter'];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
