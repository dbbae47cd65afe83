import { Chapter, recordOf } from '@rulewright/spec';
import { writeRecord, writeResult } from './write.js';
import type { Match } from '../state/match.js';
import { checkDrones } from '../rules/drones.js';
import { checkFrames } from '../rules/frames.js';
import { jostle, place, survey } from '../rules/ground.js';
import { settleHack } from '../rules/hack.js';
import { audit } from '../rules/ledger.js';
import { checkMotion, checkPlace } from '../rules/motion.js';
import { beginPause } from '../rules/pause.js';
import { expose } from '../rules/scan.js';
import { checkFlights } from '../rules/shots.js';
import { settleTether } from '../rules/tether.js';
import type { Tick } from '../state/tick.js';
import type { AnswerStep, ScifiParameters, StepResult, TickRecord } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>();

export const complete = chapter.clause({
  id: 'script.records',
  origin: 'ruling',
  text: () =>
    'An answer has a result for each step, and in it a record for each tick, with every unit that ' +
    'has not withdrawn, and every object.',
});

/**
 * Plays one tick: as the engine did if there is a record, and else by the plainest choices.
 * @returns what the tick came to, in a run forward
 */
export function playTick(
  match: Match,
  tick: Tick,
  record: TickRecord | undefined,
): StepResult | undefined {
  const { actors, bodies } = tick.scene;
  const corpses = actors.filter(({ spent }) => spent);
  for (const body of bodies) body.was = body.at;
  if (tick.paused) beginPause(tick);
  if (record) follow(tick, record);

  match.tick = tick;
  match.trace.runPhases();

  for (const body of bodies) checkPlace(tick, body);
  for (const actor of actors) checkMotion(tick, actor);
  const truth = record ?? writeRecord(tick);
  for (const actor of actors) {
    const gone =
      actor.withdrewAt === undefined
        ? undefined
        : { ...actor.at, energyReserve: 0, eliminated: true };
    const shown = truth.units[actor.id] ?? gone ?? missing(tick, actor.id);
    audit(tick, actor, shown, corpses.includes(actor));
    expose(tick, actor);
  }
  // Once a reserve is wrong, nothing that rests on it can be judged.
  if (!tick.step.sound) return undefined;
  checkFlights(tick);
  const written = conclude(tick);
  return record ? undefined : { ticks: [truth], ...written };
}

function missing(tick: Tick, id: string): never {
  return tick.step.fail(complete, {
    subject: id,
    field: 'record',
    expected: 'its place and state',
  });
}

/** Takes the places and the hits from the engine's record. */
function follow(tick: Tick, record: TickRecord): void {
  for (const body of tick.scene.bodies) {
    const at =
      body.kind === 'unit'
        ? record.units[body.id]
        : (record.objects?.[body.id] ?? missing(tick, body.id));
    if (at) place(tick, body, at);
  }
  jostle(tick);
  for (const actor of tick.scene.actors) survey(tick, actor);
  tick.hits = record.hits ?? [];
}

/** Settles the links, and judges all that a step of one tick shows. */
function conclude(tick: Tick): Partial<StepResult> {
  const shown = tick.order.op === 'tick' ? tick.shown : undefined;
  const linksOf = (field: string, feature: string): Record<string, unknown> | undefined =>
    shown && tick.has(feature) ? recordOf(shown[field]) : undefined;
  for (const actor of tick.scene.actors) {
    settleTether(tick, actor, linksOf('towing', 'towing'));
    settleHack(tick, actor, linksOf('hacking', 'hacking'));
  }
  if (tick.order.op === 'wait') return {};
  const written = shown ? {} : writeResult(tick);
  const result = shown ?? (written as AnswerStep);
  if (tick.has('drones')) checkDrones(tick, result.drones);
  checkFrames(tick, result);
  return written;
}
