import type { Judged } from '@rulewright/kit';
import type { Grid, Mismatch } from '@rulewright/spec';
import type { Arena, Cell, Input, World } from '@rulewright/spec-arena-hero';
import {
  Board,
  cellKey,
  distance,
  Eyesight,
  roleOf,
  sightLine,
  viewRadius,
} from '@rulewright/spec-arena-hero/toolkit';
import type { Cast } from './cast.js';
import { addGround, groundAfter, pieceOf, spotOf } from './marks.js';

/** The cells that are drawn to each side of an eye at most, and the widest gap to a cell that is bridged. */
const [REACH, GAP] = [7, 7];

const BEACON = 'The Beacon';
const WHY = {
  clear: 'and nothing is in the way',
  blocked: 'but an obstacle is in the way',
  corner: 'but the line passes the corner of an obstacle',
};

/** For a view that shows too much or too little: what its player sees after the Tick, around the cell in question. */
export function fogOf(
  input: Input,
  { answer, referee }: Judged<Arena>,
  mismatches: readonly Mismatch[],
  cast: Cast,
): Grid[] {
  const wrong = mismatches.find(({ field }) =>
    /^(in view of |champion_beacon in view$)/.test(field),
  );
  if (!wrong) return [];
  // A view is judged only where the world is right.
  const { objects = [], beacon = input.world.beacon } = answer.world;
  const ground = groundAfter(input.world, answer.world);
  const world = { ...input.world, ...ground, beacon, objects } as World;
  const board = new Board(world);
  const { player, name, cell } = matterOf(wrong, board, cast);
  if (!cell) return [];
  const sight = new Eyesight(player, board, referee);
  const ranges = sight.eyes.map((eye) => {
    const [radius, steps] = [referee.decide(viewRadius, roleOf(eye)), distance(eye.position, cell)];
    const line = steps <= radius ? sightLine(eye.position, cell, board, referee) : undefined;
    return { eye, radius, steps, line };
  });
  const nearest =
    ranges.find(({ line }) => line === 'clear') ??
    ranges.sort((a, b) => a.steps - a.radius - (b.steps - b.radius))[0];
  if (!nearest) return [];

  const { eye, radius, steps, line } = nearest;
  const [columns = [], rows = []] = ([0, 1] as const).map((n) =>
    linesOf(eye.position[n], Math.min(REACH, radius), cell[n]),
  );
  const drawn = ([x, y]: Cell): boolean => columns.includes(x) && rows.includes(y);
  const cells = columns.flatMap((x) => rows.map((y): Cell => [x, y]));
  const clear = cells.filter((one) => sight.lineTo(one) === 'clear').map(spotOf);
  const pieces = world.objects
    .filter(({ position }) => drawn(position))
    .map((one) => ({ mark: pieceOf(one, cast, referee.parameters), text: cast.describe(one) }));
  const grid: Grid = {
    kind: 'grid',
    title: `What ${cast.nameOf(player)} sees after the Tick, by the rules`,
    marks: pieces.map(({ mark }) => mark),
    legend: pieces.map(({ mark: { glyph, side }, text }) => ({ glyph, side, text })),
    fog: { clear, focus: spotOf(cell), eye: spotOf(eye.position) },
    notes: [
      `${name} is at a distance of ${steps} from ${cast.nameOf(eye.id)}, which sees up to ${radius}${line ? `, ${WHY[line]}` : ''}.`,
    ],
  };
  const nearby = {
    ...world,
    obstacles: world.obstacles.filter(drawn),
    resources: world.resources.filter(drawn),
    piles: world.piles.filter(({ position }) => drawn(position)),
  };
  addGround(grid, nearby, name === BEACON, []);
  return [grid];
}

/** Whose view a mismatch is about, and which thing in it. */
function matterOf(
  { subject, field }: Mismatch,
  board: Board,
  cast: Cast,
): { player: string; name: string; cell: Cell | undefined } {
  const [, player] = /^in view of (.*)/.exec(field) ?? [];
  if (player === undefined) return { player: subject, name: BEACON, cell: board.beacon.position };
  const [, x, y] = /\[(-?\d+), (-?\d+)\]$/.exec(subject) ?? [];
  const cell: Cell | undefined = x ? [Number(x), Number(y)] : board.entities.get(subject)?.position;
  return { player, name: x && cell ? `The cell ${cellKey(cell)}` : cast.nameOf(subject), cell };
}

/** The rows or columns that an eye sees along, and that of a cell. */
function linesOf(eye: number, reach: number, cell: number): number[] {
  const near = Math.abs(cell - eye) <= reach + GAP ? cell : eye;
  const [first, last] = [Math.min(eye - reach, near), Math.max(eye + reach, near)];
  return [...new Set([...Array.from({ length: last - first + 1 }, (_, n) => first + n), cell])];
}
