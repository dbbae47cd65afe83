import type { Still } from '@rulewright/spec';
import { type Content, markup, type Markup } from '../markup.js';
import { field, viewOf } from '../svg/field.js';
import { type Drawn, frameOf, map } from '../svg/map.js';
import { colourOf } from '../svg/palette.js';
import { INNER } from '../svg/shapes.js';

export const VIEWER_CSS = `
.deck:not([hidden]){display:flex;flex-wrap:wrap;gap:8px;align-items:center;margin:10px 0}
article>h3:not(:first-child){margin-top:22px}
.viewer button,.viewer form input{padding:4px 12px;border:1px solid var(--line);border-radius:6px;background:var(--paper);color:var(--accent);font:inherit;font-size:.875rem}
.viewer button{font-weight:600;cursor:pointer}.viewer button:disabled{color:var(--dim);opacity:.6;cursor:default}
.viewer .play{width:5em}.viewer .slider{flex:1 1 180px;accent-color:var(--accent)}
.viewer .place{min-width:8.5em;font-variant-numeric:tabular-nums}
.screen{display:flex;flex-wrap:wrap;gap:16px;overflow-x:auto}.screen figure{flex:1 1 300px;margin:0}
.screen figcaption{font-weight:600}.screen .card{display:block;width:100%;height:auto;max-height:76vh;margin:6px 0}
.screen ul{margin:0;padding:0;list-style:none;font-size:.875rem}
.screen li b{display:inline-block;min-width:1.6em;margin:1px 6px 1px 0;padding:0 3px;border-radius:4px;color:#fff;text-align:center}
.grounds{position:absolute;width:0;height:0}`;

/** The entries under a board. */
const MOST_LINES = 24;

/** One game, board by board. */
export interface Reel {
  caption?: string;
  stills: readonly Still[];
}

/** Draws stills so that all of them show the same part of the world. */
function drawerFor(stills: readonly Still[]): (still: Still, rival?: Still) => Drawn {
  const grids = stills.map(({ grid }) => grid);
  const [frame, view] = [frameOf(grids), viewOf(grids.flatMap((one) => one.field ?? []))];
  return ({ grid }, rival) => {
    if (!grid.field) return map(grid, frame, rival?.grid);
    const { height, content } = field(grid.field, view);
    return { width: INNER, height, ground: markup``, pieces: content };
  };
}

function figure(
  { title, grid, lines }: Still,
  { width, height, ground, pieces, note }: Drawn,
  caption?: string,
): Markup {
  const entries = grid.legend.map(
    ({ glyph, side, text }) =>
      markup`<li><b style="background:${colourOf(side)}">${glyph}</b>${text}</li>`,
  );
  const notes = [...lines.slice(-MOST_LINES), ...(note ? [note] : [])].map(
    (line) => markup`<li class="dim">${line}</li>`,
  );
  return markup`<figure>${caption && markup`<figcaption>${caption}</figcaption>`}<svg class="card" role="img" aria-label="${title}" viewBox="0 0 ${width} ${height}" style="min-width:${width / 2}px;min-height:${height / 2}px" preserveAspectRatio="xMinYMin">${ground}${pieces}</svg><ul>${entries.slice(0, MOST_LINES)}${notes}</ul></figure>`;
}

/** One frame of a live viewer, as HTML. */
export function htmlFrame(still: Still): string {
  return figure(still, drawerFor([still])(still)).source;
}

const controls = (more?: Content): Markup =>
  markup`<button class="back">‹ Back</button><button class="play">Play</button><button class="next">Next ›</button><input class="slider" type="range" min="0" max="0" aria-label="Place in the game"><span class="place"></span>${more}`;

/**
 * Games side by side, to be stepped, scrubbed and played. A game that is over stays at its last board.
 * @param name - unique in the page
 * @param partsAt - the frame at which they part, where it then opens
 */
export function viewer(name: string, reels: readonly Reel[], partsAt?: number): Markup {
  const draw = drawerFor(reels.flatMap(({ stills }) => stills));
  const grounds = new Map<string, string>();
  const shared = ({ source }: Markup): Markup => {
    if (!grounds.has(source)) grounds.set(source, `${name}-${grounds.size}`);
    return markup`<use href="#${grounds.get(source)}"/>`;
  };
  const [longest] = reels.toSorted((a, b) => b.stills.length - a.stills.length);
  const frames = longest?.stills.map(({ title }, n) => {
    const figures = reels.map(({ caption, stills }, side) => {
      const still = stills[Math.min(n, stills.length - 1)] as Still;
      const drawn = draw(still, n === partsAt ? reels[1 - side]?.stills[n] : undefined);
      return figure(still, { ...drawn, ground: shared(drawn.ground) }, caption);
    });
    return markup`<template title="${title}">${figures}</template>\n`;
  });
  const definitions = [...grounds].map(([source, id]) => markup`<g id="${id}">${{ source }}</g>`);
  const jump =
    partsAt !== undefined && markup`<button data-to="${partsAt}">Where they part</button>`;
  return markup`<div class="viewer" id="${name}" data-start="${partsAt ?? 0}"><div class="deck">${controls(jump)}</div><div class="screen"><p>The replay needs JavaScript.</p></div><svg class="card grounds" aria-hidden="true"><defs>${definitions}</defs></svg>\n${frames}</div>`;
}

/** A viewer that gets its frames from an address. */
export function liveViewer(feed: string): Markup {
  return markup`<div class="viewer" data-start="0" data-feed="${feed}"><p class="status" role="status">The operator's token shows the whole board, and a player's shows what that player sees.</p><form><input name="token" type="password" autocomplete="off" aria-label="Token" placeholder="Token" required> <button>Watch</button></form><div class="deck" hidden>${controls()}</div><div class="screen"></div></div>`;
}
