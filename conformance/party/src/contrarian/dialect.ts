import type { CombatEntity, Outcome } from '@rulewright/spec-party/messages';
import type { Entry } from './encounter.js';
import type { Readings } from './freedoms.js';

/** An outcome before it is written out. */
export type Draft = Omit<Outcome, 'logs'> & { logs: Entry[] };

const OPTIONAL = {
  outcome: 'reason state stored',
  state: 'activeEntityId turnDeadlineAt result version',
  entity:
    'controllerPlayerId characterId equipmentSnapshot abilityLoadout inventoryConsumables damage xpReward',
  condition:
    'knocked stabilized bleedoutRoundsLeft focusAbilityId focusExpiresAtRound disengageActive defending',
  equipment: 'meleeWeapon rangedWeapon armor shield attackBonus damageBonus acBase acBonus',
  ability: 'damage save duration charges chargesRemaining focus usage mechanics metadata',
  entry:
    'actionType targetId targetName abilityId itemId roll damageRoll isHit damage autoResolved timeoutTriggered statusApplied positionFrom positionTo narrative',
  quest: 'combatId branch',
};

type Shape = keyof typeof OPTIONAL;

const FALSE_FLAGS: Partial<Record<Shape, object>> = {
  condition: {
    knocked: false,
    stabilized: false,
    bleedoutRoundsLeft: 0,
    disengageActive: false,
    defending: false,
  },
  entry: { autoResolved: false, timeoutTriggered: false },
};

const EXTRAS: Partial<Record<Shape, object>> = {
  outcome: { httpStatus: 200 },
  state: { mapSeed: 7, spectators: [] },
  entity: { sprite: 'token.png', level: 1 },
  condition: { prone: false },
  entry: { narrative: 'Steel rings.', tags: ['combat'] },
  quest: { stage: 'encounter' },
};

const mapValues = <T>(table: Record<string, T>, change: (value: T) => object): object =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

/** Writes an outcome as fresh JSON. Some readings go beyond its type, as with `null`. */
export function serialize(take: Readings, draft: Draft): Outcome {
  const write = (shape: Shape, fields: object): object => ({
    ...(take.absentValues === 'null' &&
      Object.fromEntries(OPTIONAL[shape].split(' ').map((name) => [name, null]))),
    ...(take.falseFlags === 'written' && FALSE_FLAGS[shape]),
    ...(take.extraFields === 'added' && EXTRAS[shape]),
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  });
  const entity = (one: CombatEntity): object =>
    write('entity', {
      ...one,
      conditionState: write('condition', one.conditionState),
      equipmentSnapshot: one.equipmentSnapshot && write('equipment', one.equipmentSnapshot),
      abilityLoadout: one.abilityLoadout?.map((ability) => write('ability', ability)),
      inventoryConsumables: one.inventoryConsumables?.map((row) =>
        take.itemRows === 'whole' ? row : { id: row.id, quantity: row.quantity },
      ),
    });
  const { state, stored } = draft;
  const outcome = write('outcome', {
    ...draft,
    reason: take.reason === 'given' ? draft.reason : undefined,
    logs: draft.logs.map((entry) => write('entry', entry)),
    state: state && write('state', { ...state, entities: mapValues(state.entities, entity) }),
    stored: stored && {
      ...stored,
      quests: mapValues(stored.quests ?? {}, (quest) => write('quest', quest)),
    },
  });
  return JSON.parse(JSON.stringify(outcome)) as Outcome;
}
