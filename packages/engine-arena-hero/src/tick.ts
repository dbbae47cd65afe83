import type { Output } from '@rulewright/spec-arena-hero/messages';
import type { State } from './state/state.js';

/** The steps that each run once in a Tick, over the whole world. */
export type PhaseName =
  | 'lockPlans'
  | 'trimInheritedStores'
  | 'selfDestructUnits'
  | 'chargeUpkeep'
  | 'advanceMigrations'
  | 'resolveMovement'
  | 'startMigrations'
  | 'resolveBeacon'
  | 'resolveHarvests'
  | 'resolveDeposits'
  | 'resolveProduction'
  | 'resolveCombat'
  | 'selfDestructCores'
  | 'healUnits'
  | 'healCores'
  | 'respawnPlayers'
  | 'refillResources';

/** The phases of a Tick, in order. One that the parameters switch off does nothing. */
export function phaseOrder(state: State): PhaseName[] {
  const production: PhaseName[] = ['resolveProduction'];
  const late = state.parameters.coreActsAfterCombat;
  return [
    'lockPlans',
    'trimInheritedStores',
    'selfDestructUnits',
    'chargeUpkeep',
    'advanceMigrations',
    'resolveMovement',
    'startMigrations',
    'resolveBeacon',
    'resolveHarvests',
    'resolveDeposits',
    ...(late ? [] : production),
    'resolveCombat',
    'selfDestructCores',
    'healUnits',
    'healCores',
    ...(late ? production : []),
    'respawnPlayers',
    'refillResources',
  ];
}

/** Runs every phase and writes the answer. */
export function resolveTick(state: State): Output {
  const { steps, players } = state;
  for (const phase of steps.phaseOrder(state)) steps[phase](state);
  return {
    world: steps.writeWorld(state),
    events: Object.fromEntries(players.map((each) => [each.id, steps.writeEvents(state, each)])),
    ...(state.views && {
      views: Object.fromEntries(players.map((each) => [each.id, steps.buildView(state, each)])),
    }),
    receipts: state.receipts,
  };
}
