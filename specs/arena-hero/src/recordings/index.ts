import { type Frame, isRecord, type RecordingJudge } from '@rulewright/spec';
import schema from '../../schemas/state.schema.json' with { type: 'json' };
import type { Arena } from '../shapes.js';
import type { RecordedState } from '../wire/index.js';
import { judgeCombat } from './combat.js';
import { judgeEconomy, judgeRespawn } from './economy.js';
import { judgeEvents } from './events.js';
import { Evidence, Sighting } from './evidence.js';
import { judgeMovement, type Orders } from './movement.js';
import { judgeView } from './view.js';

/** Judges the states that the game's server sent to one player. */
export const recordings: RecordingJudge<Arena> = {
  schema,
  limits:
    "A player's states show neither other players' plans and events nor anything in the fog, so " +
    'clauses that depend on those are not judged. Without a plan, the direction of a failed move is unknown too.',

  judge(frame, previous, claims) {
    const now = new Sighting(frame.state as RecordedState);
    const earlier = previous && new Sighting(previous.state as RecordedState);
    // A state does not name its player. Only the objects that it controls tell one from another.
    const continues = earlier?.own.some(({ id }) => now.byId.get(id)?.controlled) ?? false;
    const evidence = new Evidence(now, continues ? earlier : undefined, claims);
    judgeMovement(evidence, previous && earlier && ordersOf(previous, earlier));
    judgeView(evidence);
    if (evidence.told) {
      judgeEvents(evidence, frame.number);
      judgeCombat(evidence);
      judgeRespawn(evidence);
      if (claims.features.has('economy')) judgeEconomy(evidence);
    }
    return { continues, exercised: evidence.exercised, broken: evidence.broken };
  },
};

/** The Units' actions of a kept plan, unless the server must have rejected it. */
function ordersOf({ plan, number }: Frame, { byId }: Sighting): Orders {
  if (!isRecord(plan) || plan.tick !== number) return undefined;
  const orders = isRecord(plan.unit_actions) ? plan.unit_actions : {};
  return Object.keys(orders).every((id) => byId.get(id)?.controlled) ? orders : undefined;
}
