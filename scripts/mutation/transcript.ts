import type { Reply } from '@rulewright/protocol';
import { CasePlayer, type PlayedCase } from '@rulewright/runner';
import { isRecord, same, type Suite } from '@rulewright/spec';
import { digest, type Fate, UNEXERCISED } from './ledger.js';
import type { Maker, Switchboard } from './switchboard.js';

/** One case of a certification of the engine as it is. */
export interface Page extends PlayedCase {
  /** Each as JSON, with a digest of its answer. */
  calls: [input: string, answer: string][];
  /** A mark for each mutant whose place it runs. */
  reached: Uint8Array;
}

/** The engine's answer, as JSON, or else why there is none. */
function answerer(make: Maker, { edition }: Suite): (input: string) => string | Error {
  const run = make(edition.parameters);
  return (input) => {
    try {
      return JSON.stringify(run(JSON.parse(input)) ?? null);
    } catch (error) {
      return new Error(String(error));
    }
  };
}

const replyOf = (answer: string | Error): Reply =>
  typeof answer === 'string'
    ? { kind: 'result', result: JSON.parse(answer) }
    : { kind: 'error', message: answer.message };

/**
 * A certification, case by case. A case depends only on its number and the engine's own answers, so
 * one whose answers a mutant leaves alone ends as it did, and need not be judged again.
 */
export class Transcript {
  private readonly rehearsal: CasePlayer;

  constructor(
    private readonly suite: Suite,
    private readonly board: Switchboard,
    { seed, cases }: { seed: number; cases?: number },
  ) {
    this.rehearsal = new CasePlayer(suite, { seed, cases });
  }

  /** Certifies the engine as it is. */
  async record(): Promise<Page[]> {
    const { board, rehearsal } = this;
    board.reached.fill(0);
    const answer = answerer(board.load(), this.suite);
    const always = board.reached.slice();
    const pages: Page[] = [];
    for (let number = 0; number < rehearsal.length; number++) {
      board.reached.set(always);
      const calls: Page['calls'] = [];
      const { broken, ...shown } = await rehearsal.play(number, (value) => {
        const input = JSON.stringify(value);
        const text = answer(input);
        calls.push([input, digest(String(text))]);
        return replyOf(text);
      });
      if (broken) throw new Error(`The engine itself breaks ${broken}, in case ${number}.`);
      pages.push({ ...shown, calls, reached: board.reached.slice() });
    }
    return pages;
  }

  /** What the same certification makes of a mutant. */
  async fateOf(mutant: number, make: Maker, pages: readonly Page[]): Promise<Fate> {
    const { rehearsal, suite } = this;
    const edition = suite.edition.id;
    const answer = answerer(make, suite);
    const fate = { reached: 0, changed: 0, change: undefined as string | undefined };
    const shown: PlayedCase[] = [...pages];
    for (const [number, { calls, reached }] of pages.entries()) {
      if (!reached[mutant]) continue;
      fate.reached++;
      const given = new Map<string, string | Error>();
      const [changed] =
        calls.find(([input, known]) => {
          given.set(input, answer(input));
          return digest(String(given.get(input))) !== known;
        }) ?? [];
      if (changed === undefined) continue;
      const again = await rehearsal.play(number, (value) => {
        const input = JSON.stringify(value);
        const text = given.get(input) ?? answer(input);
        given.delete(input);
        return replyOf(text);
      });
      if (again.broken) {
        const killedAt = number < rehearsal.generated ? number : undefined;
        return { killedBy: again.broken, edition, killedAt };
      }
      shown[number] = again;
      fate.changed++;
      fate.change ??= `${edition} case ${number}: ${this.changeIn(changed, answer)}`;
    }
    if (fate.changed === 0) return fate;
    const still = new Set(shown.flatMap(({ exercised }) => exercised));
    const gap = pages.flatMap((page) => page.exercised).find((id) => !still.has(id));
    const killedBy = gap ? `${UNEXERCISED}: ${gap}` : rehearsal.doubts(shown)[0];
    return killedBy ? { killedBy, edition, killedAt: 0 } : fate;
  }

  private changeIn(input: string, answer: (input: string) => string | Error): string {
    const original = answerer(this.board.load(), this.suite);
    return firstChange(JSON.parse(String(original(input))), JSON.parse(String(answer(input))));
  }
}

function firstChange(before: unknown, after: unknown, path = ''): string {
  const alike = [Array.isArray, isRecord].some((is) => is(before) && is(after));
  if (!alike) {
    const [was, is] = [before, after].map((value) => JSON.stringify(value)?.slice(0, 80));
    return `${path} was ${was}, is ${is}`;
  }
  const [one, other] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  const key = Object.keys({ ...one, ...other }).find((name) => !same(one[name], other[name]));
  return key === undefined
    ? 'the order of keys'
    : firstChange(one[key], other[key], `${path}/${key}`);
}
