export * from './fights.js';
export * from './pursuits.js';
export * from './ranges.js';
export * from './rescues.js';
export * from './sequels.js';
