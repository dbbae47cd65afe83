import { Chapter } from '@rulewright/spec';
import type { ArenaParameters } from '../../parameters.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['views'] });

const farthestSight = (p: ArenaParameters): number =>
  Math.max(p.coreVision, p.workerVision, p.vanguardVision, p.rangerVision);

export const status = chapter.clause({
  id: 'views.status',
  text: () =>
    'Each player gets a view of the world after the Tick. Its `status` is `ACTIVE`, or else ' +
    '`RESPAWNING`, with `respawn_at_tick` and no objects.',
});

export const counts = chapter.clause({
  id: 'views.counts',
  text: () =>
    "`population` counts the player's living Units, without the Core. `resources` is the Core's " +
    'inventory, without cargo.',
});

export const upkeep = chapter.clause({
  id: 'views.upkeep',
  needs: ['economy'],
  when: (p) => p.upkeep,
  text: () => '`population_tier` and `upkeep_next_tick` follow from the population after the Tick.',
});

export const radius = chapter.clause({
  id: 'views.radius',
  text: (p) =>
    'A player sees what any of their living objects sees: up to a Manhattan distance of ' +
    `${p.coreVision} for a Core, ${p.workerVision} for a Worker, ${p.vanguardVision} for a ` +
    `Vanguard and ${p.rangerVision} for a Ranger.`,
});

export const lineOfSight = chapter.clause({
  id: 'views.line-of-sight',
  when: (p) => farthestSight(p) > 1,
  text: () =>
    'A cell is hidden if the line between the two centres crosses an obstacle on its way there. ' +
    'Nothing else blocks sight.',
});

export const corner = chapter.clause({
  id: 'views.corner',
  when: (p) => farthestSight(p) > 1,
  echoOf: ['views.radius', 'views.line-of-sight'],
  text: () =>
    'Where that line passes exactly through a corner, an obstacle on either side blocks it.',
});

export const terrain = chapter.clause({
  id: 'views.terrain',
  echoOf: ['views.radius', 'views.line-of-sight', 'views.corner'],
  text: (p) =>
    'A view lists the obstacles and resource cells in sight' +
    (p.cargoPiles ? '. A pile looks like a natural point.' : '.'),
});

export const beacon = chapter.clause({
  id: 'views.beacon',
  echoOf: ['views.radius', 'views.line-of-sight', 'views.corner'],
  text: () =>
    "The Beacon's position is always shown. Its `status`, and the `carrier_id` of a carried " +
    'one, are shown only when its cell is in sight.',
});

export const objects = chapter.clause({
  id: 'views.objects',
  text: () =>
    'An object in sight, own or not, shows its id, `controlled`, position and HP; a Unit its type; ' +
    'and a Core its shield and `state`.',
});

export const migration = chapter.clause({
  id: 'views.migration',
  when: (p) => p.migrationTicks > 1,
  needs: ['migration'],
  text: () =>
    'A migrating Core is `MOVING`, and shows everyone its `move_direction`, `move_progress`, ' +
    '`move_required_ticks` and `destination`.',
});

export const cargo = chapter.clause({
  id: 'views.cargo',
  text: () => "Cargo is shown on the player's own Workers, even when it is 0, and on nothing else.",
});

export const owners = chapter.clause({
  id: 'views.owners',
  text: (p) =>
    p.publicCoreOwners
      ? 'Each Core shows its `owner_username`. No Unit shows its owner, and no player id appears.'
      : 'No object shows its owner, by username or by id.',
});

export const noExtraFields = chapter.clause({
  id: 'views.no-extra-fields',
  text: () => 'A view has no fields but those that its clauses give it.',
});

export const order = chapter.clause({
  id: 'views.order',
  text: () =>
    '`objects` lists the obstacles, the resource cells, the own Core, own Units, enemy Cores and ' +
    'enemy Units. Cells are sorted by x and then y, objects by UUID, and an empty batch is left out.',
});

export const flankedObstacle = chapter.openPoint({
  id: 'open.flanked-obstacle',
  question: 'Is an obstacle seen through a corner that another obstacle flanks?',
  readings: { hidden: 'No.', shown: 'Yes.' },
});
