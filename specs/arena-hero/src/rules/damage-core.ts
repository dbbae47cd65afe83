import { Chapter } from '@rulewright/spec';
import { orSilent, send, under, type Way } from './events/expectation.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaTrace } from '../shapes.js';
import type { Core } from '../messages/index.js';
import { befalls } from './destruction.js';

export const chapter = new Chapter<ArenaParameters>();

export const shieldFirst = chapter.clause({
  id: 'combat.shield-first',
  when: (p) => p.beaconShieldCap > 0,
  needs: ['combat'],
  text: () =>
    'Damage to a Core comes off its shield. Only what the shield cannot absorb comes off its HP.',
  rule: (core: Readonly<Core>, damage: number): { shield: number; hp: number } => {
    const absorbed = Math.min(core.shield, damage);
    return { shield: core.shield - absorbed, hp: Math.max(0, core.hp - (damage - absorbed)) };
  },
});

const SCOPE = ['events', ['combat', 'economy']];

export const overkill = chapter.openPoint({
  id: 'open.overkill',
  needs: SCOPE,
  question: 'What is the `damage` of a blow that is more than enough to kill?',
  readings: { raw: 'All of it.', clamped: 'Only what the object had left.' },
});

const overkillHp = chapter.openPoint({
  id: 'open.overkill-hp',
  needs: SCOPE,
  question: 'What is the `hp_damage` of such a blow to a Core?',
  readings: { clamped: 'The HP that was left.', raw: 'All that the shield did not absorb.' },
});

const killingBlow = chapter.openPoint({
  id: 'open.killing-blow',
  needs: SCOPE,
  question: 'Does `CORE_DAMAGED` come with `CORE_DESTROYED`?',
  readings: { sent: 'Yes.', silent: 'No.' },
});

/** Damages a Core, and returns the ways to report that. */
export function damageCore(core: Core, damage: number, reason: string, trace: ArenaTrace): Way[] {
  const before = { shield: core.shield, hp: core.hp };
  Object.assign(core, trace.decide(shieldFirst, core, damage));
  if (before.shield > 0 && reason === 'ATTACK') trace.cite(shieldFirst, core.id, 'shield', 'hp');

  const shield_damage = before.shield - core.shield;
  const lostHp = before.hp - core.hp;
  const event = (total: number, hp_damage: number): Way[] =>
    send(befalls(core, 'CORE_DAMAGED', reason, { damage: total, shield_damage, hp_damage }));
  if (core.hp > 0) return event(damage, lostHp);

  const totalling = (total: number): Way[] => [
    ...event(total, lostHp),
    ...under(overkillHp, 'raw', event(total, damage - shield_damage)),
  ];
  const excess = damage > shield_damage + lostHp;
  const clamped = under(overkill, 'clamped', totalling(shield_damage + lostHp));
  return orSilent(killingBlow, excess ? [...totalling(damage), ...clamped] : event(damage, lostHp));
}
