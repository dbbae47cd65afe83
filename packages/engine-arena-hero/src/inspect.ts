import type {
  ArenaParameters,
  Receipt,
  Uuid,
  View,
  World,
} from '@rulewright/spec-arena-hero/messages';
import { loadState } from './state/load.js';
import type { PlayerState } from './state/state.js';
import { defaultSteps } from './steps.js';

/** What a server needs of a world while its Tick is open. Neither call changes anything. */
export interface OpenTick {
  /** The answer that any JSON value would get as this player's plan. */
  judge(playerId: Uuid, plan: unknown): Receipt;
  /** What the player sees. */
  view(playerId: Uuid): View;
}

/** Loads a world once, for any number of questions about it. */
export function inspectWorld(world: World, parameters: ArenaParameters): OpenTick {
  const bounds = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;
  const state = loadState(
    { world, plans: [] },
    { parameters, bounds, steps: defaultSteps, views: true },
  );
  const players = new Map(state.players.map((player) => [player.id, player]));
  function playerOf(id: Uuid): PlayerState {
    const player = players.get(id);
    if (player === undefined) throw new Error(`${id} is not a player.`);
    return player;
  }
  return {
    judge: (id, plan) => defaultSteps.judgePlan(state, playerOf(id), plan).receipt,
    view: (id) => defaultSteps.buildView(state, playerOf(id)),
  };
}
