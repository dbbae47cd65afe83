import { Chapter } from '@rulewright/spec';
import { coresCanDie } from '../features.js';
import type { Cell, Core, Player } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import { newUnit } from '../state/stats.js';
import type { Tick } from '../state/tick.js';
import { counted } from './counted.js';
import { newId } from './fresh-id.js';
import { allLegal } from './legal.js';
import {
  firstCoreCell,
  firstWorkerCell,
  respawnCell,
  respawnDistance,
  respawnWorker,
} from './respawn-cell.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['respawn'] });

export const respawnWait = chapter.clause({
  id: 'respawn.wait',
  title: 'Waiting for a new Core',
  needs: [['combat', 'economy']],
  claimed: coresCanDie,
  text: (p) =>
    "A player's inventory is lost with the Core. The first attempt to place a new one comes " +
    (p.respawnDelay === 0
      ? 'at the end of the same Tick.'
      : `${counted(p.respawnDelay, 'Tick')} later.`),
  rule: (p: ArenaParameters): { resources: number; ticks: number } => ({
    resources: 0,
    ticks: p.respawnDelay,
  }),
  legal: ({ parameters: p }) =>
    p.respawnDelay === 0
      ? allLegal(
          'An overdue attempt runs at once.',
          'has ticks too low',
          'reads respawnDelay too low',
        )
      : allLegal(
          'The wait may be counted from the next Tick.',
          'has ticks too high',
          'reads respawnDelay too high',
        ),
});

export const respawnAttempt = chapter.clause({
  id: 'respawn.attempt',
  title: 'Attempts to place a player',
  text: () =>
    'An attempt runs at the end of the Tick named by `respawn_at_tick`, and no sooner. It places ' +
    'the player, or else sets `respawn_at_tick` to the next Tick.',
  rule: (respawnAt: number, tick: number): { due: boolean; retryAt: number } => ({
    due: respawnAt <= tick,
    retryAt: tick + 1,
  }),
});

export const startingKit = chapter.clause({
  id: 'respawn.kit',
  title: 'The starting kit',
  text: (p) =>
    `A player starts with a Core of ${p.coreHp} HP and ${p.shieldCap} shield, one unhurt Worker ` +
    `and ${counted(p.startingResources, 'resource')}.`,
  rule: (p: ArenaParameters): { hp: number; shield: number; resources: number } => ({
    hp: p.coreHp,
    shield: p.shieldCap,
    resources: p.startingResources,
  }),
});

export const waitLength = chapter.openPoint({
  id: 'open.respawn-wait',
  when: (p) => p.respawnDelay > 0,
  question: 'Is the wait counted from the Tick of the destruction, or from the next?',
  readings: { 'same-tick': 'From that Tick.', 'next-tick': 'From the next.' },
});

export const placement = chapter.openPoint({
  id: 'open.respawn-cell',
  question: 'Where do a new Core and its Worker go?',
  readings: {
    placed: 'To any legal cells. They are read from the answer.',
    delayed: 'Nowhere yet: any one attempt may fail.',
  },
  excuse: 'delayed',
});

/** Empties the inventory of a player who has just lost their Core, and sets their first attempt. */
export function startWaiting(player: Player, tick: Tick, trace: ArenaTrace): void {
  const { resources, ticks } = trace.decide(respawnWait);
  player.resources = resources;
  if (!trace.features.has('respawn')) return;
  const later = ticks > 0 && trace.choose(waitLength, player.id) === 'next-tick';
  player.respawn_at_tick = tick.number + ticks + Number(later);
  trace.cite(respawnWait, player.id, 'resources', 'respawn_at_tick', 'newcomers');
}

export const respawnPhase: ArenaPhase = {
  id: 'respawn',
  run(tick, trace) {
    const anyAlive = tick.board.livingCores().length > 0;
    const cores: Core[] = [];
    for (const player of tick.board.players.values()) {
      if (player.respawn_at_tick === undefined) continue;
      const { due, retryAt } = trace.decide(respawnAttempt, player.respawn_at_tick, tick.number);
      const justDefeated = tick.defeated.has(player.id);
      const decided = ['respawn_at_tick', 'newcomers'];
      if (due || !justDefeated) trace.cite(respawnAttempt, player.id, ...decided);
      if (!due) continue;
      if (justDefeated) trace.cite(respawnWait, player.id, ...decided, 'respawn event');

      const cell = trace.free(firstCoreCell, player.id, tick, trace);
      if (cell && trace.choose(placement, player.id) === 'placed') {
        cores.push(place(player, cell, tick, trace));
      } else {
        player.respawn_at_tick = retryAt;
        tick.tell(player.id, { event_type: 'RESPAWN_DELAYED', reason_code: 'NO_LEGAL_SPAWN' });
      }
    }
    if (anyAlive) for (const { id } of cores) trace.cite(respawnDistance, id);
    tick.respawned = { cores, at: trace.now() };
  },
};

function place(player: Player, position: Cell, tick: Tick, trace: ArenaTrace): Core {
  const { hp, shield, resources } = trace.decide(startingKit);
  const owner_id = player.id;
  const id = newId({ kind: 'CORE', owner_id }, tick, trace);
  const core: Core = { kind: 'CORE', id, owner_id, position, hp, shield };
  tick.board.add(core);
  const workerId = newId({ kind: 'UNIT', owner_id }, tick, trace);
  const beside = trace.free(firstWorkerCell, workerId, core, tick, trace);
  tick.board.add(newUnit(workerId, owner_id, 'WORKER', beside, trace.parameters));
  player.resources += resources;
  delete player.respawn_at_tick;

  trace.cite(respawnCell, id);
  trace.cite(respawnWorker, workerId);
  trace.cite(startingKit, owner_id, 'resources', 'newcomers');
  trace.cite(startingKit, id, 'hp', 'shield', 'move_direction', 'move_progress');
  trace.cite(startingKit, workerId, 'hp', 'unit_type', 'cargo');
  const values = { resources, workers: 1 };
  tick.tell(owner_id, { event_type: 'CORE_RESPAWNED', target_id: id, position, values });
  return core;
}
