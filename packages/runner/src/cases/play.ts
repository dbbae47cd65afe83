import type { Reply } from '@rulewright/protocol';
import { type Exchange, type Finding, type Law, type Referee, same } from '@rulewright/spec';
import type { Case } from './cases.js';
import { examine, type Examined, loneViolation, type CaseViolation } from './examine.js';
import type { Served, Supervisor } from '../engines/supervisor.js';

/** Something that has an engine answer inputs. */
export type Asker = Pick<Supervisor, 'ask'>;

/** One request of a case, judged. */
export interface Turn extends Examined, Served {
  input: unknown;
}

/** All that happened in one case. */
export interface Played {
  turns: Turn[];
  /** For a law's case in which every input was answered. */
  finding?: Finding;
  /** The same, if the law was broken. */
  lawViolation?: CaseViolation;
}

/** Asks a function in place of an engine's process. */
export function directly(engine: (input: unknown) => Reply | Promise<Reply>): Asker {
  return {
    ask: async (input) => ({ reply: await engine(input), history: () => [], guessed: false }),
  };
}

/** The violations of a case: those of its answers, and then that of its law. */
export function violationsIn({ turns, lawViolation }: Played): CaseViolation[] {
  return [
    ...turns.flatMap(({ violations }) => violations),
    ...(lawViolation ? [lawViolation] : []),
  ];
}

/** Whether every answer of a case was judged, and nothing was wrong. */
export function isSound(played: Played): boolean {
  return (
    played.turns.every(({ judgement }) => judgement && !judgement.unjudged) &&
    violationsIn(played).length === 0
  );
}

/** Sends one input, and judges the reply. */
export async function takeTurn(supervisor: Asker, referee: Referee, input: unknown): Promise<Turn> {
  const served = await supervisor.ask(input);
  return turnOf(input, served, examine(referee, input, served.reply));
}

function turnOf(input: unknown, served: Served, { violations, answer, judgement }: Examined): Turn {
  const { reply, history, guessed } = served;
  return { input, reply, history, guessed, violations, answer, judgement };
}

/** Plays a case from a first input, which is its own or a simpler one. */
export async function play(
  { law, generator, dice }: Pick<Case, 'law' | 'generator' | 'dice'>,
  first: unknown,
  supervisor: Asker,
  referee: Referee,
): Promise<Played> {
  if (law) {
    const inputs = [first, ...(law.related?.(first, dice(), referee) ?? [])];
    const turns: Turn[] = [];
    for (const served of await Promise.all(inputs.map((input) => supervisor.ask(input)))) {
      const input = inputs[turns.length];
      // The same answer to the same input needs no second judging.
      const earlier = turns.find(
        (one) => one.judgement && one.input === input && same(one.reply, served.reply),
      );
      turns.push(turnOf(input, served, earlier ?? examine(referee, input, served.reply)));
    }
    return { turns, ...applyLaw(law, turns, referee) };
  }
  const turns = [await takeTurn(supervisor, referee, first)];
  const rolls = generator?.next && dice();
  while (rolls && turns.at(-1)?.judgement?.violations.length === 0) {
    const next = generator.next?.(turns as Exchange[], rolls, referee);
    if (next === undefined) break;
    turns.push(await takeTurn(supervisor, referee, next));
  }
  return { turns };
}

/** What a law makes of the answers to a case, if there is one for each input. */
export function applyLaw(
  law: Law,
  turns: readonly { input: unknown; answer?: unknown }[],
  referee: Referee,
): { finding?: Finding; lawViolation?: CaseViolation } {
  if (turns.some(({ answer }) => answer === undefined)) return {};
  const finding = law.check(turns as Exchange[], referee);
  if (!Array.isArray(finding)) return { finding };
  const inputs = turns.map(({ input }) => input);
  const more = {
    mismatches: finding,
    answer: turns[0]?.answer,
    ...(inputs.length > 1 && { inputs, answers: turns.map(({ answer }) => answer) }),
  };
  return { finding, lawViolation: loneViolation(law.id, inputs[0], more) };
}
