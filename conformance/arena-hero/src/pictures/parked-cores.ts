import { recordOf } from '@rulewright/spec';
import type { Answer, Entity, Input } from '@rulewright/spec-arena-hero';
import { distance, sameCell } from '@rulewright/spec-arena-hero/toolkit';

/** No Unit that is further from a Core than this has anything to do with it. */
const FAR = 7;

/** The Cores that are in a scene only because each side needs one: they are far from all Units, do nothing, and stay as they are. */
export function parkedCores({ world, plans }: Input, { world: after }: Answer): Entity[] {
  const units = world.objects.filter(({ kind }) => kind === 'UNIT');
  const newcomers = after.objects?.some(({ id }) => !world.objects.some((one) => one.id === id));
  if (units.length === 0 || newcomers) return [];
  return world.objects.filter((core) => {
    const { id, owner_id, position, hp } = core;
    const now = after.objects?.find((one) => one.id === id);
    const stores = [...world.players, ...(after.players ?? [])].filter(
      (one) => one.id === owner_id,
    );
    return (
      core.kind === 'CORE' &&
      !core.move_direction &&
      now?.hp === hp &&
      now.shield === core.shield &&
      !sameCell(position, world.beacon.position) &&
      stores.every(({ resources }) => !resources) &&
      !plans.some((one) => one.player_id === owner_id && recordOf(one.plan).core_action) &&
      units.every((unit) => distance(unit.position, position) > FAR)
    );
  });
}
