import {
  activeEntity,
  defaultSteps as base,
  everyone,
  type Battle,
} from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { PartyVariant } from './variant.js';

/** Those whose places in the order lie between the active entity and the next one. */
function passedOver(battle: Battle): CombatEntity[] {
  const order = everyone(battle);
  const place = order.findIndex((entity) => entity === activeEntity(battle));
  const following = [...order.slice(place + 1), ...order.slice(0, place + 1)];
  return following.slice(
    0,
    following.findIndex(({ id }) => battle.queue.includes(id)),
  );
}

export const fallen: PartyVariant[] = [
  {
    id: 'party-bled-out-hero-is-disabled',
    reading:
      'A hero who begins a round with no bleedout left is out of the encounter. The source does not say how bleedout ends, and its rule for defeat knows disabled heroes.',
    steps: {
      bleed(battle, entity) {
        if (entity.conditionState.bleedoutRoundsLeft !== 0) return base.bleed(battle, entity);
        base.disable(battle, entity);
        entity.conditionState = {};
      },
    },
  },
  {
    id: 'party-bleeds-on-missed-turn',
    reading:
      'Bleedout falls when the hero would have had its turn. The source does not say when it falls.',
    steps: {
      bleed: () => undefined,
      advanceTurn(battle) {
        if (battle.status !== 'IN_PROGRESS') return;
        for (const entity of passedOver(battle)) base.bleed(battle, entity);
        base.advanceTurn(battle);
      },
    },
  },
  {
    id: 'party-bleeds-by-whole-rounds',
    reading:
      'The round of the fall does not count toward bleedout. The source does not say when it falls.',
    steps: {
      bleed(battle, entity) {
        const fall = battle.logs.findLast(
          (entry) => entry.targetId === entity.id && entry.statusApplied === 'KNOCKED',
        );
        if (fall?.round !== battle.round - 1) base.bleed(battle, entity);
      },
    },
  },
  {
    id: 'party-revived-goes-last',
    reading:
      'A revived hero has at least half its HP, and joins the end of the queue. The source names neither the amount nor the place.',
    steps: {
      revive: (battle, hero, hp) =>
        base.revive(battle, hero, Math.max(hp, Math.ceil(hero.maxHp / 2))),
      revivedSlot: (battle) => battle.queue.length,
    },
  },
  {
    id: 'party-revived-goes-next',
    reading:
      'A revived hero has all its HP, and acts right after its rescuer. The source names neither the amount nor the place.',
    declared: { reviveHp: 1000 },
    steps: { revivedSlot: (battle) => battle.turnIndex + 1 },
  },
  {
    id: 'party-revival-takes-an-item',
    reading:
      "REVIVE uses up a revive item, as in the source's example, and the hero goes behind all of equal initiative.",
    declared: { reviveNeedsItem: true, reviveHp: 5 },
    steps: {
      revivedSlot: (battle, hero) =>
        battle.queue.filter((id) => (battle.entities.get(id)?.initiative ?? 0) >= hero.initiative)
          .length,
    },
  },
  {
    id: 'party-revived-waits-a-lap',
    reading:
      "A revived hero gains the rescuer's WIS bonus as extra HP, and goes in just ahead of the rescuer, so all others act first. The source names neither the amount nor the place.",
    steps: {
      revive(battle, hero, hp) {
        const rescuer = activeEntity(battle) ?? hero;
        base.revive(battle, hero, hp + Math.max(0, base.modifier(battle, rescuer, 'wis')));
      },
      revivedSlot: (battle) => battle.turnIndex,
    },
  },
  {
    id: 'party-revived-rolls-initiative',
    reading:
      'A revived hero rolls initiative again, and goes in by it. The source does not name the place.',
    steps: {
      rejoinQueue(battle, hero) {
        hero.initiative = base.rollCheck(battle, hero, 'dex');
        base.rejoinQueue(battle, hero);
      },
    },
  },
];
