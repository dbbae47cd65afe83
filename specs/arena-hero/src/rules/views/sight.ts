import { offset } from '../../state/geometry.js';
import type { Cell } from '../../messages/index.js';

/** What lies on the line between two cells, at worst. */
export type Sight = 'clear' | 'corner' | 'blocked';

/** Follows the line from centre to centre, one crossing of a cell's edge at a time. */
export function sightLine(from: Cell, to: Cell, isObstacle: (cell: Cell) => boolean): Sight {
  const [dx, dy] = offset(from, to);
  const [width, height] = [Math.abs(dx), Math.abs(dy)];
  const at = (across: number, down: number): Cell => [
    from[0] + across * Math.sign(dx),
    from[1] + down * Math.sign(dy),
  ];
  let sight: Sight = 'clear';
  for (let across = 0, down = 0; across < width || down < height;) {
    // How far along the line the next upright and the next level edge are, times 2 × width × height.
    const upright = (2 * across + 1) * height;
    const level = (2 * down + 1) * width;
    const sides = upright === level ? [at(across + 1, down), at(across, down + 1)] : [];
    if (sides.some(isObstacle)) sight = 'corner';
    if (upright <= level) across++;
    if (level <= upright) down++;
    const arrived = across === width && down === height;
    if (!arrived && isObstacle(at(across, down))) return 'blocked';
  }
  return sight;
}
