import { Chapter, groupBy } from '@rulewright/spec';
import type { Unit } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Board } from '../state/board.js';
import { byId, cellKey } from '../state/geometry.js';
import { sharesCells } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { beaconInPlay } from './beacon.js';
import { citeAll } from './cite-all.js';
import { about, failure, optional } from './events/notices.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

export const harvest = chapter.clause({
  id: 'economy.harvest',
  title: 'Harvesting',
  text: (p) =>
    `A Worker that harvests a natural point loads ${p.harvestYield}. The point ` +
    (p.finiteResources ? 'is used up.' : 'never runs out.'),
  rule: (p: ArenaParameters): { amount: number; usesUpPoint: boolean } => ({
    amount: p.harvestYield,
    usesUpPoint: p.finiteResources,
  }),
});

export const harvestRefused = chapter.clause({
  id: 'economy.harvest-refused',
  title: 'Only an empty Worker harvests',
  text: () => 'A harvest does nothing unless the Worker is empty and stands on a resource cell.',
  rule: (worker: Unit, board: Board): { loaded: boolean; bareCell: boolean } => ({
    loaded: Boolean(worker.cargo),
    bareCell: !board.isResource(worker.position),
  }),
});

export const harvestShared = chapter.clause({
  id: 'economy.harvest-shared',
  title: 'Two Workers harvest one cell',
  when: sharesCells,
  text: (p) =>
    p.finiteResources
      ? 'Of the empty Workers that harvest one cell, only that with the lowest UUID gets anything.'
      : 'Workers that harvest one cell each get the full yield' +
        (p.cargoPiles
          ? ', unless it has a pile: then only the empty one with the lowest UUID gets anything.'
          : '.'),
  rule: (workers: Unit[], hasPile: boolean, p: ArenaParameters): Unit[] =>
    p.finiteResources || hasPile ? workers.toSorted(byId).slice(0, 1) : workers,
  mistakes: { 'serves only the highest UUID': (workers) => workers.toSorted(byId).slice(-1) },
});

export const harvestPile = chapter.clause({
  id: 'economy.harvest-pile',
  title: 'Piles come first',
  echoOf: ['economy.harvest', 'economy.harvest-shared'],
  when: (p) => p.cargoPiles,
  text: () =>
    'A harvest takes from a pile first, up to the usual yield, and leaves a point beneath it ' +
    'alone. An emptied pile is gone.',
  /** What is taken from the pile. */
  rule: (inPile: number, usual: number, _onPoint: boolean): number => Math.min(inPile, usual),
  mistakes: {
    'takes the point first': (inPile, usual, onPoint) => (onPoint ? 0 : Math.min(inPile, usual)),
  },
});

export const beaconHarvest = chapter.clause({
  id: 'beacon.harvest',
  title: 'The Beacon raises the yield',
  needs: ['beacon'],
  text: (p) =>
    `The yield is ${p.beaconHarvestYield} for the player who holds the Beacon, as of this Tick's ` +
    'pickups and drops.',
  rule: (holdsBeacon: boolean, plain: number, p: ArenaParameters): number =>
    holdsBeacon ? p.beaconHarvestYield : plain,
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

export const harvestPhase: ArenaPhase = {
  id: 'harvest',
  run(tick, trace) {
    const all = tick.doers('UNIT', 'HARVEST').map(([worker]) => worker);
    for (const [cell, workers] of groupBy(all, ({ position }) => cellKey(position))) {
      const reasonsOf = (worker: Unit): (string | false)[] => {
        const { loaded, bareCell } = trace.decide(harvestRefused, worker, tick.board);
        return [loaded && 'CARGO_FULL', bareCell && 'NOT_RESOURCE_CELL'];
      };
      const able = workers.filter((worker) => !reasonsOf(worker).some(Boolean));
      const hasPile = tick.board.piles.has(cell);
      const served = able.length > 1 ? trace.decide(harvestShared, able, hasPile) : able;
      for (const worker of served) load(worker, tick, trace);

      for (const worker of workers.filter((one) => !served.includes(one))) {
        const tooLate = able.includes(worker);
        const reasons = tooLate ? ['RESOURCE_DEPLETED'] : reasonsOf(worker);
        tick.tell(worker.owner_id, failure(worker, 'HARVEST_FAILED', reasons, trace));
        citeAll(trace, [!tooLate && harvestRefused], [worker.id, 'cargo'], [cell, 'point', 'pile']);
      }
      if (able.length < 2) continue;
      for (const worker of able) trace.cite(harvestShared, worker.id, 'cargo');
      trace.cite(harvestShared, cell, 'point', 'pile');
    }
  },
};

function load(worker: Unit, tick: Tick, trace: ArenaTrace): void {
  const { board } = tick;
  const cell = cellKey(worker.position);
  const pile = board.piles.get(cell);
  const { amount: plain, usesUpPoint } = trace.decide(harvest);
  const usual = trace.decide(beaconHarvest, board.holdsBeacon(worker.owner_id), plain);
  const fromPile = pile ? takenFromPile(worker, pile.amount, plain, usual, tick, trace) : 0;
  const amount = fromPile || usual;
  worker.cargo = amount;
  if (pile) pile.amount -= fromPile;
  if (pile?.amount === 0) board.piles.delete(cell);
  if (!fromPile && usesUpPoint) board.points.delete(cell);

  const deciding = [
    pile ? harvestPile : harvest,
    beaconInPlay(tick) && beaconHarvest,
    pile?.amount === 0 && harvestPile,
  ];
  citeAll(trace, deciding, [worker.id, 'cargo'], [cell, 'point', 'pile']);
  const source = fromPile ? 'DROPPED_CARGO' : 'RESOURCE_NODE';
  tick.tell(worker.owner_id, about(worker, 'HARVEST_SUCCEEDED', { values: { amount, source } }));
  if (amount <= plain) return;
  const bonus = about(worker, 'BEACON_HARVEST_BONUS', { values: { amount: amount - plain } });
  tick.tell(worker.owner_id, fromPile ? optional(pileBonus, bonus, trace) : bonus);
}

function takenFromPile(
  worker: Unit,
  inPile: number,
  plainYield: number,
  raisedYield: number,
  { board }: Tick,
  trace: ArenaTrace,
): number {
  const onPoint = board.points.has(cellKey(worker.position));
  const plain = trace.decide(harvestPile, inPile, plainYield, onPoint);
  const raised = trace.decide(harvestPile, inPile, raisedYield, onPoint);
  const open = raised !== plain && board.carrier() !== worker;
  return open && trace.choose(pileWithBeacon, worker.id) === 'plain' ? plain : raised;
}
