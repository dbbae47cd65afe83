import type { Cell, Entity, Unit } from '@rulewright/spec-arena-hero';
import {
  DIRECTIONS,
  maxHp,
  neighbour,
  roleOf,
  shifted,
  STEPS,
  surrounding,
} from '@rulewright/spec-arena-hero/toolkit';
import { directionOf } from '../scenes/inputs.js';
import type { Scene } from '../scenes/scene.js';

const STRAIGHT = Object.values(STEPS);
const DIAGONAL: Cell[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

export function fire(scene: Scene, ranger: Unit | undefined, cell: Cell, target?: string): boolean {
  const named = !scene.p.cellShots || (target !== undefined && scene.dice.chance(0.6));
  const aim = named && { target_id: target ?? scene.newId() };
  return scene.act(ranger, { type: 'SHOOT', ...aim, expected_cell: cell });
}

/** Adds a Unit that attacks a victim, where it is or where it is going. */
export function attack(
  scene: Scene,
  victim: Entity,
  owner = scene.player(victim.owner_id),
): Unit | undefined {
  if (!scene.has('combat')) return undefined;
  const { dice, p } = scene;
  const cell = dice.chance(0.8) ? scene.goal(victim) : victim.position;
  for (let tries = 0; tries < 5; tries++) {
    const sweeps = dice.chance(0.5);
    const step = dice.pick(!sweeps && p.diagonalShots && dice.chance(0.3) ? DIAGONAL : STRAIGHT);
    const from = shifted(cell, step, sweeps ? 1 : dice.between(1, p.shotRange));
    const unit = scene.unit(owner, from, sweeps ? 'VANGUARD' : 'RANGER');
    if (!unit) continue;
    const direction = directionOf(from, cell);
    if (sweeps && direction) scene.act(unit, { type: 'SWEEP', direction });
    else fire(scene, unit, cell, victim.id);
    return unit;
  }
  return undefined;
}

/** What these Units deal, if all of them hit. */
function damageOf({ p }: Scene, attackers: readonly (Unit | undefined)[]): number {
  const damage = { WORKER: 0, VANGUARD: p.sweepDamage, RANGER: p.shotDamage };
  return attackers.reduce((sum, one) => sum + (one ? damage[one.unit_type] : 0), 0);
}

/** Sets an object's HP and shield so that it takes this much damage to kill, as nearly as can be. */
export function setToughness(scene: Scene, victim: Entity, strength: number): void {
  const most = maxHp(roleOf(victim), scene.p);
  if (victim.kind === 'CORE') {
    const cap = Math.min(scene.shieldCap(victim.owner_id), Math.max(0, strength - 1));
    victim.shield = scene.dice.between(Math.min(cap, Math.max(0, strength - most)), cap);
  }
  victim.hp = Math.max(1, Math.min(most, strength - (victim.kind === 'CORE' ? victim.shield : 0)));
}

/** Attacks on one victim that just kill it, just fail to, or are more than enough. */
export function assault(
  scene: Scene,
  victim: Entity | undefined,
  count = scene.dice.pick([1, 1, 1, 2, 2, 3, 4]),
): Unit[] {
  if (!victim) return [];
  const attackers = Array.from({ length: count }, () => attack(scene, victim)).filter(
    (one) => one !== undefined,
  );
  const margin = scene.dice.pick([0, 0, 0, -1, -2, 1, 1, 3]);
  if (attackers.length > 0) setToughness(scene, victim, damageOf(scene, attackers) + margin);
  return attackers;
}

/** One attack that kills. */
export function addKiller(
  scene: Scene,
  victim: Entity | undefined,
  owner?: string,
): Unit | undefined {
  const killer = victim && attack(scene, victim, owner);
  if (victim && killer) setToughness(scene, victim, 1);
  return killer;
}

/** A sweep, with friends and enemies on its cell and on the cells that it might be taken for. */
export function sweepAmongBodies(scene: Scene): void {
  const { dice } = scene;
  const owner = scene.player();
  const at = scene.vacant();
  const direction = dice.pick(DIRECTIONS);
  scene.act(scene.unit(owner, at, 'VANGUARD'), { type: 'SWEEP', direction });
  const swept = neighbour(at, direction);
  const side = dice.chance(0.25) ? owner : scene.player(owner);
  for (let n = dice.pick([0, 1, 1, 2, 2]); n > 0; n--) scene.body(side, swept);
  if (dice.chance(0.15)) scene.terrain(swept);
  for (let n = dice.between(0, 2); n > 0; n--) {
    const cell = dice.pick([...surrounding(at), neighbour(swept, direction), at]);
    scene.body(scene.player(), cell);
  }
}

/** A shot at or beyond each of its limits, with things on, beside and behind its line. */
export function shotAtItsLimits(scene: Scene): void {
  const { dice, p } = scene;
  const owner = scene.player();
  const enemy = scene.player(owner);
  const at = scene.vacant();
  const ranger = scene.unit(owner, at, 'RANGER');
  const step = dice.pick(dice.chance(p.diagonalShots ? 0.45 : 0.15) ? DIAGONAL : STRAIGHT);
  const reach = p.shotRange;
  const steps = dice.pick([1, 2, reach, reach, reach + 1, dice.between(0, reach + 3)]);
  const cell = dice.chance(0.12) ? scene.near(at, reach) : shifted(at, step, steps);
  const side = dice.chance(0.12) ? owner : enemy;
  const target = dice.chance(0.93) ? scene.body(side, cell) : undefined;
  if (dice.chance(0.3)) scene.body(side, cell);
  if (dice.chance(0.12)) scene.body(owner, at);

  for (let n = dice.pick([0, 0, 1, 1, 1, 2]); n > 0; n--) {
    const along = shifted(
      at,
      step,
      dice.pick([1, Math.max(1, steps - 1), dice.between(-1, steps + 1)]),
    );
    const spot = dice.chance(0.75) ? along : neighbour(along, dice.pick(DIRECTIONS));
    if (dice.chance(0.5)) scene.terrain(spot);
    else scene.body(scene.player(), spot);
  }
  if (dice.chance(0.1)) {
    scene.board.beacon.position = shifted(at, step);
    scene.beaconPlaced = true;
  }
  const elsewhere = (): string | undefined =>
    scene.body(
      enemy,
      dice.chance(0.6)
        ? shifted(at, dice.pick([step, ...STRAIGHT]), dice.between(1, reach))
        : scene.near(cell, 1),
    )?.id;
  const wrong = [
    elsewhere,
    elsewhere,
    scene.newId,
    (): string => enemy,
    (): string | undefined => ranger?.id,
  ];
  fire(scene, ranger, cell, dice.chance(0.16) ? dice.pick(wrong)() : target?.id);
}

/** A shot with one thing that stops it, or might be taken to: so that thing alone decides it. */
export function shotWithOneFlaw(scene: Scene): void {
  const { dice, p } = scene;
  const [owner, enemy] = [scene.newPlayer(), scene.newPlayer()];
  const flaw = dice.pick([
    'friend',
    'friend',
    'gone',
    'elsewhere',
    'obstacle',
    'obstacle',
    'beside',
    'point',
    'beacon',
    'body',
    'far',
  ]);
  const step = dice.pick(p.diagonalShots && dice.chance(0.5) ? DIAGONAL : STRAIGHT);
  const blocks = ['obstacle', 'point', 'beacon', 'body'].includes(flaw);
  const steps =
    flaw === 'far'
      ? p.shotRange + 1
      : dice.between(Math.min(blocks ? 2 : 1, p.shotRange), p.shotRange);
  const cell = shifted([0, 0], step, steps);
  const ranger = scene.unit(owner, [0, 0], 'RANGER');
  const target = scene.body(flaw === 'friend' ? owner : enemy, cell);
  const along = shifted([0, 0], step, dice.between(1, Math.max(1, steps - 1)));
  if (flaw === 'obstacle') scene.obstacle(along);
  if (flaw === 'point') scene.point(along);
  if (flaw === 'beacon') {
    scene.board.beacon.position = along;
    scene.beaconPlaced = true;
  }
  if (flaw === 'beside')
    scene.obstacle(shifted(along, dice.pick([[-step[0], 0], [0, -step[1]], ...STRAIGHT])));
  if (flaw === 'body') scene.body(scene.player(), along);
  const other =
    flaw === 'elsewhere'
      ? scene.body(enemy, dice.pick([along, neighbour([0, 0], dice.pick(DIRECTIONS))]))?.id
      : undefined;
  fire(scene, ranger, cell, flaw === 'gone' ? scene.newId() : (other ?? target?.id));
}

/** Shots at a cell with two enemies on it, whose HP is close. */
export function shotsAtAPair(scene: Scene): void {
  const { dice } = scene;
  const owner = scene.player();
  const cell = scene.vacant();
  const pair = [scene.body(owner, cell), scene.body(owner, cell)].filter(
    (one) => one !== undefined,
  );
  for (const one of pair) one.hp = Math.min(maxHp(roleOf(one), scene.p), dice.pick([1, 2, 2, 3]));
  for (let n = dice.between(1, 3); n > 0; n--) {
    const from = shifted(cell, dice.pick(STRAIGHT), dice.between(1, scene.p.shotRange));
    const target = scene.p.cellShots && dice.chance(0.7) ? undefined : dice.pickAny(pair)?.id;
    fire(scene, scene.unit(scene.player(owner), from, 'RANGER'), cell, target);
  }
}

/** Attackers that are themselves killed, lose their Core, or shoot past something that dies. */
export function lastStand(scene: Scene): void {
  const { dice } = scene;
  if (scene.actions.size === 0) dice.pick([duel, shotAtItsLimits, siege, skirmish])(scene);
  for (let n = dice.between(1, 2); n > 0; n--) {
    const actor = dice.pickAny(scene.entities.filter(({ id }) => scene.actions.has(id)));
    const bystander = dice.pickAny(scene.entities);
    if (actor)
      addKiller(
        scene,
        dice.pick([actor, scene.home(actor.owner_id, actor.position, 4), bystander]),
      );
  }
}

/** A shot along a line on which a sweep kills: the body in between, or the weaker of two at its end. */
export function shotAmongTheDying(scene: Scene): void {
  const { dice, p } = scene;
  const [owner, enemy] = [scene.newPlayer(), scene.newPlayer()];
  const aim: Cell = [Math.min(2, p.shotRange), 0];
  const cell: Cell = p.piercingShots ? aim : [1, 0];
  const [dying, other] = [scene.unit(enemy, cell), scene.unit(enemy, aim, 'VANGUARD')];
  if (dying) dying.hp = 1;
  if (other) other.hp = p.vanguardHp;
  const sweeper = scene.unit(
    dice.chance(0.5) ? owner : scene.newPlayer(),
    neighbour(cell, 'UP'),
    'VANGUARD',
  );
  scene.act(sweeper, { type: 'SWEEP', direction: 'DOWN' });
  const target = p.piercingShots ? (p.cellShots ? undefined : dying) : other;
  fire(scene, scene.unit(owner, [0, 0], 'RANGER'), aim, target?.id);
}

/** Two Units that attack each other. */
export function duel(scene: Scene): void {
  const first = scene.unit(scene.player(), scene.vacant(), scene.dice.pick(['VANGUARD', 'RANGER']));
  const second = addKiller(scene, first);
  if (!first || !second) return;
  const direction = directionOf(first.position, second.position);
  if (!direction || !scene.act(first, { type: 'SWEEP', direction }))
    fire(scene, first, second.position, second.id);
  if (scene.dice.chance(0.7)) second.hp = 1;
}

export function skirmish(scene: Scene): void {
  assault(scene, scene.body(scene.player(), scene.vacant()));
}

/** A Core under fire from one or several players, with a fleet that may be under fire too. */
export function siege(scene: Scene): void {
  const { dice } = scene;
  const owner = scene.player();
  const core = scene.home(owner);
  assault(scene, core, dice.pick([1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 11]));
  for (let n = dice.between(0, 2); n > 0; n--) {
    const unit = scene.unit(
      owner,
      dice.chance(0.3)
        ? core.position
        : scene.near(core.position, dice.pick([2, 2, 12, 45, 300, 100_000])),
    );
    if (dice.chance(0.4)) assault(scene, unit, 1);
  }
}

/** Several Cores that fall at once, to attackers whose shares are often equal. */
export function downfall(scene: Scene): void {
  const { dice } = scene;
  const players = Array.from({ length: dice.between(2, 4) }, () => scene.newPlayer());
  const victims = dice.shuffle(players).slice(0, dice.between(1, Math.min(3, players.length)));
  for (const [index, victim] of victims.entries()) {
    const core = scene.home(victim, [index * 8, 0], 1);
    const rivals = dice.shuffle(players.filter((id) => id !== victim)).slice(0, dice.between(1, 3));
    const hits = rivals.flatMap((id) =>
      Array.from({ length: dice.pick([1, 1, 2, 3]) }, () => attack(scene, core, id)),
    );
    setToughness(scene, core, dice.between(1, Math.max(1, damageOf(scene, hits))));
  }
  for (const id of players) if (dice.chance(0.7)) scene.funds.set(id, dice.between(0, 15));
}

/** Vanguards of several players finish one object off. */
export function sharedKill(scene: Scene): void {
  const victim = scene.body(scene.newPlayer(), [0, 0]);
  const sides = scene.dice.shuffle(DIRECTIONS).slice(0, scene.dice.between(2, 3));
  for (const direction of sides) {
    const from = shifted([0, 0], STEPS[direction], -1);
    scene.act(scene.unit(scene.newPlayer(), from, 'VANGUARD'), { type: 'SWEEP', direction });
  }
  if (victim) setToughness(scene, victim, scene.dice.between(1, sides.length));
}
