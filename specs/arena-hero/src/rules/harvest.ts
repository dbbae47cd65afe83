import { Chapter, groupBy } from '@rulewright/spec';
import { send, orSilent, tell } from './events/expectation.js';
import { about, failure, holding } from './events/failure.js';
import { cellKey } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import type { Pile, Unit } from '../messages/index.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

export const harvestRule = chapter.clause({
  id: 'economy.harvest',
  text: (p) =>
    `A Worker that harvests a natural point loads ${p.harvestYield}. The point ` +
    (p.finiteResources ? 'is used up.' : 'never runs out.'),
});

const harvestRefused = chapter.clause({
  id: 'economy.harvest-refused',
  text: () => 'A harvest does nothing unless the Worker is empty and stands on a resource cell.',
});

export const sharedCell = chapter.clause({
  id: 'economy.harvest-shared',
  when: sharesCells,
  text: (p) =>
    p.finiteResources
      ? 'Of the empty Workers that harvest one cell, only that with the lowest UUID gets anything.'
      : 'Workers that harvest one cell each get the full yield' +
        (p.cargoPiles
          ? ', unless it has a pile: then only the empty one with the lowest UUID gets anything.'
          : '.'),
});

const pileFirst = chapter.clause({
  id: 'economy.harvest-pile',
  echoOf: ['economy.harvest-shared'],
  when: (p) => p.cargoPiles,
  text: () =>
    'A harvest takes from a pile first, up to the usual yield, and leaves a point beneath it ' +
    'alone. An emptied pile is gone.',
});

const beaconYield = chapter.clause({
  id: 'beacon.harvest',
  needs: ['beacon'],
  text: (p) =>
    `The yield is ${p.beaconHarvestYield} for the player who holds the Beacon, as of this Tick's ` +
    'pickups and drops.',
});

const pileWithBeacon = chapter.openPoint({
  id: 'open.pile-yield',
  needs: ['beacon'],
  when: (p) => p.cargoPiles,
  question:
    'Does the Beacon raise the yield of a pile when another object of that player carries it?',
  readings: { raised: 'Yes.', plain: 'No: only for the Worker that carries it.' },
});

const pileBonus = chapter.openPoint({
  id: 'open.pile-bonus',
  needs: ['beacon', 'events'],
  when: (p) => p.cargoPiles,
  question: 'Does a raised harvest from a pile give `BEACON_HARVEST_BONUS`?',
  readings: { sent: 'Yes.', silent: 'No.' },
});

export const harvest: ArenaPhase = {
  id: 'harvest',
  run(tick, trace) {
    const workers = tick.doers('UNIT', 'HARVEST').map(([worker]) => worker);
    for (const [cell, onCell] of groupBy(workers, ({ position }) => cellKey(position))) {
      const eligible = onCell.filter((one) => !one.cargo && tick.board.isResource(one.position));
      const scarce = trace.parameters.finiteResources || tick.board.piles.has(cell);
      const served = scarce ? eligible.slice(0, 1) : eligible;
      for (const worker of served) load(worker, tick, trace);
      for (const worker of onCell.filter((one) => !served.includes(one))) {
        const reasons = eligible.includes(worker)
          ? ['RESOURCE_DEPLETED']
          : holding(
              Boolean(worker.cargo) && 'CARGO_FULL',
              !tick.board.isResource(worker.position) && 'NOT_RESOURCE_CELL',
            );
        tell(tick, trace, worker.owner_id, failure(worker, 'HARVEST_FAILED', reasons));
        if (eligible.includes(worker)) continue;
        trace.cite(harvestRefused, worker.id, 'cargo');
        trace.cite(harvestRefused, cell, 'point', 'pile');
      }
      if (eligible.length < 2) continue;
      for (const worker of eligible) trace.cite(sharedCell, worker.id, 'cargo');
      trace.cite(sharedCell, cell, 'point', 'pile');
    }
  },
};

function load(worker: Unit, tick: Tick, trace: ArenaTrace): void {
  const { board } = tick;
  const p = trace.parameters;
  const cell = cellKey(worker.position);
  const pile = board.piles.get(cell);
  const amount = yieldFor(worker, pile, tick, trace);
  worker.cargo = amount;
  if (pile) pile.amount -= amount;
  else if (p.finiteResources) board.points.delete(cell);
  if (pile?.amount === 0) board.piles.delete(cell);

  const beaconInPlay = board.beacon.carrier_id ?? tick.input.world.beacon.carrier_id;
  const deciding = [
    pile ? pileFirst : harvestRule,
    beaconInPlay && beaconYield,
    pile?.amount === 0 && pileFirst,
  ];
  for (const clause of deciding) {
    if (!clause) continue;
    trace.cite(clause, worker.id, 'cargo');
    trace.cite(clause, cell, 'point', 'pile');
  }

  const source = pile ? 'DROPPED_CARGO' : 'RESOURCE_NODE';
  const values = { amount, ...(p.cargoPiles && { source }) };
  tell(tick, trace, worker.owner_id, send(about(worker, 'HARVEST_SUCCEEDED', { values })));
  if (amount <= p.harvestYield) return;
  const extra = { values: { amount: amount - p.harvestYield } };
  const bonus = send(about(worker, 'BEACON_HARVEST_BONUS', extra));
  tell(tick, trace, worker.owner_id, pile ? orSilent(pileBonus, bonus) : bonus);
}

function yieldFor(
  worker: Unit,
  pile: Pile | undefined,
  { board }: Tick,
  trace: ArenaTrace,
): number {
  const plain = Math.min(trace.parameters.harvestYield, pile?.amount ?? Infinity);
  const raised = Math.min(trace.parameters.beaconHarvestYield, pile?.amount ?? Infinity);
  if (!board.holdsBeacon(worker.owner_id)) return plain;
  const open = pile && raised !== plain && board.carrier() !== worker;
  return open && trace.choose(pileWithBeacon, worker.id) === 'plain' ? plain : raised;
}
