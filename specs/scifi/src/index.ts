/**
 * The SciFi arena: its wire types and its editions.
 * @packageDocumentation
 */
export * from './editions.js';
export type { Match } from './match.js';
export type { Span } from './measure/span.js';
export type { Timer } from './measure/timer.js';
export type { Actor, Disc, Flyer, Intent, Link, Scene, Shot, Solid, Thing } from './scene.js';
export type { Scifi, ScifiClause, ScifiTrace } from './shapes.js';
export * from './wire/index.js';
