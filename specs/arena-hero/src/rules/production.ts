import { Chapter } from '@rulewright/spec';
import type { Core, Player, UnitType } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sameCell } from '../state/geometry.js';
import { basePrice, maxHp, newUnit, sharesCells } from '../state/stats.js';
import type { Attack, Tick } from '../state/tick.js';
import { beaconInPlay, beaconShield } from './beacon.js';
import { citeAll } from './cite-all.js';
import { counted } from './counted.js';
import { about, failure } from './events/notices.js';
import { newId } from './fresh-id.js';

/** What one repair costs, and the shield that it adds. */
const REPAIR = { cost: 1, gain: 1 };

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

export const spawn = chapter.clause({
  id: 'economy.spawn',
  title: 'Buying a Unit',
  text: (p) =>
    "`SPAWN` puts a Unit with full HP and no cargo on the Core's cell. A Worker costs " +
    `${p.workerPrice}, a Vanguard ${p.vanguardPrice} and a Ranger ${p.rangerPrice}. They have ` +
    `${p.workerHp}, ${p.vanguardHp} and ${p.rangerHp} HP.`,
  /** @param rise - how far the price has grown beyond its base */
  rule: (type: UnitType, rise: number, p: ArenaParameters): { cost: number; hp: number } => ({
    cost: basePrice(type, p) + rise,
    hp: maxHp(type, p),
  }),
});

export const spawnRefused = chapter.clause({
  id: 'economy.spawn-refused',
  title: 'A spawn needs room and funds',
  echoOf: ['economy.spawn'],
  text: () => "A spawn fails, at no cost, if the Core's cell is full or the price is not there.",
  rule: (
    occupants: number,
    funds: number,
    cost: number,
    p: ArenaParameters,
  ): { full: boolean; poor: boolean } => ({
    full: occupants >= p.cellCapacity,
    poor: funds < cost,
  }),
});

export const price = chapter.clause({
  id: 'economy.price',
  title: 'Prices rise with the fleet',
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

export const repair = chapter.clause({
  id: 'economy.repair',
  title: 'Repairing the shield',
  text: () =>
    `\`REPAIR_SHIELD\` turns ${counted(REPAIR.cost, 'resource')} into ${REPAIR.gain} shield. At the ` +
    'cap, or with nothing to pay, it fails at no cost.',
  rule: (
    shield: number,
    cap: number,
    funds: number,
  ): { cost: number; gain: number; atCap: boolean; poor: boolean } => ({
    ...REPAIR,
    atCap: shield >= cap,
    poor: funds < REPAIR.cost,
  }),
});

export const beaconRepair = chapter.clause({
  id: 'beacon.repair',
  title: 'Repairs go by the present cap',
  needs: ['beacon'],
  text: () => 'A repair goes by the shield cap of that moment, with or without the Beacon.',
  /** Whether the player counts as holding the Beacon. */
  rule: (holdsNow: boolean, _heldAtStart: boolean): boolean => holdsNow,
  mistakes: { 'goes by the start of the Tick': (_holdsNow, heldAtStart) => heldAtStart },
});

export const sameTickFunds = chapter.clause({
  id: 'economy.same-tick-funds',
  title: 'Income can be spent at once',
  when: (p) => sharesCells(p) || p.upkeep || (p.loot && p.coreActsAfterCombat),
  text: () => "What a Core gains or loses earlier in a Tick counts for that Tick's action.",
  /** What the Core can spend. */
  rule: (now: number, _atStart: number): number => now,
  mistakes: { 'goes by the start of the Tick': (_now, atStart) => atStart },
});

export const productionTiming = chapter.clause({
  id: 'economy.production-timing',
  title: 'When Cores spawn and repair',
  needs: ['combat'],
  text: (p) =>
    p.coreActsAfterCombat
      ? 'Spawn and repair come after combat: a new Unit cannot be hit, and can take the slot of ' +
        'one that died; a new point of shield absorbs nothing in that Tick.'
      : 'Spawn and repair come before combat: a new Unit can be hit and is in the way of shots, ' +
        'and a new point of shield absorbs damage at once.',
  /** Whether they come after combat. */
  rule: (p: ArenaParameters): boolean => p.coreActsAfterCombat,
});

export const productionBeforeCombatPhase: ArenaPhase = {
  id: 'production-before-combat',
  run: (tick, trace) => produce(false, tick, trace),
};

export const productionAfterCombatPhase: ArenaPhase = {
  id: 'production-after-combat',
  run: (tick, trace) => produce(true, tick, trace),
};

function produce(afterCombat: boolean, tick: Tick, trace: ArenaTrace): void {
  const [spawns, repairs] = [tick.doers('CORE', 'SPAWN'), tick.doers('CORE', 'REPAIR_SHIELD')];
  if (spawns.length + repairs.length === 0 || trace.decide(productionTiming) !== afterCombat)
    return;
  for (const [core, order] of spawns) spawnUnit(core, order.unit_type, tick, trace);
  for (const [core] of repairs) repairShield(core, tick, trace);
}

function spawnUnit(core: Core, unit_type: UnitType, tick: Tick, trace: ArenaTrace): void {
  const p = trace.parameters;
  const { board } = tick;
  const player = board.ownerOf(core);
  const population = board.population(player.id);
  const rise = trace.decide(price, unit_type, population) - basePrice(unit_type, p);
  const { cost, hp } = trace.decide(spawn, unit_type, rise);
  if (!Number.isSafeInteger(cost)) trace.abstain('A price is beyond the safe integers.');
  const funds = trace.decide(sameTickFunds, player.resources, fundsAtStart(player, tick));
  const { full, poor } = trace.decide(spawnRefused, board.at(core.position).length, funds, cost);

  const nearRise = population > p.priceThreshold - p.priceStep;
  const deciding = [spawn, (full || poor) && spawnRefused, nearRise && price];
  citeAll(trace, deciding, [player.id, 'resources', 'newcomers']);
  if (nearRise) trace.cite(price, core.id, 'action');
  citeEarlierPhases(core, tick, trace);
  if (full || poor) {
    const reasons = [
      full && { reason_code: 'CELL_UNIT_LIMIT', values: { limit: p.cellCapacity } },
      poor && { reason_code: 'INSUFFICIENT_RESOURCES', values: { required: cost } },
    ] as const;
    return tick.tell(player.id, failure(core, 'CORE_SPAWN_FAILED', reasons, trace));
  }

  const id = newId({ kind: 'UNIT', owner_id: player.id }, tick, trace);
  const unit = { ...newUnit(id, player.id, unit_type, core.position, p), hp };
  player.resources -= cost;
  board.add(unit);
  trace.cite(spawn, id, 'position', 'hp', 'unit_type', 'cargo');
  if (attacksOn(core, tick).length > 0) trace.cite(productionTiming, id, 'hp');
  tick.noteChange(core.position, { entity: unit, clause: productionTiming });
  const values = { unit_type, cost };
  tick.tell(player.id, about(core, 'CORE_SPAWN_SUCCEEDED', { target_id: id, values }));
}

function repairShield(core: Core, tick: Tick, trace: ArenaTrace): void {
  const { board, input } = tick;
  const player = board.ownerOf(core);
  const firstCarrier = input.world.objects.find(({ id }) => id === input.world.beacon.carrier_id);
  const heldAtStart = firstCarrier?.owner_id === player.id;
  const holds = trace.decide(beaconRepair, board.holdsBeacon(player.id), heldAtStart);
  const cap = trace.decide(beaconShield, holds);
  const funds = trace.decide(sameTickFunds, player.resources, fundsAtStart(player, tick));
  const { cost, gain, atCap, poor } = trace.decide(repair, core.shield, cap, funds);

  const capMatters = beaconInPlay(tick) && core.shield >= trace.parameters.shieldCap;
  citeAll(
    trace,
    [repair, capMatters && beaconRepair],
    [core.id, 'shield'],
    [player.id, 'resources'],
  );
  citeEarlierPhases(core, tick, trace);
  tick.noteChange(core.position, { entity: core, clause: productionTiming });
  if (atCap || poor) {
    const reasons = [atCap && 'SHIELD_FULL', poor && 'INSUFFICIENT_RESOURCES'];
    return tick.tell(player.id, failure(core, 'CORE_REPAIR_FAILED', reasons, trace));
  }

  player.resources -= cost;
  core.shield += gain;
  const values = { shield: core.shield, cost };
  tick.tell(player.id, about(core, 'CORE_REPAIR_SUCCEEDED', { values }));
}

function fundsAtStart({ id }: Player, { input }: Tick): number {
  return input.world.players.find((player) => player.id === id)?.resources ?? 0;
}

function attacksOn(core: Core, { attacks }: Tick): Attack[] {
  return attacks.filter(({ cells }) => cells.some((cell) => sameCell(cell, core.position)));
}

/** Cites what, earlier in the Tick, had a bearing on a Core's action. */
function citeEarlierPhases(core: Core, tick: Tick, trace: ArenaTrace): void {
  const player = tick.board.ownerOf(core);
  const [before, now] = [fundsAtStart(player, tick), player.resources];
  const overflowed = tick.overflows.get(core.id)?.some(({ amount }) => amount > 0) ?? false;
  // Upkeep always comes first, and has a bearing only when it takes all.
  const changed = trace.parameters.upkeep
    ? now > before || (now === 0 && before > 0) || overflowed
    : now !== before;
  const attacks = attacksOn(core, tick);
  // A kill, by this player or of this player's, changes the inventory or what it can hold.
  const killing = tick.attacks.some(({ attacker, victims }) =>
    victims.some(
      ({ hp, owner_id }) => hp === 0 && [owner_id, attacker.owner_id].includes(player.id),
    ),
  );
  const deciding = [
    killing && productionTiming,
    changed && sameTickFunds,
    attacks.length > 0 && productionTiming,
  ];
  citeAll(trace, deciding, [player.id, 'resources', 'newcomers'], [core.id, 'shield', 'hp']);
  for (const { attacker } of attacks) {
    citeAll(trace, [productionTiming], [attacker.id, 'action'], [core.id, 'damage event']);
  }
}
