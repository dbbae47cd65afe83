import { Chapter } from '@rulewright/spec';
import { between, exactly, lesser, minus, NOTHING, plus, type Span } from '../state/span.js';
import type { Actor } from '../state/scene.js';
import type { Tick } from '../state/tick.js';
import type { ScifiParameters } from '../messages/index.js';
import { landHits } from './damage.js';
import { book, ceiling, lose, raised, RESERVE } from './energy.js';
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
export type Part = 'gains' | 'motor' | 'damage';

export const PARTS = Object.keys(WHEN) as Part[];

/** The parts that come before the commands. Only those that do anything are asked about. */
export function earlyParts(tick: Tick): Part[] {
  const { world, scene, hits, order } = tick;
  if (order.op === 'wait' || !order.commands?.length) return [];
  const matters = {
    gains: Boolean(world.energyRegenPerSecond || world.zones?.length),
    motor: scene.actors.some(({ intent, movedAt }) => intent || movedAt >= tick.number - 2),
    damage: hits.length > 0,
  };
  return PARTS.filter((part) => matters[part] && tick.choose(WHEN[part]) === 'before');
}

/** Applies some of what time does, in any order. */
export function passTime(tick: Tick, parts: readonly Part[]): void {
  const { actors } = tick.scene;
  const gains = actors.map((one) => (parts.includes('gains') ? recoveryOf(tick, one) : NOTHING));
  const motors = actors.map((one) => (parts.includes('motor') ? motorCostOf(tick, one) : NOTHING));
  const damage = parts.includes('damage') ? landHits(tick) : undefined;
  actors.forEach((actor, n) => {
    const loss = plus(motors[n] ?? NOTHING, damage?.get(actor) ?? NOTHING);
    if (!actor.spent) settle(tick, actor, gains[n] ?? NOTHING, loss);
  });
}

function settle(tick: Tick, actor: Actor, gain: Span, loss: Span): void {
  if (gain.most === 0) return lose(tick, actor, loss);
  const overflow = minus(plus(actor.reserve, gain), exactly(tick.rules.energyMax));
  if (overflow.most > 0) tick.step.cite(ceiling, actor.id, RESERVE);
  book(tick, actor, 'overflow', loss.most > 0 ? between(0, overflow.most) : overflow, -1);

  // At the ceiling and at the floor it matters which comes first.
  const late = { ...actor };
  lose(tick, late, loss);
  const gainLast = raised(tick, late, gain);
  actor.reserve = raised(tick, actor, gain);
  lose(tick, actor, loss);
  if (!tick.judging) return;
  const most = Math.max(actor.reserve.most, gainLast.most);
  actor.reserve = { least: lesser(actor.reserve, gainLast).least, most };
}
