import type { Example } from '@rulewright/spec';
import type { Party } from '../shapes.js';
export const examples: Example<Party>[] = [];
