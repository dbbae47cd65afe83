import { Chapter } from '@rulewright/spec';
import type { Core } from '../messages/index.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaPhase, ArenaTrace } from '../shapes.js';
import type { Tick } from '../state/tick.js';
import { wearDownFleet } from './attrition.js';
import { damageCore } from './damage.js';
import { removeCore } from './destruction.js';
import { about, against, optional, zeroEvents } from './events/notices.js';
import { allowEarlyRefusal } from './migration.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy'] });

/** A player's tier of upkeep. */
export function tierOf(population: number, p: ArenaParameters): number {
  return Math.floor(population / p.upkeepTierSize);
}

export const upkeep = chapter.clause({
  id: 'economy.upkeep',
  title: 'Large fleets cost upkeep',
  when: (p) => p.upkeep,
  text: (p) =>
    (p.unitSelfDestruct ? 'Once Units have self-destructed' : 'Before anything else') +
    ', each player pays `t(t+1)/2`, where t is the number of their Units ' +
    `divided by ${p.upkeepTierSize}, rounded down. The Core does not count.`,
  rule: (population: number, p: ArenaParameters): number => {
    const tier = tierOf(population, p);
    return (tier * (tier + 1)) / 2;
  },
});

export const upkeepDeficit = chapter.clause({
  id: 'economy.upkeep-deficit',
  title: 'Unpaid upkeep hurts the Core',
  when: (p) => p.upkeep && !p.upkeepHurtsUnits,
  echoOf: ['economy.upkeep', 'combat.shield-first'],
  text: () => 'Upkeep that a player cannot pay is damage to the Core, shield first.',
  /** The damage. */
  rule: (unpaid: number): number => unpaid,
});

export const upkeepDeath = chapter.clause({
  id: 'economy.upkeep-death',
  title: 'Upkeep can kill',
  when: (p) => p.upkeep && !p.upkeepHurtsUnits,
  echoOf: ['economy.upkeep', 'economy.upkeep-deficit'],
  text: () => 'A Core that upkeep brings to 0 HP is destroyed there and then, before anyone acts.',
  rule: (core: Core): boolean => core.hp === 0,
});

export const noUpkeep = chapter.clause({
  id: 'economy.no-upkeep',
  title: 'Fleets are free to keep',
  when: (p) => !p.upkeep,
  text: () => 'A fleet of any size costs nothing to keep, and does no harm to its Core.',
  /** What the fleet costs. */
  rule: (_population: number): number => 0,
});

export const upkeepPhase: ArenaPhase = {
  id: 'upkeep',
  run(tick, trace) {
    const settle = trace.parameters.upkeep ? charge : waive;
    for (const core of tick.board.livingCores()) settle(core, tick, trace);
  },
};

function waive(core: Core, { board }: Tick, trace: ArenaTrace): void {
  const player = board.ownerOf(core);
  const population = board.population(player.id);
  player.resources -= Math.min(player.resources, trace.decide(noUpkeep, population));
  const { upkeepTierSize, priceThreshold } = trace.parameters;
  if (population < Math.min(upkeepTierSize, priceThreshold)) return;
  trace.cite(noUpkeep, player.id, 'resources');
  trace.cite(noUpkeep, core.id, 'shield', 'hp', 'exists');
}

function charge(core: Core, tick: Tick, trace: ArenaTrace): void {
  const player = tick.board.ownerOf(core);
  const population = tick.board.population(player.id);
  const due = trace.decide(upkeep, population);
  const paid = Math.min(due, player.resources);
  const deficit = due - paid;
  player.resources -= paid;
  if (trace.decide(upkeep, population + 1) > 0) {
    trace.cite(upkeep, player.id, 'resources');
    trace.cite(upkeep, core.id, 'shield', 'hp');
  }
  const event = about(core, 'UPKEEP_PAID', { values: { due, paid, deficit } });
  tick.tell(player.id, due === 0 ? optional(zeroEvents, event, trace) : event);
  if (deficit === 0) return;
  if (trace.parameters.upkeepHurtsUnits) return wearDownFleet(core, deficit, tick, trace);

  const damage = trace.decide(upkeepDeficit, deficit);
  trace.cite(upkeepDeficit, core.id, 'shield', 'hp');
  tick.tell(player.id, damageCore(core, damage, 'UPKEEP_DEFICIT', trace));
  if (trace.decide(upkeepDeath, core)) starve(core, tick, trace);
}

function starve(core: Core, tick: Tick, trace: ArenaTrace): void {
  trace.cite(upkeepDeath, core.id, 'exists');
  // What its Units would have done, had they lived, can show anywhere.
  const fleet = tick.board.unitsOf(core.owner_id);
  if (fleet.some((unit) => tick.actionOf(unit) !== 'WAIT')) trace.citeEverywhere(upkeepDeath);
  tick.tell(core.owner_id, against(core, 'CORE_DESTROYED', 'UPKEEP_DEFICIT'));
  allowEarlyRefusal(core, tick, trace);
  removeCore(core, tick, trace);
}
