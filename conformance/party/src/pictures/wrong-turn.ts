import type { Judged } from '@rulewright/kit';
import type { Grid } from '@rulewright/spec';
import type { Input, Party } from '@rulewright/spec-party';
import { sameCell } from '@rulewright/spec-party/toolkit';
import { type Member, pieceOf } from './cast.js';
import { at } from './words.js';

/** The fields that are wrong when the server plays a turn badly. */
const TACTICS = ['turn', 'target'];

/** The board as a turn begins that the server plays badly, unless everybody is still as they started. */
export function wrongTurn(
  input: Input,
  { answer, referee }: Judged<Party>,
  cast: readonly Member[],
): Grid[] {
  const [wrong] = referee.judge(input, answer).violations.flatMap((one) => one.mismatches);
  if (!wrong || !TACTICS.includes(wrong.field)) return [];
  // The rules stop at that turn, before they carry it out.
  const { everyone, active } = referee.follow(input, answer).state;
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
