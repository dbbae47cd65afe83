import { parameters01, parameters014 } from '@rulewright/spec-arena-hero/messages';
import type { CoreAction, Input, UnitAction, World } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createEngine, defaultSteps, neighbour } from './index.js';
import { blue, core, entity, event, id, red, scene, unit, type Actor } from './scene.fixture.js';
import { directions } from './state/cells.js';
import { HashStream } from './state/hash-stream.js';

/** A crowded scene in which everyone does something at random. */
function brawl(seed: number): Input {
  const random = new HashStream(seed);
  const pick = <T>(items: readonly T[]): T => items[random.below(items.length)] as T;
  const actors: Actor[] = [];
  for (let n = 0; n < 48; n++) {
    const cell = Math.floor(n / 2);
    const position: [number, number] = [cell % 5, Math.floor(cell / 5)];
    const owner = red + (cell % 3);
    const direction = pick(directions);
    if (n < 6 && n % 2 === 0) {
      const action = pick<CoreAction>([
        { type: 'SPAWN', unit_type: 'WORKER' },
        { type: 'START_MOVE', direction },
        { type: 'PICKUP_BEACON' },
      ]);
      actors.push(core(owner, position, action, { hp: 1, shield: 0 }));
    } else if (random.below(3) > 0) {
      const action = pick<UnitAction>([
        { type: 'MOVE', direction },
        { type: 'MOVE', direction },
        { type: 'SWEEP', direction },
        { type: 'SHOOT', expected_cell: neighbour(position, direction), target_id: id(12 + n) },
        { type: 'HARVEST' },
      ]);
      actors.push(unit(10 + n, owner, position, action));
    }
  }
  const resources = directions.map((direction) => neighbour([2, 2], direction));
  return scene(actors, { tick: 4, funds: 8, resources });
}

function reversed({ world, plans }: Input): Input {
  const lists = Object.entries(world).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.toReversed() : value,
  ]);
  return { world: Object.fromEntries(lists) as World, plans: plans.toReversed() };
}

describe('the engine', () => {
  it.each([parameters01, parameters014])(
    'ignores order, spares its input and keeps cells legal (edition %#)',
    (parameters) => {
      const run = createEngine(parameters);
      for (let seed = 0; seed < 100; seed++) {
        const input = brawl(seed);
        const output = run(input);
        expect(input).toEqual(brawl(seed));
        expect(output.receipts?.every((receipt) => receipt.accepted)).toBe(true);
        expect(JSON.stringify(run(reversed(input)))).toBe(JSON.stringify(output));
        const { objects } = output.world;
        for (const { position, owner_id } of objects) {
          const sharers = objects.filter((each) => `${each.position}` === `${position}`);
          expect(sharers.length).toBeLessThanOrEqual(2);
          expect(sharers.every((each) => each.owner_id === owner_id)).toBe(true);
        }
      }
    },
  );

  it('picks another id when its first choice is taken', () => {
    const run = createEngine(parameters014);
    const spawner = core(red, [0, 0], { type: 'SPAWN', unit_type: 'WORKER' });
    const newborn = (...others: Actor[]) =>
      event(run(scene([spawner, ...others], { funds: 5 })), red, 'CORE_SPAWN_SUCCEEDED')?.target_id;
    const second = newborn(unit(10, blue, [5, 5], undefined, { id: newborn() }));
    expect(second).toMatch(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
    expect(second).not.toBe(newborn());
  });

  it('gives a player the same event ids whatever happens out of sight', () => {
    const mover = (n: number, owner: number) =>
      unit(n, owner, [n * 20, 0], { type: 'MOVE', direction: 'UP' });
    const eventsOf = (...actors: Actor[]) =>
      createEngine(parameters01)(scene(actors)).events?.[id(blue)];
    expect(eventsOf(mover(11, blue), mover(10, red))).toEqual(eventsOf(mover(11, blue)));
  });

  it('calls a replaced step from within the default ones', () => {
    const run = createEngine(parameters01, {
      steps: { splitDamage: (state, hit, n) => defaultSteps.splitDamage(state, hit, 3 * n) },
    });
    const sweeper = unit(10, red, [0, 0], { type: 'SWEEP', direction: 'RIGHT' });
    expect(entity(run(scene([sweeper, core(blue, [1, 0])])), 2)).toMatchObject({ shield: 2 });
  });
});
