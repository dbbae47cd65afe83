// What the playground needs of the bundled games. It does no I/O, and so runs in a browser.
export { suiteOf, suites } from './catalogue.js';
export { faultsFor } from './faults.js';
export { referenceEngine } from './reference.js';
export { savedSuite } from './rulesets/saved.js';
