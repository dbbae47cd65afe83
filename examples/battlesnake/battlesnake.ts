// One turn of Battlesnake. The game belongs to its makers, who have not endorsed this.
import * as kit from 'rulewright/kit';
import { countOf, freeCells, isOff, neighbours, sameCell, step, WAYS, wrap } from 'rulewright/kit';
import type { ClaimsOf, Clause, Dice, Game, TraceOf } from 'rulewright/spec';
import { Chapter, ruleset, valuesOf } from 'rulewright/spec';
import { schemasFrom } from 'rulewright/types';

/** @asType integer */
type Int = number;
export type Cell = { x: Int; y: Int };
export interface Snake {
  id: string;
  /** @unless eliminated */
  health: Int;
  /** Head first. @minItems 3 @unless eliminated */
  body: Cell[];
  /** @default false */
  eliminated?: boolean;
  /** Such as `wall-collision`. @feature causes @default "" */
  cause?: string;
  /** The id of the snake that it ran into. @feature causes @default "" */
  by?: string;
}
export interface Output {
  /** @unordered */
  food: Cell[];
  /** All of the input's, those that are out included. @key id */
  snakes: Snake[];
}
export interface Input {
  /** (0, 0) is the bottom left. A cell may be among its hazards several times. */
  board: Output & { width: Int; height: Int; /** @unordered @feature hazards */ hazards: Cell[] };
  /** The word that each snake sends, by its id. */
  moves: Record<string, 'up' | 'down' | 'left' | 'right' | (string & {})>;
  /** Those that take the place of the edition's, for this turn. */
  settings?: { minimumFood?: Int; foodSpawnChance?: Int; hazardDamagePerTurn?: Int };
}
/** An engine that has only one square board declares its size. */
type Declared = { size?: Int };

const NO_FOOD = { minimumFood: 0, foodSpawnChance: 0 };
const usual = { minimumFood: 1, foodSpawnChance: 15, hazardDamagePerTurn: 14 };
const parameters = { ...usual, wrapped: false, constrictor: false };
type Parameters = typeof parameters;
type Board = Input['board'];
type Turn = Board & Parameters & Pick<Input, 'moves'> & { isOver?: boolean };
type Battlesnake = Game<Parameters, Input, Output, Turn> & { declared: Declared };
type Trace = TraceOf<Battlesnake>;

const hasFood = (p: Parameters): boolean => !p.constrictor;
const headOf = (snake: Snake): Cell => snake.body[0] as Cell;
const hits = (snake: Snake, cells: Cell[]): boolean => countOf(headOf(snake), cells) > 0;
const living = (snakes: Snake[]): Snake[] => snakes.filter((one) => !one.eliminated);
const playing = (turn: Turn): Snake[] => (turn.isOver ? [] : turn.snakes);
const grown = (body: Cell[]): Cell[] => [...body, ...body.slice(-1)];

const rules = new Chapter<Parameters>();
const over = rules.clause({
  id: 'game.over',
  title: 'The last snake ends the game',
  text: () => 'A game is over when at most one snake is left. A turn then moves nothing.',
  rule: (snakes: Snake[]) => snakes.length <= 1,
});
const move = rules.clause({
  id: 'move.step',
  title: 'A step',
  text: () => 'A snake gains a head `up`, `down`, `left` or `right`, and loses its last segment.',
  rule: ({ body }: Snake, head: Cell) => ({ body: [head, ...body.slice(0, -1)] }),
  mistakes: { 'keeps the tail': ({ body }, head) => ({ body: [head, ...body] }) },
});
const repeat = rules.clause({
  id: 'move.repeat',
  title: 'Any other word',
  text: () => 'Any other word repeats the direction from neck to head. Without one, it is `up`.',
  rule: ({ body: [head, neck] }: Snake, board: Board) =>
    WAYS.find((way) => neck && sameCell(wrap(step(neck, way), board), head)) ?? 'up',
  mistakes: { 'always goes up': () => 'up' as const },
});
const edge = rules.clause({
  id: 'move.wrap',
  title: 'Over the edge',
  when: (p) => p.wrapped,
  text: () => 'A head that leaves the board enters on the opposite side.',
  rule: (head: Cell, board: Board) => wrap(head, board),
  mistakes: {
    'wraps only sideways': (head, board) => ({ ...wrap(head, board), y: head.y }),
    'wraps only up and down': (head, board) => ({ ...wrap(head, board), x: head.x }),
    'never wraps': (head) => head,
  },
});
const hunger = rules.clause({
  id: 'health.hunger',
  title: 'Hunger',
  text: () => 'Every snake loses 1 health in each turn.',
  rule: ({ health }: Snake) => ({ health: health - 1 }),
  when: hasFood,
});
const hazard = rules.clause({
  id: 'health.hazard',
  title: 'Hazards hurt',
  needs: ['hazards'],
  text: (p) =>
    `A head loses ${p.hazardDamagePerTurn} health for each hazard on its cell, unless food lies there. Health stays within 0 to 100, and at 0 the snake is out, by \`hazard\`.`,
  rule: (snake: Snake, turn: Turn) => burnt(snake, turn, hits(snake, turn.food) ? 0 : Infinity),
  mistakes: {
    'counts one hazard of a cell': (snake, turn) =>
      burnt(snake, turn, hits(snake, turn.food) ? 0 : 1),
    'hurts on food too': (snake, turn) => burnt(snake, turn, Infinity),
  },
});
function burnt(snake: Snake, turn: Turn, most: number): Partial<Snake> {
  const count = Math.min(most, countOf(headOf(snake), turn.hazards));
  const health = Math.min(100, Math.max(0, snake.health - count * turn.hazardDamagePerTurn));
  return count > 0 && health === 0 ? { eliminated: true, cause: 'hazard' } : { health };
}
const meal = rules.clause({
  id: 'food.meal',
  title: 'A meal',
  when: hasFood,
  text: () => 'Every head on food eats: its health becomes 100, and its last segment is doubled.',
  rule: ({ body }: Snake) => ({ health: 100, body: grown(body) }),
});
const eaten = rules.clause({
  id: 'food.eaten',
  title: 'Eaten food goes',
  text: () => 'Food that is eaten goes, and all other food stays.',
  when: hasFood,
  rule: (food: Cell, heads: Cell[]) => countOf(food, heads) > 0,
  mistakes: { 'leaves food that several eat': (food, heads) => countOf(food, heads) === 1 },
});
const minimum = rules.clause({
  id: 'food.minimum',
  title: 'The least food',
  needs: ['new-food'],
  text: (p) => `With less than ${p.minimumFood} food on the board, the shortfall is added.`,
  rule: ({ food, minimumFood }: Turn) => Math.max(0, minimumFood - food.length),
});
const spawn = rules.clause({
  id: 'food.chance',
  title: 'Food by chance',
  needs: ['new-food'],
  text: (p) =>
    `Otherwise one is added with a chance of ${p.foodSpawnChance}%, or up to a point less, as in the makers' engine.`,
  rule: ({ foodSpawnChance: n }: Turn) => ({ least: Math.max(0, n - 1) / 100, most: n / 100 }),
});
const landing = rules.clause({
  id: 'food.cell',
  title: 'Where food lands',
  needs: ['new-food'],
  text: () =>
    'New food lands on a cell with no food and no living snake, and not next to a living head.',
  showsPick: true,
  rule: (board: Board, bodies: Cell[], near: Cell[]) => freeCells(board, board.food, bodies, near),
  mistakes: {
    'lands next to a head': (board, bodies) => freeCells(board, board.food, bodies),
    'lands on a snake': (board, _, near) => freeCells(board, board.food, near),
  },
});
const starved = rules.clause({
  id: 'out.starved',
  title: 'Starving',
  when: hasFood,
  text: () => 'A snake at 0 health is out, by `out-of-health`.',
  rule: ({ health }: Snake) => health <= 0,
  mistakes: { 'starves at 1 health': ({ health }) => health <= 1 },
});
const wall = rules.clause({
  id: 'out.wall',
  title: 'Off the board',
  when: (p) => !p.wrapped,
  text: () => 'Otherwise a snake that has left the board is out, by `wall-collision`.',
  rule: (snake: Snake, board: Board) => isOff(headOf(snake), board),
});
const obstacles = rules.clause({
  id: 'out.obstacles',
  title: 'The fallen are no obstacle',
  text: () => 'Snakes that are out by now are no obstacle. All others collide on the same board.',
  rule: (snake: Snake, fallen: Snake[]) => !fallen.includes(snake),
  mistakes: { 'takes snakes out one by one': (snake) => !snake.eliminated },
});
const self = rules.clause({
  id: 'out.self',
  title: 'Into its own body',
  text: () => 'A head on its own body is out, by `snake-self-collision`.',
  rule: (snake: Snake) => hits(snake, snake.body.slice(1)),
  mistakes: { 'spares the last segment': (snake) => hits(snake, snake.body.slice(1, -1)) },
});
const body = rules.clause({
  id: 'out.body',
  title: "Into another's body",
  text: () => "Otherwise a head on another's body is out, by `snake-collision`.",
  rule: (snake: Snake, other: Snake) => hits(snake, other.body.slice(1)),
  mistakes: { 'spares the last segment': (snake, other) => hits(snake, other.body.slice(1, -1)) },
});
const duel = rules.clause({
  id: 'out.head',
  title: 'Head to head',
  text: () => 'Otherwise one on the head of a snake at least as long is out, by `head-collision`.',
  rule: (length: number, other: number) => length <= other,
  mistakes: { 'spares equals': (length, other) => length < other },
});
const named = rules.clause({
  id: 'out.named',
  title: 'Who is named',
  needs: ['causes'],
  text: () => 'Of the snakes that it ran into, one of the longest is named.',
  rule: (all: Snake[]) =>
    all.flatMap(({ id, body }) => (all.some((one) => one.body.length > body.length) ? [] : id)),
  mistakes: { 'names any of them': (all) => all.map(({ id }) => id) },
});
const squeeze = rules.clause({
  id: 'constrictor.growth',
  title: 'Always growing',
  when: (p) => p.constrictor,
  text: () =>
    'Then all food goes. Each snake has 100 health, and its tail is doubled unless it is already.',
  rule: ({ body }: Snake) => ({
    health: 100,
    body: sameCell(body.at(-1), body.at(-2)) ? body : grown(body),
  }),
});
const foodTime = rules.openPoint({
  id: 'open.food-time',
  question: 'Does new food come before or after the eliminations?',
  readings: { after: "After, as in the makers' engine.", before: 'Before, as in their prose.' },
});
const lateFood = rules.openPoint({
  id: 'open.late-food',
  question: 'Does new food come in a game that is over?',
  readings: { no: 'The board stays as it is.', yes: 'It comes as in any turn.' },
});
const beside = rules.openPoint({
  id: 'open.beside',
  when: (p) => p.wrapped,
  question: 'Is the cell across the edge next to a head, when food lands?',
  readings: { no: 'It is not.', yes: 'It is.' },
});

function advance(turn: Turn, trace: Trace): void {
  turn.isOver = trace.decide(over, turn.snakes);
  for (const { id } of turn.isOver ? turn.snakes : []) trace.cite(over, id, 'body', 'eliminated');
  for (const snake of playing(turn)) {
    const asked = WAYS.find((way) => way === turn.moves[snake.id]);
    const ahead = step(headOf(snake), asked ?? trace.decide(repeat, snake, turn));
    const wraps = turn.wrapped && isOff(ahead, turn);
    trace.apply(move, snake, wraps ? trace.decide(edge, ahead, turn) : ahead);
    if (wraps || !asked) trace.cite(asked ? edge : repeat, snake.id, 'body', 'eliminated', 'cause');
  }
}

function feed(turn: Turn, trace: Trace): void {
  for (const snake of playing(turn)) {
    trace.apply(hunger, snake);
    if (hits(snake, turn.hazards)) trace.apply(hazard, snake, turn);
    if (hits(snake, turn.food) && !snake.eliminated) trace.apply(meal, snake);
  }
  turn.food = turn.food.filter((food) => !trace.decide(eaten, food, playing(turn).map(headOf)));
  trace.cite(eaten, 'game', 'food');
}

function eliminate(turn: Turn, trace: Trace): void {
  const out = (snake: Snake, clause: Clause, cause: string, by: Snake[] = []): void => {
    Object.assign(snake, { eliminated: true, cause });
    trace.cite(clause, snake.id, 'eliminated', 'cause', 'by');
    if (by.length > 0) snake.by = trace.pick(named, snake.id, 'by', by);
  };
  for (const snake of living(playing(turn))) {
    if (trace.decide(starved, snake)) out(snake, starved, 'out-of-health');
    else if (trace.decide(wall, snake, turn)) out(snake, wall, 'wall-collision');
  }
  const fallen = turn.snakes.filter((one) => one.eliminated);
  for (const snake of living(playing(turn))) {
    const met = playing(turn).filter((one) => one !== snake && hits(snake, one.body));
    const others = met.filter((one) => trace.decide(obstacles, one, fallen));
    if (met.length > 0) trace.cite(others.length > 0 ? duel : obstacles, snake.id, 'eliminated');
    const bodies = others.filter((one) => trace.decide(body, snake, one));
    const heads = others.filter((one) => hits(snake, [headOf(one)]));
    const winners = heads.filter((one) => trace.decide(duel, snake.body.length, one.body.length));
    if (trace.decide(self, snake)) out(snake, self, 'snake-self-collision', [snake]);
    else if (bodies.length > 0) out(snake, body, 'snake-collision', bodies);
    else if (winners.length > 0) out(snake, duel, 'head-collision', winners);
  }
  if (!turn.constrictor || turn.isOver) return;
  for (const snake of living(playing(turn))) trace.apply(squeeze, snake);
  turn.food = [];
  trace.cite(squeeze, 'game', 'food');
}

function addFood(turn: Turn, trace: Trace): void {
  if (turn.constrictor || !trace.features.has('new-food')) return;
  if (turn.isOver && trace.choose(lateFood, 'game') === 'no') return;
  const lacking = trace.decide(minimum, turn);
  if (lacking > 0) trace.cite(minimum, 'game', 'food');
  const count = lacking > 0 ? lacking : Number(trace.chance(spawn, 'game', 'food', turn));
  for (let n = 0; n < count; n++) {
    const isEarly = (one: Snake): boolean =>
      one.cause !== 'hazard' && trace.choose(foodTime, 'game') === 'before';
    const snakes = turn.snakes.filter((one) => !one.eliminated || isEarly(one));
    const across = turn.wrapped && trace.choose(beside, 'game') === 'yes';
    const near = snakes.flatMap((one) => neighbours(headOf(one), across && turn));
    const bodies = snakes.flatMap((one) => one.body);
    const cell = trace.pick(landing, 'game', 'food', turn, bodies, near);
    if (cell) turn.food.push(cell);
  }
}

/** Snakes on a small board, many of which head for one cell, with food and hazards near by. */
const boards = kit.inputsFrom<Battlesnake>((dice, p, { features }) => {
  const side = (): number => p.size ?? (dice.chance(0.05) ? 11 : dice.between(3, 6));
  const board: Board = { width: side(), height: side(), food: [], hazards: [], snakes: [] };
  const [taken, moves, goal] = [[] as Cell[], {} as Input['moves'], dice.pick(freeCells(board))];
  const anyOf = (cells: Cell[]): Cell | undefined =>
    dice.pickAny(cells.filter((one) => !isOff(one, board) && !countOf(one, taken)));
  for (const id of 'abcd'.slice(0, dice.pick([1, 2, 2, 2, 2, 3, 3, 3, 4, 4]))) {
    let next = anyOf(dice.chance(0.6) ? neighbours(goal) : freeCells(board));
    let body: Cell[] = [];
    const way = WAYS.find((one) => next && sameCell(step(next, one), goal) && dice.chance(0.8));
    for (let left = dice.between(1, 7); next && left > 0; left--) {
      for (const list of [body, taken]) list.push(next);
      next = anyOf(neighbours(next, p.wrapped && board));
    }
    if (body.length === 0) continue;
    for (let fed = dice.chance(0.3); fed || body.length < 3; fed = false) body = grown(body);
    const health = p.constrictor ? 100 : dice.pick([1, 2, 15, 16, 100, dice.between(1, 100)]);
    board.snakes.push({ id, health, body });
    moves[id] = way ?? dice.pick(dice.chance(0.1) ? ['', 'north'] : WAYS);
  }
  const near = [goal, ...board.snakes.flatMap((one) => neighbours(headOf(one), board))];
  const plenty = (cell: Cell): number => (countOf(cell, near) ? 0.3 : 1 / board.width ** 2);
  board.food = freeCells(board, taken).filter((cell) => dice.chance(plenty(cell)));
  board.hazards = near.filter(() => dice.chance(0.15));
  const food = { minimumFood: dice.between(0, 3), foodSpawnChance: dice.pick([0, 50, 100]) };
  const odd = dice.pick([food, food, { hazardDamagePerTurn: dice.pick([-10, 0, 1, 50, 100]) }]);
  const settings = { ...(dice.chance(0.3) && odd), ...(!features.has('new-food') && NO_FOOD) };
  return { board, moves, settings };
});

function objection(input: Input, claims: ClaimsOf<Battlesnake>): string | undefined {
  const { board, moves, settings } = input;
  const { width, height, food, hazards, snakes } = board;
  const p = { ...valuesOf(claims), ...settings };
  if ([width, height].some((n) => n < 3 || n > 25 || n !== (claims.declared.size ?? n)))
    return 'A side of the board must be from 3 to 25 cells, and as the engine declares it.';
  if (!p.constrictor && !claims.features.has('new-food') && p.minimumFood + p.foodSpawnChance > 0)
    return 'Without the feature new-food, its settings must be 0.';
  // Segments lie on one another only at the tail.
  const cells = snakes.map(({ body }) => body.slice(0, 1 - countOf(body.at(-1), body) || Infinity));
  const all = [...food, ...cells.flat()];
  const wrong = [...all, ...hazards].find((one) => isOff(one, board) || countOf(one, all) > 1);
  if (wrong) return `(${wrong.x}, ${wrong.y}) is off the board, or has two snakes or foods.`;
  const isGap = (cell: Cell, n: number, body: Cell[]): boolean =>
    n > 0 && !countOf(body[n - 1], neighbours(cell, p.wrapped && board));
  const least = p.constrictor ? 100 : 1;
  for (const [n, { id, health, eliminated }] of snakes.entries()) {
    if (eliminated || !(id in moves) || cells[n]?.some(isGap) || health < least || health > 100)
      return `Snake ${id} needs a move, a body with no gap, and ${least} to 100 health.`;
  }
  return new Set(snakes.map(({ id }) => id)).size < snakes.length ? 'Two ids match.' : undefined;
}

function draw({ board, moves, settings = {} }: Input, answer?: Output): kit.Board {
  const { food, snakes } = answer ?? board;
  const marks = board.snakes.map((before, side) => {
    const now = { ...before, ...snakes.find(({ id }) => id === before.id) };
    const { id, health, body, eliminated: faded, cause = 'out' } = now;
    const sent = !answer && id in moves ? `, sends "${moves[id]}"` : '';
    const text = `Snake ${id}: ${faded ? cause : `${health} health, ${body.length} long${sent}`}`;
    return { ...(body[0] ?? headOf(before)), tail: body.slice(1), glyph: id, side, faded, text };
  });
  const hazards = kit.marksOn(board.hazards, '!', 'shade', 'Hazard');
  const ground = [...kit.marksOn(food, '*', 'gem', 'Food'), ...hazards];
  const notes = Object.entries(answer ? {} : settings).map((pair) => `${pair.join(' is ')}.`);
  return { size: board, yUp: true, marks: [...marks, ...ground], notes };
}

/** A bot's move. It avoids walls and bodies, and heads for food once its health is down to a limit. */
function steer(limit: number, { board }: Input, side: number, dice: Dice, p: Parameters): string {
  const me = board.snakes[side] as Snake;
  const bodies = board.snakes.flatMap(({ body }) => body.slice(0, -1));
  const food = me.health > limit ? [] : board.food;
  const costs = neighbours(headOf(me), p.wrapped && board).map((cell) =>
    isOff(cell, board) || countOf(cell, bodies)
      ? 99
      : Math.min(50, ...food.map((one) => kit.stepsBetween(one, cell))),
  );
  return dice.pick(WAYS.filter((_, n) => costs[n] === Math.min(...costs)));
}

function setUp(dice: Dice): Input {
  const starts = dice.shuffle([1, 9]).map((x) => grown(grown([{ x, y: dice.pick([1, 5, 9]) }])));
  const snakes = starts.map((body, n) => ({ id: 'ab'.charAt(n), health: 100, body }));
  const board = { width: 11, height: 11, food: [], hazards: [], snakes };
  return { board, moves: { a: 'up', b: 'up' } };
}

const standard = ruleset<Battlesnake>({
  id: 'battlesnake@standard',
  summary: 'Snakes move at once, eat, grow and collide',
  parameters,
  features: [
    { id: 'turn', summary: 'Moving, eating and eliminations' },
    { id: 'causes', summary: 'Why a snake is out, and by whom' },
    { id: 'hazards', summary: 'Cells that cost health', when: hasFood },
    { id: 'new-food', summary: 'Food that comes by chance', when: hasFood },
  ],
  topics: [
    { title: 'Moving', families: ['game', 'move', 'constrictor'] },
    { title: 'Health and food', families: ['health', 'food'] },
    { title: 'Eliminations', families: ['out'] },
  ],
  clauses: rules.clauses,
  openPoints: rules.openPoints,
  otherwise: move,
  ownRandomSource: true,
  phases: Object.entries({ advance, feed, eliminate, addFood }).map(([id, run]) => ({ id, run })),
  schemas: schemasFrom(import.meta.url),
  objection,
  begin: ({ board, moves, settings }, { parameters: p }) => ({
    ...p,
    ...settings,
    ...board,
    moves,
  }),
  finish: ({ food, snakes }) => ({ food, snakes }),
  generators: [{ id: 'boards', weight: 12, inputs: boards }],
  laws: [
    kit.orderLaw(boards),
    kit.renamingLaw(boards),
    kit.mirrorLaw(boards, ({ board }) => board.width, ['left', 'right']),
  ],
  picture: kit.gridPicture(draw),
  playtest: kit.turnByTurn<Battlesnake, string>({
    scenarios: [{ id: 'duel', summary: 'Two snakes', sides: ['a', 'b'], turns: 200, setUp }],
    bots: [
      { id: 'glutton', summary: 'Always eats', move: (...turn) => steer(100, ...turn) },
      { id: 'idler', summary: 'Eats when it must', move: (...turn) => steer(30, ...turn) },
    ],
    sides: ({ board }) => living(board.snakes).map(({ id }) => 'ab'.indexOf(id)),
    withMoves: (input, [a = '', b = '']) => ({ ...input, moves: { a, b } }),
    next: ({ board }, output) => ({ board: { ...board, ...output }, moves: {} }),
    draw,
  }),
});

export default kit.withEditions(standard, {
  wrapped: { summary: 'The edges of the board meet', parameters: { wrapped: true } },
  constrictor: { summary: 'Snakes grow in every turn', parameters: { constrictor: true } },
});
