import type { Connection, Reply } from '@rulewright/protocol';

/**
 * The characters of earlier requests that are remembered, for failures that depend on them: the
 * first, which are all of a default run's, and the latest.
 */
const MEMORY = { opening: 48 * 1024 * 1024, recent: 8 * 1024 * 1024 };

/** The requests that one copy of an engine had been sent at some moment, as far as they are remembered. */
export type History = () => unknown[];

/** One copy of an engine, after its handshake. It remembers what it was sent. */
export class EngineCopy {
  private readonly opening: string[] = [];
  private recent: string[] = [];
  private count = 0;
  private length = 0;
  private recentLength = 0;

  constructor(
    private readonly connection: Connection,
    private readonly ruleset: string,
    private readonly onAnswer: () => void,
  ) {}

  async run(input: unknown, timeout: number): Promise<Reply> {
    const params = JSON.stringify({ ruleset: this.ruleset, input });
    this.remember(params);
    const reply = await this.connection.request('run', params, timeout);
    if (reply.kind !== 'protocol-error' && reply.kind !== 'closed') this.onAnswer();
    return reply;
  }

  /** The inputs sent so far. They are read only if someone asks, and holding on to this keeps none alive. */
  history(): History {
    const { count } = this;
    return () => {
      const forgotten = this.count - this.opening.length - this.recent.length;
      const known = forgotten === 0 ? [...this.opening, ...this.recent] : this.opening;
      const texts =
        count <= known.length
          ? known.slice(0, count)
          : this.recent.slice(0, Math.max(0, count - this.opening.length - forgotten));
      return texts.map((text) => (JSON.parse(text) as { input: unknown }).input);
    };
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  private remember(text: string): void {
    this.count++;
    this.length += text.length;
    if (this.length <= MEMORY.opening) return void this.opening.push(text);
    if (this.recentLength > 2 * MEMORY.recent) {
      this.recent = this.recent.slice(this.recent.length / 2);
      this.recentLength = this.recent.reduce((sum, one) => sum + one.length, 0);
    }
    this.recent.push(text);
    this.recentLength += text.length;
  }
}
