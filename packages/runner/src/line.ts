import type { Connection, Reply } from '@rulewright/protocol';

/** The characters of earlier requests that are remembered, for failures that depend on them. */
const MEMORY = 48 * 1024 * 1024;

/** The requests that one copy of an engine had been sent at some moment. */
export type History = () => unknown[];

/** One copy of an engine, after its handshake. It remembers what it was sent. */
export class Line {
  private sent: string[] = [];
  private length = 0;

  constructor(
    private readonly connection: Connection,
    private readonly ruleset: string,
    private readonly onAnswer: () => void,
  ) {}

  async run(input: unknown, timeout: number): Promise<Reply> {
    const params = JSON.stringify({ ruleset: this.ruleset, input });
    if (this.length > MEMORY) {
      this.sent = this.sent.slice(this.sent.length / 2);
      this.length = this.sent.reduce((sum, text) => sum + text.length, 0);
    }
    this.sent.push(params);
    this.length += params.length;
    const reply = await this.connection.request('run', params, timeout);
    if (reply.kind !== 'breach' && reply.kind !== 'closed') this.onAnswer();
    return reply;
  }

  /** The inputs sent so far. They are read only if someone asks. */
  history(): History {
    const { sent } = this;
    const count = sent.length;
    return () => sent.slice(0, count).map((text) => (JSON.parse(text) as { input: unknown }).input);
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}
