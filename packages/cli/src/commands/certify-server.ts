import { join } from 'node:path';
import { plainText, terminalReport } from '@rulewright/report';
import { checkWireOptions, exitCode, type Failure, UsageError, withWire } from '@rulewright/runner';
import { certifyServer } from '../certify-server.js';
import { interruptibly } from '../engine-command.js';
import { readBaseline } from '../files/baseline.js';
import { prepareFolder, writeReport } from '../files/report-files.js';
import { readTokens } from '../files/tokens.js';
import { showProgress } from '../progress.js';
import { withSuites } from '../rulesets/load.js';
import { invocation, quoted, screen } from '../screen.js';
import { addressOf } from '../wire/address.js';
import type { CertifyFlags } from './certify.js';

export interface ServerFlags extends CertifyFlags {
  server?: string;
  tokens?: string;
}

export async function certifyServerCommand(
  edition: string,
  flags: ServerFlags,
  command: string[],
): Promise<number> {
  const { server, tokens, out, verbose, features = [] } = flags;
  if (server === undefined) throw new UsageError('--tokens goes with --server URL.');
  if (command.length > 0)
    throw new UsageError('Give either --server or an engine\'s command after "--", not both.');
  if (features.some((one) => one !== 'wire'))
    throw new UsageError('A server is tried for the feature "wire" alone. Leave out --features.');
  const address = addressOf(server);

  return withSuites([edition], async (suite) => {
    const credentials = readTokens(tokens);
    const baseline =
      flags.baseline === undefined ? undefined : readBaseline(flags.baseline, withWire(suite));
    const options = { ...flags, features: undefined, baseline };
    checkWireOptions(suite, credentials, options);
    prepareFolder(out);

    const { update: onProgress, stop } = showProgress();
    const report = await interruptibly((signal) =>
      certifyServer(suite, address, credentials, { ...options, signal, onProgress }),
    ).finally(stop);

    const source = tokens === undefined ? [] : ['--tokens', tokens];
    const again = [...invocation(), 'certify', edition, '--server', address, ...source];
    const replay = ({ id }: Failure): string =>
      quoted([...again, '--seed', String(report.seed), '--only', id, '--bail']);
    try {
      writeReport(out, report);
    } finally {
      process.stdout.write(terminalReport(report, { ...screen(), verbose, replay }));
    }
    process.stdout.write(`The report is in ${plainText(join(out, 'report.json'))}.\n`);
    return exitCode(report);
  });
}
