import type { Amendments } from '@rulewright/spec';

/** How a browser comes by a suite. */
export type Source =
  | { kind: 'bundled'; id: string }
  | { kind: 'module'; file: string; id: string }
  | { kind: 'amended'; base: Source; amendments: Amendments };

/** One edition or proposal of a site. */
export interface Entry {
  id: string;
  /** As the command line takes it. */
  name: string;
  /** The first part of the id of the edition at the bottom of it. */
  game: string;
  /** Whether its game's links lead to it. */
  isMain: boolean;
  /** The id of the edition that its page of changes compares it with. */
  follows?: string;
  source: Source;
}

/** What a `site.json` among the user's own pages may set. Its lists are those of VitePress's default theme. */
export interface Settings {
  title?: string;
  description?: string;
  nav?: unknown[];
  sidebar?: unknown[];
  footer?: { message?: string; copyright?: string };
  /** The id of the faulty engine that the home page shows. */
  caught?: string;
  /** By the name of a game: what it is called, and the clause whose example stands for it. */
  games?: Record<string, { title?: string; clause?: string }>;
}

/** All that a site is made of, beside the files in its folder. */
export interface Plan {
  /** Where its Markdown is. */
  folder: string;
  /** The path under which it is served, with a slash at each end. */
  base: string;
  entries: Entry[];
  settings: Settings;
  /** The user's own pages at the top of the folder, by their names without an extension. */
  ownPages: string[];
}

/** What the theme is told. */
export interface ThemeSettings {
  /** For each game, the ids of its editions. */
  editions: Record<string, string[]>;
  /** For each edition, the names of its pages. */
  pages: Record<string, string[]>;
  /** The folder of the playground's scripts, which changes with them. */
  playground: string;
}
