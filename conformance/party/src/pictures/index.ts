import { referee } from '@rulewright/kit';
import type { Edition, Grid, Picture } from '@rulewright/spec';
import type { Answer, Input, Party } from '@rulewright/spec-party';
import { castOf, type Member, pieceOf } from './cast.js';
import { film } from './film.js';
import { describe, fields, MOST_STEPS, reply, rolls, stepText } from './words.js';

function board(cast: readonly Member[]): Grid {
  return {
    kind: 'grid',
    marks: cast.map((member) => pieceOf(member, member.creature)),
    legend: cast.map(({ creature, role, glyph, side }) => ({
      glyph,
      side,
      text: describe(creature, role),
    })),
  };
}

/** The board, the queue and the steps, with what an engine made of each. */
export function picture(edition: Edition<Party>, input: Input, answer?: Answer): Picture {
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
  const setting = fields({ questId, partyId, now, defaultTurnTimeoutMs }).join(', ');
  const lines = [
    ...(store.inventory ?? []).map(({ characterId, id, quantity, effect, dice, metadata }) =>
      [`${characterId} has ${quantity} of ${id}`, ...fields({ effect, dice, metadata })].join(', '),
    ),
    ...(store.characterAbilities ?? []).map(({ characterId, abilityId, chargesRemaining }) => {
      const { range, damage, save, metadata } =
        store.abilities?.find(({ id }) => id === abilityId) ?? {};
      return [
        `${characterId} knows ${abilityId}`,
        ...fields({ range, damage, save, metadata, chargesRemaining }),
      ].join(', ');
    }),
    ...(queue.length > 0 ? [`Queue, by our initiative: ${queue.join(' → ')}`] : []),
    ...(setting || start.dice ? [`Start: ${setting}${rolls(start.dice)}`] : []),
    ...reply(answer?.start),
    ...steps
      .slice(0, MOST_STEPS)
      .flatMap((step, n) => [
        `Step ${n + 1}: ${stepText(step)}`,
        ...reply(answer?.steps?.[n], step),
      ]),
    ...(steps.length > MOST_STEPS ? [`and ${steps.length - MOST_STEPS} more steps`] : []),
  ];
  const cast = castOf(input);
  return {
    panels: [board(cast), { kind: 'notes', lines }],
    names: {},
    ...(answer && { film: film(input, answer, cast) }),
  };
}
