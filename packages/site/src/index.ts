/**
 * Makes a static site of some rulebooks, with a search and a playground.
 * @packageDocumentation
 */
export { changesFiles } from './build/changes-page.js';
export { type Caught, caughtBug } from './build/caught-bug.js';
export { layOut } from './build/lay-out.js';
export { buildSite, missingTools, serveSite } from './build/vitepress.js';
export type * from './plan.js';
export { type Engines } from './judges/wrong-engines.js';
export { indexOf } from './build/folder.js';
