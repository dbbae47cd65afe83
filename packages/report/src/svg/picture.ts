import type { Picture } from '@rulewright/spec';
import { cardsOf, svgFile } from './cards.js';

/** A picture as SVG files: its scene, and then each still of its film. */
export function svgPictures(picture: Picture): string[] {
  const { before, after } = cardsOf(picture);
  return [...before, ...after.flat()].map(svgFile);
}
