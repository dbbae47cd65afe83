import { isRecord } from '@rulewright/spec';
import { Board } from '../state/board.js';
import type { ArenaParameters } from '../parameters.js';
import type { ArenaRules } from '../shapes.js';
import { asWritten } from '../rules/as-written.js';
import { refillPeriod } from '../rules/refill.js';
import { storage } from '../rules/storage.js';
import { actionForms } from '../rules/plans/actions.js';
import { planFlaws } from '../rules/plans/plan-flaws.js';
import type { Entity, Input, Player } from '../messages/index.js';

/** Without `economy` a player has fewer Units than this. */
export function smallFleet(p: ArenaParameters): number {
  return p.upkeep ? p.upkeepTierSize : 20;
}

/** The features whose cases may contain this input. */
export function uses({ world, plans }: Input, p: ArenaParameters): string[] {
  const rules = asWritten(p);
  const cores = world.objects.filter((one) => one.kind === 'CORE');
  const population = ({ id }: Player): number =>
    world.objects.filter(({ kind, owner_id }) => kind === 'UNIT' && owner_id === id).length;
  const inWorld = {
    migration: cores.some(({ move_direction }) => move_direction),
    beacon: world.beacon.carrier_id !== undefined,
    economy:
      world.piles.length > 0 ||
      world.objects.some((one) => one.kind === 'UNIT' && one.cargo) ||
      world.players.some((one) => one.resources > 0 || population(one) >= smallFleet(p)),
    respawn: cores.length < world.players.length,
    // Where every Tick ends with a refill, no case can keep clear of one.
    refill: rules.decide(refillPeriod, world.tick) && p.refillPeriod > 1,
    upgrade:
      p.inheritedStores &&
      world.players.some((one) => one.resources > rules.decide(storage, population(one))),
    plans: plans.length > 0 && !arePlain({ world, plans }, rules),
  };
  const used = new Set(Object.keys(inWorld).filter((one) => inWorld[one as keyof typeof inWorld]));
  const note = (action: unknown, kind: Entity['kind']): void => {
    const form = isRecord(action) && actionForms(kind, p).find(({ type }) => type === action.type);
    if (form && form.feature) used.add(form.feature);
  };
  for (const { plan } of plans) {
    if (!isRecord(plan)) continue;
    note(plan.core_action, 'CORE');
    for (const action of Object.values(plan.unit_actions ?? {})) note(action, 'UNIT');
  }
  if (used.has('migration')) used.add('movement');
  if (used.has('refill')) used.add('economy');
  return [...used];
}

/** Whether each player sends at most one plan, which is an Agent's and has no flaw. */
function arePlain({ world, plans }: Input, rules: ArenaRules): boolean {
  const board = new Board(world);
  return (
    new Set(plans.map(({ player_id }) => player_id)).size === plans.length &&
    plans.every(
      (one) => one.source === 'AGENT' && planFlaws(one, board, world.tick, rules).length === 0,
    )
  );
}
