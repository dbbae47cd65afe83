import type { Rate } from '../transport/limits.js';

/**
 * Shares the processor among the players. A few requests can cost as much as thousands of others, as
 * when many enemies each search for a way to a hero who is walled in.
 */
export class WorkMeter {
  /** When each player's work so far will have been paid off. */
  readonly #clearAt = new Map<string, number>();

  /** @param rate - in milliseconds of processor time */
  constructor(private readonly rate: Rate) {}

  isSpent(playerId: string): boolean {
    const ahead = (this.#clearAt.get(playerId) ?? 0) - performance.now();
    return (ahead * this.rate.perSecond) / 1000 > this.rate.burst;
  }

  /** Does synchronous work at a player's expense. */
  charge<T>(playerId: string, work: () => T): T {
    const before = process.cpuUsage();
    try {
      return work();
    } finally {
      const { user, system } = process.cpuUsage(before);
      const from = Math.max(performance.now(), this.#clearAt.get(playerId) ?? 0);
      this.#clearAt.set(playerId, from + (user + system) / this.rate.perSecond);
    }
  }
}
