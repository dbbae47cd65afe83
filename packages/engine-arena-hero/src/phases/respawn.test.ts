import { parameters014, type Cell } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createEngine, distance } from '../index.js';
import { blue, core, event, red, scene } from '../scene.fixture.js';

const run = createEngine(parameters014, { bounds: [0, 64] });
const actors = [core(red, [0, 0]), core(blue, [1, 0], { type: 'SELF_DESTRUCT' })];
const ring = Array.from({ length: 31 * 31 }, (_, n): Cell => [n % 31, Math.floor(n / 31)]).filter(
  (cell) => distance(cell, [0, 0]) >= 20,
);

describe('respawn', () => {
  it('finds the only empty cell of the ring', () => {
    const resources = ring.filter(([x, y]) => x !== 12 || y !== 18);
    const output = run(scene(actors, { resources }));
    expect(event(output, blue, 'CORE_RESPAWNED')?.position).toEqual([12, 18]);
  });

  it('waits one Tick when the ring has none', () => {
    const output = run(scene(actors, { resources: ring }));
    expect(event(output, blue, 'RESPAWN_DELAYED')?.reason_code).toBe('NO_LEGAL_SPAWN');
    expect(output.world.players[1]?.respawn_at_tick).toBe(2);
  });

  it('spaces out the Cores that it places in one Tick, even in an empty world', () => {
    const doomed = Array.from({ length: 30 }, (_, n) =>
      core(901 + n, [n, 0], { type: 'SELF_DESTRUCT' }),
    );
    const { objects } = createEngine(parameters014)(scene(doomed)).world;
    const cells = objects.filter((each) => each.kind === 'CORE').map((each) => each.position);
    expect(cells).toHaveLength(30);
    for (const cell of cells) {
      const gaps = cells.filter((other) => other !== cell).map((other) => distance(cell, other));
      expect(Math.min(...gaps)).toSatisfy((gap: number) => gap >= 20 && gap <= 30);
    }
  });
});
