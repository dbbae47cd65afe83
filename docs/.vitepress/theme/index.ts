export { default } from '../../../site/src/theme/index.js';
