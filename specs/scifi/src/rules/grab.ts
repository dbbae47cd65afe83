import { Chapter, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { all, any, type Maybe, perhaps } from '../state/maybe.js';
import type { Actor, Solid } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import { type ActionAttempt, type Outcome, succeedsAs } from './attempt.js';
import { payFee } from './prices.js';
import { gapTo, isMissing, isOutOfReach, otherUnit, reachText, stillHolds } from './reach.js';
import { hitch, isHeld, tetherDoubt } from './tether.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['towing'] });

export const grabTakes = chapter.clause({
  id: 'grab.takes',
  title: 'Taking cargo in tow',
  text: () =>
    '`grab` takes a corpse of any team, a crate or a consenting teammate in tow, as `grabbed`.',
  rule: (): Outcome => succeedsAs('grabbed'),
});

export const grabReleases = chapter.clause({
  id: 'grab.releases',
  title: 'A second grab lets go',
  text: () => 'While a unit tows, any `grab` lets go, as `released`. Its `targetId` is not read.',
  rule: (): Outcome => succeedsAs('released'),
});

export const grabNoTarget = chapter.clause({
  id: 'grab.no-target',
  title: 'A grab needs a target',
  text: () => 'A missing or unknown target is `no-target`. The actor itself is rejected too.',
  rule: (target: Solid | undefined, actor: Actor): Maybe => target === actor || isMissing(target),
});

export const grabReach = chapter.clause({
  id: 'grab.out-of-range',
  title: 'The reach of a grab',
  text: (p) => reachText('A grab', p),
  rule: (gap: Span, p: ScifiParameters): Maybe => isOutOfReach(gap, p),
});

export const notTowable = chapter.clause({
  id: 'grab.not-towable',
  title: 'No towing the football',
  text: () => 'The football is `not-towable`.',
  rule: (target: Solid | undefined): boolean => target?.kind === 'football',
});

export const alreadyTowed = chapter.clause({
  id: 'grab.already-towed',
  title: 'One holder at a time',
  text: () =>
    'What another unit tows is `already-towed`. A grab that would make a chain of tethers may be too.',
  rule: (held: Maybe, makesChain: Maybe): Maybe => any(held, perhaps(makesChain)),
});

export const grabNotTeammate = chapter.clause({
  id: 'grab.not-teammate',
  title: 'No towing living enemies',
  text: () => 'A living enemy is `not-teammate`, whether it consents or not.',
  rule: (alive: Maybe, teammate: boolean): Maybe => all(alive, !teammate),
});

export const consentRequired = chapter.clause({
  id: 'grab.consent-required',
  title: 'Living cargo must consent',
  text: () =>
    'A living teammate without `allowsTow` is `consent-required`. A living enemy without it may be too.',
  rule: (alive: Maybe, teammate: boolean, consents: boolean): Maybe =>
    all(alive, !consents, teammate || 'maybe'),
});

export const consentSets = chapter.clause({
  id: 'consent.sets',
  title: 'Giving and withdrawing consent',
  text: () =>
    '`allow-tow` with `enabled` sets `allowsTow`, as `consent-enabled` or `consent-disabled`. Both ' +
    'are successes, changed or not.',
  rule: (enabled: boolean): boolean => enabled,
});

export const consentFlips = chapter.clause({
  id: 'consent.flips',
  title: 'Flipping consent',
  text: () => '`allow-tow` without `enabled` flips `allowsTow`, which starts out false.',
  rule: (allowsTow: boolean): boolean => !allowsTow,
});

export const consentForAll = chapter.clause({
  id: 'consent.for-all',
  title: 'Consent is for the whole team',
  text: () => '`allow-tow` ignores its `targetId`. Consent covers every teammate.',
  /** Whether consent whose `targetId` names somebody else covers this holder. */
  rule: (_holder: Actor): boolean => true,
});

export function grab(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  if (actor.tether && !stillHolds(tick, tetherDoubt(tick, actor))) actor.tether = undefined;
  if (actor.tether) return release(attempt);

  const named = tick.body(action.targetId);
  const target = named === actor ? undefined : named;
  const unit = otherUnit(named, actor);
  const alive = unit ? tick.alive(unit) : false;
  const teammate = unit?.team === actor.team;
  const makesChain = any(unit?.tether !== undefined, target ? isHeld(tick, actor) : false);

  const namesAnother = (unit?.consentTargetId ?? actor.id) !== actor.id;
  if (unit?.allowsTow && namesAnother && teammate) attempt.allow(consentForAll);

  attempt.forbidAs(named === actor ? undefined : 'no-target', grabNoTarget, named, actor);
  attempt.forbidAs('out-of-range', grabReach, gapTo(tick, actor, target));
  attempt.forbidAs('not-towable', notTowable, target);
  attempt.forbidAs(
    'already-towed',
    alreadyTowed,
    target ? isHeld(tick, target) : false,
    makesChain,
  );
  attempt.forbidAs('not-teammate', grabNotTeammate, alive, teammate);
  attempt.forbidAs(
    'consent-required',
    consentRequired,
    alive,
    teammate,
    consentsTo(tick, unit, actor),
  );
  if (!attempt.resolveBy(grabTakes) || !target) return;
  tick.step.cite(grabTakes, actor.id, 'towing');
  // A tether that was in doubt has gone, or the target would not have been free.
  for (const holder of tick.scene.actors) {
    if (holder.spent || holder.tether?.targetId !== target.id) continue;
    [holder.tether, holder.tetherEndedBy] = [undefined, alreadyTowed];
  }
  hitch(tick, actor, target);
  payFee(attempt);
}

function release(attempt: ActionAttempt): void {
  const { tick, actor } = attempt;
  if (!attempt.resolveBy(grabReleases)) return;
  actor.tether = undefined;
  tick.step.cite(grabReleases, actor.id, 'towing');
  payFee(attempt);
}

export function allowTow(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const clause = action.enabled === undefined ? consentFlips : consentSets;
  const allows = tick.step.decide(clause, action.enabled ?? actor.allowsTow);
  if (action.targetId !== undefined) attempt.allow(consentForAll);
  if (!attempt.resolve(clause, succeedsAs(allows ? 'consent-enabled' : 'consent-disabled'))) return;
  actor.allowsTow = allows;
  actor.consentTargetId = action.targetId;
  attempt.decides(clause, actor.id, 'allowsTow');
  // Consent that is withdrawn for a moment may still drop a tether.
  for (const holder of tick.scene.actors) {
    if (holder.tether) holder.tether = { ...holder.tether, doubt: tetherDoubt(tick, holder) };
  }
  payFee(attempt);
}

function consentsTo({ step }: Tick, cargo: Actor | undefined, holder: Actor): boolean {
  if (!cargo?.allowsTow) return false;
  return (cargo.consentTargetId ?? holder.id) === holder.id || step.decide(consentForAll, holder);
}
