import type { Field, Figure, Grid, Mark } from '@rulewright/spec';
import type { Point, ScifiParameters, Unit, World } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { at } from './words.js';

/** The cells that are drawn along a wall. */
const MOST_CELLS = 24;

const ARROWS = '↑↗→↘↓↙←↖';

/** One thing, as a terminal's marks, as a page's figures and as a line of the legend. */
interface Drawn {
  cells: Point[];
  figures: Figure[];
  glyph: string;
  side?: number;
  text: string;
}

/** The arc and the range of each unit that scans, by its id. */
export type Scans = ReadonlyMap<string, { arc: number; range: number }>;

const spotOf = ({ x, y }: Point): Point => ({ x, y });

function cellsAlong(from: number, length: number): number[] {
  const count = Math.min(MOST_CELLS, Math.round(from + length) - Math.round(from) + 1);
  return Array.from({ length: count }, (_, n) => Math.round(from) + n);
}

/** The side of each team. The usual ones keep their own colours. */
export function sideOf(team: string, { units }: World): number {
  return [...new Set(['red', 'blue', 'green', ...units.map((one) => one.team)])].indexOf(team);
}

/** The arena, to the nearest metre and as an exact field. */
export function arena(
  world: World,
  p: ScifiParameters,
  scans: Scans = new Map(),
): Grid & { field: Field } {
  const { units, objects = [], walls = [], zones = [] } = world;
  const drawUnit = (unit: Unit, n: number): Drawn => {
    const { id, team, energyReserve, upperBodyFacingDegrees: upper } = unit;
    const alive = energyReserve > 0;
    const [side, label] = [sideOf(team, world), String(n + 1)];
    const state = alive
      ? `reserve ${rounded(energyReserve)}, upper body ${rounded(upper)}°, lower ${rounded(unit.lowerBodyFacingDegrees)}°`
      : 'a corpse';
    const sight = scans.get(id) ?? { arc: p.passiveArcDegrees };
    return {
      cells: [unit],
      figures: [
        ...(alive
          ? [{ kind: 'sight', at: spotOf(unit), facing: upper, ...sight, side } as const]
          : []),
        { kind: 'body', at: spotOf(unit), radius: p.bodyRadiusMeters, label, side, faded: !alive },
      ],
      glyph: label + (alive ? ARROWS.at(Math.round(upper / 45) % 8) : '†'),
      side,
      text: `${id}, team ${team}, at ${at(unit)}, ${state}`,
    };
  };
  const drawn: Drawn[] = [
    ...units.map(drawUnit),
    ...objects.map((one): Drawn => {
      const glyph = one.kind === 'crate' ? '□' : 'o';
      return {
        cells: [one],
        figures: [{ kind: 'body', at: spotOf(one), radius: one.radiusMeters, label: glyph }],
        glyph,
        text: `${one.id} at ${at(one)}, radius ${one.radiusMeters} m, ${one.massKg} kg`,
      };
    }),
    ...zones.map((one): Drawn => ({
      cells: [one],
      figures: [{ kind: 'zone', at: spotOf(one), radius: one.radiusMeters }],
      glyph: '+',
      text: `zone at ${at(one)}, radius ${one.radiusMeters} m`,
    })),
    ...walls.map(({ x, y, width, height }): Drawn => ({
      cells: cellsAlong(x, width).flatMap((column) =>
        cellsAlong(y, height).map((row) => ({ x: column, y: row })),
      ),
      figures: [{ kind: 'wall', at: { x, y }, width, height }],
      glyph: '#',
      text: `wall from ${at({ x, y })} to ${at({ x: x + width, y: y + height })}`,
    })),
  ];
  return {
    kind: 'grid',
    marks: drawn.flatMap(({ cells, glyph, side }) =>
      cells.map(({ x, y }): Mark => ({ x: Math.round(x), y: Math.round(y), glyph, side })),
    ),
    legend: drawn.map(({ glyph, side, text }) => ({ glyph, side, text })),
    field: {
      width: world.widthMeters,
      height: world.heightMeters,
      unit: 'm',
      figures: drawn.flatMap(({ figures }) => figures),
    },
  };
}
