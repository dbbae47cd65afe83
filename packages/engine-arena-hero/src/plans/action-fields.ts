import type { ArenaParameters, CoreAction, UnitAction } from '@rulewright/spec-arena-hero/messages';

/** The fields that each type of action takes, besides `type`. */
export type ActionFields = ReadonlyMap<string, readonly string[]>;

/** The actions of a Unit, in any edition. */
export const unitActionFields: ActionFields = new Map<UnitAction['type'], string[]>([
  ['WAIT', []],
  ['MOVE', ['direction']],
  ['SWEEP', ['direction']],
  ['SHOOT', ['expected_cell', 'target_id']],
  ['HARVEST', []],
  ['DEPOSIT', []],
  ['PICKUP_BEACON', []],
  ['DROP_BEACON', []],
  ['HEAL', []],
  ['SELF_DESTRUCT', []],
]);

/** The actions of a Core, in any edition. */
export const coreActionFields: ActionFields = new Map<CoreAction['type'], string[]>([
  ['WAIT', []],
  ['SPAWN', ['unit_type']],
  ['REPAIR_SHIELD', []],
  ['START_MOVE', ['direction']],
  ['CANCEL_MOVE', []],
  ['PICKUP_BEACON', []],
  ['DROP_BEACON', []],
  ['HEAL', []],
  ['SELF_DESTRUCT', []],
]);

/** Whether this kind of entity has this action under these parameters. */
export function actionExists(
  parameters: ArenaParameters,
  kind: 'UNIT' | 'CORE',
  type: string,
): boolean {
  if (type === 'HEAL') return parameters.healing;
  if (type === 'SELF_DESTRUCT') {
    return kind === 'UNIT' ? parameters.unitSelfDestruct : parameters.coreSelfDestruct;
  }
  return (kind === 'UNIT' ? unitActionFields : coreActionFields).has(type);
}
