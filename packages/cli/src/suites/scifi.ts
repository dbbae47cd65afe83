import { scifiSuite } from '@rulewright/conformance-scifi';
import type { Suite } from '@rulewright/spec';
import { scifi1 } from '@rulewright/spec-scifi';

export const suites: readonly Suite[] = [scifiSuite(scifi1)];
