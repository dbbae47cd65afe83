import {
  defaultSteps as base,
  type PhaseName,
  type PlayerState,
  type State,
  type Steps,
} from '@rulewright/engine-arena-hero';
import type { Entity, EventBody, EventType } from '@rulewright/spec-arena-hero/messages';

/** The same world under other steps, for a mistake that is confined to one call. */
export function withSteps(state: State, steps: Partial<Steps>): State {
  return { ...state, steps: { ...state.steps, ...steps } };
}

/** Takes a phase out of its place and runs it just before another. */
export function runBefore(phase: PhaseName, next: PhaseName): Partial<Steps> {
  return {
    phaseOrder: (state) =>
      base
        .phaseOrder(state)
        .filter((each) => each !== phase)
        .flatMap((each) => (each === next ? [phase, each] : [each])),
  };
}

/** Changes each event of one type on its way out. A result of `undefined` swallows it. */
export function editEvent(
  type: EventType,
  edit: (event: EventBody, state: State, recipient: PlayerState) => EventBody | undefined,
): Partial<Steps> {
  return {
    deliverEvent(state, recipient, event) {
      const edited = event.event_type === type ? edit(event, state, recipient) : event;
      if (edited !== undefined) base.deliverEvent(state, recipient, edited);
    },
  };
}

/** An object as the request had it, for a mistake that reads stale data. */
export function asRequested(state: State, id: string | undefined): Entity | undefined {
  return state.input.world.objects.find((object) => object.id === id);
}

/** A player's Units as the request counted them. */
export function requestedPopulation(state: State, player: PlayerState): number {
  const { objects } = state.input.world;
  return objects.filter(({ kind, owner_id }) => kind === 'UNIT' && owner_id === player.id).length;
}
