export { default } from '../../site/src/config.js';
