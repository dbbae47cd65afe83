import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { exactly } from '../state/span.js';
import { all, any, perhaps, type Truth } from '../state/truth.js';
import type { Actor, Solid } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { payFee } from './energy.js';
import { stillHolds } from './links.js';
import { isMissing, outOfReach } from './reach.js';
import { hitch, tetherDoubt } from './tether.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['towing'] });

const takes = chapter.clause({
  id: 'grab.takes',
  text: () =>
    '`grab` takes a corpse of any team, a crate or a consenting teammate in tow, as `grabbed`.',
});

const releases = chapter.clause({
  id: 'grab.releases',
  text: () => 'While a unit tows, any `grab` lets go, as `released`. Its `targetId` is not read.',
});

const noTarget = chapter.clause({
  id: 'grab.no-target',
  text: () => 'A missing or unknown target is `no-target`. The actor itself is rejected too.',
});

const reach = chapter.clause({
  id: 'grab.out-of-range',
  text: ({ reachMeters }) =>
    `A grab reaches ${reachMeters} m between edges, by the radius of each body. Beyond that it is \`out-of-range\`.`,
});

const notTowable = chapter.clause({
  id: 'grab.not-towable',
  text: () => 'The football is `not-towable`.',
});

const alreadyTowed = chapter.clause({
  id: 'grab.already-towed',
  text: () => 'What another unit tows is `already-towed`.',
});

const notTeammate = chapter.clause({
  id: 'grab.not-teammate',
  text: () => 'A living enemy is `not-teammate`, whether it consents or not.',
});

const consentRequired = chapter.clause({
  id: 'grab.consent-required',
  text: () => 'A living teammate without `allowsTow` is `consent-required`.',
});

const sets = chapter.clause({
  id: 'consent.sets',
  text: () =>
    '`allow-tow` with `enabled` sets `allowsTow`, as `consent-enabled` or `consent-disabled`. Both ' +
    'are successes, changed or not.',
});

const flips = chapter.clause({
  id: 'consent.flips',
  text: () => '`allow-tow` without `enabled` flips `allowsTow`, which starts out false.',
});

const forAll = chapter.clause({
  id: 'consent.for-all',
  text: () => '`allow-tow` ignores its `targetId`. Consent covers every teammate.',
});

function isHeld(tick: Tick, body: Solid): Truth {
  const holders = tick.scene.actors.filter((one) => one.tether?.targetId === body.id);
  return any(
    ...holders.map((one) => all(tick.alive(one), tetherDoubt(tick, one) ? 'maybe' : true)),
  );
}

export function grab(deed: Deed): void {
  const { tick, actor, action } = deed;
  if (actor.tether && !stillHolds(tick, tetherDoubt(tick, actor))) actor.tether = undefined;
  if (actor.tether) {
    if (!deed.passes(releases, 'released')) return;
    actor.tether = undefined;
    tick.step.cite(releases, actor.id, 'towing');
    return payFee(deed, exactly(tick.rules.grabFee));
  }
  const named = tick.body(action.targetId);
  const target = named === actor ? undefined : named;
  const unit = target?.kind === 'unit' ? target : undefined;
  const alive = unit ? tick.alive(unit) : false;
  const friend = unit?.team === actor.team;
  const unwilling = all(alive, !unit?.consents);
  // Nothing says that tethers can form a chain.
  const chained = perhaps(any(unit?.tether !== undefined, target ? isHeld(tick, actor) : false));

  const passes = deed.passes(takes, 'grabbed', [
    { clause: noTarget, outcomes: ['no-target'], holds: isMissing(named) },
    { clause: noTarget, holds: named === actor },
    outOfReach(tick, reach, actor, target),
    { clause: notTowable, outcomes: ['not-towable'], holds: target?.kind === 'football' },
    {
      clause: alreadyTowed,
      outcomes: ['already-towed'],
      holds: any(target ? isHeld(tick, target) : false, chained),
    },
    { clause: notTeammate, outcomes: ['not-teammate'], holds: all(alive, !friend) },
    {
      clause: consentRequired,
      outcomes: ['consent-required'],
      holds: friend ? unwilling : perhaps(unwilling),
    },
  ]);
  if (!passes || !target) return;
  tick.step.cite(takes, actor.id, 'towing');
  hitch(tick, actor, target);
  payFee(deed, exactly(tick.rules.grabFee));
}

export function allowTow(deed: Deed): void {
  const { tick, actor, action } = deed;
  const consents = action.enabled ?? !actor.consents;
  const clause = action.enabled === undefined ? flips : sets;
  if (action.targetId !== undefined) deed.shapedBy.push(forAll);
  if (!deed.passes(clause, consents ? 'consent-enabled' : 'consent-disabled')) return;
  actor.consents = consents;
  deed.decides(clause, actor.id, 'allowsTow');
  // Consent that is withdrawn for a moment may still drop a tether.
  for (const holder of tick.scene.actors) {
    if (holder.tether) holder.tether = { ...holder.tether, doubt: tetherDoubt(tick, holder) };
  }
  payFee(deed, exactly(tick.rules.allowTowFee));
}

export function checkConsent(tick: Tick, actor: Actor, self: Record<string, unknown>): void {
  const actual = self.allowsTow;
  if ((actual ?? false) === actor.consents) return;
  tick.step.differ(
    { subject: actor.id, field: 'allowsTow', expected: actor.consents, actual },
    flips,
  );
}
