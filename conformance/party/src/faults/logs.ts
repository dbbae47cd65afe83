import { defaultSteps as base } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import { act, ann, end, frail, melee, move, rat, scene, timeOut } from './scene.js';

export const logs: Recipe[] = [
  {
    id: 'party-move-logged-from-its-end',
    mistake: "A move's origin is read after the mover has left it.",
    claims: ['movement', 'attacks'],
    breaks: ['log.facts'],
    steps: {
      writeLog(battle, actor, draft) {
        base.writeLog(
          battle,
          actor,
          draft.positionFrom ? { ...draft, positionFrom: actor.position } : draft,
        );
      },
    },
    witness: scene([ann, rat], [move('ann', [0, 1])]),
  },
  {
    id: 'party-log-ids-collide',
    mistake:
      "A log entry's id is made of its round and its actor, so two actions in one turn share it.",
    claims: ['logs'],
    breaks: ['log.entries'],
    steps: {
      writeLog(battle, actor, draft) {
        base.writeLog(battle, actor, draft);
        const entry = battle.logs.at(-1);
        if (entry) entry.id = `${battle.round}:${actor.id}`;
      },
    },
    witness: scene([ann, rat], [act('ann', 'DODGE_DEFEND'), end('ann')]),
  },
  {
    id: 'party-fall-not-logged',
    mistake: 'The entry of an attack does not say what status its target got.',
    claims: ['logs', 'attacks'],
    breaks: ['log.details'],
    steps: {
      dealDamage(battle, target, damage) {
        base.dealDamage(battle, target, damage);
        return undefined;
      },
    },
    witness: scene([ann, { ...rat, ...frail }], [melee('ann', 'rat')]),
  },
  {
    id: 'party-auto-resolved-sticks',
    mistake: 'Once a hero has timed out, all that its player sends is logged as autoResolved.',
    claims: ['logs', 'timeout'],
    breaks: ['log.automatic'],
    steps: {
      writeLog(battle, actor, draft) {
        const wasAway = battle.logs.some(
          (entry) => entry.actorId === actor.id && entry.timeoutTriggered,
        );
        base.writeLog(battle, actor, wasAway ? { ...draft, autoResolved: true } : draft);
      },
    },
    witness: scene([ann, rat], [...timeOut, end('ann')]),
  },
  {
    id: 'party-last-end-turn-logged-in-next-round',
    mistake:
      'END_TURN is logged after the queue has moved on, so the last one of a round has the number of the next.',
    claims: ['logs'],
    breaks: ['log.details'],
    steps: {
      writeLog(battle, actor, draft) {
        const wraps =
          draft.actionType === 'END_TURN' &&
          battle.status === 'IN_PROGRESS' &&
          battle.turnIndex === battle.queue.length - 1;
        base.writeLog(wraps ? { ...battle, round: battle.round + 1 } : battle, actor, draft);
      },
    },
    witness: scene([rat, ann], [end('ann')]),
  },
];
