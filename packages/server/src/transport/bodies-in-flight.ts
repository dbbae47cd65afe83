import type { FastifyReply } from 'fastify';

/** Counts the requests whose bodies are still on their way, for each sender. */
export class BodiesInFlight {
  readonly #counts = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Whether there is room for this request. If so, it holds its place until its body is in. */
  admit(sender: string, reply: FastifyReply): boolean {
    if ((this.#counts.get(sender) ?? 0) >= this.most) return false;
    this.#add(sender, 1);
    let held = true;
    const release = (): void => {
      if (held) this.#add(sender, -1);
      held = false;
    };
    // Neither alone is sure to come: not the first after an early refusal, nor the second in a pipeline.
    reply.request.raw.once('close', release);
    reply.raw.once('close', release);
    return true;
  }

  #add(sender: string, change: number): void {
    this.#counts.set(sender, (this.#counts.get(sender) ?? 0) + change);
  }
}
