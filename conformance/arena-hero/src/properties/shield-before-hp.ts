import type { Law } from '@rulewright/spec';
import type { Arena, ArenaParameters } from '@rulewright/spec-arena-hero';
import { assault, siege } from '../generators/motifs/combat.js';
import { anyOf } from '../generators/motifs/themes.js';
import type { Scene } from '../generators/scenes/scene.js';
import { scenes } from '../generators/scenes/scenes.js';
import { findingOf } from './checks/findings.js';
import { afterTick, isPureCombat } from './checks/point-blank.js';

export const shieldBeforeHp: Law<Arena> = {
  id: 'law.shield-before-hp',
  title: 'Shield before HP',
  when: (p) => shieldToSurvive(p) <= p.shieldCap,
  text: () => 'No Core loses HP in a combat that leaves it any shield.',
  needs: ['combat'],
  weight: 1,
  inputs: scenes(anyOf(siege, failedSiege, failedSiege), 0),

  check([run], referee) {
    if (!run || !isPureCombat(run.input, referee)) return 'idle';
    const shielded = run.input.world.objects
      .filter((one) => one.kind === 'CORE')
      .filter(({ shield }) => shield > 0);
    const damaged = shielded.flatMap((before) => {
      const { hp = 0, shield = 0 } = afterTick(run, before) ?? {};
      const survivedDamage = hp > 0 && hp + shield < before.hp + before.shield;
      return survivedDamage ? [{ before, hp, shield }] : [];
    });
    if (damaged.length === 0) return 'idle';

    const wrong = damaged.filter(({ before, hp, shield }) => hp < before.hp && shield > 0);
    return findingOf(
      wrong.map(({ before, hp }) => ({
        subject: before.id,
        field: 'hp',
        expected: before.hp,
        actual: hp,
      })),
    );
  },
};

/** The least shield with which an unhurt Core outlives the weaker attack, and at least 1. */
function shieldToSurvive(p: ArenaParameters): number {
  return Math.max(1, Math.min(p.sweepDamage, p.shotDamage) - p.coreHp + 1);
}

/** A siege of a Core that is sturdy enough to be seen afterwards, whatever takes the damage. */
function failedSiege(scene: Scene): void {
  const core = scene.home(scene.player());
  assault(scene, core, scene.dice.between(1, 3));
  core.hp = scene.p.coreHp;
  core.shield = scene.dice.between(shieldToSurvive(scene.p), scene.p.shieldCap);
}
