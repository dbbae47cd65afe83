import { Chapter, same, type Span } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';
import { copyOfActor } from '../state/make-scene.js';
import type { Actor } from '../state/scene.js';
import { between, NOTHING, plus } from '../state/span.js';
import { hasRecovery } from '../state/terrain.js';
import type { Tick } from '../state/tick.js';
import { afterHit, landHits } from './damage.js';
import { book, lose, overflowOf, raised } from './energy.js';
import { motorCostOf } from './motor.js';
import { recoveryOf } from './recovery.js';

export const chapter = new Chapter<ScifiParameters>();

const readings = { after: 'After the commands.', before: 'Before the commands.' };

const WHEN = {
  gains: chapter.openPoint({
    id: 'open.gains',
    needs: ['recovery'],
    question: 'When in a tick does a unit recover?',
    readings,
  }),
  motor: chapter.openPoint({
    id: 'open.motor',
    needs: ['movement'],
    question: 'When in a tick is the motor paid?',
    readings,
  }),
  damage: chapter.openPoint({
    id: 'open.damage',
    needs: [['projectiles', 'drones']],
    question: 'When in a tick do hits land?',
    readings,
  }),
};

/** Something that time does to reserves. */
export type TimeEffect = 'gains' | 'motor' | 'damage';

export const TIME_EFFECTS = Object.keys(WHEN) as TimeEffect[];

/** The effects that come before the commands. One that does nothing in this tick is not asked about. */
export function earlyEffects(tick: Tick): TimeEffect[] {
  const { world, scene, hits, step } = tick;
  if (tick.commands.length === 0) return [];
  const matters = {
    gains: hasRecovery(world),
    motor: scene.actors.some(({ intent, movedAt }) => intent || movedAt >= tick.number - 2),
    damage: hits.length > 0,
  };
  return TIME_EFFECTS.filter((one) => matters[one] && step.choose(WHEN[one], 'tick') === 'before');
}

/** Applies some of the effects. An engine may apply them in any order. */
export function passTime(tick: Tick, effects: readonly TimeEffect[]): void {
  if (effects.length === 0) return;
  const { actors } = tick.scene;
  // Gains are cited after the motor, and so suspected first: a shrunk scene has a zone only if it needs one.
  const motors = effects.includes('motor') ? actors.map((one) => motorCostOf(tick, one)) : [];
  const gains = effects.includes('gains') ? actors.map((one) => recoveryOf(tick, one)) : [];
  const landed: Parameters<typeof landHits>[1] = [];
  const damage = effects.includes('damage') ? landHits(tick, landed) : undefined;
  actors.forEach((actor, n) => {
    const loss = plus(motors[n] ?? NOTHING, damage?.get(actor) ?? NOTHING);
    settle(tick, actor, gains[n] ?? NOTHING, loss);
  });
  landed.forEach(afterHit);
}

function settle(tick: Tick, actor: Actor, gained: Span, loss: Span): void {
  if (gained.most === 0) return lose(tick, actor, loss);
  const overflow = overflowOf(tick, actor, gained);
  book(tick, actor, 'overflow', loss.most > 0 ? between(0, overflow.most) : overflow, -1);

  // At the ceiling and at the floor it matters whether the gain or the loss comes first.
  const lossFirst = same(loss, NOTHING) ? actor : copyOfActor(actor);
  lose(tick, lossFirst, loss);
  const other = raised(tick, lossFirst, gained);
  actor.reserve = raised(tick, actor, gained);
  lose(tick, actor, loss);
  const { least, most } = actor.reserve;
  actor.reserve = tick.tolerate(actor.reserve, between(least, most, other.least, other.most));
}
