import { Chapter, type Span, valuesOf } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import type { ScifiClause } from '../shapes.js';
import { all, any, type Maybe, perhaps } from '../state/maybe.js';
import type { Actor, Link, Solid } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import { TOLERANCE } from '../state/tolerances.js';
import { type ActionAttempt, type Outcome, succeedsAs } from './attempt.js';
import { slipOf } from './leeway.js';
import { payFee } from './prices.js';
import { gapTo, isMissing, isOutOfReach, otherUnit, reachText, stillHolds } from './reach.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['hacking'] });

export const hackLinks = chapter.clause({
  id: 'hack.links',
  title: 'Hacking a corpse',
  text: () => '`hack` links a unit to a dead enemy, as `hacking`. The link lasts.',
  rule: (): Outcome => succeedsAs('hacking'),
});

export const hackIntercepts = chapter.clause({
  id: 'hack.intercepts',
  title: 'Hackers overhear signals',
  text: () =>
    "A unit has in `interceptedSignals` the signals that its corpse's team sends while it is linked, and no others.",
  rule: (corpse: Actor | undefined, sender: Actor): boolean => corpse?.team === sender.team,
});

export const hackReleases = chapter.clause({
  id: 'hack.releases',
  title: 'A second hack lets go',
  text: () => 'A `hack` with the same `targetId` ends the link, as `released`.',
  rule: (): Outcome => succeedsAs('released'),
});

export const releaseFromAfar = chapter.clause({
  id: 'hack.from-afar',
  title: 'Letting go needs no reach',
  echoOf: ['hack.releases'],
  origin: 'ruling',
  needs: ['rulings', 'movement'],
  text: () => 'A link can be released wherever it still holds, and not only within reach.',
  /** Whether this unit, which is out of reach, can release it. */
  rule: (_hacker: Actor): boolean => true,
});

export const oneHack = chapter.clause({
  id: 'hack.one-link',
  title: 'One hack at a time',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'A unit has one link. A hack on another corpse replaces it.',
  /** The link that it keeps. */
  rule: (_old: Link, next: Link): Link => next,
  mistakes: { 'keeps the old link': (old) => old },
});

export const hackEndsAtDeath = chapter.clause({
  id: 'hack.ends-at-death',
  title: 'A corpse hacks nobody',
  origin: 'ruling',
  needs: ['rulings'],
  text: () => 'The link ends when the unit that holds it is eliminated.',
  /** Whether it ends with this unit. */
  rule: (_hacker: Actor): boolean => true,
});

export const hackBreaks = chapter.clause({
  id: 'hack.breaks',
  title: 'A hack breaks with distance',
  needs: ['movement'],
  text: (p) =>
    `The link holds while the centres are within ${p.hackBreakMeters} m, and is gone once the ` +
    'edges are farther apart than that, to within a tick.',
  rule: (meters: number, p: ScifiParameters): boolean => meters > p.hackBreakMeters,
  mistakes: {
    'holds a little past the edges': (meters, p) =>
      meters > p.hackBreakMeters + 2 * p.bodyRadiusMeters + 0.25,
  },
  legal(claims): Record<string, string> {
    const { hackBreakMeters, bodyRadiusMeters } = valuesOf(claims);
    return slipOf(hackBreakMeters) <= 2 * bodyRadiusMeters
      ? { 'reads hackBreakMeters too high': 'The distance may be that between the edges.' }
      : {};
  },
});

export const hackNoTarget = chapter.clause({
  id: 'hack.no-target',
  title: 'A hack needs a target',
  text: () =>
    'A missing or unknown target is `no-target`. The actor itself, or an object, is rejected too.',
  rule: (target: Solid | undefined, actor: Actor): Maybe =>
    !otherUnit(target, actor) || isMissing(target),
});

export const hackTargetAlive = chapter.clause({
  id: 'hack.target-alive',
  title: 'No hacking the living',
  text: () => 'A hack on a living unit is `target-alive`.',
  rule: (targetAlive: Maybe): Maybe => targetAlive,
});

export const hackNotEnemy = chapter.clause({
  id: 'hack.not-enemy',
  title: 'No hacking teammates',
  text: () => 'A hack on a teammate is `not-enemy`.',
  rule: (target: Actor | undefined, actor: Actor): boolean => target?.team === actor.team,
});

export const hackReach = chapter.clause({
  id: 'hack.out-of-range',
  title: 'The reach of a hack',
  text: (p) => reachText('A hack', p),
  rule: (gap: Span, p: ScifiParameters): Maybe => isOutOfReach(gap, p),
});

export function hack(attempt: ActionAttempt): void {
  const { tick, actor, action } = attempt;
  const named = tick.body(action.targetId);
  const target = otherUnit(named, actor);
  const again = target !== undefined && actor.hack?.targetId === target.id;
  if (again && !stillHolds(tick, hackDoubt(tick, actor))) actor.hack = undefined;
  if (again && actor.hack) return release(attempt, target);
  const former = target !== undefined && actor.formerHacks.includes(target.id);
  if (former && tick.either(oneHack, false, true)) return release(attempt, target);

  attempt.forbidAs(named && !target ? undefined : 'no-target', hackNoTarget, named, actor);
  attempt.forbidAs('target-alive', hackTargetAlive, target ? tick.alive(target) : false);
  attempt.forbidAs('not-enemy', hackNotEnemy, target, actor);
  attempt.forbidAs('out-of-range', hackReach, gapTo(tick, actor, target));
  if (actor.hack && tick.ruled(oneHack, false, true)) {
    attempt.doubts.push({ clause: oneHack, applies: 'maybe' });
  }
  if (!attempt.resolveBy(hackLinks) || !target) return;
  const others = [...actor.formerHacks, ...(actor.hack ? [actor.hack.targetId] : [])];
  actor.formerHacks = tick.ruled(
    oneHack,
    [],
    others.filter((id) => id !== target.id),
  );
  const link = { targetId: target.id };
  tick.step.cite(actor.hack ? oneHack : hackLinks, actor.id, 'hacking');
  actor.hack = actor.hack ? tick.step.decide(oneHack, actor.hack, link) : link;
  payFee(attempt);
}

function release(attempt: ActionAttempt, corpse: Actor): void {
  const { tick, actor, subject } = attempt;
  const { id } = corpse;
  const far = isOutOfReach(gapTo(tick, actor, corpse), tick.rules);
  if (far) {
    const ours = !tick.step.decide(releaseFromAfar, actor) && far;
    const applies = tick.ruled<Maybe>(releaseFromAfar, ours, 'maybe');
    attempt.rejectIf({ clause: releaseFromAfar, applies, outcomes: ['out-of-range'] });
    if (far === true) tick.step.cite(releaseFromAfar, subject);
  }
  if (!attempt.resolveBy(hackReleases)) return;
  if (actor.hack?.targetId === id) actor.hack = undefined;
  actor.formerHacks = actor.formerHacks.filter((one) => one !== id);
  tick.step.cite(hackReleases, actor.id, 'hacking');
  payFee(attempt);
}

/** The clause by which a unit's link may be gone. */
function hackDoubt(tick: Tick, actor: Actor): ScifiClause | undefined {
  const corpse = tick.actor(actor.hack?.targetId);
  if (!corpse) return undefined;
  if (tick.alive(actor) !== true) return hackEndsAtDeath;
  const far = tick.step.decide(hackBreaks, tick.apart(actor, corpse).most + TOLERANCE.meters);
  return far || corpse.withdrewAt !== undefined ? hackBreaks : actor.hack?.doubt;
}

/** Whether a unit overhears what another sends now. */
export function isTapping(tick: Tick, actor: Actor, sender: Actor): Maybe {
  const taps = (id: string | undefined): boolean =>
    tick.step.decide(hackIntercepts, tick.actor(id), sender);
  const linked = all(taps(actor.hack?.targetId), hackDoubt(tick, actor) ? 'maybe' : true);
  const listens = tick.alive(actor) || tick.ruled<Maybe>(hackEndsAtDeath, false, 'maybe');
  return all(any(linked, perhaps(actor.formerHacks.some(taps))), listens);
}

/** At the end of a tick, ends a link that cannot have lasted. */
export function settleHack(tick: Tick, actor: Actor, corpse: Actor): void {
  const { least, most } = tick.apart(actor, corpse);
  const meters = tick.tolerate(most, least - actor.radius - corpse.radius - TOLERANCE.meters);
  const broken = tick.step.decide(hackBreaks, meters);
  const died =
    actor.spent && tick.ruled(hackEndsAtDeath, tick.step.decide(hackEndsAtDeath, actor), false);
  const ended = died ? hackEndsAtDeath : broken ? hackBreaks : undefined;
  actor.hack = ended ? undefined : { targetId: corpse.id, doubt: hackDoubt(tick, actor) };
  if (ended) actor.hackEndedBy = ended;
  if (died) tick.step.cite(hackEndsAtDeath, actor.id);
}
