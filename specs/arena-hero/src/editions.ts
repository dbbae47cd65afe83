import { type Edition, overlay } from '@rulewright/spec';
import answer from '../schemas/answer.schema.json' with { type: 'json' };
import declared from '../schemas/declared.schema.json' with { type: 'json' };
import input from '../schemas/input.schema.json' with { type: 'json' };
import output from '../schemas/output.schema.json' with { type: 'json' };
import parameters from '../schemas/parameters.schema.json' with { type: 'json' };
import { chapters } from './chapters.js';
import { examples } from './examples/index.js';
import { features } from './features.js';
import { model } from './model.js';
import { changes014, parameters01 } from './parameters.js';
import { attacks } from './phases/attacks.js';
import { beaconActions } from './phases/beacon.js';
import { casualties } from './phases/casualties.js';
import { deposit } from './phases/deposit.js';
import { harvest } from './phases/harvest.js';
import { healing } from './phases/healing.js';
import { lockPlans } from './phases/lock-plans.js';
import { startMigration } from './phases/migration.js';
import { movement, suddenMigration } from './phases/movement.js';
import { productionAfterCombat, productionBeforeCombat } from './phases/production.js';
import { refill } from './phases/refill.js';
import { respawn } from './phases/respawn.js';
import { coreSelfDestruct, unitSelfDestruct } from './phases/self-destruct.js';
import { reportOverflow } from './phases/storage.js';
import { upkeep } from './phases/upkeep.js';
import type { Arena } from './shapes.js';
import { topics } from './topics.js';

/** The rules with which the game was first published. */
export const arenaHero01: Edition<Arena> = {
  id: 'arena-hero@0.1',
  summary: 'Simultaneous combat on an endless grid, as first published',
  parameters: parameters01,
  features,
  clauses: chapters.flatMap((chapter) => chapter.clauses),
  openPoints: chapters.flatMap((chapter) => chapter.openPoints),
  topics,
  // A phase whose switch is off in the parameters does not run.
  phases: [
    lockPlans,
    unitSelfDestruct,
    upkeep,
    movement,
    startMigration,
    suddenMigration,
    beaconActions,
    harvest,
    deposit,
    productionBeforeCombat,
    attacks,
    casualties,
    coreSelfDestruct,
    healing,
    productionAfterCombat,
    respawn,
    refill,
    reportOverflow,
  ],
  examples,
  schemas: { input, output, answer, declared, parameters },
  model,
};

/** The rules of version 0.14 of the game. */
export const arenaHero014: Edition<Arena> = overlay(arenaHero01, {
  id: 'arena-hero@0.14',
  summary: 'The same with finite resources, loot, healing, diagonal shots and rising prices',
  parameters: changes014,
});
