import { type Dice, recordOf } from '@rulewright/spec';
import {
  type ArenaParameters,
  type Cell,
  type CoreAction,
  type Direction,
  type Plan,
  rules,
  type SeenUnit,
  type UnitAction,
  type UnitType,
} from '@rulewright/spec-arena-hero';
import {
  actionForms,
  added,
  asWritten,
  cellKey,
  DIRECTIONS,
  distance,
  maxHp,
  neighbour,
  sameCell,
  unitTypes,
} from '@rulewright/spec-arena-hero/toolkit';
import { directionOf } from '../generators/scenes/inputs.js';
import { type ArenaView, nearest, Outlook, type Seen } from './outlook.js';

/** How a commander likes to play. */
export interface Style {
  /** The Workers that it wants before any fighter. */
  workers: number;
  /** The fighters that it buys, in turn. */
  fighters: UnitType[];
  /** Its fighters stay at home for so many Ticks, unless enemies come near. */
  patience: number;
  /** Whether shooters back away from what is about to reach them, and all aim at the weakest. */
  cunning: boolean;
}

const moving = (direction: Direction | undefined): UnitAction =>
  direction ? { type: 'MOVE', direction } : { type: 'WAIT' };

/** Plays one player, from its views alone. */
export class Commander {
  private played = 0;
  private bought = 0;
  /** Where each enemy was in the last Tick. */
  private lastSeen = new Map<string, Cell>();
  /** The resource cells that it has seen, and not yet seen empty. */
  private readonly points = new Map<string, Cell>();
  private readonly errands = new Map<string, Cell>();
  private home: Cell | undefined;
  private lead: Cell | undefined;
  private enemyHome: Cell | undefined;
  private readonly attacks = new Map<string, 'SWEEP' | 'SHOOT'>([
    ['VANGUARD', 'SWEEP'],
    ['RANGER', 'SHOOT'],
  ]);

  constructor(
    private readonly style: Style,
    private readonly dice: Dice,
    private readonly p: ArenaParameters,
  ) {
    for (const [type, { attack }] of Object.entries(added(p).units))
      if (attack) this.attacks.set(type, attack);
  }

  plan(view: ArenaView): Plan {
    const outlook = new Outlook(view);
    const { core, units, enemies } = outlook;
    if (!core) return { tick: view.tick };
    this.home = core.position;
    this.remember(outlook);
    const claimed = new Set<string>();
    const actions = units.map((unit) => {
      const own =
        unit.unit_type === 'WORKER'
          ? this.work(unit, outlook, core.position, claimed)
          : this.fight(unit, outlook, core.position);
      return [unit.id, this.novelty(unit, outlook) ?? own] as const;
    });
    const isCrowded = units.some(({ position }, n) => {
      const { type, direction } = recordOf(actions[n]?.[1]);
      const goal = type === 'MOVE' ? neighbour(position, direction as Direction) : position;
      return sameCell(goal, core.position);
    });
    this.played++;
    this.lastSeen = new Map(enemies.map(({ id, position }) => [id, position]));
    return {
      tick: view.tick,
      unit_actions: Object.fromEntries(actions.filter(([, { type }]) => type !== 'WAIT')),
      core_action: this.novelty(core, outlook) ?? this.produce(outlook, isCrowded),
    } as Plan;
  }

  private remember({ resources, units, enemies }: Outlook): void {
    for (const [key, cell] of this.points)
      if (units.some(({ position }) => distance(position, cell) <= 1)) this.points.delete(key);
    for (const cell of resources) this.points.set(cellKey(cell), cell);
    const isRazed = units.some(
      ({ position }) => this.enemyHome && distance(position, this.enemyHome) <= 1,
    );
    const seen = enemies.find(({ kind }) => kind === 'CORE');
    this.enemyHome = seen?.position ?? (isRazed ? undefined : this.enemyHome);
  }

  /** A bot knows nothing of what a proposal's action is good for, and tries it at times near an enemy. */
  private novelty(one: Seen, { enemies }: Outlook): { type: string } | undefined {
    const { dice, p } = this;
    if (Object.keys(added(p).actions).length === 0) return undefined;
    const enemy = nearest(one.position, enemies, ({ position }) => position);
    const role = one.kind === 'CORE' ? 'CORE' : one.unit_type;
    const forms = actionForms(one.kind, p).filter(
      ({ clause, roles }) => clause && (roles?.includes(role) ?? true),
    );
    if (!enemy || distance(one.position, enemy.position) > p.shotRange || forms.length === 0)
      return undefined;
    if (!dice.chance(0.3)) return undefined;
    const { type, fields } = dice.pick(forms);
    const values = {
      direction: directionOf(one.position, enemy.position) ?? dice.pick(DIRECTIONS),
      target_id: enemy.id,
      expected_cell: enemy.position,
      unit_type: dice.pick(unitTypes(p)),
    };
    return { type, ...Object.fromEntries(fields.map((field) => [field, values[field]])) };
  }

  /** @param isCrowded - whether a Unit is to stand where a new one would */
  private produce({ view, core, units, enemies }: Outlook, isCrowded: boolean): CoreAction {
    const { style, p } = this;
    const count = (type: string): number => units.filter((one) => one.unit_type === type).length;
    const untried = unitTypes(p).find(
      (type) => type in added(p).units && count(type) === 0 && this.bought > 1,
    );
    const fighter = style.fighters[this.bought % style.fighters.length] as UnitType;
    const threatened = enemies.some(
      ({ position }) => core && distance(position, core.position) < 5,
    );
    const unit_type =
      count('WORKER') < style.workers && !threatened ? 'WORKER' : (untried ?? fighter);
    const price = asWritten(p).decide(rules.price, unit_type, view.population);
    const store = asWritten(p).decide(rules.storage, view.population);
    const wanted = price > store ? 'WORKER' : unit_type;
    if (!isCrowded && view.resources >= asWritten(p).decide(rules.price, wanted, view.population)) {
      this.bought++;
      return { type: 'SPAWN', unit_type: wanted };
    }
    const isWorn = core && core.shield < p.shieldCap && view.resources > 0 && style.patience > 0;
    return { type: isWorn ? 'REPAIR_SHIELD' : 'WAIT' };
  }

  private work(unit: SeenUnit, outlook: Outlook, home: Cell, claimed: Set<string>): UnitAction {
    const { position, cargo } = unit;
    if (cargo)
      return sameCell(position, home)
        ? { type: 'DEPOSIT' }
        : moving(outlook.toward(position, home, this.dice));
    const free = [...this.points.values()].filter((cell) => !claimed.has(cellKey(cell)));
    const point = nearest(position, free, (cell) => cell);
    if (!point) return moving(outlook.toward(position, this.errand(unit, home), this.dice));
    claimed.add(cellKey(point));
    return sameCell(point, position)
      ? { type: 'HARVEST' }
      : moving(outlook.toward(position, point, this.dice));
  }

  /** Some place around home, at which a Worker looks for resources. */
  private errand({ id, position }: SeenUnit, home: Cell): Cell {
    const known = this.errands.get(id);
    if (known && distance(known, position) > 1 && !this.dice.chance(0.03)) return known;
    const reach = Math.min(14, 4 + Math.floor(this.played / 4));
    const goal = home.map((value) => value + this.dice.between(-reach, reach)) as Cell;
    this.errands.set(id, goal);
    return goal;
  }

  private fight(unit: SeenUnit, outlook: Outlook, home: Cell): UnitAction {
    const { style, dice, p } = this;
    const { position } = unit;
    const kind = this.attacks.get(unit.unit_type);
    const enemy = nearest(position, outlook.enemies, (one) => one.position);
    const apart = enemy ? distance(position, enemy.position) : Infinity;
    const isPressed =
      enemy?.kind === 'UNIT' && this.attacks.get(enemy.unit_type) === 'SWEEP' && apart < 2;
    const flees = kind
      ? kind === 'SHOOT' && style.cunning && isPressed && dice.chance(0.6)
      : apart < 4;
    if (enemy && flees)
      return moving(outlook.step(position, dice, (cell) => -3 * distance(cell, enemy.position)));
    const blow = kind && this.blow(unit, kind, outlook);
    if (blow) return blow;
    const isHurt = unit.hp < maxHp(unit.unit_type, p) && p.healing && outlook.view.resources > 0;
    if (isHurt && sameCell(position, home)) return { type: 'HEAL' };

    const waits = this.played < style.patience && !(enemy && distance(enemy.position, home) <= 6);
    if (waits) {
      const off = (cell: Cell): number => 3 * Math.abs(distance(cell, home) - 2);
      return off(position) === 0 ? { type: 'WAIT' } : moving(outlook.step(position, dice, off));
    }
    // An enemy that is not in sight is looked for beyond the Beacon, and then at any distance at which a Core may be placed.
    const [x, y] = outlook.view.champion_beacon.position;
    const goal =
      enemy?.position ??
      this.enemyHome ??
      this.search(position, [2 * x - home[0], 2 * y - home[1]]);
    const reach = kind === 'SHOOT' && enemy ? p.shotRange : 0;
    const cost = (cell: Cell): number =>
      3 * Math.abs(distance(cell, goal) - reach) + (reach && !this.isInLine(cell, goal) ? 4 : 0);
    return moving(outlook.step(position, dice, cost));
  }

  /** Where all fighters look next. */
  private search(from: Cell, first: Cell): Cell {
    const { dice, p, home = first } = this;
    this.lead ??= first;
    if (distance(from, this.lead) > 2) return this.lead;
    const steps = dice.between(p.respawnMinDistance, p.respawnMaxDistance);
    const across = dice.between(-steps, steps);
    this.lead = [home[0] + across, home[1] + dice.pick([-1, 1]) * (steps - Math.abs(across))];
    return this.lead;
  }

  /** An attack on the cell where some enemy is likely to be once it has moved. */
  private blow(
    { position }: SeenUnit,
    kind: 'SWEEP' | 'SHOOT',
    outlook: Outlook,
  ): UnitAction | undefined {
    const { dice, p, style } = this;
    const near = outlook.enemies.filter(
      (one) => distance(one.position, position) <= 2 * p.shotRange + 1,
    );
    const targets = dice
      .shuffle(near)
      .sort(
        (a, b) =>
          Number(a.kind === 'CORE') - Number(b.kind === 'CORE') ||
          (style.cunning ? a.hp - b.hp : 0),
      );
    for (const target of targets) {
      const cell = this.likelyCell(target, position, outlook);
      const direction = distance(position, cell) === 1 && directionOf(position, cell);
      if (kind === 'SWEEP' && direction) return { type: 'SWEEP', direction };
      if (kind === 'SHOOT' && this.canShoot(position, cell, outlook))
        return {
          type: 'SHOOT',
          expected_cell: cell,
          ...(!p.cellShots && { target_id: target.id }),
        };
    }
    return undefined;
  }

  private likelyCell(target: Seen, from: Cell, outlook: Outlook): Cell {
    const { position, id } = target;
    const stood = sameCell(this.lastSeen.get(id) ?? from, position);
    if (
      target.kind === 'CORE' ||
      distance(position, from) === 1 ||
      this.dice.chance(stood ? 0.85 : 0.3)
    )
      return position;
    const direction = outlook.toward(position, from, this.dice) ?? directionOf(position, from);
    return direction ? neighbour(position, direction) : position;
  }

  private isInLine([x, y]: Cell, [toX, toY]: Cell): boolean {
    const [dx, dy] = [Math.abs(toX - x), Math.abs(toY - y)];
    return dx === 0 || dy === 0 || (this.p.diagonalShots && dx === dy);
  }

  private canShoot(from: Cell, to: Cell, outlook: Outlook): boolean {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    if (steps < 1 || steps > this.p.shotRange || !this.isInLine(from, to)) return false;
    const between = Array.from({ length: steps - 1 }, (_, n): Cell => [
      from[0] + Math.sign(dx) * (n + 1),
      from[1] + Math.sign(dy) * (n + 1),
    ]);
    const isOpen = (cell: Cell): boolean =>
      !outlook.isObstacle(cell) &&
      (this.p.piercingShots || !outlook.at(cell).some(({ controlled }) => controlled));
    return between.every(isOpen);
  }
}
