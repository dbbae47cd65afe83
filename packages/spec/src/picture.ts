/** Something drawn on a grid. */
export interface Mark {
  x: number;
  y: number;
  /** One to three characters. */
  glyph: string;
  /** The side that it belongs to, counted from 0, which picks its colour. Terrain has none. */
  side?: number;
}

/** A board of square cells. y grows downward, and a cell may have several marks. */
export interface Grid {
  kind: 'grid';
  marks: Mark[];
  /** What the glyphs stand for. */
  legend: { glyph: string; side?: number; text: string }[];
}

/** Lines of text. */
export interface Notes {
  kind: 'notes';
  lines: string[];
}

/** One part of a picture. */
export type Panel = Grid | Notes;

/** An input as plain data that a terminal or a page can draw. */
export interface Picture {
  panels: Panel[];
  /** Readable names for the ids in the input, such as `blue Core`. */
  names: Record<string, string>;
}
