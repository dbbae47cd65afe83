import type { Dice, Scenario } from '@rulewright/spec';
import type { Input, Point, Scifi, ScifiParameters, Unit, Wall } from '@rulewright/spec-scifi';
import { added } from '@rulewright/spec-scifi/toolkit';

const TEAMS = ['red', 'blue'];
const NAMES = [
  ['ada', 'cleo'],
  ['bram', 'dov'],
];

/** Two teams at opposite ends of an arena that looks the same from both, with a zone in its middle. */
function arena(size: number, hasWalls: boolean, dice: Dice, p: ScifiParameters): Input {
  const { arenaWidthMeters: widthMeters = 18, arenaHeightMeters: heightMeters = 12 } = p;
  const seenBy = (side: number, { x, y }: Point): Point =>
    side === 0 ? { x, y } : { x: widthMeters - x, y: heightMeters - y };
  const [row, facing] = [dice.between(20, 50) / 100, dice.between(0, 179)];
  const types = Object.keys(added(p).units);
  const units = TEAMS.flatMap((team, side) =>
    Array.from({ length: size }, (_, n): Unit => ({
      id: NAMES[side]?.[n] as string,
      team,
      ...seenBy(side, { x: widthMeters / 9, y: heightMeters * (row + 0.3 * n) }),
      energyReserve: 0.6 * p.energyMax,
      upperBodyFacingDegrees: facing + 180 * side,
      lowerBodyFacingDegrees: facing + 180 * side,
      // Red is of the types that a proposal has added, so that its wins say what they are worth.
      ...(side === 0 && types.length > 0 && { unitType: types[n % types.length] }),
    })),
  );
  const [width, height] = [0.5, heightMeters / 4];
  const corner = { x: widthMeters / 3, y: (heightMeters * dice.between(15, 55)) / 100 };
  const far = seenBy(1, { x: corner.x + width, y: corner.y + height });
  const walls: Wall[] = hasWalls ? [corner, far].map((at) => ({ ...at, width, height })) : [];
  const zones = [{ x: widthMeters / 2, y: heightMeters / 2, radiusMeters: 1.5 }];
  return {
    world: { widthMeters, heightMeters, units, walls, zones, energyRegenPerSecond: 1 },
    steps: [],
  };
}

function scenario(
  id: string,
  summary: string,
  size: number,
  hasWalls: boolean,
  games: number,
): Scenario<Scifi> {
  const setUp: Scenario<Scifi>['setUp'] = (dice, p) => arena(size, hasWalls, dice, p);
  return { id, summary, sides: TEAMS, turns: 20, tieBreak: 'energy', games, setUp };
}

export const scenarios: Scenario<Scifi>[] = [
  scenario('duel', 'One against one in the open, around a recovery zone', 1, false, 120),
  scenario('cover', 'One against one, with two walls to hide behind', 1, true, 72),
  scenario('squads', 'Two against two, between walls', 2, true, 48),
];
