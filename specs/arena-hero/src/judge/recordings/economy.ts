import { spawnEvents } from '../../rules/events/clauses.js';
import { sameCell } from '../../state/geometry.js';
import { deposit } from '../../rules/deposit.js';
import { harvest } from '../../rules/harvest.js';
import { price, repair, spawn } from '../../rules/production.js';
import { startingKit } from '../../rules/respawn.js';
import { storage } from '../../rules/storage.js';
import { upkeep } from '../../rules/upkeep.js';
import { heal } from '../../rules/healing.js';
import { loot } from '../../rules/loot.js';
import { untouched } from '../../rules/world.js';
import type { EventType, RecordedEntity } from '../../messages/index.js';
import { type Evidence, type Sighting, total } from './evidence.js';

/** The events that change an inventory: the value that says by how much, its sign, and the clause. */
const LEDGER = [
  [['DEPOSIT_SUCCEEDED'], 'amount', 1, deposit],
  [['CORE_RESOURCES_CAPTURED'], 'amount', 1, loot],
  [['UPKEEP_PAID'], 'paid', -1, upkeep],
  [['CORE_SPAWN_SUCCEEDED'], 'cost', -1, spawn],
  [['CORE_REPAIR_SUCCEEDED'], 'cost', -1, repair],
  [['UNIT_HEAL_SUCCEEDED', 'CORE_HEAL_SUCCEEDED'], 'cost', -1, heal],
  [['CORE_RESOURCE_OVERFLOW_DESTROYED'], 'amount', -1, storage],
] satisfies [EventType[], string, number, unknown][];

const population = ({ own }: Sighting): number => own.filter(({ kind }) => kind === 'UNIT').length;

/** Judges a new Core's starting kit. */
export function judgeRespawn(evidence: Evidence): void {
  const { now, claims } = evidence;
  if (now.ofType('CORE_RESPAWNED').length === 0) return;
  const expected = { ...claims.decide(startingKit), units: ['WORKER'] };
  const units = now.own.filter(({ kind }) => kind === 'UNIT').map(({ unit_type }) => unit_type);
  const actual = {
    hp: now.core?.hp,
    shield: now.core?.shield,
    resources: now.state.resources,
    units,
  };
  evidence.equal(startingKit, 'the player', 'starting kit', expected, actual);
}

/** Holds the player's inventory, cargo and new Units against the events. */
export function judgeEconomy(evidence: Evidence): void {
  const { now, before, p } = evidence;
  const { resources } = now.state;
  if (resources === undefined) return;
  const room = evidence.claims.decide(storage, population(now));
  evidence.check(
    storage,
    resources <= room,
    'the player',
    'resources',
    `at most ${room}`,
    resources,
  );
  if (!before?.core || before.core.id !== now.core?.id) return;

  const entries = LEDGER.map(([types, name, sign, clause]) => ({
    clause,
    change: sign * total(now.ofType(...types), name),
  }));
  const balance = entries.reduce((sum, { change }) => sum + change, before.state.resources ?? 0);
  const { clause = untouched } = entries.find(({ change }) => change !== 0) ?? {};
  if (evidence.tells(...LEDGER.flatMap(([types]): EventType[] => types)))
    evidence.equal(clause, 'the player', 'resources', balance, resources);
  const fleet = population(before) - now.ofType('UNIT_SELF_DESTRUCTED').length;
  const due = p.upkeep ? evidence.claims.decide(upkeep, fleet) : 0;
  if (due > 0 && evidence.tells('UPKEEP_PAID', 'UNIT_SELF_DESTRUCTED'))
    evidence.equal(
      upkeep,
      'the player',
      'upkeep due',
      due,
      total(now.ofType('UPKEEP_PAID'), 'due'),
    );

  for (const [was, is] of evidence.survivors()) {
    if (is.controlled && is.unit_type === 'WORKER') judgeWorker(was, is, evidence);
  }
  const births = now.ofType('CORE_SPAWN_SUCCEEDED');
  for (const { id, unit_type = 'WORKER', position } of now.own.filter(
    (one) => !before.byId.has(one.id),
  )) {
    const cost = evidence.claims.decide(price, unit_type, population(now) - 1);
    if (evidence.tells('CORE_SPAWN_SUCCEEDED'))
      evidence.equal(
        spawnEvents,
        id,
        'spawn events',
        [id],
        births.map(({ target_id }) => target_id),
      );
    evidence.equal(spawn, id, 'position', now.core.position, position);
    if (births.length > 0)
      evidence.equal(p.risingPrices ? price : spawn, id, 'cost', cost, total(births, 'cost'));
  }
}

function judgeWorker(
  was: RecordedEntity,
  { id, position, cargo }: RecordedEntity,
  evidence: Evidence,
): void {
  const { now, p } = evidence;
  const loaded = total(now.about(id, 'HARVEST_SUCCEEDED'), 'amount');
  const unloaded = total(now.about(id, 'DEPOSIT_SUCCEEDED'), 'amount');
  const clause = loaded > 0 ? harvest : unloaded > 0 ? deposit : untouched;
  if (evidence.tells('HARVEST_SUCCEEDED', 'DEPOSIT_SUCCEEDED'))
    evidence.equal(clause, id, 'cargo', (was.cargo ?? 0) + loaded - unloaded, cargo ?? 0);
  if (loaded > 0) {
    const fits = !was.cargo && loaded <= Math.max(p.harvestYield, p.beaconHarvestYield);
    evidence.check(harvest, fits, id, 'harvest', 'one yield, by an empty Worker', loaded);
  }
  if (unloaded > 0 && now.core) {
    evidence.check(
      deposit,
      sameCell(position, now.core.position),
      id,
      'position',
      now.core.position,
      position,
    );
  }
}
