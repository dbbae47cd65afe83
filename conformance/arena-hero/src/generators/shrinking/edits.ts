import { isRecord } from '@rulewright/spec';
import { type Cell, type Entity, type Input, rules } from '@rulewright/spec-arena-hero';
import type { ArenaClaims } from '@rulewright/spec-arena-hero/toolkit';
import { mapCells, unitActions } from '../scenes/inputs.js';
import { isSidelined } from './idle-beacon.js';

/** A change to a copy of an input. */
export type Edit = (input: Input) => unknown;

/** The object of a copy that stands for one of the original. */
export function twin<T extends Entity>({ world }: Input, { id }: T): T {
  return world.objects.find((one) => one.id === id) as T;
}

/** Takes objects out, with their actions. */
export function removeObjects(input: Input, gone: readonly { id: string }[]): void {
  const ids = new Set(gone.map(({ id }) => id));
  input.world.objects = input.world.objects.filter(({ id }) => !ids.has(id));
  for (const submission of input.plans) {
    for (const id of ids) Reflect.deleteProperty(unitActions(submission), id);
  }
}

/** Takes a player out, with all that is theirs. */
export function removePlayer(input: Input, id: string): void {
  const { world } = input;
  removeObjects(
    input,
    world.objects.filter(({ owner_id }) => owner_id === id),
  );
  world.players = world.players.filter((one) => one.id !== id);
  input.plans = input.plans.filter(({ player_id }) => player_id !== id);
}

/** Sets the Tick, keeping plans and waits as far from it as they were. */
export function setTick(input: Input, tick: number): void {
  const change = tick - input.world.tick;
  input.world.tick = tick;
  for (const player of input.world.players)
    if (player.respawn_at_tick) player.respawn_at_tick += change;
  for (const { plan } of input.plans) {
    if (isRecord(plan) && Number.isInteger(plan.tick) && Number(plan.tick) > 0)
      plan.tick = Number(plan.tick) + change;
  }
}

/**
 * Brings the Beacon, shields and stores back within the rules after an edit.
 * @param inherited - whether stores may stay above their limit
 */
export function mend(
  { world }: Input,
  { parameters: p, decide }: ArenaClaims,
  inherited = false,
): void {
  const carrier = world.objects.find(({ id }) => id === world.beacon.carrier_id);
  if (carrier) world.beacon.position = carrier.position;
  else delete world.beacon.carrier_id;
  for (const player of world.players) {
    const own = world.objects.filter(({ owner_id }) => owner_id === player.id);
    if (!inherited)
      player.resources = Math.min(player.resources, decide(rules.storage, own.length - 1));
    for (const one of own) {
      if (one.kind === 'CORE' && carrier?.owner_id !== player.id)
        one.shield = Math.min(one.shield, p.shieldCap);
    }
  }
}

/** Runs of a list, from the whole of it down to single items. */
export function* runsOf<T>(items: readonly T[]): Generator<T[]> {
  for (let length = items.length; length >= 1; length = length > 1 ? Math.ceil(length / 2) : 0) {
    for (let from = 0; from < items.length; from += length) yield items.slice(from, from + length);
  }
}

/** An edit that moves cells. A Beacon on the sidelines stays there. */
export function moving(move: (cell: Cell) => Cell): Edit {
  return (copy) => {
    const idle = isSidelined(copy.world) && copy.world.beacon.position;
    mapCells(copy, move);
    if (idle) copy.world.beacon.position = idle;
  };
}
