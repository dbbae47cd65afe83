import { parameters01, type Source } from '@rulewright/spec-arena-hero/messages';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../index.js';
import { entity, id, red, scene, unit } from '../scene.fixture.js';

const { world } = scene([unit(10, red, [0, 0]), unit(11, red, [5, 0])]);
const send = (...plans: [Source, unknown][]) =>
  createEngine(parameters01)({
    world,
    plans: plans.map(([source, plan]) => ({ player_id: id(red), source, plan })),
  });
const order = (action: unknown, n = 10) => ({ tick: 1, unit_actions: { [id(n)]: action } });
const down = { type: 'MOVE', direction: 'DOWN' };

describe('plans', () => {
  it.each([
    null,
    'constructor',
    { tick: '1' },
    { tick: 1, unit_actions: [] },
    JSON.parse('{"tick": 1, "__proto__": {}}'),
    JSON.parse('{"tick": 1, "unit_actions": {"__proto__": {"type": "WAIT"}}}'),
    order({ type: 'MOVE', direction: 1 }),
  ])('calls %j invalid JSON', (plan) => {
    expect(send(['AGENT', plan]).receipts).toEqual([{ accepted: false, error: 'INVALID_JSON' }]);
  });

  it.each([
    [{ type: 'HEAL' }, 'UNKNOWN_ACTION_TYPE'],
    [{ type: 'constructor' }, 'UNKNOWN_ACTION_TYPE'],
    [{ type: 'WAIT', direction: null }, 'UNEXPECTED_ACTION_FIELDS'],
    [{ type: 'MOVE', direction: 'up' }, 'INVALID_DIRECTION'],
    [{ type: 'SWEEP', direction: 'UP' }, 'WORKER_CANNOT_SWEEP'],
  ])('refuses a Worker %j with %s', (action, reason) => {
    expect(send(['AGENT', order(action)]).receipts).toEqual([
      { accepted: false, error: 'INVALID_COMMAND', details: [{ unit_id: id(10), reason }] },
    ]);
  });

  it('lists the Tick, the Units and then the Core', () => {
    const plan = { ...order(down, 1), tick: 0, core_action: { type: 'SPAWN' } };
    expect(send(['AGENT', plan]).receipts?.[0]).toHaveProperty('details', [
      { reason: 'TICK_MUST_BE_POSITIVE' },
      { unit_id: id(1), reason: 'UNIT_NOT_OWNED' },
      { reason: 'INVALID_UNIT_TYPE' },
    ]);
  });

  it('keeps the last accepted plan of a slot, and only that', () => {
    const output = send(['AGENT', order(down)], ['AGENT', order(down, 11)], ['AGENT', { tick: 2 }]);
    expect([entity(output, 10)?.position[1], entity(output, 11)?.position[1]]).toEqual([0, 1]);
    expect(output.receipts?.[2]).toEqual({ accepted: false, error: 'TICK_MISMATCH' });
  });

  it('lets a Manual WAIT override the Agent for that Unit alone', () => {
    const both = { tick: 1, unit_actions: { [id(10)]: down, [id(11)]: down } };
    const output = send(['MANUAL', order({ type: 'WAIT' })], ['AGENT', both]);
    expect([entity(output, 10)?.position[1], entity(output, 11)?.position[1]]).toEqual([0, 1]);
  });
});
