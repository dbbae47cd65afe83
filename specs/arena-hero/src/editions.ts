import { type Edition, overlay } from '@rulewright/spec';
import answer from '../schemas/answer.schema.json' with { type: 'json' };
import declared from '../schemas/declared.schema.json' with { type: 'json' };
import input from '../schemas/input.schema.json' with { type: 'json' };
import output from '../schemas/output.schema.json' with { type: 'json' };
import parameters from '../schemas/parameters.schema.json' with { type: 'json' };
import { examples } from './examples/index.js';
import { features } from './features.js';
import { additions } from './judge/additions.js';
import { model } from './judge/index.js';
import { parameters01 } from './parameters.js';
import { chapters } from './rules/index.js';
import { moments } from './rules/moments.js';
import { phases } from './rules/phases.js';
import type { Arena } from './shapes.js';
import { topics } from './topics.js';
import { byVersion, type Version } from './versions.js';

/** The rules with which the game was first published. */
export const arenaHero01: Edition<Arena> = {
  id: 'arena-hero@0.1',
  summary: 'Simultaneous combat on an endless grid, as first published',
  parameters: parameters01,
  features,
  clauses: chapters.flatMap((chapter) => chapter.clauses),
  openPoints: chapters.flatMap((chapter) => chapter.openPoints),
  topics,
  phases,
  moments,
  additions,
  examples,
  schemas: { input, output, answer, declared, parameters },
  ...model,
};

/** Every edition by its version, the oldest first. Each is an overlay on the one before. */
export const arenaHeroEditions: Readonly<Record<Version, Edition<Arena>>> = byVersion(
  arenaHero01,
  (last, { version, summary, changes }) =>
    overlay(last, { id: `arena-hero@${version}`, summary, parameters: changes }),
);

/** The rules of version 0.14 of the game. */
export const arenaHero014: Edition<Arena> = arenaHeroEditions['0.14'];
