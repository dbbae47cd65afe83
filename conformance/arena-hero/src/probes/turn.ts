import type { Visit, WireMessage } from '@rulewright/probes';
import type { Arena, RecordedEntity, RecordedState } from '@rulewright/spec-arena-hero';
import { recordings } from '@rulewright/spec-arena-hero/toolkit';
import * as wire from './clauses.js';
import type { Item } from './feed.js';

/** What a player knows in one Tick. */
export interface Turn {
  tick: number;
  state: RecordedState;
  /** All that it sees, its own objects included. */
  entities: RecordedEntity[];
  core: RecordedEntity | undefined;
  units: RecordedEntity[];
  message: WireMessage;
}

/** Reads a state. One that is malformed is a failure, and gives nothing. */
export function turnOf(visit: Visit<Arena>, { data, tick = 0, message }: Item): Turn | undefined {
  const { value, problem } = visit.read(recordings.schema, data);
  const about = { subject: `the state of Tick ${tick}`, field: 'its form' };
  const mismatch = { ...about, expected: "a player's view", actual: problem };
  if (!visit.check(wire.state, !problem, mismatch, [message])) return undefined;
  const state = value as RecordedState;
  const entities = state.objects.filter(
    (one): one is RecordedEntity => one.kind === 'CORE' || one.kind === 'UNIT',
  );
  const own = entities.filter(({ controlled }) => controlled);
  const units = own.filter(({ kind }) => kind === 'UNIT');
  return { tick, state, entities, core: own.find(({ kind }) => kind === 'CORE'), units, message };
}

/** One of the player's Units. */
export function unitOf(visit: Visit<Arena>, { units, message }: Turn): RecordedEntity {
  return units[0] ?? visit.giveUp(`The probes need a Unit, and ${message.by} has none.`);
}
