/**
 * The SciFi arena: its wire types and its editions.
 * @packageDocumentation
 */
export type { Deed, Hurdle } from './deed.js';
export * from './editions.js';
export type { Match } from './match.js';
export { exactly, type Span } from './measure/span.js';
export type { Timer } from './measure/timer.js';
export type { Truth } from './measure/truth.js';
export { tickPhase } from './phases.js';
export * from './rules.js';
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
} from './scene.js';
export type { Latitude, Scifi, ScifiClause, ScifiStepTrace, ScifiTrace } from './shapes.js';
export type { Tick } from './tick.js';
export * from './wire/index.js';
