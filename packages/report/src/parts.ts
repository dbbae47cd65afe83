// The pieces from which the site builds pages of its own. They are not published.
export { diffDocument } from './diff-markdown.js';
export { anchorName, fileName } from './file-name.js';
export { failureArticle } from './html/failure.js';
export { foldedJson, sentence } from './html/page.js';
export { SCENE_CSS, sceneOf, stepper } from './html/scene.js';
export * from './markdown.js';
export * from './markup.js';
export { mismatchRows } from './failure-words.js';
export { diceFor, drawLines, playedPicture, withoutAsides } from './rulebook/examples.js';
export { schemaPage } from './rulebook/schema-page.js';
export { type Window, windowOf } from './svg/board.js';
export { counted, paragraphs } from './style.js';
export * from './svg/cards.js';
export { darkPictures } from './svg/palette.js';
