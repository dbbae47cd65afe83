import type { Dice, Law, Mismatch, Referee } from '@rulewright/spec';
import type {
  AnswerEntity,
  AnswerState,
  CombatAction,
  Input,
  Item,
  Party,
  Store,
} from '@rulewright/spec-party';
import { inputsOf } from '../generators/planning/scripts.js';
import { findingOf, labelOf, outcomesOf } from './outcomes.js';
import { SURE_HIT } from './single-blows.js';
import { act, arm, creature, endTurn, HERO, MOB, yard } from './yard.js';

// The clauses stop judging where an engine takes a request that only an unclaimed ruling refuses.
// This law holds such an engine to what the source says of every state.

const [FRIEND, FALLEN] = ['bram', 'cleo'];

type Deed = Omit<CombatAction, 'entityId'>;

export const oddRequests: Law<Party> = {
  id: 'law.odd-requests',
  title: 'No request leaves an impossible state',
  text: () =>
    'Whether an engine takes or refuses a blow at a hero, or aid for the wrong patient, the state stays possible. ' +
    'Whoever is ACTIVE is in the queue once, and the fallen are not. A hero who falls is KNOCKED, and ' +
    'its turn passes on. Nothing heals the DISABLED.',
  needs: ['knockout'],
  weight: 2,
  inputs: inputsOf(scene),
  check([run]) {
    const states = run ? outcomesOf(run).map(({ state }) => state) : [];
    return findingOf(
      states.flatMap((after, n) => {
        const before = states[n - 1];
        if (!before || !after || after.result) return [];
        const found = [...flawsOfEntities(before, after), ...flawsOfTurn(before, after)];
        return [found.map((one) => ({ ...one, subject: `${labelOf(n)}, ${one.subject}` }))];
      }),
    );
  },
};

/** A frail hero beside a frail friend, and beside a hero or an ally whom the mob has just felled. */
function scene(dice: Dice, referee: Referee<Party>): Input {
  const has = (feature: string): boolean => referee.features.has(feature);
  const reach = Math.floor(referee.parameters.closeRange);
  const { input, hero, mob } = yard(7);
  const { start } = input;
  const [friend, fallen] = [creature(FRIEND, 1, 0, 7), creature(FALLEN, -1, 0, 7)];
  for (const one of [hero, friend, fallen]) one.hp = 1;
  Object.assign(mob, { position: { x: -1 - reach, y: 0 }, movementPerTurn: 0 });
  start.players?.push({ ...friend, playerId: 'p2' });
  // The turn after the hero's is the server's.
  start.mobs.push({ ...creature('bat', 0, 30 * reach, 7), movementPerTurn: 0 });
  start.initiative = { [MOB]: 20, [HERO]: 16, bat: 11, [FRIEND]: 6, [FALLEN]: 1 };
  start.dice = { [MOB]: { d20: 20 } };

  const use = (effect: Item['effect']): Deed[] =>
    has('items') ? [{ type: 'USE_ITEM', itemId: effect.toLowerCase() }] : [];
  const salts = referee.parameters.reviveNeedsItem && { itemId: 'revive' };
  const blows: Deed[] = [
    { type: 'MELEE_ATTACK' },
    ...(has('ranged') ? [{ type: 'RANGED_ATTACK' }] : []),
    ...(has('abilities') ? [{ type: 'USE_ABILITY', abilityId: 'bolt' }] : []),
    ...use('DAMAGE'),
  ];
  const aids = [
    { type: 'REVIVE', ...salts },
    { type: 'STABILIZE' },
    ...use('HEAL'),
    ...use('REVIVE'),
  ];
  const choices = [
    { deeds: blows, targetId: FRIEND },
    { deeds: blows, targetId: HERO },
    { deeds: use('HEAL'), targetId: FALLEN },
    { deeds: use('REVIVE'), targetId: dice.pick([HERO, FRIEND]) },
    { deeds: has('allies') ? aids : [], targetId: FALLEN, isAlly: true },
  ];
  const { deeds, targetId, isAlly } = dice.pick(choices.filter((one) => one.deeds.length > 0));
  if (isAlly) start.allies = [fallen];
  else start.players?.push({ ...fallen, playerId: 'p3' });
  const deed = dice.pick(deeds);
  if (deed.type === 'RANGED_ATTACK') arm(hero, 'ranged', referee);
  const steps = [act({ ...deed, targetId }, { [HERO]: SURE_HIT }), endTurn()];
  return { ...storeFor(deed), start, steps };
}

/** The item or the ability that a deed names. */
function storeFor({ itemId: id, abilityId }: Deed): { store?: Store } {
  if (id) {
    const effect = id.toUpperCase() as Item['effect'];
    const item = { id, characterId: HERO, name: 'Flask', quantity: 2, effect, dice: '3d6' };
    return { store: { inventory: [item] } };
  }
  if (!abilityId) return {};
  const bolt = {
    id: abilityId,
    name: 'Bolt',
    primaryStat: 'int',
    range: 'Near',
    damage: '3d6',
  } as const;
  return { store: { abilities: [bolt], characterAbilities: [{ characterId: HERO, abilityId }] } };
}

const isDown = ({ statuses }: AnswerEntity): boolean =>
  statuses.includes('KNOCKED') || statuses.includes('DISABLED');

function flawsOfEntities(before: AnswerState, after: AnswerState): Mismatch[] {
  // Once the turn has passed, a hero may have bled out as well.
  const isSameTurn = before.activeEntityId === after.activeEntityId && before.round === after.round;
  return Object.entries(after.entities).flatMap(([subject, one]): Mismatch[] => {
    const { hp, statuses } = one;
    const earlier = before.entities[subject] ?? one;
    const wrongState = (expected: string): Mismatch[] => [
      { subject, field: 'state', expected, actual: `${statuses.join(' and ')}, with ${hp} HP` },
    ];
    if (
      earlier.statuses.includes('DISABLED') &&
      (hp > earlier.hp || !statuses.includes('DISABLED'))
    )
      return wrongState(`still DISABLED, with ${earlier.hp} HP`);
    const heroFell = one.type === 'PLAYER' && earlier.hp > 0 && hp <= 0;
    if (heroFell && !(isSameTurn ? statuses.includes('KNOCKED') : isDown(one)))
      return wrongState('KNOCKED');
    const actual = after.turnQueue.filter((id) => id === subject).length;
    const expected = isDown(one) ? 0 : statuses.includes('ACTIVE') ? 1 : Math.min(1, actual);
    return actual === expected ? [] : [{ subject, field: 'places in the queue', expected, actual }];
  });
}

function flawsOfTurn(
  before: AnswerState,
  { activeEntityId: id, entities }: AnswerState,
): Mismatch[] {
  const active = entities[String(id)];
  if (active?.type !== 'PLAYER' || isDown(active)) {
    const expected = 'a standing hero';
    return [{ subject: 'the encounter', field: 'activeEntityId', expected, actual: id }];
  }
  if (id === before.activeEntityId || active.turnResources?.actionAvailable === true) return [];
  return [{ subject: String(id), field: 'actionAvailable', expected: true, actual: false }];
}
