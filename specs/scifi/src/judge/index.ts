import {
  type Domain,
  freeChoice,
  type Model,
  shownReading,
  unknownParameter,
} from '@rulewright/spec';
import { margin, physics } from '../rules/margin.js';
import type { Scifi } from '../shapes.js';
import { openMatch } from '../state/match.js';
import { exactValue, ourWay } from '../state/tick.js';
import { contradiction } from './contradiction.js';
import { droneIdChoice, droneTargetChoice } from './drones.js';
import { linkChoice } from './links.js';
import { earlyMotionChoice, lateMotionChoice } from './motion.js';
import { cargoCostChoice } from './motor.js';
import { objection } from './objection.js';
import { priceChoice, reportedCostChoice } from './prices.js';
import { feedbackChoice, rejectionChoice, unitOrderChoice } from './results.js';
import { playScript } from './script.js';
import { hitChoice } from './shots.js';
import { overlapChoice } from './sight.js';
import type { ScifiJudge } from './tick-judge.js';
import { uses } from './uses.js';
import declared from '../../schemas/declared.schema.json' with { type: 'json' };

/** All that surrounds the phases: which inputs are valid, and how answers are read and written. */
export const model: Domain<Scifi> & Model<Scifi> = {
  objection,
  uses,
  refuse: (values) => unknownParameter(values, declared),
  contradiction,
  // The answer's schema leaves alone all that belongs to one feature.
  relevant: (given) => given,
  begin: (input, trace) => openMatch(input, trace.parameters),
  script: playScript,
  finish: ({ results }) => ({ steps: results }),
  choices: [
    earlyMotionChoice,
    lateMotionChoice,
    hitChoice,
    cargoCostChoice,
    overlapChoice,
    unitOrderChoice,
    rejectionChoice,
    priceChoice,
    reportedCostChoice,
    feedbackChoice,
    linkChoice,
    droneTargetChoice,
    droneIdChoice,
    // No answer shows where it is within a tolerance, so all that is allowed is carried along.
    freeChoice(exactValue, { read: (_: ScifiJudge, _exact, allowed) => allowed }),
    freeChoice(ourWay, { read: (step: ScifiJudge, ways) => step.tryEach(ways) }),
    shownReading(margin, () => undefined),
    shownReading(physics, () => undefined),
  ],
};
