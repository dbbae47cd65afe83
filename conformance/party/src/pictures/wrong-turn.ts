import type { Grid } from '@rulewright/spec';
import { sameCell } from '@rulewright/spec-party/toolkit';
import { type Member, pieceOf } from './cast.js';
import { at } from './words.js';
import type { WrongAnswer } from './wrong-answer.js';

/** The fields that are wrong when the server plays a turn badly. */
const TACTICS = ['turn', 'target'];

/** The board as a turn begins that the server plays badly, unless everybody is still as they started. */
export function wrongTurn(
  { mismatches: [wrong], state }: WrongAnswer,
  cast: readonly Member[],
): Grid[] {
  if (!wrong || !TACTICS.includes(wrong.field)) return [];
  // The rules stop at that turn, before they carry it out.
  const { everyone, active } = state;
  const present = cast.flatMap((member) => {
    const now = everyone.find(({ id }) => id === member.creature.id);
    return now ? [{ member, now }] : [];
  });
  const isAsBefore = present.every(
    ({ member: { creature }, now }) =>
      now.hp === creature.hp && sameCell(now.position, creature.position),
  );
  if (!active || isAsBefore) return [];
  return [
    {
      kind: 'grid',
      title: `As that turn of ${active.id} begins`,
      marks: present.map(({ member, now }) => pieceOf(member, now)),
      legend: present.map(({ member: { glyph, side, creature }, now }) => ({
        glyph,
        side,
        text: `${now.id} has ${now.hp} of ${creature.maxHp} HP at ${at(now.position)}.`,
      })),
    },
  ];
}
