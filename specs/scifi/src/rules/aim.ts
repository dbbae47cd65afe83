import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { angleBetween } from '../state/compass.js';
import { rounded } from '../state/span.js';
import { isRunning } from '../state/timer.js';
import { TOLERANCE } from '../state/tolerances.js';
import type { Actor } from '../state/scene.js';
import type { ScifiClause } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { RESERVE } from './energy.js';
import { directionOf } from './fields.js';

export const chapter = new Chapter<ScifiParameters>();

const UPPER = 'upperBodyFacingDegrees';
const LOWER = 'lowerBodyFacingDegrees';

const turns = chapter.clause({
  id: 'aim.turns',
  text: () => '`aim` turns the upper body at once, as `rotated`. Facings run from 0 to under 360.',
});

const bodyFrame = chapter.clause({
  id: 'aim.body-frame',
  text: () => "In the body frame, `aim` counts from the upper body's present facing.",
});

const free = chapter.clause({ id: 'aim.free', text: () => 'Aiming costs nothing.' });

const independent = chapter.clause({
  id: 'aim.independent',
  text: () => 'Only `aim` turns the upper body, and it never turns the lower.',
});

const cancelsScan = chapter.clause({
  id: 'aim.cancels-scan',
  needs: ['vision'],
  text: () => '`aim` ends an active scan, even one from earlier in the same command.',
});

export function aim(deed: Deed): void {
  const { tick, actor } = deed;
  const direction = directionOf(deed, actor.upper, bodyFrame);
  if (!deed.passes(turns, 'rotated')) return;
  actor.upper = direction;
  deed.decides(turns, actor.id, UPPER);
  tick.step.cite(free, actor.id, RESERVE);
  tick.step.cite(independent, actor.id, LOWER);
  if (isRunning(actor.scan, tick.number) === true) actor.scanEndedBy = cancelsScan;
  actor.scan = undefined;
}

export function checkFacings(tick: Tick, actor: Actor, self: Record<string, unknown>): void {
  const check = (field: string, expected: number, otherwise: ScifiClause): void => {
    const actual = self[field];
    const valid = typeof actual === 'number' && actual >= 0 && actual <= 360;
    if (valid && angleBetween(actual, expected) <= TOLERANCE.degrees + 1e-9) return;
    tick.step.differ({ subject: actor.id, field, expected: rounded(expected), actual }, otherwise);
  };
  check(UPPER, actor.upper, independent);
  if (actor.lower !== undefined) check(LOWER, actor.lower, independent);
}
