import {
  ANYONE,
  type Exchange,
  inForce,
  type Phase,
  type Referee,
  type Violation,
} from '@rulewright/spec';
import { mistakenReferee } from '../mistakes/trial.js';
import type { Guess } from './guesses.js';

/** The most phases that are taken to have moved together, as attacks and their damage do. */
const MOST_MOVED = 3;

/** Some neighbouring phases in another place. */
interface Move {
  words: string;
  moved: Phase[];
  order: Phase[];
}

/** Every way in which two neighbouring runs of phases can change places, the slightest first. */
function* movesOf(phases: readonly Phase[]): Generator<Move> {
  for (let span = 2; span <= phases.length; span++)
    for (let count = 1; count <= Math.min(MOST_MOVED, span / 2); count++)
      for (let from = 0; from + span <= phases.length; from++)
        for (const cut of new Set([span - count, count])) {
          const early = phases.slice(from, from + cut);
          const late = phases.slice(from + cut, from + span);
          const [moved, place] =
            late.length === count
              ? [late, `before \`${early[0]?.id}\``]
              : [early, `after \`${late.at(-1)?.id}\``];
          const names = new Intl.ListFormat('en-GB').format(moved.map(({ id }) => `\`${id}\``));
          yield {
            words: `the ${count > 1 ? 'phases' : 'phase'} ${names} came ${place}`,
            moved,
            order: phases.toSpliced(from, span, ...late, ...early),
          };
        }
}

function inOrder(judge: Referee, phases: Phase[]): Referee {
  return mistakenReferee({ ...judge, edition: { ...judge.edition, phases } });
}

/** Each phase that decides something in an input, with the clause that it does so by. Wrong orders may throw. */
function decisionsIn(judge: Referee, order: readonly Phase[], input: unknown): [Phase, string][] {
  const spans = new Map<Phase, [number, number]>();
  const timed = order.map((phase): Phase => ({
    ...phase,
    run(state, trace) {
      const from = trace.now().step;
      phase.run(state, trace);
      spans.set(phase, [from, trace.now().step]);
    },
  }));
  try {
    const { citations } = inOrder(judge, timed).forward(input);
    return [...spans].flatMap(([phase, span]) =>
      citations
        .slice(...span)
        .filter(({ subject }) => subject !== ANYONE)
        .map(({ id }): [Phase, string] => [phase, id]),
    );
  } catch {
    return [];
  }
}

/**
 * The other orders of the phases that give a wrong answer, the slightest first. A scripted game has
 * none: its phases are the judge's way through a step, and no order that its rules lay down.
 */
export function otherOrders(
  judge: Referee,
  { input }: Exchange,
  { id, suspects }: Violation,
  fits: (guess: Guess) => boolean,
): Guess[] {
  const { edition } = judge;
  if (edition.script) return [];
  const phases = inForce(edition.phases, judge.parameters);
  // A phase may have nothing to do only because it comes late, as healing has for the dead. The first one sets the scene.
  const backward = [...phases.slice(0, 1), ...phases.slice(1).reverse()];
  const decisions = [phases, backward].flatMap((order) => decisionsIn(judge, order, input));
  const busy = new Set(decisions.map(([phase]) => phase));
  const keyOf = (order: readonly Phase[]): string =>
    order.flatMap((one) => (busy.has(one) ? one.id : [])).join();
  // Orders that differ only in idle phases stand or fall with the slightest of them.
  const isPromising = new Map([[keyOf(phases), false]]);
  const suspected = [id, ...suspects.map((one) => one.id)];
  const guesses: Guess[] = [];
  for (const { words, moved, order } of movesOf(phases)) {
    const key = keyOf(order);
    if (isPromising.get(key) === false) continue;
    const cited = decisions.flatMap(([phase, clause]) => (moved.includes(phase) ? clause : []));
    const guess: Guess = {
      words,
      clauses: suspected.filter((one) => cited.includes(one)),
      kind: 'order',
      judge: inOrder(judge, order),
    };
    if (fits(guess)) guesses.push(guess);
    if (!isPromising.has(key)) isPromising.set(key, guesses.includes(guess));
  }
  return guesses;
}
