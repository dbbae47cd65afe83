import type { Example } from '@rulewright/spec';
import type { Scifi } from '../shapes.js';
export const examples: Example<Scifi>[] = [];
