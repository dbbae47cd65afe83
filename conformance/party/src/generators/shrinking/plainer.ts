import { withCellsMoved } from '@rulewright/kit';
import { copyOf, isRecord } from '@rulewright/spec';
import type { Input, Mob } from '@rulewright/spec-party';
import { creaturesIn } from '../scenes/inputs.js';

/** Fields that may be left out, wherever they are. */
const OPTIONAL = new Set(
  `store inventory abilities characterAbilities allies now defaultTurnTimeoutMs initiative
   movementPerTurn xpReward metadata weaponId equipment meleeWeapon rangedWeapon armor shield
   attackBonus damageBonus acBase acBonus save duration focus usage mechanics`.split(/\s+/),
);
/** Lists whose rows may go. */
const TABLES = new Set([
  'inventory',
  'abilities',
  'characterAbilities',
  'parties',
  'quests',
  'characters',
]);

type Path = (string | number)[];

/** The places of all that can be taken out of an input, outermost first. */
function* removable(input: Input): Generator<Path> {
  const queue: [value: unknown, path: Path][] = [[input, []]];
  for (const [value, path] of queue) {
    if (typeof value !== 'object' || value === null) continue;
    const holder = String(path.at(-1));
    const inDice = path.includes('dice') || holder === 'initiative';
    for (const [key, part] of Object.entries(value)) {
      const own = [...path, Array.isArray(value) ? Number(key) : key];
      const table = key === 'dice' && isRecord(part);
      const natural = key === 'damage' && ['mobs', 'allies'].includes(String(path.at(-2)));
      if (inDice || table || natural || OPTIONAL.has(key) || TABLES.has(holder)) yield own;
      queue.push([part, own]);
    }
  }
}

/** Without one detail. */
export function* fewerDetails(input: Input): Generator<Input> {
  const onlyD20s = (key: string, value: unknown): unknown =>
    /^d(4|6|8|10|12)$/.test(key) ? undefined : value;
  yield JSON.parse(JSON.stringify(input, onlyD20s)) as Input;
  for (const path of removable(input)) {
    const copy = copyOf(input);
    const last = path.at(-1) ?? '';
    const holder = path
      .slice(0, -1)
      .reduce((value: object, key) => Reflect.get(value, key) as object, copy);
    if (Array.isArray(holder)) holder.splice(Number(last), 1);
    else Reflect.deleteProperty(holder, last);
    yield copy;
  }
}

const PLAIN = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** With numbers that need no thought: scores, AC and HP of 10. */
export function* plainerNumbers(input: Input): Generator<Input> {
  const edits: ((creature: Mob) => unknown)[] = [
    (one) => Object.assign(one, { stats: { ...PLAIN } }),
    ...Object.keys(PLAIN).map((stat) => (one: Mob) => Object.assign(one.stats, { [stat]: 10 })),
    (one) => (one.ac = 10),
    (one) => (one.hp = one.maxHp = 10),
    (one) => (one.hp = one.maxHp = 1),
    (one) => (one.hp = one.maxHp = 100),
    (one) => (one.maxHp = 10),
    (one) => (one.maxHp = one.hp),
  ];
  const count = creaturesIn(input).length;
  for (const edit of edits) {
    for (const only of [undefined, ...Array.from({ length: count }).keys()]) {
      const copy = copyOf(input);
      creaturesIn(copy).forEach((one, n) => (only ?? n) === n && edit(one));
      yield copy;
    }
  }
  yield* surerDice(input);
}

/** With every d20 high, so that what hit still does when the numbers change. */
function* surerDice(input: Input): Generator<Input> {
  for (const face of [15, 19]) {
    const copy = JSON.parse(
      JSON.stringify(input, (key, value: unknown) => (key === 'd20' ? face : value)),
    ) as Input;
    for (const one of creaturesIn(copy))
      Object.assign(one, { ac: 10, stats: { ...PLAIN, dex: one.stats.dex } });
    yield copy;
  }
}

/** Nearer to the origin, and to each other. */
export function* nearerCells(input: Input): Generator<Input> {
  const cells = creaturesIn(input).map(({ position }) => position);
  const [left, top] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
  for (const [dx, dy] of [
    [left, top],
    [left, 0],
    [0, top],
    [left + 1, top + 1],
  ] as const) {
    yield withCellsMoved(input, ({ x, y }) => ({ x: x - dx, y: y - dy }));
  }
  for (const [n, { x, y }] of cells.entries()) {
    const beside = cells.flatMap((other) => [
      { x: other.x + 1, y: other.y },
      { x: other.x, y: other.y + 1 },
    ]);
    for (const position of [
      ...beside,
      { x: left, y },
      { x, y: top },
      { x: x - 1, y },
      { x, y: y - 1 },
    ]) {
      const copy = copyOf(input);
      Object.assign(creaturesIn(copy)[n] ?? {}, { position });
      yield copy;
    }
  }
}

/** With a move that ends sooner. */
export function* shorterMoves(input: Input): Generator<Input> {
  for (const [n, step] of input.steps.entries()) {
    const { path = [] } = (step.op === 'act' && step.action) || {};
    if (step.op !== 'act' || !step.action || path.length < 2) continue;
    for (const length of new Set([1, 2, path.length - 1])) {
      const action = { ...step.action, path: path.slice(0, length), targetCell: path[length - 1] };
      yield { ...input, steps: input.steps.with(n, { ...step, action }) };
    }
  }
}
