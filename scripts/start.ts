// Certifies the reference engine of each bundled edition, with the built command.
import { spawnSync } from 'node:child_process';
import { suites } from '@rulewright/cli/catalogue';

for (const { edition } of suites) {
  const certify = ['certify', edition.id, '--out', `rulewright-report/${edition.id}`];
  const args = ['dist/main.js', ...certify, '--', 'rulewright', 'adapter'];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
