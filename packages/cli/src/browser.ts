// What a playground gets in place of the package's main entry. It does no I/O, and so runs in a browser.
export { UsageError } from '@rulewright/runner/pure';
export { suiteOf } from './catalogue.js';
export { faultsFor } from './faults.js';
export { proposal } from './proposal.js';
export { referenceEngine } from './reference.js';
