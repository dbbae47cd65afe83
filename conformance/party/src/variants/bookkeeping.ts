import {
  activeEntity,
  defaultSteps as base,
  everyone,
  entityOf,
  type Battle,
  type LogDraft,
} from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { PartyVariant } from './variant.js';

const cellsAtTurnStart = new WeakMap<Battle, Map<string, string[]>>();

export const bookkeeping: PartyVariant[] = [
  {
    id: 'party-spelled-out-state',
    reading:
      'Every flag is present, a cleared bleedout is 0, the shown AC holds the bonus for defending, and the version counts log entries. The source fixes none of these forms.',
    steps: {
      viewState(battle) {
        const entities = everyone(battle).map((entity): [string, CombatEntity] => [
          entity.id,
          {
            ...entity,
            ac: base.armorClass(battle, entity),
            conditionState: {
              knocked: false,
              stabilized: false,
              bleedoutRoundsLeft: 0,
              disengageActive: false,
              defending: false,
              ...entity.conditionState,
            },
          },
        ]);
        return {
          ...base.viewState(battle),
          entities: Object.fromEntries(entities),
          version: battle.logs.length,
        };
      },
    },
  },
  {
    id: 'party-leftovers-are-cleared',
    reading:
      'A finished turn keeps no resources, a fall ends stances, and a used-up item leaves the pack. The source says nothing of what remains.',
    steps: {
      advanceTurn(battle) {
        const actor = activeEntity(battle);
        if (actor && battle.status === 'IN_PROGRESS') {
          Object.assign(actor.turnResources, {
            actionAvailable: false,
            bonusActionAvailable: false,
            moveRemaining: 0,
          });
        }
        base.advanceTurn(battle);
      },
      leaveQueue(battle, entity) {
        base.clearStances(battle, entity);
        base.leaveQueue(battle, entity);
      },
      consumeItem(battle, item) {
        base.consumeItem(battle, item);
        const owner = battle.entities.get(item.characterId);
        if (owner && item.quantity === 0) {
          owner.inventoryConsumables = owner.inventoryConsumables?.filter((row) => row !== item);
        }
      },
    },
  },
  {
    id: 'party-dash-leaves-budget-field',
    reading:
      'DASH adds `moveBudget` to `moveRemaining`, and leaves `moveBudget` as it is. The source sets that field only at the start of a turn.',
    steps: {
      grantDashMovement(_battle, { turnResources }) {
        turnResources.moveRemaining += turnResources.moveBudget;
      },
    },
  },
  {
    id: 'party-chatty-log',
    reading:
      "The log announces each turn, marks the AI's entries as automatic and all of a fallback's as timed out, and gives a miss 0 damage. The source only lists the fields.",
    steps: {
      startTurn(battle) {
        base.startTurn(battle);
        const actor = activeEntity(battle);
        if (actor) base.writeLog(battle, actor, { actionType: 'AUTO_ACTION' });
      },
      writeLog(battle, actor, draft) {
        const entry: LogDraft = {
          ...draft,
          autoResolved: actor.aiControlled || battle.inFallback,
          timeoutTriggered: battle.inFallback,
        };
        base.writeLog(battle, actor, draft.isHit === false ? { ...entry, damage: 0 } : entry);
      },
    },
  },
  {
    id: 'party-log-gives-totals',
    reading:
      "An attack's entry has the total of its roll and only the HP that it took, and nothing is logged after the deciding blow. The source does not define the fields.",
    steps: {
      strike(battle, actor, target, attack) {
        const { hp } = target;
        base.strike(battle, actor, target, attack);
        const entry = battle.logs.at(-1);
        if (entry?.roll !== undefined) entry.roll += attack.hitBonus;
        if (entry?.isHit) entry.damage = hp - target.hp;
      },
      writeLog(battle, actor, draft) {
        if (battle.status === 'IN_PROGRESS') base.writeLog(battle, actor, draft);
      },
    },
  },
  {
    id: 'party-focus-is-tracked',
    reading:
      'An ability with focus fills the two focus fields until its duration is over, and a defeat takes the recovery branch. The source has the fields, and allows either branch.',
    steps: {
      consumeCharge(battle, actor, ability) {
        base.consumeCharge(battle, actor, ability);
        if (!ability.focus) return;
        actor.conditionState.focusAbilityId = ability.id;
        actor.conditionState.focusExpiresAtRound = battle.round + (ability.duration ?? 1);
      },
      startRound(battle) {
        base.startRound(battle);
        for (const { conditionState } of everyone(battle)) {
          if ((conditionState.focusExpiresAtRound ?? Infinity) > battle.round) continue;
          delete conditionState.focusAbilityId;
          delete conditionState.focusExpiresAtRound;
        }
      },
      branchQuest: (battle, branch) =>
        base.branchQuest(battle, branch === 'fail' ? 'recovery' : branch),
    },
  },
  {
    id: 'party-result-ends-stances',
    reading:
      'When the encounter ends, nobody is defending or disengaging any more. The source calls those flags temporary, and does not describe them after the result.',
    steps: {
      endEncounter(battle, result) {
        base.endEncounter(battle, result);
        for (const entity of everyone(battle)) base.clearStances(battle, entity);
      },
    },
  },
  {
    id: 'party-cells-shown-as-turn-began',
    reading:
      '`occupiedCells` is rebuilt only when a turn starts, while moves are checked against positions. The source names no other time for the rebuild.',
    steps: {
      startTurn(battle) {
        base.startTurn(battle);
        cellsAtTurnStart.set(battle, base.occupiedCells(battle));
      },
      occupiedCells: (battle) => cellsAtTurnStart.get(battle) ?? base.occupiedCells(battle),
    },
  },
  {
    id: 'party-log-notes-the-fallen',
    reading:
      'A new status and each round of bleeding get an extra AUTO_ACTION entry, with the fallen entity as its actor. The source does not say what else is logged.',
    steps: {
      writeLog(battle, actor, draft) {
        base.writeLog(battle, actor, draft);
        const { targetId, statusApplied } = draft;
        const target = entityOf(battle, targetId);
        if (target && statusApplied) {
          base.writeLog(battle, target, { actionType: 'AUTO_ACTION', targetId, statusApplied });
        }
      },
      bleed(battle, entity) {
        if (entity.conditionState.bleedoutRoundsLeft) {
          base.writeLog(battle, entity, { actionType: 'AUTO_ACTION', autoResolved: true });
        }
        base.bleed(battle, entity);
      },
    },
  },
];
