export * from './embed.js';
export { createEngine, type EngineOptions } from './engine.js';
export { defaultSteps, type Steps } from './steps.js';

export type { Battle } from './state/battle.js';
export { cellKey, sameCell } from './state/cells.js';
export {
  activeEntity,
  entityOf,
  everyone,
  isHero,
  isKnocked,
  isStanding,
} from './state/entities.js';
export { isRefusal, refuse } from './state/refusal.js';

export type { Attack, AttackType } from './actions/attacks.js';
export type { Effect, EffectReport, Harm } from './actions/effects.js';
export type { Cost, Plan } from './actions/plan.js';
export type { TargetKind } from './actions/targets.js';
export type { Route } from './ai/route.js';
export type { LogDraft } from './state/log.js';
