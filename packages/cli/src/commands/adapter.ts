import { serve } from '@rulewright/protocol';
import { referenceAdapter } from '../reference.js';

export async function adapterCommand({ fault }: { fault?: string }): Promise<number> {
  await serve(
    fault ? (await import('../faults.js')).faultNamed(fault).create() : referenceAdapter(),
  );
  return 0;
}
