import type { Field, Figure, Grid, Mark } from '@rulewright/spec';
import type { Point, ScifiParameters, Unit, World } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { spotOf } from './geometry.js';
import { at, short } from './words.js';

/** The cells that are drawn along a wall. */
const MOST_CELLS = 24;
/** So few bodies get a row and a column to a tenth of a metre, which keeps each on its side of a wall. */
const FEW = 5;

const ARROWS = '↑↗→↘↓↙←↖';

/** One thing, as a terminal's marks, as a page's figures and as a line of the legend. */
interface Drawn {
  cells: Point[];
  figures: Figure[];
  glyph: string;
  side?: number;
  text: string;
}

/** The rows or columns of a wall: the whole metres and the bodies' lines that it covers, or else its middle. */
function linesAlong(from: number, length: number, used: readonly number[]): number[] {
  const metres = Array.from({ length: MOST_CELLS }, (_, n) => Math.ceil(from) + n);
  const covered = [...new Set([...metres, ...used])].filter(
    (line) => line >= from && line <= from + length,
  );
  return covered.length > 0 ? covered : [rounded(from + length / 2, 1)];
}

/** The side of each team. The usual ones keep their own colours. */
export function sideOf(team: string, { units }: World): number {
  return [...new Set(['red', 'blue', 'green', ...units.map((one) => one.team)])].indexOf(team);
}

function unitText(unit: Unit): string {
  const { id, team, energyReserve } = unit;
  if (energyReserve <= 0) return `${id} of team ${team} lies dead at ${at(unit)}.`;
  const [upper, lower] = [unit.upperBodyFacingDegrees, unit.lowerBodyFacingDegrees].map(short);
  const legs = upper === lower ? '' : `, with its legs at ${lower}°`;
  return `${id} of team ${team} is at ${at(unit)}, has ${short(energyReserve)} energy and faces ${upper}°${legs}.`;
}

/**
 * The arena, as cells and as an exact field.
 * @param shielded - the ids of the units whose shield is up
 */
export function arena(
  world: World,
  p: ScifiParameters,
  shielded: readonly string[] = [],
): Grid & { field: Field } {
  const { units, objects = [], walls = [], zones = [] } = world;
  const placed = [...units, ...objects, ...zones];
  const decimals = placed.length <= FEW ? 1 : 0;
  const cellOf = ({ x, y }: Point): Point => ({ x: rounded(x, decimals), y: rounded(y, decimals) });
  const [columns = [], rows = []] = (['x', 'y'] as const).map((along) =>
    placed.map((one) => cellOf(one)[along]),
  );
  const drawUnit = (unit: Unit, n: number): Drawn => {
    const { upperBodyFacingDegrees: facing } = unit;
    const alive = unit.energyReserve > 0;
    const [place, side, label] = [spotOf(unit), sideOf(unit.team, world), String(n + 1)];
    const shield = shielded.includes(unit.id) && { shielded: true, name: 'shield' };
    const radius = p.bodyRadiusMeters;
    return {
      cells: [cellOf(unit)],
      figures: [
        ...(alive ? [{ kind: 'sight', at: place, facing, arc: 0, side } as const] : []),
        { kind: 'body', at: place, radius, label, side, faded: !alive, ...shield },
      ],
      glyph: label + (alive ? ARROWS.at(Math.round(facing / 45) % 8) : '†'),
      side,
      text: unitText(unit) + ('unitType' in unit ? ` It is of the type ${unit.unitType}.` : ''),
    };
  };
  const drawn: Drawn[] = [
    ...units.map(drawUnit),
    ...objects.map((one): Drawn => {
      const glyph = one.kind === 'crate' ? '□' : 'o';
      return {
        cells: [cellOf(one)],
        figures: [{ kind: 'body', at: spotOf(one), radius: one.radiusMeters, label: glyph }],
        glyph,
        text: `${one.id} lies at ${at(one)}, weighs ${one.massKg} kg and has a radius of ${one.radiusMeters} m.`,
      };
    }),
    ...zones.map((one): Drawn => ({
      cells: [cellOf(one)],
      figures: [{ kind: 'zone', at: spotOf(one), radius: one.radiusMeters }],
      glyph: '+',
      text: `A zone reaches ${one.radiusMeters} m around ${at(one)}.`,
    })),
    ...walls.map(({ x, y, width, height }): Drawn => ({
      cells: linesAlong(x, width, columns).flatMap((column) =>
        linesAlong(y, height, rows).map((row) => ({ x: column, y: row })),
      ),
      figures: [{ kind: 'wall', at: { x, y }, width, height }],
      glyph: '#',
      text: `A wall runs from ${at({ x, y })} to ${at({ x: x + width, y: y + height })}.`,
    })),
  ];
  return {
    kind: 'grid',
    marks: drawn.flatMap(({ cells, glyph, side }) =>
      cells.map((cell): Mark => ({ ...cell, glyph, side })),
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
