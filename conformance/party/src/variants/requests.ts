import {
  defaultSteps as base,
  entityOf,
  isHero,
  isRefusal,
  isStanding,
  refuse,
} from '@rulewright/engine-party';
import type { PartyVariant } from './variant.js';

export const requests: PartyVariant[] = [
  {
    id: 'party-unarmed-shot-rolls-baseline',
    reading:
      'A hero without a ranged weapon shoots for 1d6. The source keeps that baseline for one who has no gear.',
    steps: {
      weaponDice: (battle, actor, type) =>
        base.weaponDice(battle, actor, type) ?? (isHero(actor) ? '1d6' : undefined),
    },
  },
  {
    id: 'party-wasted-help-is-allowed',
    reading:
      'The unhurt may be healed and the stable stabilized, at the usual cost. The source does not forbid an action for being useless.',
    steps: { mayHeal: () => true, mayStabilize: () => true },
  },
  {
    id: 'party-potions-for-any-friend',
    reading:
      'A healing item may be given to an ally, goes to its user if it names no target, and heals 2 more than its dice. The source has no rule for its target or amount.',
    steps: {
      isTargetKind: (battle, actor, target, kind) =>
        kind === 'standing hero'
          ? isStanding(target) && target.team !== 'ENEMY'
          : base.isTargetKind(battle, actor, target, kind),
      aimItem: (battle, actor, item, action) =>
        base.aimItem(
          battle,
          actor,
          item,
          item.effect === 'HEAL' ? { ...action, targetId: action.targetId ?? actor.id } : action,
        ),
      gainHp: (battle, target, amount) =>
        base.gainHp(battle, target, amount + (isStanding(target) ? 2 : 0)),
    },
  },
  {
    id: 'party-players-may-hit-friends',
    reading:
      'A player may aim an attack at any other standing entity. The source does not say which targets are legal.',
    steps: {
      findTarget(battle, actor, targetId, kind, range) {
        const target = entityOf(battle, targetId);
        if (
          kind !== 'standing enemy' ||
          !isHero(actor) ||
          !target ||
          target === actor ||
          !isStanding(target)
        ) {
          return base.findTarget(battle, actor, targetId, kind, range);
        }
        return base.isInRange(battle, actor.position, target.position, range)
          ? target
          : refuse(`${target.name} is out of range.`);
      },
    },
  },
  {
    id: 'party-missed-ability-keeps-charge',
    reading:
      'An ability rolls to hit, and a miss costs the Action and no charge. The source spends a charge on success only.',
    declared: { effectsRollToHit: true },
    steps: {
      planAbility(battle, actor, action) {
        const ability = base.findAbility(battle, actor, action.abilityId);
        if (isRefusal(ability)) return ability;
        const effect = base.aimAbility(battle, actor, ability, action);
        if (isRefusal(effect)) return effect;
        return {
          cost: base.costOfUse(battle, ability),
          perform(): void {
            const report = effect();
            if (report.isHit !== false) base.consumeCharge(battle, actor, ability);
            base.writeLog(battle, actor, {
              actionType: 'USE_ABILITY',
              abilityId: ability.id,
              ...report,
            });
          },
        };
      },
    },
  },
  {
    id: 'party-named-party-decides',
    reading:
      'A start with a quest and a party takes its heroes from the party. The source ranks only the overrides.',
    steps: {
      resolveRoster(battle, request) {
        const roster = base.resolveRoster(battle, request);
        return isRefusal(roster) || request.players || request.partyId === undefined
          ? roster
          : base.loadParty(battle, request.partyId);
      },
    },
  },
  {
    id: 'party-strong-arms-throw-farther',
    reading:
      'A thrown item flies half as many cells as the STR of its user, and always reaches what is Close. The source gives items no range.',
    declared: { throwRange: 'Far' },
    steps: {
      aimItem(battle, actor, item, action) {
        const effect = base.aimItem(battle, actor, item, action);
        if (isRefusal(effect) || item.effect === 'HEAL' || item.effect === 'REVIVE') return effect;
        const to =
          item.effect === 'HAZARD'
            ? action.targetCell
            : entityOf(battle, action.targetId)?.position;
        const reach = Math.max(battle.parameters.closeRange, actor.stats.str / 2);
        return to && base.distance(battle, actor.position, to) > reach
          ? refuse(`${actor.name} cannot throw that far.`)
          : effect;
      },
    },
  },
];
