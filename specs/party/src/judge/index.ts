import { type Domain, type Model, unknownParameter } from '@rulewright/spec';
import declared from '../../schemas/declared.schema.json' with { type: 'json' };
import type { Party } from '../shapes.js';
import { Encounter } from '../state/encounter.js';
import { automaticTurn } from './automatic.js';
import { contradiction } from './contradiction.js';
import { logChoices } from './log.js';
import { objection } from './objection.js';
import { recoveryChoices } from './recovery.js';
import { requestChoices } from './requests.js';
import { playScript } from './script.js';
import { startChoices } from './start.js';
import { turnChoices } from './turns.js';
import { uses } from './uses.js';

/** How inputs are admitted, and how answers are read, written and compared. */
export const model: Domain<Party> & Model<Party> = {
  objection,
  uses,
  refuse: (values, tested) =>
    values.reviveNeedsItem && tested?.includes('knockout') && !tested.includes('items')
      ? 'With reviveNeedsItem, knockout can be tested only together with items.'
      : unknownParameter(values, declared),
  contradiction,
  // The answer's schema leaves alone all that belongs to one feature.
  relevant: (given) => given,
  begin: (input, { parameters }) => new Encounter(input, parameters),
  script: (_encounter, judge) => playScript(judge),
  finish: ({ outcomes: [start = { accepted: false, logs: [] }, ...steps] }) => ({ start, steps }),
  choices: [
    ...startChoices,
    ...requestChoices,
    ...turnChoices,
    automaticTurn,
    ...logChoices,
    ...recoveryChoices,
  ],
};
