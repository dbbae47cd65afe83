import type { Picture } from '@rulewright/spec';
import { draw } from './draw.js';
import { type Style, styleOf } from './style.js';

/** The columns between two drawings. */
const GUTTER = 2;

/** The scenes of a failure's inputs, with a mark at each line in which one differs from the first. */
export function sideBySide(pictures: readonly Picture[], style: Style): string[] {
  const [first, second] = pictures;
  if (!first || !second) return first ? draw(first, style) : [];
  const width = Math.floor((style.width - GUTTER) / 2);
  const fits = (one: Picture): boolean =>
    draw(one, styleOf({ width })).every(({ length }) => length <= width);
  const isPair = pictures.length === 2 && pictures.every(fits);
  const plain = styleOf({ width: isPair ? width : style.width });
  const usual = new Set(draw(first, plain));
  const columns = pictures.map((picture, n) => [
    `  Input ${n + 1}`,
    ...draw(picture, plain).map((line) => (usual.has(line) ? line : `  ≠${line.slice(3)}`)),
  ]);
  const [left = [], right = []] = columns;
  if (!isPair) return columns.flatMap((lines, n) => (n > 0 ? ['', ...lines] : lines));
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, n) => (left[n] ?? '').padEnd(width + GUTTER) + (right[n] ?? ''),
  );
}
