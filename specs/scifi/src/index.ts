/**
 * The SciFi arena: its wire types and its editions.
 * @packageDocumentation
 */
export type { Deed, Hurdle } from './rules/deed.js';
export * from './editions.js';
export type { Match } from './state/match.js';
export { exactly, type Span } from './state/span.js';
export type { Timer } from './state/timer.js';
export type { Truth } from './state/truth.js';
export { tickPhase } from './rules/phases.js';
export * from './rules/index.js';
export { drain, gain } from './rules/energy.js';
export type { Part } from './rules/time.js';
export type {
  Actor,
  Disc,
  Flyer,
  Intent,
  Link,
  Message,
  Scene,
  Shot,
  Solid,
  Thing,
} from './state/scene.js';
export type { Latitude, Scifi, ScifiClause, ScifiStepTrace, ScifiTrace } from './shapes.js';
export type { Tick } from './state/tick.js';
export * from './messages/index.js';
