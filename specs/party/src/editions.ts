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
import type { Party } from './shapes.js';
import { topics } from './topics.js';

/** Turn-based party combat, as its documentation first described it. */
export const party1: Edition<Party> = {
  id: 'party@1',
  summary: 'Turn-based combat between a party of heroes and enemies that the server plays',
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
