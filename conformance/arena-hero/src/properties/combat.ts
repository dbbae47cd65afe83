import type { Exchange, Law, Mismatch, Referee } from '@rulewright/spec';
import {
  type Arena,
  type ArenaParameters,
  type Entity,
  type Input,
} from '@rulewright/spec-arena-hero';
import {
  DIRECTIONS,
  distance,
  neighbour,
  sameCell,
  shifted,
  STEPS,
} from '@rulewright/spec-arena-hero/toolkit';
import { assault, downfall, duel, lastStand, siege, toughen } from '../generators/motifs/combat.js';
import { anyOf } from '../generators/motifs/themes.js';
import { isCell, isDirection, ordersIn } from '../generators/scenes/inputs.js';
import type { Scene } from '../generators/scenes/scene.js';
import { scenes } from '../generators/scenes/scenes.js';
import { isStarving } from './starving.js';
import { findingOf } from './twins.js';

/** Whether nothing but combat changes any object's place, HP or shield. */
function isPureCombat(input: Input, referee: Referee<Arena>): boolean {
  const { edition, parameters } = referee;
  const used = edition.uses(input, parameters);
  const quiet = ordersIn(input).every(({ action }) =>
    ['SWEEP', 'SHOOT', 'WAIT'].includes(String(action.type)),
  );

  return (
    quiet &&
    !isStarving(input, referee) &&
    !['plans', 'migration', 'beacon'].some((one) => used.includes(one))
  );
}

/** The attacks on an object that need no model to be known legal: those from the next cell. */
function pointBlank(
  victim: Entity,
  input: Input,
  { parameters: p }: Referee<Arena>,
): { by: Entity; damage: number }[] {
  return ordersIn(input).flatMap(
    ({ actor, action: { type, direction, target_id, expected_cell } }) => {
      const by = input.world.objects.find(({ id }) => id === actor);
      if (!by || by.owner_id === victim.owner_id || distance(by.position, victim.position) !== 1)
        return [];
      const swept =
        type === 'SWEEP' &&
        isDirection(direction) &&
        sameCell(neighbour(by.position, direction), victim.position);
      const shot =
        target_id === victim.id &&
        isCell(expected_cell) &&
        sameCell(expected_cell, victim.position);
      return swept || shot ? [{ by, damage: swept ? p.sweepDamage : p.shotDamage }] : [];
    },
  );
}

/** The objects that such attacks are enough to kill. */
function surelyDead(input: Input, referee: Referee<Arena>): Entity[] {
  return input.world.objects.filter((one) => {
    const damage = pointBlank(one, input, referee).reduce((sum, hit) => sum + hit.damage, 0);
    return damage >= one.hp + (one.kind === 'CORE' ? one.shield : 0);
  });
}

const after = (
  { answer }: Exchange<Arena>,
  { id }: Entity,
): { hp?: number; shield?: number } | undefined =>
  answer.world.objects?.find((one) => one.id === id);

export const mutualDestruction: Law<Arena> = {
  id: 'law.mutual-destruction',
  text: () =>
    'Lethal attacks kill even when the attackers die in the same Tick, or lose their Core in it.',
  needs: ['combat'],
  weight: 2,
  inputs: scenes(anyOf(duel, lastStand, downfall), 0),
  check([run], referee) {
    if (!run || !isPureCombat(run.input, referee)) return 'idle';
    const dead = surelyDead(run.input, referee);
    const doomed = (one: Entity): boolean =>
      dead.some((it) => it === one || (it.kind === 'CORE' && it.owner_id === one.owner_id));
    const avenged = dead.filter((one) =>
      pointBlank(one, run.input, referee).some(({ by }) => doomed(by)),
    );
    if (avenged.length === 0) return 'idle';
    const survivors = avenged.filter((one) => after(run, one));
    return findingOf(
      survivors.map(({ id }) => ({ subject: id, field: 'exists', expected: false, actual: true })),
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

export const shieldBeforeHp: Law<Arena> = {
  id: 'law.shield-before-hp',
  when: (p) => shieldToSurvive(p) <= p.shieldCap,
  text: () => 'No Core loses HP in a combat that leaves it any shield.',
  needs: ['combat'],
  weight: 1,
  inputs: scenes(anyOf(siege, failedSiege, failedSiege), 0),
  check([run], referee) {
    if (!run || !isPureCombat(run.input, referee)) return 'idle';
    const struck = run.input.world.objects.flatMap((core) => {
      const { hp = 0, shield = 0 } = after(run, core) ?? {};
      const hit =
        core.kind === 'CORE' && core.shield > 0 && hp > 0 && hp + shield < core.hp + core.shield;
      return hit ? [{ core, hp, shield }] : [];
    });
    if (struck.length === 0) return 'idle';
    const wrong = struck.filter(({ core, hp, shield }) => hp < core.hp && shield > 0);
    return findingOf(
      wrong.map(({ core, hp }) => ({
        subject: core.id,
        field: 'hp',
        expected: core.hp,
        actual: hp,
      })),
    );
  },
};

/** Vanguards of several players finish one object off. */
export function sharedKill(scene: Scene): void {
  const victim = scene.body(scene.newPlayer(), [0, 0]);
  const sides = scene.dice.shuffle(DIRECTIONS).slice(0, scene.dice.between(2, 3));
  for (const direction of sides) {
    const from = shifted([0, 0], STEPS[direction], -1);
    scene.act(scene.unit(scene.newPlayer(), from, 'VANGUARD'), { type: 'SWEEP', direction });
  }
  if (victim) toughen(scene, victim, scene.dice.between(1, sides.length));
}

export const sharedDestruction: Law<Arena> = {
  id: 'law.shared-destruction',
  text: () => 'Each player who had a hand in a kill is credited with it once, whoever came last.',
  needs: ['combat', 'events'],
  weight: 1,
  inputs: scenes(sharedKill, 0),
  check([run], referee) {
    if (!run || !isPureCombat(run.input, referee)) return 'idle';
    const kills = surelyDead(run.input, referee)
      .map((victim) => ({
        victim,
        players: new Set(pointBlank(victim, run.input, referee).map(({ by }) => by.owner_id)),
      }))
      .filter(({ players }) => players.size > 1);
    if (kills.length === 0) return 'idle';
    const credits = kills.flatMap(({ victim, players }) =>
      [...players].map((player): Mismatch => {
        const own = (run.answer.events?.[player] ?? []).filter(
          (one) => one.event_type === 'DESTRUCTION_PARTICIPATION' && one.target_id === victim.id,
        );
        return {
          subject: victim.id,
          field: `credits for ${player}`,
          expected: 1,
          actual: own.length,
        };
      }),
    );
    return findingOf(credits.filter(({ actual }) => actual !== 1));
  },
};
