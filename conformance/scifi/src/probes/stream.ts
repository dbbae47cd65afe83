import type { WireMessage, WireSocket } from '@rulewright/probes';
import { listOf, recordOf, rowsOf } from '@rulewright/spec';
import type { Point } from '@rulewright/spec-scifi';

/** One message of a stream. Any part of it may be missing or wrong. */
export class Shown {
  readonly envelope: Record<string, unknown>;
  readonly tick: number;
  /** Whether it has an observation. */
  readonly real: boolean;
  readonly observation: Record<string, unknown>;
  readonly self: Record<string, unknown>;
  readonly results: Record<string, unknown>[];

  constructor(readonly message: WireMessage) {
    this.envelope = recordOf(message.json);
    this.tick = Number(this.envelope.tick);
    this.observation = recordOf(this.envelope.observation);
    this.real = this.observation === this.envelope.observation;
    this.self = recordOf(this.observation.self);
    this.results = rowsOf(this.observation.actionResults);
  }

  get position(): Point {
    const { x, y } = recordOf(this.self.position);
    return { x: Number(x), y: Number(y) };
  }

  /** Whether its unit lives. */
  get alive(): boolean {
    return Number(this.self.energyReserve) > 0;
  }

  allows(type: unknown): boolean {
    return listOf(recordOf(this.observation.arena).allowedActions).includes(type);
  }

  resultOf(id: unknown): Record<string, unknown> | undefined {
    return this.results.find((one) => one.id === id);
  }
}

/** One socket's frames. */
export class Stream {
  private readonly read: Shown[] = [];

  /** @param debug - whether it was opened with `actionDebug=1` */
  constructor(
    readonly socket: WireSocket,
    readonly debug: boolean,
    readonly openedAt: number,
  ) {}

  get frames(): readonly Shown[] {
    for (const message of this.socket.messages.slice(this.read.length))
      this.read.push(new Shown(message));
    return this.read;
  }

  get last(): Shown | undefined {
    return this.frames.at(-1);
  }
}
