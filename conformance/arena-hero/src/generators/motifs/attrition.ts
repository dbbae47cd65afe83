import { type Core, rules, type Unit } from '@rulewright/spec-arena-hero';
import {
  byId,
  DIRECTIONS,
  distance,
  maxHp,
  neighbour,
  ring,
  roleOf,
  UNIT_TYPES,
} from '@rulewright/spec-arena-hero/toolkit';
import type { Scene } from '../scenes/scene.js';
import { assault, fire } from './combat.js';
import { huddle } from './fill-fleet.js';

/** The tiers of upkeep that are tried. A deficit reaches a second Unit only from the second on. */
const TIERS = [1, 1, 1, 2, 2, 2, 2, 3];

/**
 * A fleet that cannot pay its upkeep. Most of it stands around a Core far from the action, so the
 * Units that suffer are those that are in the scene already, and a few stragglers.
 */
export function attrition(scene: Scene): void {
  const { dice, p, board, referee } = scene;
  const homeless = [...board.players.keys()].filter(
    (id) => !board.coreOf(id) && !scene.waiting.has(id),
  );
  const core = scene.home(dice.pickAny(homeless) ?? scene.player(), [0, -11], 1);
  const owner = core.owner_id;
  const farthest = Math.max(
    8,
    ...board.unitsOf(owner).map(({ position }) => distance(position, core.position)),
  );
  for (let n = dice.between(board.population(owner) > 0 ? 0 : 1, 3); n > 0; n--)
    straggler(scene, core, farthest + dice.pick([-1, -1, 0, 0, 0]));

  const tier = dice.pick(TIERS) * p.upkeepTierSize;
  huddle(scene, core, Math.max(p.upkeepSparedUnits + 1, tier) + dice.pick([0, 0, 1, 2, 3]));
  const due = referee.decide(rules.upkeep, board.population(owner));
  scene.funds.set(owner, dice.pick([0, 0, 0, dice.between(0, due)]));
  scene.starves = true;
}

/** A Unit at some distance from its Core, with something to lose. */
function straggler(scene: Scene, core: Core, steps: number): void {
  const { dice } = scene;
  const type = dice.pick(['WORKER', ...UNIT_TYPES] as const);
  const unit = scene.unit(core.owner_id, dice.pick(ring(core.position, steps, steps)), type);
  if (unit) dice.pick(PURSUITS)(scene, unit);
}

const PURSUITS: ((scene: Scene, unit: Unit) => unknown)[] = [
  (): void => undefined,
  (scene, unit): unknown =>
    scene.act(unit, { type: 'MOVE', direction: scene.dice.pick(DIRECTIONS) }),
  (scene, unit): unknown => scene.act(unit, { type: 'SELF_DESTRUCT' }),
  (scene, unit): unknown => scene.has('combat') && assault(scene, unit, 1),
  // A shot at its cell, where what upkeep takes decides who is the weaker.
  (scene, { owner_id, position }): void => {
    if (!scene.has('combat') || !scene.p.cellShots) return;
    scene.unit(owner_id, position);
    for (const [n, one] of scene.board.at(position).toSorted(byId).entries())
      one.hp = Math.min(maxHp(roleOf(one), scene.p), 2 - n);
    const from = neighbour(position, scene.dice.pick(DIRECTIONS));
    fire(scene, scene.unit(scene.player(owner_id), from, 'RANGER'), position);
  },
  (scene, unit): void => {
    if (!scene.act(unit, { type: 'HARVEST' })) return;
    scene.point(unit.position);
    Object.assign(unit, { cargo: 0, hp: scene.p.workerHp });
  },
  (scene, unit): void => {
    if (!scene.has('beacon') || scene.beaconPlaced) return;
    scene.board.beacon.carrier_id = unit.id;
    scene.beaconPlaced = true;
    scene.home(unit.owner_id).shield = scene.p.beaconShieldCap;
    unit.hp = 1;
  },
];
