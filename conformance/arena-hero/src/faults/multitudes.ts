import { defaultSteps as base, HashStream } from '@rulewright/engine-arena-hero';
import type { Cell } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { blue, frail, move, nth, type Part, red, scene, sceneTick, shoot, sweep } from './scene.js';

/** So many more players, each of whom is due for a Core. */
const newcomers =
  (count: number): Part =>
  ({ world }) => {
    for (let n = 1; n <= count; n++) {
      const player = { id: nth(1000 + n), username: `player_${n}`, resources: 0 };
      world.players.push({ ...player, respawn_at_tick: sceneTick });
    }
  };

const column = Array.from({ length: 65 }, (_, n) => red.worker([n, 1], move('DOWN')));
const posts = [1, 2, 3].flatMap((n): Cell[] => [
  [n, 0],
  [0, n],
  [-n, 0],
]);
const volley = [...posts, ...posts].map((post) => blue.ranger(post, shoot([0, 0], nth(1))));

/** Mistakes that show only with many players, many orders, or the second time round. */
export const multitudes: Recipe[] = [
  {
    id: 'sixteen-players-at-most',
    mistake: 'Players after the sixteenth get no view.',
    claims: ['0.1', 'respawn', 'views'],
    breaks: ['views.status'],
    steps: {
      resolveTick(state) {
        const output = base.resolveTick(state);
        const views = Object.entries(output.views ?? {}).slice(0, 16);
        return { ...output, views: Object.fromEntries(views) };
      },
    },
    witness: scene(newcomers(17)),
  },
  {
    id: 'sixty-four-moves-at-most',
    mistake: 'Only the first 64 moves of a Tick are made.',
    claims: ['0.14', 'movement', 'economy'],
    breaks: ['movement.step', 'movement.chain', 'movement.sharing'],
    steps: {
      moveTogether: (state, entities) =>
        base.moveTogether(state, entities.filter((one) => base.intentOf(state, one)).slice(0, 64)),
    },
    witness: scene(...column),
  },
  {
    id: 'damage-in-four-bits',
    mistake: 'The damage to one object is summed in four bits.',
    claims: ['0.14', 'combat'],
    breaks: [
      'combat.damage-adds',
      'combat.core-death',
      'combat.unit-death',
      'combat.shield-first',
      'combat.snapshot',
    ],
    steps: {
      sumHits: (state, hits) =>
        base.sumHits(state, hits).map((wound) => ({ ...wound, damage: wound.damage % 16 })),
    },
    witness: scene(red.core([0, 0]), ...volley),
  },
  {
    id: 'new-core-id-from-owner-alone',
    mistake: "A new Core's id comes from its owner alone, so the second is that of the first.",
    claims: ['0.14', 'combat', 'respawn'],
    breaks: ['world.fresh-ids'],
    steps: {
      newId: (state, owner, kind) =>
        kind === 'CORE' ? new HashStream(owner.id).uuid() : base.newId(state, owner, kind),
    },
    witness: scene(
      red.core([1, 1], frail, {
        id: new HashStream('aaaaaaaa-0000-4000-8000-000000000001').uuid(),
      }),
      blue.vanguard([1, 2], sweep('UP')),
    ),
  },
  {
    id: 'new-unit-id-from-population',
    mistake:
      "A new Unit's id comes from its owner and the population, which may be the same again.",
    claims: ['0.1', 'economy'],
    breaks: ['world.fresh-ids'],
    steps: {
      newId: (_state, owner, kind) => new HashStream(kind, owner.id, owner.units.size).uuid(),
    },
    witness: scene(
      red.core([1, 1], { type: 'SPAWN', unit_type: 'WORKER' }),
      red.worker([2, 1], {
        id: new HashStream('UNIT', 'aaaaaaaa-0000-4000-8000-000000000001', 1).uuid(),
      }),
      red.funds(5),
    ),
  },
];
