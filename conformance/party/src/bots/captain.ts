import type { Dice } from '@rulewright/spec';
import type {
  Cell,
  CombatAction,
  CombatEntity,
  CombatLog,
  CombatState,
  PartyParameters,
} from '@rulewright/spec-party';
import { added, cellsIn, distance, sameCell } from '@rulewright/spec-party/toolkit';

/** What a bot gets whenever one of the heroes has the turn. Players of this game see all of its state. */
export interface PartyView {
  /** The encounter. */
  state: CombatState;
  /** What has happened since the bot's last request. */
  logs: CombatLog[];
}

/** What the active hero does next. A request that is refused ends its turn. */
export type PartyMove = Omit<CombatAction, 'entityId'>;

/** How a captain likes to play. */
export interface Style {
  /** Whether heroes go for the enemy with the fewest HP that is near enough, and not just the nearest. */
  focuses: boolean;
  /** Whether archers back away once they have shot. */
  kites: boolean;
  /** Whether heroes wait for the enemy, drink potions and raise the fallen. */
  careful: boolean;
}

const END: PartyMove = { type: 'END_TURN' };

/** One request of one hero. */
class Turn {
  private readonly hero: CombatEntity;
  private readonly everyone: CombatEntity[];
  private readonly foes: CombatEntity[];
  private readonly hasBow: boolean;

  constructor(
    private readonly state: CombatState,
    private readonly style: Style,
    private readonly dice: Dice,
    private readonly p: PartyParameters,
  ) {
    this.hero = state.entities[state.activeEntityId ?? ''] as CombatEntity;
    this.everyone = Object.values(state.entities);
    this.foes = this.everyone
      .filter(({ team, hp }) => team === 'ENEMY' && hp > 0)
      .sort((a, b) => this.apart(a) - this.apart(b));
    this.hasBow = this.hero.equipmentSnapshot?.rangedWeapon !== undefined;
  }

  move(): PartyMove {
    const { hero, foes, style, p } = this;
    const [closest] = foes;
    if (!closest) return END;
    const { actionAvailable, moveRemaining } = hero.turnResources;
    const reach = this.hasBow ? cellsIn(p.rangedRange, p) : p.closeRange;
    if (!actionAvailable) {
      const backsAway = style.kites && this.hasBow;
      const goesOn = !this.hasBow && moveRemaining > 0 && !hero.conditionState.defending;
      const walk = backsAway ? this.away() : goesOn && this.toward(closest, reach);
      return walk || END;
    }
    const care = style.careful && this.care();
    if (care) return care;
    const reachable = foes.filter((one) => this.apart(one) <= reach + Math.floor(moveRemaining));
    const [weakest] = reachable.toSorted((a, b) => a.hp - b.hp);
    const target = (style.focuses && weakest) || closest;
    const inReach = [target, closest].find((one) => this.apart(one) <= reach);
    const waits = style.careful && reachable.length === 0 && this.state.round < 4;
    if (waits) return { type: 'DODGE_DEFEND' };
    const walk = inReach !== target && this.toward(target, reach);
    if (walk) return walk;
    if (!inReach) return { type: hero.movementPerTurn > 0 ? 'DASH' : 'DODGE_DEFEND' };
    if (
      style.kites &&
      this.hasBow &&
      this.apart(closest) <= p.closeRange &&
      hero.hp < hero.maxHp / 2
    )
      return { type: 'DISENGAGE' };
    const type = this.hasBow ? 'RANGED_ATTACK' : 'MELEE_ATTACK';
    return this.novelty(inReach) ?? { type, targetId: inReach.id };
  }

  private apart({ position }: CombatEntity, from = this.hero.position): number {
    return distance(from, position);
  }

  private care(): PartyMove | undefined {
    const { hero, p } = this;
    const fallen = this.everyone.find(
      (one) => one.statuses.includes('KNOCKED') && this.apart(one) <= p.closeRange,
    );
    if (fallen && !p.reviveNeedsItem) return { type: 'REVIVE', targetId: fallen.id };
    const potion = hero.inventoryConsumables?.find(({ quantity }) => quantity > 0);
    return potion && hero.hp <= hero.maxHp / 3
      ? { type: 'USE_ITEM', itemId: potion.id, targetId: hero.id }
      : undefined;
  }

  /** A bot knows nothing of what a proposal's action is good for, and tries it at times in a fight. */
  private novelty(foe: CombatEntity): PartyMove | undefined {
    const { dice, hero, p } = this;
    const [type, declared] = dice.pickAny(Object.entries(added(p).actions)) ?? [];
    if (!type || !declared || !dice.chance(0.3)) return undefined;
    const { target, spends, range = p.closeRange } = declared;
    const isSpent = spends === 'bonusAction' && !hero.turnResources.bonusActionAvailable;
    if (isSpent || (target && target !== 'friend' && this.apart(foe) > range)) return undefined;
    if (target === 'cell') return { type, targetCell: foe.position };
    return { type, ...(target && { targetId: target === 'foe' ? foe.id : hero.id }) };
  }

  private toward(target: CombatEntity, reach: number): PartyMove | undefined {
    return this.walk((cell) => Math.max(reach, this.apart(target, cell)));
  }

  /** Away from the nearest enemy, up to the range of a bow. */
  private away(): PartyMove | undefined {
    const range = cellsIn(this.p.rangedRange, this.p);
    return this.walk((cell) => -Math.min(range, ...this.foes.map((one) => this.apart(one, cell))));
  }

  /** Steps over free cells for as long as that lowers a cost, and movement is left. */
  private walk(costOf: (cell: Cell) => number): PartyMove | undefined {
    const path: Cell[] = [];
    let [at, left] = [this.hero.position, this.hero.turnResources.moveRemaining];
    for (;;) {
      const steps = [-1, 0, 1]
        .flatMap((dx) =>
          [-1, 0, 1].map((dy) => ({
            cell: { x: at.x + dx, y: at.y + dy },
            price: dx && dy ? this.p.diagonalCost : 1,
          })),
        )
        .filter(
          ({ cell, price }) =>
            price <= left && !this.everyone.some((one) => sameCell(one.position, cell)),
        )
        .map((step) => ({ ...step, cost: costOf(step.cell) }));
      const [best] = steps.sort((a, b) => a.cost - b.cost);
      if (!best || best.cost >= costOf(at)) break;
      path.push((at = best.cell));
      left -= best.price;
    }
    return path.length > 0 ? { type: 'MOVE', path, targetCell: at } : undefined;
  }
}

/** Plays all heroes in one style. */
export function captain(
  style: Style,
  dice: Dice,
  p: PartyParameters,
): (view: PartyView) => PartyMove {
  return ({ state }) => new Turn(state, style, dice, p).move();
}
