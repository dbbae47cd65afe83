import type { Dice } from '@rulewright/spec';
import type { Action, Frame, Point, ScifiParameters, World } from '@rulewright/spec-scifi';
import { added, bearing, distance, rounded, wrapped } from '@rulewright/spec-scifi/toolkit';

/** What one living unit knows: its frame, where it is, and where the enemies in its sight are. */
export interface Sighting {
  /** The unit's id. */
  id: string;
  /** Where it is. */
  at: Point;
  /** Its latest frame. */
  frame: Frame;
  /** The living enemies that it sees. */
  enemies: (Point & { id: string })[];
}

/** What a bot gets twice a second. */
export interface ScifiView {
  /** The size of the arena, its walls and its zones. */
  arena: Pick<World, 'widthMeters' | 'heightMeters' | 'walls' | 'zones'>;
  /** One for each living unit of its team. */
  units: Sighting[];
}

/** By the id of each unit, the actions of its command. They get their ids when they are sent. */
export type ScifiMove = Record<string, Omit<Action, 'id'>[]>;

/** How a pilot likes to play. */
export interface Style {
  /** The distance at which it wants an enemy. Without one, it keeps to a zone. */
  distance?: number;
  /** The chance that it scans, in a turn in which it sees nobody. It does so half as often in the others. */
  scans: number;
  /** What it attacks with. */
  weapons: ('project' | 'siphon' | 'deploy-drone')[];
  /** Whether it raises a shield near an enemy. */
  shields: boolean;
}

const facing = (degrees: number): Pick<Action, 'directionDegrees' | 'directionFrame'> => ({
  directionDegrees: rounded(wrapped(degrees), 1) % 360,
  directionFrame: 'world',
});

/** Plays the units of one team in one style. */
export class Pilot {
  private readonly last = new Map<string, Point>();

  constructor(
    private readonly style: Style,
    private readonly dice: Dice,
    private readonly p: ScifiParameters,
  ) {}

  move({ arena, units }: ScifiView): ScifiMove {
    const middle = arena.zones?.[0] ?? { x: arena.widthMeters / 2, y: arena.heightMeters / 2 };
    return Object.fromEntries(units.map((unit) => [unit.id, this.command(unit, middle)]));
  }

  private command(unit: Sighting, middle: Point): ScifiMove[string] {
    const { dice, style, p } = this;
    const { at, frame } = unit;
    const [enemy] = unit.enemies.toSorted((a, b) => distance(at, a) - distance(at, b));
    const spare = frame.self.energyReserve / p.energyMax;
    const scans = spare > 0.2 && dice.chance(enemy ? style.scans / 2 : style.scans);
    const look = enemy ? bearing(at, enemy) : frame.self.upperBodyFacingDegrees + 100;
    return [
      { type: 'aim', ...facing(look) },
      ...this.drive(unit, spare < 0.25 ? undefined : enemy, middle),
      ...(enemy && spare > 0.15 ? this.attack(unit, enemy, spare) : []),
      ...(scans ? [{ type: 'scan', arcDegrees: 360, rangeMeters: 10, durationSeconds: 0.5 }] : []),
    ];
  }

  private drive({ id, at }: Sighting, enemy: Point | undefined, middle: Point): ScifiMove[string] {
    const { dice, style, p } = this;
    const hunts = enemy && style.distance !== undefined;
    const [goal, wanted] = hunts ? [enemy, style.distance ?? 0] : [middle, 0];
    const gap = distance(at, goal) - wanted;
    const isStuck = distance(at, this.last.get(id) ?? middle) < 0.1 && gap > 1;
    this.last.set(id, at);
    const heading = bearing(at, goal) + (isStuck ? dice.pick([80, -80]) : 0);
    const speed = Math.min(p.maxSpeedMetersPerSecond, gap > 0.6 ? 1.5 * gap : 0);
    return speed > 0 || gap > -1
      ? [{ type: 'move', ...facing(heading), speedMetersPerSecond: rounded(speed, 1) }]
      : [
          {
            type: 'move',
            ...facing(heading + 180),
            speedMetersPerSecond: Math.min(1, p.maxSpeedMetersPerSecond),
          },
        ];
  }

  private attack(
    { at, frame }: Sighting,
    enemy: Sighting['enemies'][number],
    spare: number,
  ): ScifiMove[string] {
    const { dice, style, p } = this;
    const [apart, aim] = [distance(at, enemy), facing(bearing(at, enemy))];
    const amount = (most: number): number => Math.min(most, p.maxEnergyAmount);
    // A bot knows nothing of what a proposal's action is good for, and tries it at times near an enemy.
    const novelty = apart < 4 && dice.pickAny(Object.keys(added(p).actions));
    if (novelty && dice.chance(0.3)) return [{ type: novelty, targetId: enemy.id }];
    if (style.shields && apart < 5 && dice.chance(0.2))
      return [{ type: 'defend', energyAmount: amount(5) }];
    const weapon = dice.pick(style.weapons);
    if (weapon === 'siphon')
      return [{ type: weapon, targetPlayerId: enemy.id, energyAmount: amount(6) }];
    if (weapon === 'deploy-drone' && frame.self.dronesRemaining && spare > 0.5)
      return [{ type: weapon, directionDegrees: aim.directionDegrees }];
    const isReady = apart < 6 && spare > 0.3 && !frame.self.projectOverheatSecondsRemaining;
    return isReady
      ? [{ type: 'project', ...aim, elevationDegrees: 0, energyAmount: amount(8) }]
      : [];
  }
}
