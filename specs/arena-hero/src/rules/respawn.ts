import { Chapter, taking } from '@rulewright/spec';
import { counted } from './counted.js';
import { send, tell } from './events/expectation.js';
import { freshId, freshIds } from './fresh-id.js';
import { distance } from '../state/geometry.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Cell, Core, Player } from '../messages/index.js';
import { newUnit } from './production.js';
import { checkDistances, checkPlacement, findCell, findWorkerCell } from './respawn-cell.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['respawn'] });

const wait = chapter.clause({
  id: 'respawn.wait',
  needs: [['combat', 'economy']],
  text: (p) =>
    "A player's inventory is lost with the Core. The first attempt to place a new one comes " +
    (p.respawnDelay === 0
      ? 'at the end of the same Tick.'
      : `${counted(p.respawnDelay, 'Tick')} later.`),
});

export const attempt = chapter.clause({
  id: 'respawn.attempt',
  text: () =>
    'An attempt runs at the end of the Tick named by `respawn_at_tick`, and no sooner. It places ' +
    'the player, or else sets `respawn_at_tick` to the next Tick.',
});

export const kit = chapter.clause({
  id: 'respawn.kit',
  text: (p) =>
    `A player starts with a Core of ${p.coreHp} HP and ${p.shieldCap} shield, one unhurt Worker ` +
    `and ${counted(p.startingResources, 'resource')}.`,
});

const waitLength = chapter.openPoint({
  id: 'open.respawn-wait',
  when: (p) => p.respawnDelay > 0,
  question: 'Is the wait counted from the Tick of the destruction, or from the next?',
  readings: { 'same-tick': 'From that Tick.', 'next-tick': 'From the next.' },
});

const placement = chapter.openPoint({
  id: 'open.respawn-cell',
  question: 'Where do a new Core and its Worker go?',
  readings: {
    placed: 'To any legal cells. They are read from the answer.',
    delayed: 'Nowhere yet: any one attempt may fail.',
  },
  excuse: 'delayed',
});

/** Leaves a player who has just lost their Core with nothing but a date. */
export function startWaiting(player: Player, tick: Tick, trace: ArenaTrace): void {
  player.resources = 0;
  if (!trace.features.has('respawn')) return;
  const { respawnDelay } = trace.parameters;
  const later = respawnDelay > 0 && trace.choose(waitLength, player.id) === 'next-tick';
  player.respawn_at_tick = tick.number + respawnDelay + Number(later);
  trace.cite(wait, player.id, 'resources', 'respawn_at_tick', 'newcomers');
}

export const respawn: ArenaPhase = {
  id: 'respawn',
  run(tick, trace) {
    const veterans = tick.board.livingCores();
    const placed: Core[] = [];
    for (const player of tick.board.players.values()) {
      if (player.respawn_at_tick === undefined) continue;
      const due = player.respawn_at_tick <= tick.number;
      if (due || !tick.defeated.has(player.id)) {
        trace.cite(attempt, player.id, 'respawn_at_tick', 'newcomers');
      }
      if (due && tick.defeated.has(player.id)) {
        trace.cite(wait, player.id, 'respawn_at_tick', 'newcomers', 'respawn event');
      }
      // An old id on a far cell is a new Core that kept it, not an old one that failed to die.
      const old = tick.firstCores.find(({ owner_id }) => owner_id === player.id);
      const seen = old && tick.answered.get(old.id);
      if (due && old && seen && distance(seen.position, old.position) > 2)
        trace.citeEverywhere(freshIds);
      const core = due && tryPlacing(player, tick, trace);
      if (core) placed.push(core);
    }
    checkDistances(placed, veterans, tick, trace);
  },
};

function tryPlacing(player: Player, tick: Tick, trace: ArenaTrace): Core | undefined {
  const p = trace.parameters;
  const offered = tick.newcomers.get(player.id) ?? [];
  const offeredCore = offered.find(({ kind }) => kind === 'CORE');
  const offeredWorker = offered.find(({ kind }) => kind === 'UNIT');
  const position: Cell | undefined = tick.answer ? offeredCore?.position : findCell(tick, trace);
  // Where no cell is free, a delay is no choice.
  if (position ?? findCell(tick, trace))
    trace.observe(taking(placement, position ? 'placed' : 'delayed'));
  if (!position) {
    player.respawn_at_tick = tick.number + 1;
    tell(
      tick,
      trace,
      player.id,
      send({ event_type: 'RESPAWN_DELAYED', reason_code: 'NO_LEGAL_SPAWN' }),
    );
    return undefined;
  }

  const id = freshId(tick, trace, offeredCore?.id);
  const core: Core = {
    kind: 'CORE',
    id,
    owner_id: player.id,
    position,
    hp: p.coreHp,
    shield: p.shieldCap,
  };
  tick.board.add(core);
  const workerId = freshId(tick, trace, offeredWorker?.id);
  const beside = offeredWorker?.position ?? findWorkerCell(position, tick, trace) ?? position;
  const worker = newUnit(workerId, player.id, 'WORKER', beside, p);
  tick.board.add(worker);
  checkPlacement(core, worker, tick, trace);

  player.resources = p.startingResources;
  delete player.respawn_at_tick;
  trace.cite(kit, player.id, 'resources', 'newcomers');
  trace.cite(kit, core.id, 'hp', 'shield', 'move_direction', 'move_progress');
  trace.cite(kit, worker.id, 'hp', 'unit_type', 'cargo');
  const values = { resources: p.startingResources, workers: 1 };
  tell(
    tick,
    trace,
    player.id,
    send({ event_type: 'CORE_RESPAWNED', target_id: id, position, values }),
  );
  return core;
}
