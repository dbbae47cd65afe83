import type { Cell, Direction, Entity } from '@rulewright/spec-arena-hero';
import { DIRECTIONS, neighbour, shifted, STEPS } from '@rulewright/spec-arena-hero/toolkit';
import { directionOf } from '../scenes/inputs.js';
import type { Scene } from '../scenes/scene.js';

/** Makes an object move in this Tick: a Unit by its action, a Core by the end of a migration. */
export function push(
  scene: Scene,
  entity: Entity | undefined,
  direction: Direction | undefined,
): void {
  if (!entity || !direction) return;
  if (entity.kind === 'UNIT') scene.act(entity, { type: 'MOVE', direction });
  else if (scene.p.migrationTicks === 1) scene.act(entity, { type: 'START_MOVE', direction });
  else if (scene.has('migration')) {
    entity.move_direction = direction;
    entity.move_progress = scene.p.migrationTicks - 1;
  }
}

function mover(scene: Scene, owner: string, from: Cell, to: Cell): void {
  const core = scene.has('migration') && scene.dice.chance(0.15) && scene.core(owner, from);
  push(scene, core || scene.unit(owner, from), directionOf(from, to));
}

/** Picks the owners of a series of objects: all different, all the same, or mostly the same. */
function sides(scene: Scene): () => string {
  if (scene.dice.chance(0.15)) {
    const four = Array.from({ length: 4 }, () => scene.newPlayer());
    let turn = 0;
    return () => four[turn++ % 4] as string;
  }
  const main = scene.player();
  const loyalty = scene.dice.pick([1, 1, 0.8, 0.4]);
  return () => (scene.dice.chance(loyalty) ? main : scene.player(main));
}

/** Picks two players by turns. */
function byTurns(scene: Scene): () => string {
  const first = scene.player();
  const pair = [first, scene.player(first)];
  return () => pair.reverse()[0] ?? first;
}

/** Puts stayers, second movers and outsiders on and around a route. */
function meddle(scene: Scene, route: Cell[], owner: () => string): void {
  const { dice } = scene;
  for (let n = dice.pick([0, 0, 1, 1, 2, 3]); n > 0; n--) {
    const index = dice.between(0, route.length - 1);
    const cell = route[index] as Cell;
    const resident = scene.board.at(cell)[0]?.owner_id ?? owner();
    const beside = neighbour(cell, dice.pick(DIRECTIONS));
    dice.pick([
      (): unknown => scene.body(resident, cell),
      (): unknown => mover(scene, resident, cell, route[(index + 1) % route.length] as Cell),
      (): unknown => mover(scene, resident, cell, beside),
      (): unknown => mover(scene, owner(), beside, cell),
    ])();
  }
}

/** A line of movers, whose head is free, blocked or contested. */
export function chain(scene: Scene): void {
  const { dice } = scene;
  const length = dice.pick([1, 1, 2, 2, 3, 3, 4, 5, 7, 12, 18, 26]);
  // A failure goes all the way back only if nobody can share the cell ahead.
  const owner = dice.chance(length > 4 ? 0.6 : 0.2) ? byTurns(scene) : sides(scene);
  const route = [scene.vacant()];
  for (let n = 0; n < length; n++) {
    const from = route[n] as Cell;
    const to = neighbour(from, dice.pick(['RIGHT', 'RIGHT', 'DOWN']));
    mover(scene, owner(), from, to);
    route.push(to);
  }
  const end = route[length] as Cell;
  const ending = dice.between(0, 5);
  if (ending === 0) scene.obstacle(end);
  if (ending === 1) scene.terrain(end);
  if (ending === 2) for (let n = dice.between(1, 2); n > 0; n--) scene.body(owner(), end);
  if (ending === 3) mover(scene, scene.player(), neighbour(end, 'RIGHT'), end);
  meddle(scene, route, owner);
}

/** The cells of the loop that goes so far right, so far down, and back. */
function around(right: number, down: number): Cell[] {
  const top = Array.from({ length: right }, (_, x): Cell => [x, 0]);
  const side = Array.from({ length: down }, (_, y): Cell => [right, y]);
  const half = [...top, ...side];
  return [...half, ...half.map(([x, y]): Cell => [right - x, down - y])];
}

const LOOPS = [around(1, 0), around(1, 1), around(1, 1), around(2, 1), around(2, 2)];

/** A swap or a ring of movers. */
export function loop(scene: Scene): void {
  const owner = scene.dice.chance(0.15) ? byTurns(scene) : sides(scene);
  const corner = scene.near();
  const route = scene.dice.pick([...LOOPS, ...LOOPS.slice(0, 1)]).map((by) => shifted(corner, by));
  const abreast = scene.dice.chance(0.1) ? 2 : 1;
  for (const [index, cell] of route.entries()) {
    const side = owner();
    for (let n = 0; n < abreast; n++)
      mover(scene, side, cell, route[(index + 1) % route.length] as Cell);
  }
  meddle(scene, route, owner);
}

/** Two movers that would swap, each with more of its side wanting the same cell, or leaving with it. */
export function headOn(scene: Scene): void {
  const { dice } = scene;
  const owner = dice.chance(0.75) ? byTurns(scene) : sides(scene);
  const left = scene.vacant();
  const right = neighbour(left, 'RIGHT');
  for (const [from, to] of [
    [left, right],
    [right, left],
  ] as const) {
    const side = owner();
    mover(scene, side, from, to);
    if (dice.chance(0.7)) mover(scene, side, dice.pick([from, neighbour(to, 'UP')]), to);
  }
  if (!dice.chance(0.25)) return;
  // A second loop through one of the cells, which a search for cycles may take for part of the first.
  const side = owner();
  const route = dice.pick(LOOPS).map((by) => shifted(right, by));
  for (const [index, cell] of route.entries()) {
    const resident = scene.board.at(cell)[0]?.owner_id ?? side;
    mover(scene, resident, cell, route[(index + 1) % route.length] as Cell);
  }
}

/** Several movers that want one cell, whose occupants stay, leave, or try to. */
export function crossroads(scene: Scene): void {
  const { dice } = scene;
  const owner = sides(scene);
  const centre = scene.vacant();
  const resident = owner();
  for (let n = dice.pick([0, 0, 1, 1, 2]); n > 0; n--) {
    const occupant = scene.body(resident, centre);
    if (dice.chance(0.4)) continue;
    const direction = dice.pick(DIRECTIONS);
    push(scene, occupant, direction);
    if (dice.chance(0.3)) scene.obstacle(neighbour(centre, direction));
  }
  if (dice.chance(0.15)) scene.terrain(centre);
  for (let n = dice.pick([1, 2, 2, 2, 3, 3, 4, 5]); n > 0; n--) {
    mover(scene, owner(), neighbour(centre, dice.pick(DIRECTIONS)), centre);
  }
}

/** Three or four movers of two or more players want one empty cell. */
export function standoff(scene: Scene): void {
  const { dice } = scene;
  const players = Array.from({ length: dice.between(2, 4) }, () => scene.newPlayer());
  const centre = scene.vacant();
  for (const [index, direction] of dice
    .shuffle(DIRECTIONS)
    .slice(0, dice.between(3, 4))
    .entries()) {
    mover(scene, players[index] ?? dice.pick(players), neighbour(centre, direction), centre);
  }
}

/** A small, crowded patch in which nearly everyone moves. */
export function crowdedMoves(scene: Scene): void {
  const { dice } = scene;
  const owner = sides(scene);
  const [width, height] = [dice.between(2, 4), dice.between(1, 3)];
  for (let n = dice.between(3, 10); n > 0; n--) {
    const cell: Cell = [dice.between(0, width - 1), dice.between(0, height - 1)];
    if (dice.chance(0.07)) scene.terrain(cell);
    else if (dice.chance(0.15)) scene.body(owner(), cell);
    else mover(scene, owner(), cell, neighbour(cell, dice.pick(DIRECTIONS)));
  }
}

/** A Core at some stage of a migration, with whatever can be in its way or move into it. */
export function migrant(scene: Scene): void {
  if (!scene.has('migration')) return;
  const { dice, p } = scene;
  const owner = scene.player();
  const core = scene.home(owner);
  const direction = dice.pick(DIRECTIONS);
  const progress = dice.pick([
    0,
    p.migrationTicks - 1,
    dice.between(0, p.migrationTicks - 1),
    dice.between(0, Math.max(0, p.migrationTicks - 2)),
  ]);
  if (progress > 0) Object.assign(core, { move_direction: direction, move_progress: progress });
  if (dice.chance(0.18)) scene.act(core, { type: 'CANCEL_MOVE' });
  else if (dice.chance(progress > 0 ? 0.15 : 0.85)) {
    scene.act(core, {
      type: 'START_MOVE',
      direction: progress > 0 ? dice.pick(DIRECTIONS) : direction,
    });
  }
  const destination = neighbour(core.position, direction);
  if (dice.chance(0.25)) scene.terrain(destination);
  if (dice.chance(0.25)) scene.unit(owner, core.position);
  const side = dice.chance(0.6) ? owner : scene.player(owner);
  for (let n = dice.pick([0, 0, 1, 1, 2]); n > 0; n--) {
    const way = dice.pick(DIRECTIONS);
    const fate = dice.between(0, 3);
    if (fate === 0) mover(scene, side, shifted(destination, STEPS[way]), destination);
    else if (fate === 3)
      scene.act(scene.unit(side, destination, 'WORKER'), { type: 'SELF_DESTRUCT' });
    else push(scene, scene.body(side, destination), fate === 1 ? way : undefined);
  }
  if (dice.chance(0.16)) {
    const beyond = neighbour(destination, direction);
    const rival = scene.core(scene.player(owner), beyond);
    const back = directionOf(beyond, destination) ?? direction;
    if (dice.chance(0.5) || p.migrationTicks === 1)
      scene.act(rival, { type: 'START_MOVE', direction: back });
    else if (rival)
      Object.assign(rival, {
        move_direction: back,
        move_progress: dice.between(1, p.migrationTicks - 1),
      });
  }
}

/** A Core that starts toward one or two friends. */
export function crowdedStart(scene: Scene): void {
  const core = scene.home(scene.player());
  const direction = scene.dice.pick(DIRECTIONS);
  scene.act(core, { type: 'START_MOVE', direction });
  for (let n = scene.dice.between(1, scene.p.cellCapacity); n > 0; n--)
    scene.unit(core.owner_id, neighbour(core.position, direction));
}

/** Makes something that is idle move, or sends a newcomer to where something happens. */
export function addMover(scene: Scene): void {
  const { dice } = scene;
  const one = dice.pickAny(scene.entities);
  if (!one || !scene.has('movement')) return;
  const direction = dice.pick(DIRECTIONS);
  if (dice.chance(0.5) && !scene.actions.has(one.id)) return push(scene, one, direction);
  const cell = dice.chance(0.5) ? one.position : scene.near(one.position, 1);
  mover(scene, dice.chance(0.6) ? one.owner_id : scene.player(), neighbour(cell, direction), cell);
}

/** A cell full of friends, of whom one or all leave, while others come in: some from where those go. */
export function relay(scene: Scene): void {
  const { dice, p } = scene;
  const owner = scene.player();
  const centre = scene.vacant();
  const exits: Cell[] = [];
  for (let n = 0; n < p.cellCapacity; n++) {
    const exit = (dice.chance(0.5) && exits[0]) || neighbour(centre, dice.pick(DIRECTIONS));
    if (n > 0 && dice.chance(0.2)) scene.body(owner, centre);
    else mover(scene, owner, centre, exit);
    exits.push(exit);
  }
  const side = dice.chance(0.8) ? owner : scene.player(owner);
  for (let n = dice.pick([1, 1, 2, 2, 3]); n > 0; n--) {
    const from = dice.chance(0.3) ? dice.pick(exits) : neighbour(centre, dice.pick(DIRECTIONS));
    mover(scene, side, from, centre);
  }
}
