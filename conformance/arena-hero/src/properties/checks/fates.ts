import type { Exchange, Finding, Mismatch, Referee } from '@rulewright/spec';
import type { Arena, Input } from '@rulewright/spec-arena-hero';
import { sameCell } from '@rulewright/spec-arena-hero/toolkit';
import { contrast, findingOf } from './findings.js';

/** The features with which objects do something. */
export const ACTING = ['combat', 'movement', 'beacon', 'economy'];

/** Events that no open point touches, each with its feature. */
const FIXED_EVENTS = new Map([
  ['SWEEP_RESOLVED', 'combat'],
  ['SHOT_HIT', 'combat'],
  ['SHOT_MISSED', 'combat'],
  ['UNIT_MOVE_SUCCEEDED', 'movement'],
  ['UNIT_MOVE_FAILED', 'movement'],
]);

/** Whether a Tick can end in more than one way, apart from where and when a player respawns. */
export function isOpen(input: Input, referee: Referee<Arena>): boolean {
  return referee.follow(input).choices.some(({ point }) => point !== 'open.respawn-wait');
}

/** What became of one object, in terms that hold wherever the scene lies and whatever its ids. */
function fate(
  { input, answer }: Exchange<Arena>,
  id: string,
  { features }: Referee<Arena>,
): object {
  const before = input.world.objects.find((one) => one.id === id);
  const objects = answer.world.objects ?? [];
  const after = objects.find((one) => one.id === id);
  const owner = before?.owner_id ?? '';
  const event = answer.events?.[owner]?.find(
    (one) => one.actor_id === id && features.has(FIXED_EVENTS.get(one.event_type) ?? ''),
  );
  if (!before || !after) {
    const credited = features.has('combat') ? creditsFor(id, { input, answer }) : undefined;
    return { alive: false, event: event?.event_type, credited };
  }
  const core = before.kind === 'CORE' && {
    shield: after.shield,
    progress: after.move_progress,
    resources: answer.world.players?.find((one) => one.id === owner)?.resources ?? 0,
    objects: objects.filter(({ owner_id }) => owner_id === owner).length,
  };
  return {
    alive: true,
    event: event?.event_type,
    moved: !sameCell(before.position, after.position),
    hp: after.hp,
    carrier: answer.world.beacon?.carrier_id === id,
    ...(core || {
      cargo: before.kind === 'UNIT' && before.unit_type === 'WORKER' ? (after.cargo ?? 0) : 0,
    }),
  };
}

/** The players who are credited with a kill, but for a Unit that fell with its Core, where that is open. */
function creditsFor(
  id: string,
  { input: { world }, answer }: Exchange<Arena>,
): string[] | undefined {
  const victim = world.objects.find((one) => one.id === id);
  const core = world.objects.find(
    (one) => one.kind === 'CORE' && one.owner_id === victim?.owner_id,
  );
  const orphaned = !answer.world.objects?.some((one) => one.id === core?.id);
  if (orphaned && core !== victim) return undefined;
  const credited = world.players.filter((player) =>
    answer.events?.[player.id]?.some(
      (one) => one.event_type === 'DESTRUCTION_PARTICIPATION' && one.target_id === id,
    ),
  );
  return credited.map(({ username }) => username).sort();
}

/**
 * Whether the objects of the first input fare alike in the second. Event ids, new ids and free
 * choices are ignored, and a pair that meets an open point is passed over.
 * @param matched - whether an object's counterpart has its id, or its place in the list
 */
export function sameFates(
  [first, second]: readonly Exchange<Arena>[],
  referee: Referee<Arena>,
  matched: 'by-id' | 'by-place' = 'by-id',
): Finding {
  if (!first || !second || isOpen(first.input, referee)) return 'idle';
  const others = otherFates(first, second, referee, matched);
  return others.length > 0 && isOpen(second.input, referee) ? 'idle' : findingOf(others);
}

/** Where the objects of one run fare otherwise in another. */
export function otherFates(
  first: Exchange<Arena>,
  second: Exchange<Arena>,
  referee: Referee<Arena>,
  matched: 'by-id' | 'by-place' = 'by-id',
): Mismatch[] {
  return first.input.world.objects.flatMap(({ id }, place) => {
    const other = matched === 'by-id' ? id : (second.input.world.objects[place]?.id ?? '');
    return contrast(id, fate(first, id, referee), fate(second, other, referee));
  });
}
