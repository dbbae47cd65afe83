/** A place on a board, in cells, or on a field, in its own unit of length. */
export interface Spot {
  /** From left to right. */
  x: number;
  /** From top to bottom, unless its grid says otherwise. */
  y: number;
}

/** How a page draws a mark. The first four are pieces, and the rest lie on the ground. */
export type MarkShape =
  'disc' | 'square' | 'diamond' | 'hexagon' | 'block' | 'shade' | 'gem' | 'heap' | 'star' | 'cross';

/** Something drawn on a grid. A terminal shows its glyph alone. */
export interface Mark {
  /** Its column. */
  x: number;
  /** Its row. */
  y: number;
  /** One to three characters. */
  glyph: string;
  /** The side that it belongs to, counted from 0, which picks its colour. Terrain has none. */
  side?: number;
  /**
   * How SVG draws it.
   * @defaultValue `'disc'`
   */
  shape?: MarkShape;
  /** What a page writes on it, and its glyph in the legend, if that is not `glyph`. */
  label?: string;
  /** Bars under it, each from 0 to 1: first its health, and then its shield. */
  gauges?: number[];
  /** Whether it has fallen. */
  faded?: boolean;
}

/** A move or an attack, from one cell to another. */
export interface Arrow {
  /** What it stands for, which decides how it is drawn. */
  kind: 'move' | 'attack';
  /** Where it starts. */
  from: Spot;
  /** Where it points. */
  to: Spot;
  /** The number of the side whose colour it has. */
  side?: number;
}

/** Something on a field. `facing` is in degrees, clockwise from −y. */
export type Figure = {
  /** What a key under the field calls figures of its look. */
  name?: string;
} & (
  | {
      kind: 'body';
      at: Spot;
      radius: number;
      label: string;
      side?: number;
      faded?: boolean;
      /** Whether it has a ring around it. */
      shielded?: boolean;
    }
  | { kind: 'wall'; at: Spot; width: number; height: number }
  | { kind: 'zone' | 'blast'; at: Spot; radius: number }
  | {
      kind: 'sight';
      at: Spot;
      facing: number;
      arc: number;
      range?: number;
      side?: number;
      /** The corners of all that is seen, where something cuts the arc short. */
      outline?: Spot[];
      /** Whether it is drawn lightly, and without an edge. */
      faint?: boolean;
    }
  | {
      kind: 'trail' | 'link' | 'strike';
      points: Spot[];
      side?: number;
      /** How its line is drawn, in place of the usual way for its kind. */
      stroke?: Stroke;
      /** Whether it ends in a cross, because something stops it. */
      stopped?: boolean;
    }
);

/** The look of a line on a field. */
export type Stroke = 'solid' | 'thin' | 'dashed' | 'dotted' | 'wavy';

/** A scene that has no cells, from (0, 0) to its width and height. */
export interface Field {
  /** In the game's own unit of length. */
  width: number;
  /** In the game's own unit of length. */
  height: number;
  /** Of length, such as `m`. */
  unit: string;
  /** What is drawn on it. */
  figures: Figure[];
}

/** A line through the cells of a grid, such as a route or the body of a snake. */
export interface GridPath {
  /** In the order of travel. The line is broken between two cells that do not touch. */
  cells: Spot[];
  /** The number of the side whose colour it has. */
  side?: number;
  /** Whether it is drawn nearly as wide as a piece. */
  wide?: boolean;
  /** Whether what it stands for has fallen. */
  faded?: boolean;
}

/** A board of square cells. A cell may have several marks. */
export interface Grid {
  /** Tells it from the other panels. */
  kind: 'grid';
  /** Its cells, counted from (0, 0). Without it, a picture shows only the part that is in use. */
  size?: { width: number; height: number };
  /** Whether y grows upward. By default it grows downward. */
  yUp?: boolean;
  /** Lines under the marks. */
  paths?: GridPath[];
  /** What stands on the cells. */
  marks: Mark[];
  /** What the glyphs stand for. */
  legend: { glyph: string; side?: number; text: string }[];
  /** Moves and attacks between cells. */
  arrows?: Arrow[];
  /** The exact scene, where the marks only round it to cells. A page draws this in their place. */
  field?: Field;
  /** Hides the cells that one side does not see. */
  fog?: Fog;
  /** What it shows, if that is not the input. */
  title?: string;
  /** What there is to say about this board alone. */
  notes?: string[];
}

/** What one side sees of a grid. */
export interface Fog {
  /** The cells in sight. All others are hidden. */
  clear: Spot[];
  /** The cell that is in question, which is picked out. */
  focus?: Spot;
  /** Where the line of sight to that cell starts. */
  eye?: Spot;
}

/** Lines of text. */
export interface Notes {
  /** Tells it from the other panels. */
  kind: 'notes';
  /** Plain text. */
  lines: string[];
}

/** One part of a picture. */
export type Panel = Grid | Notes;

/** The scene after one step of a case. */
export interface Still {
  /** Such as `After step 2`. */
  title: string;
  /** The board after the step. */
  grid: Grid;
  /** What was asked, and what happened. */
  lines: string[];
  /** Its place along the x axis of the film's plot. */
  time?: number;
}

/** Values over time. */
export interface Plot {
  /** What it measures. */
  title: string;
  /** The unit of x, such as `tick`. */
  unit: string;
  /** Its lines. */
  series: { name: string; side?: number; points: Spot[] }[];
}

/** What one answer makes of a case, step by step. */
export interface Film {
  /** One for each step. */
  stills: Still[];
  /** A chart over all steps. */
  plot?: Plot;
}

/** A case as plain data that a terminal or a page can draw. */
export interface Picture {
  /** The input. */
  panels: Panel[];
  /** Readable names for the ids in the input, such as `blue Core`. */
  names: Record<string, string>;
  /** The glyphs and the lines that play no part in what happens. A rulebook leaves each out, but for the rules of its `families`. */
  asides?: { text: string; families?: string[] }[];
  /** The answer, if one was given. */
  film?: Film;
}
