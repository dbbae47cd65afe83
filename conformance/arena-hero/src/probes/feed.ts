import type { WireMessage, WireSocket } from '@rulewright/probes';
import { recordOf } from '@rulewright/spec';

/** A message, and the Tick that had been announced last when it came. */
export interface Item {
  type: unknown;
  data: unknown;
  tick: number | undefined;
  message: WireMessage;
}

/** The messages of one socket, sorted out. */
export class Feed {
  private readonly read: Item[] = [];

  constructor(readonly socket: WireSocket) {}

  get items(): readonly Item[] {
    for (const message of this.socket.messages.slice(this.read.length)) {
      const { type, data } = recordOf(message.json);
      const announces = type === 'tick' && Number.isSafeInteger(data);
      const tick = announces ? Number(data) : this.read.at(-1)?.tick;
      this.read.push({ type, data, tick, message });
    }
    return this.read;
  }

  /** The Tick that was announced last, or 0. */
  get tick(): number {
    return this.items.at(-1)?.tick ?? 0;
  }

  /** The latest state, if it is of this Tick or a later one. */
  stateSince(tick: number): Item | undefined {
    const item = this.items.findLast(({ type, tick: its = 0 }) => type === 'state' || its < tick);
    return item?.type === 'state' && (item.tick ?? 0) >= tick ? item : undefined;
  }

  /** The `received` messages for the Agent's slot. Those for the Manual one are a person's doing. */
  get receipts(): Item[] {
    return this.items.filter(
      ({ type, data }) => type === 'received' && recordOf(data).source !== 'MANUAL',
    );
  }
}
