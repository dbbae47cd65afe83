import { referee } from '@rulewright/kit';
import type { Exhibit, Visit } from '@rulewright/probes';
import type { Answer, AnswerOutcome, Party, Start, Step } from '@rulewright/spec-party';
import type { Order } from './fight.js';
import { logsSince, type Snapshot } from './snapshot.js';

/** What a client can judge. It sets no dice and reads no store, and a server need not share our rulings. */
const FEATURES = ['turns', 'movement', 'attacks', 'ai', 'knockout', 'timeout', 'logs'];

/** Writes a live combat down as a script with its answer, and has the game's own clauses judge each step. */
export class Script {
  private readonly steps: Step[] = [];
  private readonly outcomes: AnswerOutcome[] = [];
  private readonly exhibits: Exhibit[] = [];
  /** The script's clock, which moves only for a timeout. Real deadlines have a wire clause. */
  private now = 0;
  readonly timeoutMs: number;
  private sound: boolean;

  constructor(
    private readonly visit: Visit<Party>,
    private readonly start: Start,
  ) {
    this.timeoutMs = start.defaultTurnTimeoutMs ?? visit.edition.parameters.defaultTurnTimeoutMs;
    this.sound = start.players !== undefined;
  }

  begin(state: Snapshot, exhibit: Exhibit): void {
    this.outcomes.push(this.outcome(undefined, state));
    this.judge(exhibit);
  }

  add(order: Order | 'timeout', before: Snapshot, after: Snapshot, exhibit: Exhibit): void {
    if (order === 'timeout') {
      this.steps.push({ op: 'advance', ms: this.timeoutMs + 1 }, { op: 'watchdog' });
      this.outcomes.push(this.outcome(before, before));
      this.now += this.timeoutMs + 1;
    } else this.steps.push({ op: 'act', ...order } as Step);
    this.outcomes.push(this.outcome(before, after));
    this.judge(exhibit);
  }

  private outcome(before: Snapshot | undefined, after: Snapshot): AnswerOutcome {
    const turnDeadlineAt =
      after.turnDeadlineAt === undefined ? undefined : this.now + this.timeoutMs;
    const logs = logsSince(before, after);
    return {
      accepted: true,
      logs,
      state: { ...after, turnDeadlineAt },
    } as unknown as AnswerOutcome;
  }

  private judge(exhibit: Exhibit): void {
    if (!this.sound) return;
    this.exhibits.push(exhibit);
    const [start, ...steps] = this.outcomes;
    const input = { start: { ...this.start, questId: undefined }, steps: this.steps };
    const { exercised, violations } = referee(this.visit.edition, FEATURES, {}).judge(input, {
      start,
      steps,
    } as Answer);
    const broken = violations.flatMap(({ id, mismatches }) =>
      mismatches.map((mismatch) => ({ id, mismatch })),
    );
    this.visit.witness(exercised, broken, this.exhibits.slice(-3));
    this.sound = violations.length === 0;
  }
}
