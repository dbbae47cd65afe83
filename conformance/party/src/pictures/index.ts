import { type Judged, referee } from '@rulewright/kit';
import type { Edition, Grid, GridPath, Picture } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { castOf, type Member, pieceOf } from './cast.js';
import { film } from './film.js';
import { describe, fields, including, MOST_STEPS, reply, rolls, stepText } from './words.js';
import { workings } from './workings.js';
import { wrongAnswer } from './wrong-answer.js';
import { wrongTurn } from './wrong-turn.js';

/** The route of the first move that a script asks for. */
function firstRoute({ steps }: Input, cast: readonly Member[]): GridPath[] {
  const [action] = steps.flatMap((step) =>
    step.op === 'act' && step.action?.path ? step.action : [],
  );
  const mover = cast.find(({ creature }) => creature.id === action?.entityId);
  return mover
    ? [{ cells: [mover.creature.position, ...(action?.path ?? [])], side: mover.side }]
    : [];
}

function board(input: Input, cast: readonly Member[]): Grid {
  return {
    kind: 'grid',
    paths: firstRoute(input, cast),
    marks: cast.map((member) => pieceOf(member, member.creature)),
    legend: cast.map(({ creature, role, glyph, side }) => ({
      glyph,
      side,
      text: describe(creature, role),
    })),
  };
}

/** The board, the queue and the steps, with what an engine made of each, and the sums behind a wrong one. */
export function picture(edition: Edition<Party>, input: Input, judged?: Judged<Party>): Picture {
  const answer = judged?.answer;
  const { start, store = {}, steps } = input;
  const everything = referee(
    edition,
    edition.features.map(({ id }) => id),
    {},
  );
  const queue = everything
    .follow({ ...input, steps: [] })
    .state.everyone.toSorted((a, b) => b.initiative - a.initiative)
    .map(({ id, initiative }) => `${id} (${initiative})`);
  const { questId, partyId, now, defaultTurnTimeoutMs } = start;
  const setting = including(fields({ questId, partyId, now, defaultTurnTimeoutMs }));
  const lines = [
    ...(store.inventory ?? []).map(
      ({ characterId, id, quantity, effect, dice, metadata }) =>
        `${characterId} has ${quantity} of ${id}${including(fields({ effect, dice, metadata }))}.`,
    ),
    ...(store.characterAbilities ?? []).map(({ characterId, abilityId, chargesRemaining }) => {
      const { range, damage, save, metadata } =
        store.abilities?.find(({ id }) => id === abilityId) ?? {};
      const facts = fields({ range, damage, save, metadata, chargesRemaining });
      return `${characterId} knows ${abilityId}${including(facts)}.`;
    }),
    ...(queue.length > 0 ? [`By our initiative, the queue is ${queue.join(' → ')}.`] : []),
    `The encounter starts${setting}.${rolls(start.dice)}`,
    ...reply(answer?.start),
    ...steps
      .slice(0, MOST_STEPS)
      .flatMap((step, n) => [
        `Step ${n + 1}: ${stepText(step)}`,
        ...reply(answer?.steps?.[n], step),
      ]),
    ...(steps.length > MOST_STEPS
      ? [`The input has ${steps.length - MOST_STEPS} more steps.`]
      : []),
  ];
  const cast = castOf(input);
  const wrong = judged && wrongAnswer(input, judged);
  const worked = wrong ? workings(wrong) : [];
  return {
    panels: [
      board(input, cast),
      { kind: 'notes', lines },
      ...(wrong ? wrongTurn(wrong, cast) : []),
      ...(worked.length > 0 ? [{ kind: 'notes' as const, lines: worked }] : []),
    ],
    names: {},
    ...(answer && { film: film(input, answer, cast) }),
  };
}
