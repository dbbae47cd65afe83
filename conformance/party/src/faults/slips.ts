import {
  defaultSteps as base,
  entityOf,
  everyone,
  isHero,
  sameCell,
} from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import {
  act,
  ann,
  asBonus,
  bob,
  bobDown,
  carrying,
  frail,
  hero,
  knowing,
  mob,
  move,
  rat,
  rolling,
  scene,
  scores,
  useItem,
} from './scene.js';

const stabilize = act('ann', 'STABILIZE', { targetId: 'bob' });

/** Misread rules and slips of code, from all parts of the game. */
export const slips: Recipe[] = [
  {
    id: 'party-bonus-action-spends-both',
    mistake: 'Paying for a bonus action falls through, and spends the Action as well.',
    claims: ['items'],
    breaks: ['economy.bonus-action'],
    steps: {
      pay(battle, actor, cost) {
        base.pay(battle, actor, cost);
        if (cost === 'bonus-action') base.pay(battle, actor, 'action');
      },
    },
    witness: scene([ann, rat], [useItem('ann', 'rat')], carrying('DAMAGE', asBonus)),
  },
  {
    id: 'party-stabilize-uses-patients-wits',
    mistake: "STABILIZE adds the INT modifier of the knocked hero, and not the rescuer's.",
    claims: ['knockout'],
    breaks: ['rescue.check'],
    steps: {
      planStabilize(battle, actor, action) {
        const patient = entityOf(battle, action.targetId) ?? actor;
        const rollStabilize = (): number =>
          base.rollDie(battle, actor, 20) + base.modifier(battle, patient, 'int');
        const steps = { ...battle.steps, rollStabilize };
        return base.planStabilize({ ...battle, steps }, actor, action);
      },
    },
    witness: scene(
      [rat, { ...bob, ...frail, ...scores({ int: 4 }) }, ann],
      [rolling(stabilize, { ann: { d20: 15 } })],
    ),
  },
  {
    id: 'party-stable-hero-keeps-bleedout',
    mistake:
      'A successful STABILIZE sets the status and the flag, and leaves the bleedout running.',
    claims: ['knockout'],
    breaks: ['rescue.stabilized'],
    steps: {
      stabilize(battle, patient) {
        const { bleedoutRoundsLeft } = patient.conditionState;
        base.stabilize(battle, patient);
        patient.conditionState.bleedoutRoundsLeft = bleedoutRoundsLeft;
      },
    },
    witness: scene(bobDown, [rolling(stabilize, { ann: { d20: 18 } })]),
  },
  {
    id: 'party-charges-load-full',
    mistake: 'A hero starts with all the charges of an ability, whatever the store says is left.',
    claims: ['abilities'],
    breaks: ['ability.loaded'],
    steps: {
      createHero(battle, character) {
        const entity = base.createHero(battle, character);
        for (const ability of entity.abilityLoadout ?? []) {
          if (ability.charges !== undefined) ability.chargesRemaining = ability.charges;
        }
        return entity;
      },
    },
    witness: scene([ann, rat], [], {
      store: {
        ...knowing({ charges: 2 }).store,
        characterAbilities: [{ characterId: 'ann', abilityId: 'bolt', chargesRemaining: 1 }],
      },
    }),
  },
  {
    id: 'party-opening-turn-has-no-deadline',
    mistake: 'A deadline is set only when a turn is passed on, so the very first turn has none.',
    claims: ['timeout'],
    breaks: ['timeout.deadline'],
    steps: {
      deadlineFor: (battle, actor) =>
        battle.logs.length === 0 ? undefined : base.deadlineFor(battle, actor),
    },
    witness: scene([ann, rat]),
  },
  {
    id: 'party-ai-measures-columns-only',
    mistake: 'The AI ranks its targets by the difference in x, and leaves out that in y.',
    claims: ['ai'],
    breaks: ['ai.target'],
    steps: {
      chooseTarget(battle, actor) {
        const distance: typeof base.distance = (_battle, from, to) => Math.abs(to.x - from.x);
        return base.chooseTarget({ ...battle, steps: { ...battle.steps, distance } }, actor);
      },
    },
    witness: scene([mob('rat', 0, 0), hero('ann', 3, 0), hero('bob', 0, 9)]),
  },
  {
    id: 'party-salts-work-on-the-standing',
    mistake: 'A revive item is accepted for a hero who stands, and heals that hero.',
    claims: ['items', 'knockout', 'rulings'],
    breaks: ['item.revive-patient'],
    steps: {
      aimItem(battle, actor, item, action) {
        const target = entityOf(battle, action.targetId);
        const heals = item.effect === 'REVIVE' && target?.statuses.includes('ACTIVE');
        return base.aimItem(battle, actor, heals ? { ...item, effect: 'HEAL' } : item, action);
      },
    },
    witness: scene([{ ...ann, hp: 10 }, rat], [useItem('ann', 'ann')], carrying('REVIVE')),
  },
  {
    id: 'party-moves-meet-starting-cells',
    mistake:
      "A player's move is checked against the cells on which the others began the encounter.",
    claims: ['ai'],
    breaks: ['occupancy.exclusive', 'move.spends-movement'],
    steps: {
      mayStopAt(battle, mover, cell) {
        if (!isHero(mover) || battle.logs.length === 0) return base.mayStopAt(battle, mover, cell);
        return everyone(battle).every((other) => {
          if (isHero(other) || !base.holdsCell(battle, other)) return true;
          const first = battle.logs.find(
            ({ actorId, actionType }) => actorId === other.id && actionType === 'MOVE',
          );
          return !sameCell(first?.positionFrom ?? other.position, cell);
        });
      },
    },
    witness: scene([mob('rat', 2, 0), ann], [move('ann', [1, 0])]),
  },
];
