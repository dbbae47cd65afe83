import type { Order, Ticking } from '@rulewright/server/scifi';
import type { Referee } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import type { World } from '@rulewright/spec-scifi/messages';
import { liveStep } from '@rulewright/spec-scifi/toolkit';

/** A match that the spec's own model plays, for a proposal that no engine has. */
export function modelArena(world: World, model: Referee<Scifi>): Ticking {
  const run = model.follow({ world, steps: [] });
  // The rules reject a type that they do not know, whatever its fields.
  const playable = (one: Order): Order =>
    one.malformed ? { id: one.id, type: `malformed ${one.type}` } : one;
  return {
    tick({ commands, ...rest } = {}) {
      const sent = commands?.map((one) => ({ ...one, actions: one.actions.map(playable) }));
      const result = liveStep(run, { op: 'tick', ...rest, commands: sent });
      run.recap();
      return result;
    },
  };
}
