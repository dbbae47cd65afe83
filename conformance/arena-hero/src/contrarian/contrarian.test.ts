import {
  parameters01,
  parameters014,
  type Cell,
  type Core,
  type Entity,
  type Input,
  type Output,
  type Unit,
  type UnitType,
  type World,
} from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createContrarian, type ContrarianOptions } from './index.js';

const id = (serial: number): string =>
  `00000000-0000-4000-8000-${String(serial).padStart(12, '0')}`;
const [red, blue] = [id(901), id(902)];
const move = (direction: string): object => ({ type: 'MOVE', direction });

function core(serial: number, owner: string, position: Cell, rest: Partial<Core> = {}): Core {
  return { kind: 'CORE', id: id(serial), owner_id: owner, position, hp: 5, shield: 5, ...rest };
}

function unit(serial: number, owner: string, position: Cell, type: UnitType = 'RANGER'): Unit {
  return { kind: 'UNIT', id: id(serial), owner_id: owner, position, hp: 1, unit_type: type };
}

/** Gives each player a distant Core unless `objects` has one. Actions are keyed by serial. */
function scene(
  objects: Entity[],
  actions: Record<number, object> = {},
  rest: Partial<World> = {},
): Input {
  const spares = [core(801, red, [-9, -9]), core(802, blue, [9, 9])].filter(
    (spare) => !objects.some((other) => other.kind === 'CORE' && other.owner_id === spare.owner_id),
  );
  const plans = [red, blue].map((player) => {
    const own = objects.filter((entity) => entity.owner_id === player);
    const action = (entity: Entity): object =>
      actions[Number(entity.id.slice(-3))] ?? { type: 'WAIT' };
    const plan = {
      tick: rest.tick ?? 7,
      unit_actions: Object.fromEntries(
        own.filter(({ kind }) => kind === 'UNIT').map((entity) => [entity.id, action(entity)]),
      ),
      core_action: own.filter(({ kind }) => kind === 'CORE').map(action)[0],
    };
    return { player_id: player, source: 'AGENT' as const, plan };
  });
  const players = [
    { id: red, username: 'constructor', resources: 3 },
    { id: blue, username: 'blue', resources: 8 },
  ];
  const terrain = { obstacles: [], resources: [], piles: [], beacon: { position: [0, 0] as Cell } };
  return {
    world: { tick: 7, ...terrain, players, objects: [...objects, ...spares], ...rest },
    plans,
  };
}

function run(input: Input, take: ContrarianOptions['take'] = {}, rules = parameters014): Output {
  return createContrarian(rules, { take })(input) as Output;
}

function find(output: Output, serial: number): Entity | undefined {
  return output.world.objects.find((entity) => entity.id === id(serial));
}

describe('the contrarian', () => {
  it('lets a relay into a full cell through, or refuses it', () => {
    const input = scene([core(1, red, [1, 1]), unit(2, red, [1, 1]), unit(3, red, [0, 1])], {
      2: move('RIGHT'),
      3: move('RIGHT'),
    });
    expect(find(run(input), 3)?.position).toEqual([1, 1]);
    expect(find(run(input, { 'relay-into-full-cell': 'refused' }), 3)?.position).toEqual([0, 1]);
  });

  it('jams a cycle for a lower outsider, or turns it and fails the outsider', () => {
    const ring = [
      unit(3, red, [1, 1]),
      unit(4, blue, [2, 1]),
      unit(5, red, [2, 2]),
      unit(6, blue, [1, 2]),
    ];
    const input = scene([unit(1, red, [2, 0]), unit(2, red, [3, 1]), ...ring], {
      1: move('DOWN'),
      2: move('LEFT'),
      3: move('RIGHT'),
      4: move('DOWN'),
      5: move('LEFT'),
      6: move('UP'),
    });
    const cells = (output: Output): unknown =>
      [1, 2, 3].map((serial) => find(output, serial)?.position.join());
    expect(cells(run(input))).toEqual(['2,0', '3,1', '1,1']);
    expect(cells(run(input, { 'cycle-with-outsider': 'cycle-first' }))).toEqual([
      '2,1',
      '3,1',
      '2,1',
    ]);
  });

  it("clamps the shield after or before the damage when the Beacon's carrier dies", () => {
    const input = scene(
      [
        core(1, red, [1, 1], { shield: 10 }),
        unit(2, red, [1, 1]),
        unit(3, blue, [2, 1], 'VANGUARD'),
      ],
      { 3: { type: 'SWEEP', direction: 'LEFT' } },
      { beacon: { position: [1, 1], carrier_id: id(2) } },
    );
    expect(find(run(input), 1)).toMatchObject({ shield: 5 });
    expect(find(run(input, { 'shield-clamp-in-combat': 'before-damage' }), 1)).toMatchObject({
      shield: 4,
    });
  });

  const siege = scene([core(1, red, [1, 1], { hp: 1, shield: 0 }), unit(2, blue, [4, 1])], {
    2: { type: 'SHOOT', target_id: id(1), expected_cell: [1, 1] },
  });

  it('loots what fits and respawns the victim at once in 0.14', () => {
    const { world } = run(siege, { 'respawn-cell': 'outer-edge' });
    expect(world.players.map((player) => player.resources)).toEqual([5, 10]);
    const [x = 9, y = 9] = world.objects.find((entity) => entity.owner_id === red)?.position ?? [];
    expect(Math.abs(x - 9) + Math.abs(y - 9)).toBe(30);
  });

  it('makes the victim wait 20 or 21 Ticks in 0.1', () => {
    const waits = ['exact', 'one-tick-longer'].map(
      (reading) =>
        run(siege, { 'respawn-wait': reading }, parameters01).world.players[0]?.respawn_at_tick,
    );
    expect(waits).toEqual([27, 28]);
  });

  it('brings a chunk that began at its quota back to it', () => {
    const resources: Cell[] = [
      [3200, 0],
      [3201, 0],
    ];
    const input = scene(
      [unit(1, red, [3200, 0], 'WORKER')],
      { 1: { type: 'HARVEST' } },
      { tick: 8, resources },
    );
    const { world } = run(input, {
      'refill-below-quota': 'nothing',
      'refill-cell': 'just-emptied',
    });
    expect(world.resources.toSorted()).toEqual(resources);
  });

  it('hides or shows an obstacle past a flanked corner', () => {
    const input = scene(
      [unit(1, red, [1, 1])],
      {},
      {
        obstacles: [
          [2, 1],
          [2, 2],
          [3, 3],
        ],
      },
    );
    const seen = (reading: string): unknown =>
      run(input, { 'obstacle-past-flanked-corner': reading }).views?.[red]?.objects[0];
    expect(seen('hidden')).toEqual({ kind: 'OBSTACLE', positions: [[2, 1]] });
    expect(seen('shown')).toEqual({
      kind: 'OBSTACLE',
      positions: [
        [2, 1],
        [2, 2],
      ],
    });
  });

  it('gives one reason or all of them for a faulty action', () => {
    const input = scene([unit(1, red, [1, 1])], { 1: { type: 'SWEEP' } });
    const details = ['INVALID_DIRECTION', 'RANGER_CANNOT_SWEEP'].map((reason) => ({
      unit_id: id(1),
      reason,
    }));
    expect(run(input).receipts?.[0]).toMatchObject({ details: details.slice(0, 1) });
    expect(run(input, { 'reasons-per-object': 'all' }).receipts?.[0]).toMatchObject({ details });
  });

  it("mixes readings without regard to the order of the world's lists", () => {
    const { objects, players } = siege.world;
    const world = { ...siege.world, objects: objects.toReversed(), players: players.toReversed() };
    for (let mix = 0; mix < 20; mix++)
      expect(run({ ...siege, world }, { mix })).toEqual(run(siege, { mix }));
  });

  it('throws for inputs that the contract rules out', () => {
    expect(() => run(scene([unit(1, red, [1, 1]), unit(2, blue, [1, 1])]))).toThrow(
      'share the cell',
    );
    expect(() => run(scene([core(1, red, [1, 1], { shield: 6 })]))).toThrow('shield');
    const bounded = createContrarian(parameters014, { take: {}, bounds: [-32, 32] });
    expect(() => bounded(scene([unit(1, red, [32, 0])], { 1: move('RIGHT') }))).toThrow(
      'outside the bounds',
    );
  });
});
