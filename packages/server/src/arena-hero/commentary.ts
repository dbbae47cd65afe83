import type { Uuid, World } from '@rulewright/spec-arena-hero/messages';
import type { Refusal } from '../transport/refusal.js';
import type { Match } from './match.js';

/** The lines about one player in one Tick, so that nobody can flood the log, and the letters of one. */
const MOST = { lines: 4, letters: 400 };

/** Names the field of a plan that is wrong, which the game's own errors do not always do. */
export type FlawFinder = (plan: unknown, playerId: Uuid, world: World) => string | undefined;

/** Tells the operator what the players' clients are doing. */
export class Commentary {
  readonly #counts = new Map<Uuid | undefined, number>();
  #tick = 0;

  constructor(
    private readonly match: Match,
    private readonly flawIn: FlawFinder,
    private readonly log?: (line: string) => void,
  ) {}

  /** @param rest - of a sentence that begins with the player, who is absent for a stranger */
  tell(playerId: Uuid | undefined, rest: () => string): void {
    const { tick, players } = this.match.world;
    if (tick !== this.#tick) this.#counts.clear();
    this.#tick = tick;
    const count = (this.#counts.get(playerId) ?? 0) + 1;
    this.#counts.set(playerId, count);
    if (!this.log || count > MOST.lines) return;
    const who = players.find(({ id }) => id === playerId)?.username ?? 'a client';
    const more = count === MOST.lines ? ' No more is told of them in this Tick.' : '';
    this.log(`Tick ${tick}: ${who} ${rest().slice(0, MOST.letters)}.${more}`);
  }

  /** @param plan - as far as it was read */
  refused(playerId: Uuid | undefined, { code, message }: Refusal, plan?: unknown): void {
    this.tell(playerId, () => {
      const flaw =
        playerId && plan !== undefined ? this.flawIn(plan, playerId, this.match.world) : undefined;
      const cause = flaw ?? (message === code ? undefined : message.replace(/\.$/, ''));
      return `was refused with ${code}${cause ? `: ${cause}` : ''}`;
    });
  }

  /** Says whose plans a lockstep lacks. */
  waiting(isConnected: (playerId: Uuid) => boolean): void {
    const names = this.match
      .awaited()
      .map(({ id, username }) => (isConnected(id) ? username : `${username} (not connected)`));
    const listed = `${names.slice(0, 8).join(', ')}${names.length > 8 ? ` and ${names.length - 8} more` : ''}`;
    if (names.length > 0)
      this.log?.(`Tick ${this.match.world.tick}: waiting for a plan from ${listed}.`);
  }
}
