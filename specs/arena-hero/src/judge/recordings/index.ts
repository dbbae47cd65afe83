import { type Frame, type RecordingJudge, recordOf, rowsOf } from '@rulewright/spec';
import schema from '../../../schemas/state.schema.json' with { type: 'json' };
import type { Arena } from '../../shapes.js';
import type { Declared, RecordedState } from '../../messages/index.js';
import { isUnclaimed } from '../events/kinds.js';
import { judgeCombat } from './combat.js';
import { judgeEconomy, judgeRespawn } from './economy.js';
import { judgeEvents } from './events.js';
import { Evidence, Sighting } from './evidence.js';
import { checkPlan } from './kept-plan.js';
import { judgeMovement, type Orders } from './movement.js';
import { judgeView } from './view.js';

/** Judges the states that the game's server sent to one player. */
export const recordings: RecordingJudge<Arena> = {
  schema,
  limits:
    "A player's states show neither other players' plans and events nor anything in the fog, so " +
    'clauses that depend on those are not judged. Without a plan, the direction of a failed move is unknown too.',

  checkPlan,

  numberOf(state) {
    const [{ tick } = {}] = rowsOf(recordOf(state).events);
    return Number.isInteger(tick) ? Number(tick) + 1 : undefined;
  },

  judge(frame, previous, claims) {
    const now = new Sighting(withClaimedEvents(frame.state as RecordedState, claims.declared));
    const earlier = previous && new Sighting(previous.state as RecordedState);
    // A state does not name its player. Only the objects that it controls tell one from another.
    const continues = earlier?.own.some(({ id }) => now.byId.get(id)?.controlled) ?? false;
    const evidence = new Evidence(now, continues ? earlier : undefined, claims);
    judgeMovement(evidence, previous && ordersOf(previous));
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

function withClaimedEvents(state: RecordedState, declared: Declared): RecordedState {
  const events = state.events?.filter((event) => !isUnclaimed(event, declared));
  return events ? { ...state, events } : state;
}

/** The Units' actions of a kept plan, unless the server must have rejected it. */
function ordersOf(frame: Frame): Orders {
  const usable = frame.plan !== undefined && !checkPlan(frame);
  return usable ? recordOf(recordOf(frame.plan).unit_actions) : undefined;
}
