import { recordOf, rowsOf, same } from '@rulewright/spec';
import type { Fighter } from '../state/encounter.js';
import type { Play } from '../state/play.js';
import { fellInAnyWay } from '../rules/damage.js';
import { MOVE_PRECISION } from '../rules/economy.js';
import { armor, dodgeBonus, wearsArmor } from '../rules/formulas.js';
import type { AnswerEntity } from '../messages/index.js';
import { shapedLike, withoutZeros } from './leniency.js';
import { type PartyJudge, playOf, shownTo } from './shown.js';
import { identityOf, STATUSES } from './write.js';

/**
 * Holds one field against the rules.
 * @param actual - as the engine gave it, since a report shows it
 * @param meant - what that comes to, if it may be written in other ways, such as by leaving it out
 */
export type Compare = (field: string, expected: unknown, actual: unknown, meant?: unknown) => void;

export function compareEntity(
  judge: PartyJudge,
  fighter: Fighter,
  shown: AnswerEntity,
  compare: Compare,
): void {
  const play = playOf(judge);
  const identity: Record<string, unknown> = identityOf(fighter);
  for (const field in identity) {
    const expected = identity[field];
    const meant = shown[field] ?? (field === 'aiControlled' ? false : undefined);
    if (!same(expected, meant)) compare(field, expected, shapedLike(expected, shown[field]));
  }
  for (const field of ['damage', 'xpReward'] as const) {
    const given = fighter.sheet[field];
    if (given !== undefined) compare(field, given, shown[field] ?? given);
  }
  compare('hp', fighter.hp, shown.hp);
  compare('position', fighter.position, { x: shown.position.x, y: shown.position.y });
  compareCondition(play, fighter, shown, compare);
  compareArmor(judge, fighter, shown, compare);
  if (fighter.team === 'PLAYER') compareBelongings(play, fighter, shown, compare);
  if (fighter !== play.encounter.active || play.encounter.result) return;

  for (const [field, expected] of Object.entries(play.encounter.resources)) {
    const actual = shown.turnResources?.[field];
    const near = typeof actual === 'number' && Math.abs(actual - expected) < MOVE_PRECISION;
    if (!near)
      compare(field, expected, actual, typeof expected === 'boolean' ? (actual ?? false) : actual);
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
  if (fellInAnyWay(play.trace, fighter) && same(statuses, STATUSES.knocked)) return;
  if (health === 'disabled' && (team === 'PLAYER' || fellInAnyWay(play.trace, fighter))) {
    return compare(
      'statuses',
      ['DISABLED'],
      shown.statuses,
      statuses.filter((one) => one !== 'KNOCKED'),
    );
  }
  const flag = (
    field: string,
    expected: boolean | number,
    absent: boolean | number = false,
  ): void => compare(field, expected, condition[field], condition[field] ?? absent);
  compare('statuses', STATUSES[health], shown.statuses, statuses);
  flag('knocked', health === 'knocked' || health === 'stable');
  flag('stabilized', health === 'stable');
  flag('bleedoutRoundsLeft', fighter.bleedout?.left ?? 0, 0);
  if (health !== 'standing' || play.encounter.result) return;
  flag('defending', fighter.defending);
  flag('disengageActive', fighter.disengaged);
}

function compareArmor(
  judge: PartyJudge,
  fighter: Fighter,
  { ac }: AnswerEntity,
  compare: Compare,
): void {
  const { played, result } = judge.state;
  const own = shownTo(judge).armor;
  // What an engine's own formula makes of gear has to last.
  if (played === 0 && fighter.equipment && !judge.applies(armor)) own.set(fighter.id, ac);
  const expected = own.has(fighter.id) ? own.get(fighter.id) : judge.decide(armor, fighter);
  if (wearsArmor(fighter) && played === 0) judge.cite(armor, fighter.id, 'ac');
  const bonus = Number(ac) - Number(expected);
  const raised = judge.applies(dodgeBonus) ? bonus === judge.decide(dodgeBonus) : bonus > 0;
  const mayDefend = fighter.defending || fighter.health !== 'standing' || result;
  if (!(raised && mayDefend)) compare('ac', expected, ac);
}

function compareBelongings(play: Play, hero: Fighter, shown: AnswerEntity, compare: Compare): void {
  if (play.trace.features.has('equipment') && !same(hero.equipment, shown.equipmentSnapshot)) {
    const { equipment = {} } = hero;
    const noBonuses = (): object => ({ attackBonus: 0, damageBonus: 0, acBonus: 0 });
    const expected = Object.assign(noBonuses(), equipment);
    compare(
      'equipmentSnapshot',
      expected,
      shown.equipmentSnapshot,
      shapedLike(expected, Object.assign(noBonuses(), recordOf(shown.equipmentSnapshot))),
    );
  }
  if (play.trace.features.has('items') && !same(hero.items, shown.inventoryConsumables)) {
    const stock = (rows: { id?: unknown; quantity?: unknown }[]): object =>
      withoutZeros(rows.map(({ id, quantity }) => [id, quantity]));
    const brief = (rows: { id?: unknown; quantity?: unknown }[]): object[] =>
      rows.map(({ id, quantity }) => ({ id, quantity }));
    const rows = rowsOf(shown.inventoryConsumables);
    if (!same(stock(hero.items), stock(rows)))
      compare('inventoryConsumables', brief(hero.items), brief(rows));
  }
  if (!play.trace.features.has('abilities') || same(hero.abilities, shown.abilityLoadout)) return;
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
      { [fixed.id]: actual.chargesRemaining },
      { [fixed.id]: actual.chargesRemaining ?? 0 },
    );
  }
}
