import { type Carried, copyOf, titleOfType } from '@rulewright/spec';
import type {
  Arena,
  ArenaParameters,
  Entity,
  Input,
  Output,
  Submission,
  UnitType,
} from '@rulewright/spec-arena-hero';
import {
  added,
  asWritten,
  Board,
  maxHp,
  planFlaws,
  roleOf,
  unitTypes,
} from '@rulewright/spec-arena-hero/toolkit';
import { ordersIn } from './generators/scenes/inputs.js';

const ARMED: Record<string, UnitType> = { SWEEP: 'VANGUARD', SHOOT: 'RANGER' };

/** What an object has more than the one that stands for it. */
interface Surplus {
  hp: number;
  shield: number;
}

/** Puts one scene, and what comes of it, in the terms of other parameters. */
class Translation {
  readonly notes = new Set<string>();
  private readonly surplus = new Map<string, Surplus>();
  /** The places of the plans that are left out. */
  private refused: number[] = [];

  constructor(
    private readonly from: ArenaParameters,
    private readonly to: ArenaParameters,
  ) {}

  input(given: Input): Input {
    const input = copyOf(given);
    this.leaveOutRefused(input);
    const healers = ordersIn(input).flatMap(({ actor, action }) =>
      action.type === 'HEAL' ? actor : [],
    );
    for (const one of input.world.objects) this.fit(one, healers.includes(one.id), input);
    for (const { action } of ordersIn(input)) this.order(action);
    return input;
  }

  output(output: Output): Output {
    const seen = Object.values(output.views ?? {}).flatMap(({ objects }) => objects);
    for (const one of [...output.world.objects, ...seen]) {
      if (!('id' in one)) continue;
      const { hp = 0, shield = 0 } = this.surplus.get(one.id) ?? {};
      one.hp = Math.max(1, one.hp - hp);
      if (one.kind === 'CORE') one.shield = Math.max(0, one.shield - shield);
      else if (this.standIn(one.unit_type) !== one.unit_type) {
        one.unit_type = this.standIn(one.unit_type);
        if (one.unit_type === 'WORKER' && ('owner_id' in one || one.controlled)) one.cargo = 0;
      }
    }
    for (const [player, events] of Object.entries(output.events ?? {})) {
      const known = events.filter(({ event_type: type }) => !this.isUnknown('events', type));
      for (const { values, target_id, actor_id } of known) {
        const { hp = 0 } = this.surplus.get(target_id ?? actor_id ?? '') ?? {};
        if (typeof values?.hp === 'number') values.hp = Math.max(0, values.hp - hp);
        if (values?.unit_type) values.unit_type = this.standIn(values.unit_type as UnitType);
      }
      Object.assign(output.events ?? {}, { [player]: known });
    }
    output.receipts &&= output.receipts.filter((_, place) => !this.refused.includes(place));
    return output;
  }

  /** A plan that misuses a new action is refused, and would not be once that action is taken out. */
  private leaveOutRefused(input: Input): void {
    const { world, plans } = input;
    const words = Object.keys(added(this.from).actions).filter((type) =>
      this.isUnknown('actions', type),
    );
    this.refused = [...plans.keys()].filter((place) => {
      const plan = plans[place] as Submission;
      const hasNew = words.some((type) => JSON.stringify(plan).includes(`"${type}"`));
      return (
        hasNew &&
        planFlaws(plan, new Board(world), world.tick, asWritten(this.from)).some(
          ({ open }) => !open,
        )
      );
    });
    input.plans = plans.filter((_, place) => !this.refused.includes(place));
    if (this.refused.length > 0) this.notes.add('a refused plan with a new action is left out');
  }

  private isUnknown(kind: 'actions' | 'events', type: unknown): boolean {
    return `${type}` in added(this.from)[kind] && !(`${type}` in added(this.to)[kind]);
  }

  /** The type that is armed as this one is, if the other parameters lack it. */
  private standIn(type: UnitType): UnitType {
    const declared = added(this.from).units[type];
    if (!declared || unitTypes(this.to).includes(type)) return type;
    return ARMED[declared.attack ?? ''] ?? 'WORKER';
  }

  /** An unhurt object stays unhurt, and no other has more than that. One that heals keeps its wound. */
  private fit(one: Entity, heals: boolean, { world }: Input): void {
    const { from, to } = this;
    const [role, before] = [roleOf(one), { hp: one.hp, shield: 'shield' in one ? one.shield : 0 }];
    const wound = maxHp(role, from) - one.hp;
    if (one.kind === 'UNIT') one.unit_type = this.standIn(one.unit_type);
    const [isOther, most] = [roleOf(one) !== role, maxHp(roleOf(one), to)];
    if (one.hp > most || (isOther && wound === 0)) one.hp = Math.max(1, most - (heals ? wound : 0));
    if (isOther && one.kind === 'UNIT' && one.unit_type === 'WORKER') one.cargo = 0;
    if (isOther || one.hp !== before.hp) {
      const what = `${one.hp === most ? 'an unhurt' : 'a'} ${titleOfType(roleOf(one))}`;
      this.notes.add(`a ${titleOfType(role)} of ${before.hp} HP is ${what}, of ${one.hp} HP`);
    }
    if (one.kind === 'CORE') {
      const carrier = world.objects.find(({ id }) => id === world.beacon.carrier_id);
      const cap = carrier?.owner_id === one.owner_id ? to.beaconShieldCap : to.shieldCap;
      if (one.shield > cap) this.notes.add(`a shield of ${one.shield} is a full one, of ${cap}`);
      one.shield = Math.min(one.shield, cap);
    }
    const shield = before.shield - ('shield' in one ? one.shield : 0);
    this.surplus.set(one.id, { hp: before.hp - one.hp, shield });
  }

  private order(action: Record<string, unknown>): void {
    const type = action.unit_type as UnitType;
    if (this.isUnknown('actions', action.type)) {
      this.notes.add(`${action.type} is WAIT`);
      for (const field of Object.keys(action)) Reflect.deleteProperty(action, field);
      action.type = 'WAIT';
    } else if (typeof type === 'string' && this.standIn(type) !== type) {
      action.unit_type = this.standIn(type);
      this.notes.add(
        `the order for a ${titleOfType(type)} is one for a ${titleOfType(this.standIn(type))}`,
      );
    }
  }
}

/** A scene with no more HP or shield than other parameters allow, and with no type that they lack. */
export function carry(
  given: Input,
  from: ArenaParameters,
  to: ArenaParameters,
): Carried<Arena> | undefined {
  const isSturdier = (['CORE', ...unitTypes(to)] as const).some(
    (role) => maxHp(role, from) > maxHp(role, to),
  );
  const isShielded = from.shieldCap > to.shieldCap || from.beaconShieldCap > to.beaconShieldCap;
  if (!isSturdier && !isShielded && added(from) === added(to)) return undefined;
  const translation = new Translation(from, to);
  const input = translation.input(given);
  const notes = [...translation.notes];
  return notes.length > 0 ? { input, notes, output: (one) => translation.output(one) } : undefined;
}
