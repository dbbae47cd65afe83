import { type Domain, type Edition, type Model, unknownParameter } from '@rulewright/spec';
import answer from '../schemas/answer.schema.json' with { type: 'json' };
import declared from '../schemas/declared.schema.json' with { type: 'json' };
import input from '../schemas/input.schema.json' with { type: 'json' };
import output from '../schemas/output.schema.json' with { type: 'json' };
import parameters from '../schemas/parameters.schema.json' with { type: 'json' };
import { chapters } from './rules/chapters.js';
import { Encounter } from './state/encounter.js';
import { examples } from './examples/index.js';
import { features } from './features.js';
import { contradiction } from './judge/contradiction.js';
import { objection } from './judge/objection.js';
import { uses } from './judge/uses.js';
import { parameters1 } from './parameters.js';
import { phases } from './rules/phases.js';
import { playScript } from './judge/script.js';
import type { Party, PartyTrace } from './shapes.js';
import { topics } from './topics.js';

const model: Domain<Party> & Model<Party> = {
  objection,
  uses,
  refuse: (values, tested) =>
    values.reviveNeedsItem && tested?.includes('knockout') && !tested.includes('items')
      ? 'With reviveNeedsItem, knockout can be tested only together with items.'
      : unknownParameter(values, declared),
  contradiction,
  // The answer's schema leaves alone all that belongs to one feature.
  relevant: (given) => given,
  begin: (given, trace) => new Encounter(given, (trace as PartyTrace).answer, trace as PartyTrace),
  script: playScript,
  finish: ({ outcomes: [start = { accepted: false, logs: [] }, ...steps] }) => ({ start, steps }),
};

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
  examples,
  schemas: { input, output, answer, declared, parameters },
  ...model,
};
