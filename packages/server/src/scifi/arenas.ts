import { randomUUID } from 'node:crypto';
import { rateLimited } from '../transport/gate.js';
import { CLOSE } from '../transport/peer.js';
import { Refusal, refusalFor } from '../transport/refusal.js';
import { LiveArena, type Setting } from './live-arena.js';
import { frameText, observer } from './observation.js';
import type { ScifiParts } from './parts.js';

export const MAIN = 'main';
const MOST = { perStarter: 4, inAll: 64, idleSeconds: 60 };

/** The matches that run. */
export class Arenas {
  readonly #arenas = new Map<string, { arena: LiveArena; starterId?: string }>();

  constructor(
    private readonly setting: Setting,
    private readonly parts: ScifiParts,
  ) {
    this.#arenas.set(MAIN, { arena: new LiveArena(MAIN, setting) });
  }

  /** @throws Refusal if there is none. */
  find(id: string): LiveArena {
    const found = this.#arenas.get(id);
    if (!found) throw new Refusal(404, 'NOT_FOUND', 'There is no such arena.');
    return found.arena;
  }

  /** Starts a match, in the place of the starter's oldest if they have too many. */
  start(starterId: string, pauseSeconds = 0): LiveArena {
    const own = [...this.#arenas.values()].filter((one) => one.starterId === starterId);
    const oldest = own.at(-MOST.perStarter);
    if (oldest) this.#end(oldest.arena, CLOSE.normal, 'Its starter began too many others');
    if (this.#arenas.size >= MOST.inAll) throw rateLimited('Too many arenas are running.');
    const pausedTicks = Math.ceil(pauseSeconds * this.setting.parameters.ticksPerSecond);
    const arena = new LiveArena(randomUUID(), this.setting, pausedTicks);
    this.#arenas.set(arena.id, { arena, starterId });
    return arena;
  }

  /** Plays one tick everywhere. An arena that fails ends alone. */
  tick(): void {
    const idleTicks = MOST.idleSeconds * this.setting.parameters.ticksPerSecond;
    for (const { arena } of this.#arenas.values()) {
      try {
        this.#play(arena);
      } catch (error) {
        this.#end(arena, CLOSE.failure, refusalFor(error).code);
      }
      if (arena.id !== MAIN && arena.tick - arena.usedAt > idleTicks) this.#arenas.delete(arena.id);
    }
  }

  #play(arena: LiveArena): void {
    const played = this.parts.play(arena);
    if (arena.streams.size === 0) return;
    const observe = observer(played, this.setting.parameters.bodyRadiusMeters);
    for (const stream of arena.streams) {
      const { playerId, peer } = stream;
      const envelope = {
        type: 'frame',
        arenaId: arena.id,
        playerId,
        sessionId: arena.sessionOf(playerId),
        tick: played.tick,
      };
      peer.send(frameText(envelope, this.parts.show(stream, observe(playerId))));
    }
  }

  #end(arena: LiveArena, code: number, reason: string): void {
    this.#arenas.delete(arena.id);
    for (const { peer } of arena.streams) peer.close(code, reason);
  }
}
