import type { ArenaParameters, Cell } from '@rulewright/spec-arena-hero/messages';
import type { Board } from './board.js';
import type { FreedomWith } from './freedoms.js';
import { isDirection } from './grid.js';
import { isCanonicalUuid, nilUuid } from './ids.js';
import { isUnitType } from './stats.js';

type Actor = 'UNIT' | 'CORE';
type Fields = Record<string, unknown>;

/** What is wrong with one action. With no fault, `action` is well formed. */
export interface ParsedAction {
  action: Fields;
  malformed: boolean;
  reasons: string[];
}

interface Parse extends ParsedAction {
  board: Board;
  about: string;
}

const family: Record<Actor, string[]> = {
  UNIT: ['direction', 'expected_cell', 'target_id'],
  CORE: ['direction', 'unit_type'],
};

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks the shape of an action. `about` names the object that it is for. */
export function parseAction(board: Board, actor: Actor, raw: unknown, about: string): ParsedAction {
  const parse: Parse = { board, about, action: {}, malformed: false, reasons: [] };
  const unknownType = actor === 'UNIT' ? 'UNKNOWN_ACTION_TYPE' : 'UNKNOWN_CORE_ACTION_TYPE';
  if (raw === null) faultEitherWay(parse, 'null-action', unknownType);
  else if (!isRecord(raw)) parse.malformed = true;
  else {
    const { type } = raw;
    const fields = fieldsOf(board.rules, actor, type);
    if (type === undefined) faultEitherWay(parse, 'missing-action-type', unknownType);
    else readWord(parse, type, fields !== undefined, unknownType);
    if (fields) readFields(parse, actor, raw, fields);
  }
  return parse;
}

function fieldsOf(rules: ArenaParameters, actor: Actor, type: unknown): string[] | undefined {
  const unit = actor === 'UNIT';
  const given = (exists: boolean, ...fields: string[]): string[] | undefined =>
    exists ? fields : undefined;
  switch (type) {
    case 'WAIT':
    case 'PICKUP_BEACON':
    case 'DROP_BEACON':
      return [];
    case 'HEAL':
      return given(rules.healing);
    case 'SELF_DESTRUCT':
      return given(unit ? rules.unitSelfDestruct : rules.coreSelfDestruct);
    case 'MOVE':
    case 'SWEEP':
      return given(unit, 'direction');
    case 'HARVEST':
    case 'DEPOSIT':
      return given(unit);
    case 'SHOOT':
      return given(unit, 'target_id', 'expected_cell');
    case 'SPAWN':
      return given(!unit, 'unit_type');
    case 'START_MOVE':
      return given(!unit, 'direction');
    case 'REPAIR_SHIELD':
    case 'CANCEL_MOVE':
      return given(!unit);
    default:
      return undefined;
  }
}

function faultEitherWay(parse: Parse, freedom: FreedomWith<'invalid-json'>, reason: string): void {
  if (parse.board.choose.reading(freedom, parse.about) === 'invalid-json') parse.malformed = true;
  else parse.reasons.push(reason);
}

function readWord(parse: Parse, value: unknown, valid: boolean, reason: string): void {
  if (valid) return;
  if (value === null) faultEitherWay(parse, 'null-required-field', reason);
  else if (value === undefined || typeof value === 'string') parse.reasons.push(reason);
  else parse.malformed = true;
}

function readFields(parse: Parse, actor: Actor, raw: Fields, fields: string[]): void {
  const { type, direction, unit_type: unitType, target_id: target, expected_cell: cell } = raw;
  const unexpected = 'UNEXPECTED_ACTION_FIELDS';
  for (const name of Object.keys(raw)) {
    if (name === 'type' || fields.includes(name)) continue;
    const known = family.UNIT.includes(name) || family.CORE.includes(name);
    if (family[actor].includes(name)) parse.reasons.push(unexpected);
    else
      faultEitherWay(parse, known ? 'field-of-other-actor' : 'invented-action-field', unexpected);
  }
  parse.action = { type, direction, unit_type: unitType };
  if (fields.includes('direction'))
    readWord(parse, direction, isDirection(direction), 'INVALID_DIRECTION');
  if (fields.includes('unit_type'))
    readWord(parse, unitType, isUnitType(unitType), 'INVALID_UNIT_TYPE');
  if (fields.includes('target_id')) readTarget(parse, target);
  if (fields.includes('expected_cell')) readCell(parse, cell);
}

function readTarget(parse: Parse, target: unknown): void {
  const { rules, choose } = parse.board;
  const reason = 'TARGET_ID_REQUIRED';
  if (target === undefined) {
    if (!rules.cellShots) faultEitherWay(parse, 'missing-required-target', reason);
  } else if (target === null) {
    if (!rules.cellShots) faultEitherWay(parse, 'null-required-field', reason);
    else if (choose.reading('null-optional-target', parse.about) !== 'allowed') {
      faultEitherWay(parse, 'null-optional-target', reason);
    }
  } else if (typeof target !== 'string' || !isCanonicalUuid(target.toLowerCase())) {
    parse.malformed = true;
  } else if (target === nilUuid) {
    parse.reasons.push(reason);
  } else if (!isCanonicalUuid(target) && choose.refuses('upper-case-target', parse.about)) {
    parse.malformed = true;
  } else {
    parse.action = { ...parse.action, target_id: target.toLowerCase() };
  }
}

function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);
}

function readCell(parse: Parse, cell: unknown): void {
  const reason = 'EXPECTED_CELL_REQUIRED';
  if (isCell(cell)) parse.action = { ...parse.action, expected_cell: [...cell] };
  else if (cell === undefined) parse.reasons.push(reason);
  else
    faultEitherWay(
      parse,
      cell === null ? 'null-required-field' : 'malformed-expected-cell',
      reason,
    );
}
