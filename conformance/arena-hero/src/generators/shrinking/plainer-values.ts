import { isRecord } from '@rulewright/spec';
import type { ArenaParameters, Entity, Input, Player } from '@rulewright/spec-arena-hero';
import { maxHp, roleOf, sameCell } from '@rulewright/spec-arena-hero/toolkit';
import { isCell, ordersIn } from '../scenes/inputs.js';
import { type Edit, setTick, twin } from './edits.js';
import { SIDELINES } from './idle-beacon.js';

/** Smaller numbers to try in place of one, the boldest first. */
function below(value: number): number[] {
  return [...new Set([0, 1, Math.floor(value / 2), value - 5, value - 1])].filter(
    (one) => one >= 0 && one < value,
  );
}

/** Edits that leave the same things in the same places, but with less that is special about them. */
export function* plainerValues(input: Input, p: ArenaParameters): Generator<Edit> {
  const { world } = input;
  const acting = new Set(ordersIn(input).map(({ actor }) => actor));
  const plain = (one: Entity): object =>
    one.kind === 'CORE'
      ? { hp: p.coreHp, shield: 0 }
      : acting.has(one.id)
        ? { hp: maxHp(one.unit_type, p) }
        : { unit_type: 'VANGUARD', hp: p.vanguardHp, cargo: undefined };
  yield (copy) => copy.world.objects.forEach((one) => Object.assign(one, plain(one)));
  const filler = (one: Entity): boolean => one.kind === 'UNIT' && !acting.has(one.id);
  yield (copy) =>
    copy.world.objects.filter(filler).forEach((one) => Object.assign(one, plain(one)));
  for (const one of world.objects) {
    if (world.objects.length > 12 && filler(one) && one.hp === p.vanguardHp) continue;
    const changes: object[] = [plain(one), { hp: maxHp(roleOf(one), p) }, { hp: one.hp + 1 }];
    if (one.kind === 'CORE') {
      changes.push(
        { move_direction: undefined, move_progress: undefined },
        { hp: one.hp + 1, shield: one.shield - 1 },
      );
      changes.push(...below(one.shield).map((shield) => ({ shield })));
      if (one.move_progress) changes.push({ move_progress: 1 });
    } else changes.push(...below(one.cargo ?? 0).map((cargo) => ({ cargo })));
    for (const change of changes) yield (copy) => Object.assign(twin(copy, one), change);
  }

  for (const [index, { resources, respawn_at_tick }] of world.players.entries()) {
    const changes: Partial<Player>[] = below(resources).map((less) => ({ resources: less }));
    if (respawn_at_tick)
      changes.push({ respawn_at_tick: world.tick }, { respawn_at_tick: world.tick + 1 });
    for (const change of changes)
      yield (copy) => Object.assign(copy.world.players[index] ?? {}, change);
  }
  for (const [index, { amount, position }] of world.piles.entries()) {
    yield (copy) =>
      copy.world.resources.push(...copy.world.piles.splice(index, 1).map(() => position));
    for (const less of below(amount))
      yield (copy) => Object.assign(copy.world.piles[index] ?? {}, { amount: less });
  }
  // A point is the plainest thing that can be seen.
  for (const index of world.obstacles.slice(0, 8).keys()) {
    yield (copy) => copy.world.resources.push(...copy.world.obstacles.splice(index, 1));
  }
  for (const position of SIDELINES) {
    yield (copy) => {
      copy.world.resources.push(copy.world.beacon.position);
      copy.world.beacon = { position };
    };
  }
  for (const [index, { action }] of ordersIn(input).entries()) {
    const aim = action.expected_cell;
    const targets = world.objects.filter(({ position }) => isCell(aim) && sameCell(position, aim));
    for (const { id } of action.target_id === undefined ? targets : []) {
      yield (copy) => Object.assign(ordersIn(copy)[index]?.action ?? {}, { target_id: id });
    }
  }
  for (const [index, { action }] of ordersIn(input).entries()) {
    const at = (copy: Input): object => ordersIn(copy)[index]?.action ?? {};
    for (const field of Object.keys(action))
      yield (copy) => Reflect.deleteProperty(at(copy), field);
  }
  for (const [index, { plan }] of input.plans.entries()) {
    if (isRecord(plan))
      yield (copy) => Object.assign(copy.plans[index]?.plan ?? {}, { tick: world.tick });
  }
  const ticks = [
    1,
    2,
    3,
    p.refillPeriod,
    2 ** 15 + 1,
    2 ** 16 + 1,
    2 ** 31 - 1,
    2 ** 31 + 1,
    2 ** 32 + 1,
  ];
  for (const tick of ticks) yield (copy) => setTick(copy, tick);
}
