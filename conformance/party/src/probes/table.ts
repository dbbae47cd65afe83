import {
  type Caller,
  callerOf,
  openAs,
  type Probe,
  type Visit,
  type WireSocket,
} from '@rulewright/probes';
import type { Party } from '@rulewright/spec-party';

export const SOCKET = '/api/realtime';

export type PartyProbe = Probe<Party, Table>;

/** One player, whose name in reports is its `playerId`. */
export class Seat {
  private main: WireSocket | undefined;

  constructor(
    private readonly visit: Visit<Party>,
    readonly caller: Caller,
  ) {}

  get id(): string {
    return this.caller.by;
  }

  /** Its lasting socket. A server may close one that sent something wrong, so that is opened anew. */
  async socket(): Promise<WireSocket> {
    if (!this.main || this.main.closed !== undefined) this.main = await this.connect();
    return this.main;
  }

  connect(): Promise<WireSocket> {
    return openAs(this.visit, this.caller, SOCKET);
  }

  async disconnect(): Promise<void> {
    const { main, visit } = this;
    this.main = undefined;
    main?.close();
    if (main) await visit.client.until(() => main.closed, visit.timeout);
  }
}

/** The players of a run: two who fight, and perhaps one who has no hero in any combat. */
export class Table {
  private readonly seats: Seat[];

  constructor(private readonly visit: Visit<Party>) {
    this.seats = visit.credentials.players
      .slice(0, 3)
      .map((one, n) => new Seat(visit, callerOf(one, n)));
  }

  get pair(): [Seat, Seat] {
    const [first, second] = this.seats;
    return first && second
      ? [first, second]
      : this.visit.giveUp('A party needs the tokens of two players.');
  }

  get outsiders(): Seat[] {
    return this.seats.slice(2);
  }
}
