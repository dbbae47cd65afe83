/**
 * The vocabulary in which rulesets are written.
 * @packageDocumentation
 * @module rulewright/spec
 */
export {
  ADDABLE,
  type Addable,
  type Added,
  addedTo,
  type Addition,
  definitionIn,
  type NewParameter,
  numberOf,
  parameterOf,
  titleOfType,
} from './additions.js';
export * from './attempt.js';
export * from './built.js';
export * from './chapter.js';
export * from './clause.js';
export * from './dice.js';
export type * from './edition.js';
export * from './facts.js';
export * from './group-by.js';
export * from './json.js';
export * from './judge.js';
export type * from './mismatch.js';
export * from './moments.js';
export * from './open-point.js';
export { type Changes, overlay, type Overlay } from './overlay.js';
export * from './parameters.js';
export type * from './picture.js';
export type * from './playtest.js';
export * from './proposal.js';
export type * from './recording.js';
export type * from './referee.js';
export * from './ruleset.js';
export * from './scope.js';
export { alwaysRequired, mapSchema } from './shape/answer-schema.js';
export { GAME } from './shape/compare.js';
export { featuresTagged, withOnly } from './shape/features.js';
export * from './shape/places.js';
export type * from './suite.js';
export type * from './topic.js';
export * from './trace.js';
export type { Determinism } from './determinism.js';
