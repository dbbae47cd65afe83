import type { Body, Drone, StepResult, TickRecord } from '@rulewright/spec-scifi/messages';
import type { State, UnitState } from '../state/state.js';
import { isAlive } from '../state/units.js';
import { byId } from './by-id.js';

/** The truth at the end of this tick. */
export function writeRecord(state: State): TickRecord {
  const record: TickRecord = {
    units: byId(state.units, (unit) => state.steps.writeBody(state, unit)),
  };
  if (state.objects.length > 0) record.objects = byId(state.objects, ({ x, y }) => ({ x, y }));
  if (state.hits.length > 0) record.hits = state.hits;
  return record;
}

/** A unit as it really is. */
export function writeBody(_state: State, unit: UnitState): Body {
  return { x: unit.x, y: unit.y, energyReserve: unit.energyReserve, eliminated: !isAlive(unit) };
}

/** Each link, by the id of the unit that holds it. */
export function writeLinks(state: State): Pick<StepResult, 'towing' | 'hacking'> {
  return {
    towing: byId(state.units, (unit) => unit.tether?.cargo.id),
    hacking: byId(state.units, (unit) => unit.hacked?.id),
  };
}

/** The drones in flight. */
export function writeDrones(state: State): Drone[] {
  return state.drones.map(({ id, owner, x, y, target }) => ({
    id,
    ownerId: owner.id,
    x,
    y,
    ...(target && { targetId: target.id }),
  }));
}
