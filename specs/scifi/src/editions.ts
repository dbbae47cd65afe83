import type { Edition } from '@rulewright/spec';
import answer from '../schemas/answer.schema.json' with { type: 'json' };
import declared from '../schemas/declared.schema.json' with { type: 'json' };
import input from '../schemas/input.schema.json' with { type: 'json' };
import output from '../schemas/output.schema.json' with { type: 'json' };
import parameters from '../schemas/parameters.schema.json' with { type: 'json' };
import { chapters } from './rules/index.js';
import { examples } from './examples/index.js';
import { features } from './features.js';
import { additions } from './judge/additions.js';
import { model } from './judge/index.js';
import { parameters1 } from './parameters.js';
import { moments } from './rules/moments.js';
import { phases } from './rules/phases.js';
import type { Scifi } from './shapes.js';
import { topics } from './topics.js';

/** The real-time energy arena, as its action reference first described it. */
export const scifi1: Edition<Scifi> = {
  id: 'scifi@1',
  summary: 'A real-time arena in which energy is both fuel and life',
  parameters: parameters1,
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
