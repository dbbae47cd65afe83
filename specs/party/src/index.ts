/**
 * Party combat: its messages, its editions and its rules.
 * @packageDocumentation
 */
export * from './editions.js';
export * from './messages/index.js';
export {
  type Limits,
  type Sequence,
  type Cost,
  type Health,
  type Stances,
  type Situation,
  type Tactic,
  rules,
} from './rules/index.js';
export { stepPhase } from './rules/phases.js';
export { type Details, record } from './rules/log.js';
export { moments, type Strike } from './rules/moments.js';
export { typeOf } from './rules/new-types.js';
export * from './rules/verbs.js';
export type { Party, PartyClause, PartyTrace } from './shapes.js';
export type { Action } from './state/action.js';
export type { Acting, NewPartyAction, NewUnit } from './state/added.js';
export type { Bleedout, Encounter, Fighter } from './state/encounter.js';
export type { Play, Sum } from './state/play.js';
export type { HeroSource } from './state/store.js';
