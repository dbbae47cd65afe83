import { type Edition, overlay } from '@rulewright/spec';
import answer from '../schemas/answer.schema.json' with { type: 'json' };
import declared from '../schemas/declared.schema.json' with { type: 'json' };
import input from '../schemas/input.schema.json' with { type: 'json' };
import output from '../schemas/output.schema.json' with { type: 'json' };
import parameters from '../schemas/parameters.schema.json' with { type: 'json' };
import { chapters } from './rules/chapters.js';
import { examples } from './examples/index.js';
import { features } from './features.js';
import { model } from './judge/index.js';
import { changes014, parameters01 } from './parameters.js';
import { attacks } from './rules/attacks.js';
import { beaconActions } from './rules/beacon.js';
import { casualties } from './rules/casualties.js';
import { deposit } from './rules/deposit.js';
import { harvest } from './rules/harvest.js';
import { healing } from './rules/healing.js';
import { lockPlans } from './rules/lock-plans.js';
import { startMigration } from './rules/migration.js';
import { movement, suddenMigration } from './rules/movement.js';
import { productionAfterCombat, productionBeforeCombat } from './rules/production.js';
import { refill } from './rules/refill.js';
import { respawn } from './rules/respawn.js';
import { coreSelfDestruct, unitSelfDestruct } from './rules/self-destruct.js';
import { reportOverflow } from './rules/storage.js';
import { upkeep } from './rules/upkeep.js';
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
  ...model,
};

/** The rules of version 0.14 of the game. */
export const arenaHero014: Edition<Arena> = overlay(arenaHero01, {
  id: 'arena-hero@0.14',
  summary: 'The same with finite resources, loot, healing, diagonal shots and rising prices',
  parameters: changes014,
});
