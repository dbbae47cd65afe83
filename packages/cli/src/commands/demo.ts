import { suiteOf } from '../catalogue.js';
import { engineOf } from '../engine-command.js';
import { faultNamed, faults } from '../faults.js';
import { REPORT_FILES } from '../files/report-files.js';
import { withdrawFiles } from '../files/write.js';
import { certifyAndReport } from './certify.js';

/** Exits with 0 when the fault is caught, since that is what the demonstration is for. */
export async function demoCommand(
  id: string,
  flags: { out: string; list?: boolean },
): Promise<number> {
  if (flags.list) {
    for (const one of faults) process.stdout.write(`${one.id}\n    ${one.mistake}\n`);
    return 0;
  }
  const { edition, mistake } = faultNamed(id);
  withdrawFiles(flags.out, REPORT_FILES);
  const command = ['rulewright', 'adapter', '--fault', id];
  process.stdout.write(`This engine is wrong on purpose. ${mistake}\n\n`);
  const code = await certifyAndReport(suiteOf(edition), engineOf(command), flags, command);
  return code === 1 ? 0 : code || 1;
}
