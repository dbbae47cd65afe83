import { copyOf } from '@rulewright/spec';
import type { Plan, Uuid } from '@rulewright/spec-arena-hero/messages';
import { Refusal } from '../transport/refusal.js';
import { accept } from './command-route.js';
import type { Game } from './game.js';
import type { PlayerState } from './match.js';

/** Plays one seat within the server. It gets what a client would, and gives a plan. */
export type SeatedBot = (state: PlayerState & { tick: number }) => unknown;

/** Has each bot send its plan for the open Tick. */
export function playBots(game: Game, bots: ReadonlyMap<Uuid, SeatedBot>): void {
  const { match, commentary } = game;
  for (const [playerId, bot] of bots) {
    const { tick } = match.world;
    const plan = bot(copyOf({ ...match.stateOf(playerId), tick })) ?? { tick };
    const receipt = match.judge(playerId, plan);
    if (!receipt.accepted)
      commentary.refused(playerId, new Refusal(422, receipt.error, receipt.error), plan);
    // A lockstep would wait in vain for a second try.
    accept(game, { playerId, source: 'AGENT' }, receipt.accepted ? (plan as Plan) : { tick });
  }
}
