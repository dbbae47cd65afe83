/**
 * The Battlesnake example, against its Python engine with one line changed at a time.
 * @module-tag slow
 */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { read } from './pages.js';
import { ids, ROOT, rulewright, scratch, writeFiles } from './run.js';

const GAME = join(ROOT, 'examples/battlesnake/battlesnake.ts');
const ENGINE = ['python3', 'engine.py'];
const SOURCE = read('examples/battlesnake/engine.py');

function changed(right, wrong) {
  expect(SOURCE).toContain(right);
  return { cwd: writeFiles(scratch(), { 'engine.py': SOURCE.replace(right, wrong) }) };
}

const certify = (edition, right, wrong, ...more) =>
  rulewright(['certify', `${GAME}@${edition}`, ...more], ENGINE, changed(right, wrong));

test('its TypeScript has at most 450 lines', () => {
  expect(read('examples/battlesnake/battlesnake.ts').split('\n').length).toBeLessThanOrEqual(451);
});

test.runIf(THOROUGH).each(['standard', 'wrapped', 'constrictor'])(
  '%s notices its own mistakes',
  async (edition) => {
    const { code, text } = await rulewright(['check', `${GAME}@${edition}`]);
    expect(code, text).toBe(0);
  },
);

const LEGAL = [
  ['wrapped', 'nothing', 'USUAL', 'USUAL'],
  ['constrictor', 'nothing', 'USUAL', 'USUAL'],
  [
    'standard',
    'a chance of a point less',
    'random.random() * 100 <',
    'random.randrange(100) + 1 <',
  ],
  [
    'standard',
    'food on the first free cell',
    'random.sample(free, min(count, len(free)))',
    'free[:count]',
  ],
  [
    'standard',
    'food before the eliminations',
    '            self.eliminate()\n            if self.edition == "constrictor":\n                self.constrict()\n            else:\n                self.add_food()',
    '            self.add_food()\n            self.eliminate()',
  ],
  [
    'standard',
    'the other of two equal killers',
    '-len(one.body))',
    '(-len(one.body), -ord(one.id)))',
  ],
];

test.each(everyNth(6, LEGAL, 3))(
  '%s certifies an engine with %s',
  async (edition, _, right, other) => {
    const { code, text } = await certify(edition, right, other);
    expect(code, text).toBe(0);
  },
);

const FAULTS = [
  [
    'standard',
    'food.cell',
    'taken.update(self.ahead(snake.body[0], way) for way in STEPS)',
    'pass',
  ],
  [
    'standard',
    'out.head',
    'len(snake.body) <= len(other.body)',
    'len(snake.body) < len(other.body)',
  ],
  ['standard', 'move.repeat', 'if self.ahead(neck, one) == head', 'if False'],
  ['standard', 'health.hunger', 'snake.health -= 1', 'snake.health -= 2'],
  ['standard', 'health.hazard', ' * self.hazards.count(head)', ''],
  ['standard', 'food.meal', 'snake.health = FULL_HEALTH', 'snake.health = 99'],
  [
    'standard',
    'food.meal',
    '            snake.body.append(snake.body[-1])\n        elif',
    '        elif',
  ],
  ['standard', 'food.eaten', 'if food not in heads]', 'if heads.count(food) != 1]'],
  ['standard', 'food.minimum', 'min(count, len(free))', 'min(1, count, len(free))'],
  ['standard', 'food.cell', 'taken.update(snake.body)', 'taken.update(snake.body[:-1])'],
  ['standard', 'food.chance', '"foodSpawnChance": 15', '"foodSpawnChance": 7'],
  ['standard', 'food.chance', '"foodSpawnChance": 15', '"foodSpawnChance": 20'],
  ['standard', 'out.starved', 'snake.health <= 0', 'snake.health < 0'],
  ['standard', 'out.wall', '0 <= y < self.height', '0 <= y <= self.height'],
  [
    'standard',
    'out.obstacles',
    'self.collision(snake, standing)',
    'self.collision(snake, self.living())',
  ],
  [
    'standard',
    'out.obstacles',
    'self.collision(snake, standing)',
    'self.collision(snake, self.snakes)',
  ],
  ['standard', 'out.self', 'head in snake.body[1:]', 'head in snake.body[2:-1]'],
  ['standard', 'out.body', 'head in other.body[1:]', 'head in other.body[2:]'],
  ['standard', 'out.named', 'key=lambda one: -len(one.body)', 'key=lambda one: len(one.body)'],
  ['standard', 'game.over', 'len(self.snakes) > 1', 'len(self.snakes) > 0'],
  [
    'wrapped',
    'move.wrap',
    '[self.ahead(head, way), ',
    '[(self.ahead(head, way)[0], head[1] + STEPS[way][1]), ',
  ],
  ['constrictor', 'constrictor.growth', 'snake.body[-1] != snake.body[-2]', 'True'],
];

test.runIf(THOROUGH).each(FAULTS)(
  'in %s, %s is charged when "%s" is changed',
  async (edition, id, right, wrong) => {
    const result = await certify(edition, right, wrong);
    expect([result.code, ids(result)], result.stdout).toEqual([1, [id]]);
  },
);

test.runIf(THOROUGH)(
  'a food chance of 30% for 15% fails, and so does its replay, until it is fixed',
  async () => {
    const result = await certify('standard', '"foodSpawnChance": 15', '"foodSpawnChance": 30');
    expect([result.code, ids(result)]).toEqual([1, ['food.chance']]);
    const replay = (options) =>
      rulewright(
        ['replay', join(result.cwd, 'rulewright-report'), '--ruleset', GAME],
        ENGINE,
        options,
      );
    expect((await replay({ cwd: result.cwd })).code).toBe(1);
    expect((await replay(changed('USUAL', 'USUAL'))).code).toBe(0);
  },
);
