import { referee } from '@rulewright/judge';
import { featuresOf } from '@rulewright/runner/pure';
import { arenaHero014, parameters014 as p } from '@rulewright/spec-arena-hero';
import { expect, test } from 'vitest';
import { aimed, erase, place, relocate, setAction } from './edits.js';

function duel() {
  const world = {
    tick: 1,
    obstacles: [],
    resources: [],
    piles: [],
    beacon: { position: [0, 0] },
    players: [],
    objects: [],
  };
  const input = { world, plans: [] };
  const [vanguard, worker] = [
    place(input, 'VANGUARD', 'red', [0, 0], p),
    place(input, 'WORKER', 'blue', [0, 1], p),
  ].map((id) => world.objects.find((one) => one.id === id));
  setAction(input, vanguard, aimed(input, vanguard, 'SWEEP', [1, 3], p));
  return { input, vanguard, worker };
}
const model = referee(arenaHero014, featuresOf(arenaHero014), {});

function run(input) {
  expect(arenaHero014.objection(input, model)).toBeUndefined();
  return model.forward(input).output;
}

test('Units on an empty board get their players and Cores, and aim the nearest way', () => {
  const { input, worker } = duel();
  expect(run(input).world.objects).toContainEqual({ ...worker, hp: 1 });
});

test('the Beacon goes with its carrier, and an erased Unit leaves it and its plan', () => {
  const { input, vanguard } = duel();
  input.world.beacon.carrier_id = vanguard.id;
  relocate(input, vanguard, [4, 4]);
  erase(input, [4, 4]);
  expect(input.world.beacon).toEqual({ position: [4, 4] });
  expect(run(input).receipts).toEqual([{ accepted: true }]);
});

test('an erased Core takes its side with it', () => {
  const { input } = duel();
  place(input, 'CORE', 'red', [5, 5], p);
  erase(input, [5, 5]);
  expect([input.world.players.map(({ username }) => username), input.plans]).toEqual([
    ['blue'],
    [],
  ]);
  expect(run(input).world.players).toHaveLength(1);
});
