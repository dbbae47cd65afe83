/**
 * The SciFi arena: its messages, its rules and its editions.
 * @packageDocumentation
 */
export * from './editions.js';
export * from './messages/index.js';
export type { ActionAttempt, Outcome, Rejection } from './rules/attempt.js';
export { drain, gain } from './rules/energy.js';
export { type Facing, rules } from './rules/index.js';
export { type Blow, moments } from './rules/moments.js';
export { typeOf } from './rules/new-types.js';
export * from './rules/verbs.js';
export { tickPhase } from './rules/phases.js';
export type { TimeEffect } from './rules/time.js';
export type { Scifi, ScifiClause, ScifiTrace } from './shapes.js';
export type { Acting, NewEvent, NewScifiAction, NewUnit } from './state/added.js';
export type { Match } from './state/match.js';
export type { Maybe } from './state/maybe.js';
export type {
  Actor,
  Burst,
  Disc,
  FlyingDrone,
  Haul,
  Intent,
  Link,
  Manoeuvre,
  Message,
  Prop,
  Scene,
  Shield,
  Shot,
  Sight,
  Solid,
} from './state/scene.js';
export type { SightLine } from './state/sight-lines.js';
export { exactly } from './state/span.js';
export type { Tick } from './state/tick.js';
export type { Timer } from './state/timer.js';
