import type { Body, Point, StepResult, TickRecord } from '@rulewright/spec-scifi/messages';
import { type Match, alive } from './match.js';
import { linksOf } from './signals.js';
import { anyOrder, figure, optionalList, spell } from './spelling.js';

export function recordOf(match: Match): TickRecord {
  const { take } = match;
  const units: Record<string, Body> = {};
  for (const unit of match.units) {
    const body: Body = {
      x: figure(take, unit.x),
      y: figure(take, unit.y),
      energyReserve: figure(take, unit.kept ?? unit.reserve),
      eliminated: alive(unit) && take.empty === 'absent' ? undefined : !alive(unit),
    };
    units[unit.id] = body.eliminated === undefined ? spell(take, body) : body;
  }
  const objects: Record<string, Point> = {};
  for (const { id, x, y } of match.objects)
    objects[id] = { x: figure(take, x), y: figure(take, y) };
  return spell(take, {
    units,
    objects: match.objects.length === 0 && take.empty === 'absent' ? undefined : objects,
    hits: optionalList(
      take,
      match.hits.map((hit) => spell(take, hit)),
    ),
    ...(take.extraFields && { tick: match.tick }),
  });
}

export function linksAndDrones(match: Match): Pick<StepResult, 'towing' | 'hacking' | 'drones'> {
  const towing: Record<string, string> = {};
  const hacking: Record<string, string> = {};
  for (const unit of match.units) {
    const { id, tether } = unit;
    const [hacked] = linksOf(match, unit);
    if (tether) towing[id] = tether.cargo.id;
    if (hacked) hacking[id] = hacked.id;
  }
  const drones = match.drones.map(({ id, x, y, owner, target }) =>
    spell(match.take, { id, x, y, ownerId: owner.id, targetId: target?.id }),
  );
  return { towing, hacking, drones: anyOrder(match.take, drones) };
}
