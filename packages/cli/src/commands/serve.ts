import { UsageError } from '@rulewright/runner';
import type { ServeFlags } from '../serve-options.js';

export function serveCommand(edition: string, _flags: ServeFlags): Promise<number> {
  throw new UsageError(`There is no server for ${edition}.`);
}
