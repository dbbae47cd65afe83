export { createContrarian } from './engine.js';
export { freedoms, type ContrarianOptions, type Readings, rulings } from './freedoms.js';
