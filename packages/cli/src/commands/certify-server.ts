import { terminalReport } from '@rulewright/report';
import { checkWireOptions, exitCode, type Failure, UsageError, withWire } from '@rulewright/runner';
import { certifyServer } from '../certify-server.js';
import { interruptibly } from '../engine-command.js';
import { readBaseline } from '../files/baseline.js';
import {
  prepareReportFolder,
  REPORT_FILES,
  whereWritten,
  writeReport,
} from '../files/report-files.js';
import { readTokens } from '../files/tokens.js';
import { withdrawFiles } from '../files/write.js';
import { showProgress } from '../progress.js';
import { withSuites } from '../rulesets/load.js';
import { commandFor, screen } from '../screen.js';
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
  withdrawFiles(out, REPORT_FILES, [flags.baseline, tokens]);

  return withSuites([edition], async (suite) => {
    const credentials = readTokens(tokens);
    const baseline =
      flags.baseline === undefined ? undefined : readBaseline(flags.baseline, withWire(suite));
    const options = { ...flags, features: undefined, baseline };
    checkWireOptions(suite, credentials, options);
    prepareReportFolder(out, withWire(suite));

    const { update: onProgress, stop } = showProgress();
    const report = await interruptibly((signal) =>
      certifyServer(suite, address, credentials, { ...options, signal, onProgress }),
    ).finally(stop);

    const again = { ...flags, server: address, seed: report.seed };
    const replay = ({ id }: Failure): string =>
      commandFor(['certify', edition], { ...again, baseline: undefined, only: id, bail: true });
    try {
      writeReport(out, report, { command: commandFor(['certify', edition], again), replay });
    } finally {
      process.stdout.write(terminalReport(report, { ...screen(), verbose, replay }));
    }
    process.stdout.write(whereWritten(out, 'report'));
    return exitCode(report);
  });
}
