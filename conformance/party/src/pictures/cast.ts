import type { Mark, MarkShape } from '@rulewright/spec';
import type { Cell, Input, Mob } from '@rulewright/spec-party';
import { heroesOf } from '@rulewright/spec-party/toolkit';

/** A creature, as every picture of a case shows it. */
export interface Member {
  creature: Mob;
  role: string;
  glyph: string;
  side: number;
  shape: MarkShape;
}

export function castOf(input: Input): Member[] {
  const teams = [
    { letter: 'H', role: 'a hero', side: 1, shape: 'disc', all: heroesOf(input) ?? [] },
    { letter: 'E', role: 'an enemy', side: 0, shape: 'hexagon', all: input.start.mobs },
    { letter: 'A', role: 'an ally', side: 2, shape: 'square', all: input.start.allies ?? [] },
  ] as const;
  return teams.flatMap(({ letter, role, side, shape, all }) =>
    all.map((creature, n) => ({
      creature,
      role: 'playerId' in creature ? `the hero of ${String(creature.playerId)}` : role,
      glyph: all.length > 1 ? `${letter}${n + 1}` : letter,
      side,
      shape,
    })),
  );
}

export function pieceOf(
  { creature, glyph, side, shape }: Member,
  { hp, position: { x, y } }: { hp: number; position: Cell },
): Mark {
  const health = hp > 0 ? { gauges: [hp / creature.maxHp] } : { faded: true };
  return { x, y, glyph, side, shape, ...health };
}
