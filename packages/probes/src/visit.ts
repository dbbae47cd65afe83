import type { Clause, Dice, Edition, Mismatch, Shapes } from '@rulewright/spec';
import type { WireClient, WireMessage, WireReply } from './wire-client.js';

/** A player whom a server knows. */
export interface Account {
  /** The player's id, where the game's requests need one. Otherwise a name for reports. */
  id?: string;
  /** The player's secret. */
  token: string;
}

/** What a client must be told before it can play on a server. */
export interface Credentials {
  /** The accounts that the probes may play with. */
  players: readonly Account[];
  /** The arena in which the players are. */
  arenaId?: string;
  /** A quest of the server's store, whose party has some of the players. */
  questId?: string;
  /** A party of the server's store that has some of the players. */
  partyId?: string;
}

/** A part of the exchange that proves a failure. Text is a remark between the others. */
export type Exhibit = WireReply | WireMessage | string;

/** One run against a server, as its probes see it. */
export interface Visit<S extends Shapes = Shapes> {
  /** The rules that the server is held to. */
  readonly edition: Edition<S>;
  /** The only way to the server. */
  readonly client: WireClient;
  /** The accounts that may be used. */
  readonly credentials: Credentials;
  /** Rolls that depend only on the seed. */
  readonly dice: Dice;
  /** Milliseconds for one answer. */
  readonly timeout: number;
  /** Milliseconds for what the server does at its own pace, such as starting the next Tick. */
  readonly patience: number;
  /** How often the probe in hand has been begun before. */
  readonly attempt: number;
  /** A UUID that no run has used, whatever its seed. A server outlives a run. */
  fresh(): string;
  /** A copy of a value without its `null`s, and how that departs from a JSON Schema, if it does. */
  read(schema: object, value: unknown): { value: unknown; problem?: string };
  /** Counts a clause as exercised, and as broken unless it holds. Returns whether it does. */
  check(
    clause: { id: string },
    holds: boolean,
    mismatch: Mismatch,
    exhibits: readonly Exhibit[],
  ): boolean;
  /** The same, where the expected and the actual value must be equal. */
  equal(clause: { id: string }, mismatch: Mismatch, exhibits: readonly Exhibit[]): boolean;
  /** Takes in what one of the game's own judges made of an exchange. */
  witness(
    exercised: Iterable<string>,
    broken: readonly { id: string; mismatch: Mismatch }[],
    exhibits: readonly Exhibit[],
  ): void;
  /** For what bad timing could explain. Begins the probe again, and fails it if that keeps happening. */
  suspect(clause: { id: string }, mismatch: Mismatch, exhibits: readonly Exhibit[]): never;
  /** Begins the probe again. If that keeps happening, the run is inconclusive, for this reason. */
  retry(reason: string): never;
  /** Ends the probe, and makes the run inconclusive. The reason should say what is needed. */
  giveUp(reason: string): never;
  /** The same, but no further probe runs. */
  stop(reason: string): never;
  /** Leaves out a clause that needs more than every run must have, and says what that is. */
  waive(clause: { id: string }, needs: string): void;
  /** Says something in the report that has no bearing on the verdict. */
  note(text: string): void;
}

/**
 * One short task on a server, such as sending a plan twice. `Table` is what the probes of a run
 * share, such as open sockets.
 */
export type Probe<S extends Shapes = Shapes, Table = unknown> = {
  // As a method, so that a ruleset's probe is also one of any ruleset.
  run(visit: Visit<S>, table: Table): Promise<void>;
}['run'];

/** How a running server is tried. It makes the feature `wire`, which no adapter can claim. */
export interface Wire<S extends Shapes = Shapes, Table = unknown> {
  /** Their ids begin with `wire.`. */
  clauses: readonly Clause<S['parameters']>[];
  /** Why no run can be made with these credentials, if none can. */
  objection?(credentials: Credentials): string | undefined;
  /** Makes what the probes of one run share. */
  seat(visit: Visit<S>): Table;
  /** Comes before the probes, which do not run unless it ends well. */
  join(visit: Visit<S>, table: Table): Promise<void>;
  /** They run in this order, one at a time. */
  probes: readonly Probe<S, Table>[];
  /** Comes after the probes, and judges what the clients saw meanwhile. */
  review?(visit: Visit<S>, table: Table): void;
}
