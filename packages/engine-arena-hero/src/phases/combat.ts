import { sortedById } from '../state/order.js';
import { emit } from '../state/events.js';
import type { EntityState, PlayerState, State } from '../state/state.js';
import type { Hit } from './attacks.js';
import type { Wreck } from './loot.js';

/** All the damage that one entity takes in one combat. */
export interface Wound {
  target: EntityState;
  damage: number;
  /** The share of each player who dealt any. */
  byPlayer: Map<PlayerState, number>;
}

/** Phase: no damage lands until every attack is judged, so all attacks see the same world. */
export function resolveCombat(state: State): void {
  const { steps } = state;
  const wounds = steps.sumHits(state, steps.collectHits(state));
  for (const { target, damage } of wounds) {
    if (target.kind === 'CORE') steps.damageCore(state, target, damage, 'ATTACK');
    else steps.damageUnit(state, target, damage);
  }
  const fatal = wounds.filter((wound) => wound.target.hp <= 0);
  for (const wound of fatal) steps.creditKill(state, wound);
  steps.shareLoot(state, steps.removeDead(state, fatal));
}

/** Judges every attack. */
export function collectHits(state: State): Hit[] {
  const hits: Hit[] = [];
  for (const entity of state.entities.values()) {
    if (entity.kind === 'CORE') continue;
    for (const hit of state.steps.attack(state, entity)) hits.push(hit);
  }
  return hits;
}

/** Totals the hits on each target, in order of the targets' ids. */
export function sumHits(_state: State, hits: readonly Hit[]): Wound[] {
  const wounds = new Map<EntityState, Wound>();
  for (const { attacker, target, damage } of hits) {
    if (damage <= 0) continue;
    const wound: Wound = wounds.get(target) ?? { target, damage: 0, byPlayer: new Map() };
    wound.damage += damage;
    wound.byPlayer.set(attacker.owner, (wound.byPlayer.get(attacker.owner) ?? 0) + damage);
    wounds.set(target, wound);
  }
  // Left in the attackers' order, a victim's events would say something about unseen ids.
  return sortedById([...wounds.keys()]).map((target) => wounds.get(target) as Wound);
}

/** Tells each player who had a share in a fatal wound. */
export function creditKill(state: State, { target, byPlayer }: Wound): void {
  for (const player of byPlayer.keys()) {
    emit(state, player, {
      event_type: 'DESTRUCTION_PARTICIPATION',
      reason_code: target.kind,
      target_id: target.id,
      position: target.position,
    });
  }
}

/** Removes those whose wounds were fatal, and gives what the dead Cores held. */
export function removeDead(state: State, fatal: readonly Wound[]): Wreck[] {
  const { steps } = state;
  const wrecks: Wreck[] = [];
  // Units go first, so that none dies a second time with its fleet.
  for (const { target } of fatal) if (target.kind === 'UNIT') steps.destroyUnit(state, target);
  for (const { target, byPlayer } of fatal) {
    if (target.kind !== 'CORE') continue;
    wrecks.push({ core: target, inventory: target.owner.resources, byPlayer });
    steps.destroyCore(state, target, 'ATTACK', [...byPlayer.keys()]);
  }
  for (const { target } of fatal) steps.trimStorage(state, target.owner);
  return wrecks;
}
