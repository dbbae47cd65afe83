import type { ScifiParameters, Unit, World } from '@rulewright/spec-scifi/messages';

const NAMES = ['ada', 'bo', 'cy', 'di'];

/** Two teams face each other in rows of two pairs. South of the rows lie a wall, a zone and objects. */
export function generateWorld(parameters: ScifiParameters, players: number): World {
  const { bodyRadiusMeters, reachMeters, energyMax, arenaWidthMeters: width = 20 } = parameters;
  const abreast = 2 * bodyRadiusMeters + reachMeters / 2;
  const pitch = 2 * abreast + 2;
  const south = 3 + pitch * Math.ceil(players / 4);
  const units = Array.from({ length: players }, (_, index): Unit => {
    const isRed = index % 2 === 0;
    const facing = isRed ? 90 : 270;
    return {
      id: NAMES[index] ?? `player-${index + 1}`,
      team: isRed ? 'red' : 'blue',
      x: width * (isRed ? 0.25 : 0.75),
      y: 3 + pitch * Math.floor(index / 4) + (index % 4 < 2 ? 0 : abreast),
      energyReserve: energyMax,
      upperBodyFacingDegrees: facing,
      lowerBodyFacingDegrees: facing,
    };
  });
  return {
    widthMeters: width,
    heightMeters: parameters.arenaHeightMeters ?? Math.ceil(south + 8),
    units,
    walls: [{ x: width * 0.4, y: south + 1, width: width * 0.2, height: 0.5 }],
    zones: [{ x: width / 2, y: south + 5, radiusMeters: 2 }],
    objects: [
      { id: 'crate', kind: 'crate', x: width * 0.15, y: south + 3, radiusMeters: 0.4, massKg: 40 },
      { id: 'ball', kind: 'football', x: width * 0.85, y: south + 3, radiusMeters: 0.2, massKg: 1 },
    ],
  };
}
