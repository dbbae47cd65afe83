import { serve } from '@rulewright/protocol';
import { referenceAdapter } from '../reference.js';
import { withSuites } from '../rulesets/load.js';

export async function adapterCommand({
  fault,
  proposal = [],
}: {
  fault?: string;
  proposal?: string[];
}): Promise<number> {
  const faulty = fault && (await import('../faults.js')).faultNamed(fault).create();
  return withSuites(proposal, async (...suites) => {
    await serve(faulty || referenceAdapter(suites.map(({ edition }) => edition)));
    return 0;
  });
}
