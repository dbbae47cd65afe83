import { defaultSteps as base, type Steps } from '@rulewright/engine-arena-hero';
import type { Output, UnitAction } from '@rulewright/spec-arena-hero/messages';
import type { Recipe } from './fault.js';
import { editEvent, withSteps } from './rewiring.js';
import {
  blue,
  frail,
  green,
  nth,
  obstacles,
  red,
  scene,
  sceneTick,
  shoot,
  spawn,
  sweep,
} from './scene.js';

const breaks = ['law.determinism'];
const sweeper = red.vanguard([1, 1], sweep('RIGHT'));
const raid = scene(sweeper, blue.core([2, 1]));
const standOff = scene(red.vanguard([1, 1]), blue.core([2, 1]));
const shot = [red.ranger([1, 1], shoot([3, 1], nth(2))), blue.core([3, 1])];

/** Rolls from 0 up to `sides`. The seed is fixed so that a run of the suite can be repeated. */
function dice(): (sides: number) => number {
  let seed = 20_011;
  return (sides) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % sides;
  };
}

/** Mistakes that make an answer depend on more than its request. */
export const impurity: Recipe[] = [
  {
    id: 'damage-carries-over',
    mistake: 'The table of damage is never cleared, so a target takes its last total again.',
    claims: ['0.1', 'combat'],
    breaks,
    steps: () => {
      const totals = new Map<string, number>();
      return {
        sumHits: (state, hits) =>
          base.sumHits(state, hits).map((wound) => {
            const damage = wound.damage + (totals.get(wound.target.id) ?? 0);
            totals.set(wound.target.id, damage);
            return { ...wound, damage };
          }),
      };
    },
    witness: raid,
  },
  {
    id: 'obstacles-carry-over',
    mistake: 'Obstacles are cached as permanent, and stop shots in later requests.',
    claims: ['0.1', 'combat'],
    breaks,
    steps: () => {
      const known = new Set<string>();
      return {
        collectHits(state) {
          for (const cell of state.input.world.obstacles) known.add(cell.join());
          const blocksShot: Steps['blocksShot'] = (_state, ranger, cell) =>
            known.has(cell.join()) || base.blocksShot(state, ranger, cell);
          return base.collectHits(withSteps(state, { blocksShot }));
        },
      };
    },
    before: scene(obstacles([2, 1])),
    witness: scene(...shot),
  },
  {
    id: 'orders-carry-over',
    mistake: 'A Vanguard with no action repeats the sweep of an earlier request.',
    claims: ['0.1', 'combat'],
    breaks,
    steps: () => {
      const last = new Map<string, UnitAction>();
      return {
        attack(state, unit) {
          if (unit.type !== 'VANGUARD') return base.attack(state, unit);
          if (unit.action.type === 'SWEEP') last.set(unit.id, unit.action);
          else unit.action = last.get(unit.id) ?? unit.action;
          return base.attack(state, unit);
        },
      };
    },
    before: raid,
    witness: standOff,
  },
  {
    id: 'dead-stay-dead',
    mistake: 'The ids of dead Units are remembered, and never attack in later requests.',
    claims: ['0.1', 'combat'],
    breaks,
    steps: () => {
      const dead = new Set<string>();
      return {
        collectHits(state) {
          const hits = base.collectHits(state).filter(({ attacker }) => !dead.has(attacker.id));
          for (const { target, damage } of base.sumHits(state, hits))
            if (target.kind === 'UNIT' && damage >= target.hp) dead.add(target.id);
          return hits;
        },
      };
    },
    before: scene(red.vanguard([1, 1], { hp: 1 }), blue.vanguard([2, 1], sweep('LEFT'))),
    witness: raid,
  },
  {
    id: 'answer-cached-by-world',
    mistake: 'Answers are cached by world alone, so other plans get the old answer.',
    claims: ['0.1', 'combat'],
    breaks,
    steps: () => {
      const cache = new Map<string, Output>();
      return {
        resolveTick(state) {
          const key = JSON.stringify(state.input.world);
          const output = cache.get(key) ?? base.resolveTick(state);
          if (cache.size >= 4096) cache.clear();
          cache.set(key, output);
          return output;
        },
      };
    },
    before: standOff,
    witness: raid,
  },
  {
    id: 'random-dodge',
    mistake: 'One hit in five is dodged.',
    claims: ['0.1', 'combat'],
    breaks: [...breaks, 'combat.no-retaliation'],
    steps: () => {
      const roll = dice();
      return { collectHits: (state) => base.collectHits(state).filter(() => roll(5) > 0) };
    },
    witness: raid,
  },
  {
    id: 'rare-critical-hit',
    mistake: 'One hit in fifty deals double damage.',
    claims: ['0.1', 'combat'],
    breaks: [...breaks, 'combat.no-retaliation'],
    steps: () => {
      const roll = dice();
      return {
        collectHits: (state) =>
          base.collectHits(state).map((hit) => (roll(50) === 0 ? { ...hit, damage: 2 } : hit)),
      };
    },
    witness: raid,
  },
  {
    id: 'random-new-ids',
    mistake: 'A new Unit gets a random UUID.',
    claims: ['0.14', 'economy'],
    breaks,
    steps: () => {
      const roll = dice();
      return { newId: (state, ...rest) => base.newId({ ...state, tick: roll(2 ** 30) }, ...rest) };
    },
    witness: scene(red.core([1, 1], spawn('WORKER')), red.funds(5)),
  },
  {
    id: 'random-respawn-cell',
    mistake: 'A new Core goes on a legal cell that is drawn at random.',
    claims: ['0.1', 'respawn'],
    breaks,
    steps: () => {
      const roll = dice();
      return {
        pickRespawnCell: (state, ...rest) =>
          base.pickRespawnCell({ ...state, tick: roll(2 ** 30) }, ...rest),
      };
    },
    witness: scene(red.waitsUntil(sceneTick)),
  },
  {
    id: 'attackers-named-in-random-order',
    mistake: 'The names in `destroyed_by` come in the order of a hash set.',
    claims: ['0.1', 'combat', 'events'],
    breaks,
    steps: () => {
      const roll = dice();
      return editEvent('CORE_DESTROYED', (event) => {
        const names = event.values?.destroyed_by as string[];
        return { ...event, values: { destroyed_by: roll(2) ? names : names.toReversed() } };
      });
    },
    witness: scene(sweeper, blue.core([2, 1], frail), green.vanguard([3, 1], sweep('LEFT'))),
  },
];
