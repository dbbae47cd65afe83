import { Chapter, same } from '@rulewright/spec';
import { counted } from './counted.js';
import { send, tell } from './events/expectation.js';
import { about, failure, holding } from './events/failure.js';
import { freshId, freshIds } from './fresh-id.js';
import { sameCell } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { basePrice, maxHp, sharesCells } from '../state/stats.js';
import type { Attack, Tick } from '../state/tick.js';
import type { Cell, Core, Entity, Unit, UnitType } from '../messages/index.js';
import { shieldCap } from './beacon.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

export const spawnRule = chapter.clause({
  id: 'economy.spawn',
  text: (p) =>
    "`SPAWN` puts a Unit with full HP and no cargo on the Core's cell. A Worker costs " +
    `${p.workerPrice}, a Vanguard ${p.vanguardPrice} and a Ranger ${p.rangerPrice}. They have ` +
    `${p.workerHp}, ${p.vanguardHp} and ${p.rangerHp} HP.`,
});

const spawnRefused = chapter.clause({
  id: 'economy.spawn-refused',
  echoOf: ['economy.spawn'],
  text: () => "A spawn fails, at no cost, if the Core's cell is full or the price is not there.",
});

export const risingPrice = chapter.clause({
  id: 'economy.price',
  when: (p) => p.risingPrices,
  text: (p) =>
    `Prices grow by ${p.priceGrowthPercent}% when a player has ${counted(p.priceThreshold, 'Unit')}, and ` +
    `again for each ${p.priceStep} more. The exact product is rounded once, halves up.`,
  rule: (type: UnitType, population: number, p: ArenaParameters): number => {
    const rises = Math.floor((population - p.priceThreshold) / p.priceStep) + 1;
    const k = BigInt(p.risingPrices ? Math.max(0, rises) : 0);
    const exact = BigInt(basePrice(type, p)) * BigInt(100 + p.priceGrowthPercent) ** k;
    return Number((2n * exact + 100n ** k) / (2n * 100n ** k));
  },
});

export const repairRule = chapter.clause({
  id: 'economy.repair',
  text: () =>
    '`REPAIR_SHIELD` turns 1 resource into 1 shield. At the cap, or with nothing to pay, it fails ' +
    'at no cost.',
});

const raisedCap = chapter.clause({
  id: 'beacon.repair',
  needs: ['beacon'],
  text: () => 'A repair goes by the shield cap of that moment, with or without the Beacon.',
});

const sameTickFunds = chapter.clause({
  id: 'economy.same-tick-funds',
  when: (p) => sharesCells(p) || p.upkeep || (p.loot && p.coreActsAfterCombat),
  text: () => "What a Core gains or loses earlier in a Tick counts for that Tick's action.",
});

const timing = chapter.clause({
  id: 'economy.production-timing',
  needs: ['combat'],
  text: (p) =>
    p.coreActsAfterCombat
      ? 'Spawn and repair come after combat: a new Unit cannot be hit, and can take the slot of ' +
        'one that died; a new point of shield absorbs nothing in that Tick.'
      : 'Spawn and repair come before combat: a new Unit can be hit and is in the way of shots, ' +
        'and a new point of shield absorbs damage at once.',
});

function production(tick: Tick, trace: ArenaTrace): void {
  for (const [core, { unit_type }] of tick.doers('CORE', 'SPAWN'))
    spawn(core, unit_type, tick, trace);
  for (const [core] of tick.doers('CORE', 'REPAIR_SHIELD')) repair(core, tick, trace);
}

export const productionBeforeCombat: ArenaPhase = {
  id: 'production-before-combat',
  when: (p) => !p.coreActsAfterCombat,
  run: production,
};

export const productionAfterCombat: ArenaPhase = {
  id: 'production-after-combat',
  when: (p) => p.coreActsAfterCombat,
  run: production,
};

/** An unhurt, unloaded Unit. */
export function newUnit(
  id: string,
  owner_id: string,
  unit_type: UnitType,
  position: Cell,
  p: ArenaParameters,
): Unit {
  const unit: Unit = { kind: 'UNIT', id, owner_id, position, hp: maxHp(unit_type, p), unit_type };
  return unit_type === 'WORKER' ? { ...unit, cargo: 0 } : unit;
}

function spawn(core: Core, unit_type: UnitType, tick: Tick, trace: ArenaTrace): void {
  const p = trace.parameters;
  const { board } = tick;
  const player = board.ownerOf(core);
  const population = board.population(player.id);
  const cost = trace.decide(risingPrice, unit_type, population);
  if (!Number.isSafeInteger(cost)) trace.abstain('A price is beyond the safe integers.');
  const full = board.at(core.position).length >= p.cellCapacity;
  const poor = player.resources < cost;
  const decided = ['resources', 'newcomers'];
  trace.cite(spawnRule, player.id, ...decided);
  if (full || poor) trace.cite(spawnRefused, player.id, ...decided);
  if (population > p.priceThreshold - p.priceStep) {
    trace.cite(risingPrice, player.id, ...decided);
    trace.cite(risingPrice, core.id, 'action');
  }
  citeCircumstances(core, tick, trace);

  if (full || poor) {
    const reasons = holding(
      full && { reason_code: 'CELL_UNIT_LIMIT', values: { limit: p.cellCapacity } },
      poor && { reason_code: 'INSUFFICIENT_RESOURCES', values: { required: cost } },
    );
    tell(tick, trace, player.id, failure(core, 'CORE_SPAWN_FAILED', reasons));
    return;
  }
  // An id that has just died, on a Unit that is not where it died, is the new Unit's.
  const reborn = ({ id, position }: Entity): boolean =>
    !board.entities.has(id) &&
    !sameCell(position, core.position) &&
    same(tick.answered.get(id)?.position, core.position);
  if (tick.input.world.objects.some(reborn)) trace.citeEverywhere(freshIds);
  const id = freshId(tick, trace, spawnedId(core, tick));
  const unit = newUnit(id, player.id, unit_type, core.position, p);
  player.resources -= cost;
  board.add(unit);
  trace.cite(spawnRule, id, 'position', 'hp', 'unit_type', 'cargo');
  if (attacksOn(core, tick).length > 0) trace.cite(timing, id, 'hp');
  tick.noteChange(core.position, { entity: unit, clause: timing });
  const more = { target_id: id, values: { unit_type, cost } };
  tell(tick, trace, player.id, send(about(core, 'CORE_SPAWN_SUCCEEDED', more)));
}

/** The engine's id for a new Unit. If that is gone by the end of the Tick, only an event has it. */
function spawnedId(core: Core, { answer, answered, newcomers }: Tick): unknown {
  const born = newcomers.get(core.owner_id)?.find(({ kind }) => kind === 'UNIT');
  if (born && answered.has(core.id)) return born.id;
  const events = answer?.events?.[core.owner_id];
  return events?.find(({ event_type }) => event_type === 'CORE_SPAWN_SUCCEEDED')?.target_id;
}

function repair(core: Core, tick: Tick, trace: ArenaTrace): void {
  const { board, input } = tick;
  const player = board.ownerOf(core);
  const beaconInPlay = board.beacon.carrier_id ?? input.world.beacon.carrier_id;
  const nearCap = core.shield >= trace.parameters.shieldCap;
  for (const clause of beaconInPlay && nearCap ? [repairRule, raisedCap] : [repairRule]) {
    trace.cite(clause, core.id, 'shield');
    trace.cite(clause, player.id, 'resources');
  }
  citeCircumstances(core, tick, trace);
  const reasons = holding(
    core.shield >= shieldCap(player.id, board, trace.parameters) && 'SHIELD_FULL',
    player.resources < 1 && 'INSUFFICIENT_RESOURCES',
  );
  tick.noteChange(core.position, { entity: core, clause: timing });
  if (reasons.length > 0) {
    tell(tick, trace, player.id, failure(core, 'CORE_REPAIR_FAILED', reasons));
    return;
  }
  player.resources -= 1;
  core.shield += 1;
  const values = { shield: core.shield, cost: 1 };
  tell(tick, trace, player.id, send(about(core, 'CORE_REPAIR_SUCCEEDED', { values })));
}

function attacksOn(core: Core, { attacks }: Tick): Attack[] {
  return attacks.filter(({ cells }) => cells.some((cell) => sameCell(cell, core.position)));
}

/** Cites what, earlier in the Tick, had a bearing on a Core's action. */
function citeCircumstances(core: Core, tick: Tick, trace: ArenaTrace): void {
  const { id, resources } = tick.board.ownerOf(core);
  const before = tick.input.world.players.find((player) => player.id === id)?.resources ?? 0;
  // Upkeep always comes first, and has a bearing only when it takes all.
  const changed = trace.parameters.upkeep
    ? resources > before || (resources === 0 && before > 0)
    : resources !== before;
  const attacks = attacksOn(core, tick);
  const deciding = [changed && sameTickFunds, attacks.length > 0 && timing];
  for (const clause of deciding.filter((one) => one !== false)) {
    trace.cite(clause, id, 'resources', 'newcomers');
    trace.cite(clause, core.id, 'shield', 'hp');
  }
  for (const { attacker } of attacks) {
    trace.cite(timing, attacker.id, 'action');
    trace.cite(timing, core.id, 'damage event');
  }
}
