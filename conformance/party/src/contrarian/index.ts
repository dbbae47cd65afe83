export { createContrarian } from './engine.js';
export { freedoms, type ContrarianOptions, type Readings } from './freedoms.js';
