export * from './wire/index.js';
export * from './editions.js';
