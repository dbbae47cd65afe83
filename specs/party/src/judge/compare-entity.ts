import { recordOf, rowsOf, same } from '@rulewright/spec';
import type { Fighter } from '../encounter.js';
import type { Play } from '../play.js';
import { MOVE_PRECISION } from '../rules/economy.js';
import { armor, armorClass, wearsArmor } from '../rules/formulas.js';
import type { AnswerEntity } from '../wire/index.js';
import { shapedLike, withoutZeros } from './reading.js';
import { identityOf, STATUSES } from './write.js';

/** Holds one field against the rules. */
export type Compare = (field: string, expected: unknown, actual: unknown) => void;

export function compareEntity(
  play: Play,
  fighter: Fighter,
  shown: AnswerEntity,
  compare: Compare,
): void {
  for (const [field, expected] of Object.entries(identityOf(fighter))) {
    const actual = shown[field] ?? (field === 'aiControlled' ? false : undefined);
    if (!same(expected, actual)) compare(field, expected, shapedLike(expected, actual));
  }
  for (const field of ['damage', 'xpReward'] as const) {
    const given = fighter.sheet[field];
    if (given !== undefined) compare(field, given, shown[field] ?? given);
  }
  compare('hp', fighter.hp, shown.hp);
  compare('position', fighter.position, { x: shown.position.x, y: shown.position.y });
  compareCondition(play, fighter, shown, compare);
  compareArmor(play, fighter, shown, compare);
  if (fighter.team === 'PLAYER') compareBelongings(play, fighter, shown, compare);
  if (fighter !== play.encounter.active || play.encounter.result) return;

  for (const [field, expected] of Object.entries(play.encounter.resources)) {
    const actual =
      shown.turnResources?.[field] ?? (typeof expected === 'boolean' ? false : undefined);
    const near = typeof actual === 'number' && Math.abs(actual - expected) < MOVE_PRECISION;
    if (!near) compare(field, expected, actual);
  }
}

function compareCondition(
  play: Play,
  fighter: Fighter,
  shown: AnswerEntity,
  compare: Compare,
): void {
  const { health, team } = fighter;
  const condition = shown.conditionState ?? {};
  const statuses = [...new Set(shown.statuses)].sort();
  if (team === 'PLAYER' && health === 'disabled') {
    return compare(
      'statuses',
      ['DISABLED'],
      statuses.filter((one) => one !== 'KNOCKED'),
    );
  }
  compare('statuses', STATUSES[health], statuses);
  compare('knocked', health === 'knocked' || health === 'stable', condition.knocked ?? false);
  compare('stabilized', health === 'stable', condition.stabilized ?? false);
  compare('bleedoutRoundsLeft', fighter.bleedout?.left ?? 0, condition.bleedoutRoundsLeft ?? 0);
  if (health !== 'standing' || play.encounter.result) return;
  compare('defending', fighter.defending, condition.defending ?? false);
  compare('disengageActive', fighter.disengaged, condition.disengageActive ?? false);
}

function compareArmor(play: Play, fighter: Fighter, { ac }: AnswerEntity, compare: Compare): void {
  const exact = play.has('formulas');
  if (fighter.sheet.equipment && !exact) return;
  const expected = armorClass(fighter);
  if (wearsArmor(fighter) && play.encounter.played === 0) play.step.cite(armor, fighter.id, 'ac');
  const raised = exact ? ac === expected + play.rules.dodgeBonus : Number(ac) > expected;
  const mayDefend = fighter.defending || fighter.health !== 'standing' || play.encounter.result;
  if (!(raised && mayDefend)) compare('ac', expected, ac);
}

function compareBelongings(play: Play, hero: Fighter, shown: AnswerEntity, compare: Compare): void {
  if (play.has('equipment')) {
    const { equipment = {} } = hero.sheet;
    const noBonuses = (): object => ({ attackBonus: 0, damageBonus: 0, acBonus: 0 });
    const expected = Object.assign(noBonuses(), equipment);
    compare(
      'equipmentSnapshot',
      expected,
      shapedLike(expected, Object.assign(noBonuses(), recordOf(shown.equipmentSnapshot))),
    );
  }
  if (play.has('items')) {
    const stock = (rows: { id?: unknown; quantity?: unknown }[]): object =>
      withoutZeros(rows.map(({ id, quantity }) => [id, quantity]));
    compare('inventoryConsumables', stock(hero.items), stock(rowsOf(shown.inventoryConsumables)));
  }
  if (!play.has('abilities')) return;
  const loadout = rowsOf(shown.abilityLoadout);
  const ids = (rows: { id?: unknown }[]): unknown[] => rows.map(({ id }) => id).sort();
  compare('abilityLoadout', ids(hero.abilities), ids(loadout));
  for (const { chargesRemaining, ...fixed } of hero.abilities) {
    const actual = loadout.find(({ id }) => id === fixed.id);
    if (!actual) continue;
    if (!same(fixed, shapedLike(fixed, actual))) compare('abilityLoadout', fixed, actual);
    if (chargesRemaining === undefined) continue;
    compare(
      'chargesRemaining',
      { [fixed.id]: chargesRemaining },
      { [fixed.id]: actual.chargesRemaining ?? 0 },
    );
  }
}
