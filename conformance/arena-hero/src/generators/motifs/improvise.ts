import type { Action, Entity } from '@rulewright/spec-arena-hero';
import {
  DIRECTIONS,
  distance,
  neighbour,
  sameCell,
  unitTypes,
} from '@rulewright/spec-arena-hero/toolkit';
import { directionOf } from '../scenes/inputs.js';
import type { Scene } from '../scenes/scene.js';

/** Actions that an object might take where it stands, the more promising ones several times. */
export function options(scene: Scene, entity: Entity): Action[] {
  const { dice, board, p } = scene;
  const at = entity.position;
  const often = (action: Action, promising: boolean): Action[] =>
    promising ? [action, action, action] : dice.chance(0.15) ? [action] : [];
  const direction = dice.pick(DIRECTIONS);
  const shared = [
    ...often({ type: 'PICKUP_BEACON' }, !board.carrier() && sameCell(at, board.beacon.position)),
    ...often({ type: 'DROP_BEACON' }, board.carrier() === entity && dice.chance(0.3)),
    ...often({ type: 'HEAL' }, entity.hp === 1 && dice.chance(0.5)),
    ...often({ type: 'SELF_DESTRUCT' }, false),
  ];
  if (entity.kind === 'CORE') {
    return [
      ...shared,
      ...often({ type: 'SPAWN', unit_type: dice.pick(unitTypes(scene.p)) }, !entity.move_direction),
      ...often({ type: 'CANCEL_MOVE' }, false),
      { type: 'REPAIR_SHIELD' },
      { type: 'START_MOVE', direction },
      { type: 'WAIT' },
    ];
  }
  const enemies = scene.entities.filter(({ owner_id }) => owner_id !== entity.owner_id);
  const target = dice.pickAny(
    enemies.filter((one) => distance(one.position, at) <= p.shotRange + 1),
  );
  const aim = target
    ? dice.chance(0.7)
      ? scene.goal(target)
      : target.position
    : neighbour(at, direction);
  const home = board.coreOf(entity.owner_id)?.position ?? at;
  const named = (!p.cellShots || dice.chance(0.5)) && { target_id: target?.id ?? scene.newId() };
  return [
    ...shared,
    ...often(
      { type: 'SWEEP', direction: directionOf(at, aim) ?? direction },
      distance(at, aim) === 1,
    ),
    ...often({ type: 'SHOOT', ...named, expected_cell: aim }, target !== undefined),
    ...often({ type: 'HARVEST' }, board.isResource(at)),
    ...often({ type: 'DEPOSIT' }, sameCell(at, home) && Boolean(entity.cargo)),
    { type: 'MOVE', direction },
    { type: 'MOVE', direction: directionOf(at, entity.cargo ? home : aim) ?? direction },
  ];
}

/** Gives idle objects something to do. */
export function improvise(scene: Scene, share = 0.85): void {
  const { dice } = scene;
  for (const entity of dice.shuffle(scene.entities).slice(0, 24)) {
    if (dice.chance(share))
      dice.shuffle(options(scene, entity)).some((one) => scene.act(entity, one));
  }
}

/** A crowd with no design, for the meetings that no motif foresees. */
export function crowd(scene: Scene): void {
  const { dice } = scene;
  const reach = dice.pick([1, 1, 2, 2, 3]);
  const players = [scene.newPlayer(), scene.newPlayer()];
  for (let n = dice.between(3, 6 + reach * 4); n > 0; n--) {
    const cell = scene.near([0, 0], reach);
    const owner =
      scene.board.at(cell)[0]?.owner_id ?? (dice.chance(0.7) ? dice.pick(players) : scene.player());
    if (dice.chance(0.15)) scene.terrain(cell);
    else scene.body(owner, cell);
  }
  improvise(scene);
}
