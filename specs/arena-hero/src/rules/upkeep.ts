import { Chapter } from '@rulewright/spec';
import { send, silentOr, tell } from './events/expectation.js';
import { about } from './events/failure.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import type { Core } from '../messages/index.js';
import { damageCore } from './damage-core.js';
import { allowEarlyRefusal, befalls, removeCore } from './destruction.js';
import { zeroEvents } from './zero-events.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

const charged = (p: ArenaParameters): boolean => p.upkeep;

/** A player's tier of upkeep. */
export function tierOf(population: number, p: ArenaParameters): number {
  return Math.floor(population / p.upkeepTierSize);
}

export const upkeepDue = chapter.clause({
  id: 'economy.upkeep',
  when: charged,
  text: (p) =>
    'Before anything else, each player pays `t(t+1)/2`, where t is the number of their Units ' +
    `divided by ${p.upkeepTierSize}, rounded down. The Core does not count.`,
  rule: (population: number, p: ArenaParameters): number => {
    const tier = tierOf(population, p);
    return (tier * (tier + 1)) / 2;
  },
});

const deficitDamage = chapter.clause({
  id: 'economy.upkeep-deficit',
  when: charged,
  echoOf: ['economy.upkeep'],
  text: () => 'Upkeep that a player cannot pay is damage to the Core, shield first.',
});

const starvation = chapter.clause({
  id: 'economy.upkeep-death',
  when: charged,
  echoOf: ['economy.upkeep', 'economy.upkeep-deficit'],
  text: () => 'A Core that upkeep brings to 0 HP is destroyed there and then, before anyone acts.',
});

const noUpkeep = chapter.clause({
  id: 'economy.no-upkeep',
  when: (p) => !charged(p),
  text: () => 'A fleet of any size costs nothing to keep, and does no harm to its Core.',
});

export const upkeep: ArenaPhase = {
  id: 'upkeep',
  run(tick, trace) {
    const settle = trace.parameters.upkeep ? charge : waive;
    for (const core of tick.board.livingCores()) settle(core, tick, trace);
  },
};

function waive({ id, owner_id }: Core, { board }: Tick, trace: ArenaTrace): void {
  const { upkeepTierSize, priceThreshold } = trace.parameters;
  if (board.population(owner_id) < Math.min(upkeepTierSize, priceThreshold)) return;
  trace.cite(noUpkeep, owner_id, 'resources');
  trace.cite(noUpkeep, id, 'shield', 'hp', 'exists');
}

function charge(core: Core, tick: Tick, trace: ArenaTrace): void {
  const player = tick.board.ownerOf(core);
  const population = tick.board.population(player.id);
  const dueFor = (units: number): number => trace.decide(upkeepDue, units);
  const due = dueFor(population);
  const paid = Math.min(due, player.resources);
  const deficit = due - paid;
  player.resources -= paid;
  if (dueFor(population + 1) > 0) {
    trace.cite(upkeepDue, player.id, 'resources');
    trace.cite(upkeepDue, core.id, 'shield', 'hp');
  }
  const receipt = send(about(core, 'UPKEEP_PAID', { values: { due, paid, deficit } }));
  tell(tick, trace, player.id, due > 0 ? receipt : silentOr(zeroEvents, receipt));
  if (deficit === 0) return;

  trace.cite(deficitDamage, core.id, 'shield', 'hp');
  tell(tick, trace, player.id, damageCore(core, deficit, 'UPKEEP_DEFICIT', trace));
  if (core.hp > 0) return;
  trace.cite(starvation, core.id, 'exists');
  // What its Units would have done, had they lived, can show anywhere.
  if (
    tick.board
      .unitsOf(player.id)
      .some(({ id }) => (tick.actions.get(id)?.type ?? 'WAIT') !== 'WAIT')
  ) {
    trace.citeEverywhere(starvation);
  }
  tell(tick, trace, player.id, send(befalls(core, 'CORE_DESTROYED', 'UPKEEP_DEFICIT')));
  allowEarlyRefusal(core, tick, trace);
  removeCore(core, tick, trace);
}
