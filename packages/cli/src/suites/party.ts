import { partySuite } from '@rulewright/conformance-party';
import type { Suite } from '@rulewright/spec';
import { party1 } from '@rulewright/spec-party';

export const suites: readonly Suite[] = [partySuite(party1)];
