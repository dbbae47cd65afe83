import type {
  Cell,
  Core,
  CoreAction,
  Entity,
  GameEvent,
  Input,
  Output,
  Unit,
  UnitAction,
  UnitType,
  Uuid,
  World,
} from '@rulewright/spec-arena-hero/messages';

/** An entity together with what it is told to do. */
export type Actor = (Core & { action?: CoreAction }) | (Unit & { action?: UnitAction });

/** The UUID that sorts as this number does. */
export function id(n: number): Uuid {
  return `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;
}

/** The first player. A Core has the number of its owner less 900. */
export const red = 901;
/** The second player. */
export const blue = 902;
/** The third player. */
export const green = 903;

/** An unhurt Core. */
export function core(
  owner: number,
  position: Cell,
  action?: CoreAction,
  rest?: Partial<Core>,
): Actor {
  const ids = { id: id(owner - 900), owner_id: id(owner) };
  return { kind: 'CORE', ...ids, position, hp: 5, shield: 5, action, ...rest };
}

/** An unhurt Unit, whose type follows from its action unless `rest` names one. */
export function unit(
  n: number,
  owner: number,
  position: Cell,
  action?: UnitAction,
  rest?: Partial<Unit>,
): Actor {
  const armed: UnitType = action?.type === 'SWEEP' ? 'VANGUARD' : 'WORKER';
  const unit_type = rest?.unit_type ?? (action?.type === 'SHOOT' ? 'RANGER' : armed);
  const hp = unit_type === 'VANGUARD' ? 4 : 2;
  const ids = { id: id(n), owner_id: id(owner) };
  const cargo = unit_type === 'WORKER' && { cargo: 0 };
  return { kind: 'UNIT', ...ids, position, hp, unit_type, ...cargo, action, ...rest };
}

/** Idle Workers, far from any scene. */
export function fleet(owner: number, size: number): Actor[] {
  return Array.from({ length: size }, (_, n) => unit(owner * 1000 + n, owner, [500 + n, owner]));
}

/** Tick 1 for these actors. Each owner has `funds`, and a distant Core if none is given. */
export function scene(actors: Actor[], rest: Partial<World> & { funds?: number } = {}): Input {
  const { funds = 0, ...world } = rest;
  const tick = world.tick ?? 1;
  const owners = [...new Set(actors.map((actor) => actor.owner_id))];
  const plans = owners.map((player_id) => {
    const own = actors.filter((actor) => actor.owner_id === player_id && actor.action);
    const units = own.filter((actor) => actor.kind === 'UNIT');
    const unit_actions = Object.fromEntries(units.map((actor) => [actor.id, actor.action]));
    const core_action = own.find((actor) => actor.kind === 'CORE')?.action;
    return { player_id, source: 'AGENT' as const, plan: { tick, unit_actions, core_action } };
  });
  const distant = owners
    .filter((owner) => !actors.some((each) => each.kind === 'CORE' && each.owner_id === owner))
    .map((owner) => Number(owner.slice(-12)))
    .map((owner) => core(owner, [owner * 100, 0]));
  return {
    plans,
    world: {
      tick,
      obstacles: [],
      resources: [],
      piles: [],
      beacon: { position: [0, 0] },
      players: owners.map((each) => ({
        id: each,
        username: `p${each.slice(-3)}`,
        resources: funds,
      })),
      objects: [...actors, ...distant].map(({ action: _action, ...entity }) => entity),
      ...world,
    },
  };
}

/** The entity with this number, if it is alive. */
export function entity(output: Output, n: number): Entity | undefined {
  return output.world.objects.find((each) => each.id === id(n));
}

/** A player's inventory. */
export function funds(output: Output, player: number): number | undefined {
  return output.world.players.find((each) => each.id === id(player))?.resources;
}

/** A player's first event of this type. */
export function event(output: Output, player: number, type: string): GameEvent | undefined {
  return output.events?.[id(player)]?.find((each) => each.event_type === type);
}

/** How the action of each of these entities ended: its reason code, or else its event type. */
export function outcomes(output: Output, ...numbers: number[]): (string | undefined)[] {
  const events = Object.values(output.events ?? {}).flat();
  return numbers.map((n) => {
    const found = events.find((each) => each.actor_id === id(n));
    return found?.reason_code ?? found?.event_type;
  });
}
