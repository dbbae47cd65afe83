import type { Field, Figure, Spot } from '@rulewright/spec';
import { drawFigure, type Lens } from './figures.js';
import { type Block, caption, INNER } from './shapes.js';
import { widthOf } from './text.js';

const [SAMPLE, ROW, MOST_NAMES] = [26, 20, 12];

/** What the named figures of a field stand for: a sample of each, in rows. */
export function key({ figures }: Field): Block {
  const named = new Map(figures.flatMap((one) => (one.name ? [[one.name, one]] : [])));
  let [x, y] = [0, ROW / 2];
  const content = [...named].slice(0, MOST_NAMES).map(([name, figure]) => {
    const text = name.slice(0, 40);
    const width = SAMPLE + 10 + widthOf(text) * 0.85;
    if (x > 0 && x + width > INNER) [x, y] = [0, y + ROW];
    const lens: Lens = {
      place: (at) => ({ x: x + at.x, y: y + at.y }),
      length: Number,
      bodies: [],
    };
    const drawn = [
      drawFigure(sampleOf(figure), lens),
      caption(text, { x: x + SAMPLE + 4, y: y + 3 }, 'start'),
    ];
    x += width;
    return drawn;
  });
  return { height: content.length > 0 ? y + ROW / 2 : 0, content };
}

/** A small figure of the same look, in pixels from the middle of its left side. */
function sampleOf(figure: Figure): Figure {
  const [left, right] = [0, SAMPLE].map((x) => ({ x, y: 0 })) as [Spot, Spot];
  if ('points' in figure) return { ...figure, points: [left, { x: SAMPLE - 5, y: 0 }] };
  if (figure.kind === 'wall') return { ...figure, at: { x: 0, y: -4 }, width: SAMPLE, height: 8 };
  if (figure.kind === 'sight') {
    const outline = [left, { ...right, y: -8 }, { ...right, y: 8 }];
    return { ...figure, at: left, facing: 90, outline };
  }
  return { ...figure, at: { x: SAMPLE / 2, y: 0 }, radius: 7 };
}
