import { cellKey, defaultSteps as base, sameCell } from '@rulewright/engine-party';
import type { Recipe } from './fault.js';
import { act, ann, bat, bob, end, frail, hero, melee, mob, move, rat, scene } from './scene.js';

export const movement: Recipe[] = [
  {
    id: 'party-last-step-unaffordable',
    mistake: 'A move must cost less than the movement that is left.',
    claims: ['movement'],
    breaks: ['move.budget'],
    steps: { canAffordMove: (_battle, actor, cost) => cost < actor.turnResources.moveRemaining },
    witness: scene([{ ...ann, movementPerTurn: 1 }, rat], [move('ann', [0, 1])]),
  },
  {
    id: 'party-move-checked-against-budget',
    mistake: 'Each move is checked against the whole budget, and not against what is left.',
    claims: ['movement'],
    breaks: ['move.budget'],
    steps: { canAffordMove: (_battle, actor, cost) => cost <= actor.turnResources.moveBudget },
    witness: scene(
      [{ ...ann, movementPerTurn: 2 }, rat],
      [move('ann', [0, 1]), move('ann', [0, 2], [0, 3])],
    ),
  },
  {
    id: 'party-detours-are-free',
    mistake: 'A move is priced by where it ends, whatever its path.',
    claims: ['movement', 'rulings'],
    breaks: ['move.path', 'move.diagonal'],
    steps: {
      pathCost(battle, from, path) {
        const to = path.at(-1) ?? from;
        const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        return Math.abs(across - down) + Math.min(across, down) * battle.parameters.diagonalCost;
      },
    },
    witness: scene([ann, bat], [move('ann', [0, 1], [1, 1], [1, 0])]),
  },
  {
    id: 'party-first-step-unchecked',
    mistake: 'A path is checked from its first cell on, so it can begin far from the mover.',
    claims: ['movement', 'rulings'],
    breaks: ['move.path'],
    steps: {
      pathConnects(battle, _from, [first, ...rest], to) {
        if (!first) return false;
        return rest.length === 0 ? sameCell(first, to) : base.pathConnects(battle, first, rest, to);
      },
    },
    witness: scene([ann, rat], [move('ann', [0, 9])]),
  },
  {
    id: 'party-dash-doubles-remainder',
    mistake: 'DASH doubles the movement that is left, and so gives less after a move.',
    claims: ['movement'],
    breaks: ['move.dash', 'law.commutation'],
    steps: {
      grantDashMovement(_battle, { turnResources }) {
        turnResources.moveRemaining *= 2;
        turnResources.moveBudget *= 2;
      },
    },
    witness: scene([ann, rat], [move('ann', [0, 1]), act('ann', 'DASH')]),
  },
  {
    id: 'party-dash-adds-default',
    mistake: "DASH adds the default 6, whatever the hero's own movement.",
    claims: ['movement'],
    breaks: ['move.dash'],
    steps: {
      grantDashMovement({ parameters }, { turnResources }) {
        turnResources.moveRemaining += parameters.defaultMoveBudget;
        turnResources.moveBudget += parameters.defaultMoveBudget;
      },
    },
    witness: scene([{ ...ann, movementPerTurn: 4 }, rat], [act('ann', 'DASH')]),
  },
  {
    id: 'party-heroes-never-share',
    mistake: 'A hero may not stop on the cell of another hero.',
    claims: ['movement'],
    breaks: ['occupancy.heroes-share'],
    steps: { mayShareCell: () => false },
    witness: scene([ann, bob, rat], [move('ann', [0, 1])]),
  },
  {
    id: 'party-allies-share-like-heroes',
    mistake: 'Any two who are not enemies may share a cell, allies included.',
    claims: ['allies'],
    breaks: ['occupancy.exclusive', 'occupancy.automatic', 'occupancy.start'],
    steps: {
      mayShareCell: (_battle, one, other) => one.team !== 'ENEMY' && other.team !== 'ENEMY',
    },
    witness: scene([ann, { ally: mob('dog', 0, 1) }, bat], [move('ann', [0, 1])]),
  },
  {
    id: 'party-negative-cells-never-taken',
    mistake:
      'Occupancy is kept in an array from 0, so a cell with a negative coordinate always looks free.',
    claims: ['movement'],
    breaks: ['occupancy.exclusive', 'occupancy.start', 'law.symmetry'],
    steps: {
      blockedCells: (...args) => base.blockedCells(...args).filter(({ x, y }) => x >= 0 && y >= 0),
    },
    witness: scene([ann, mob('rat', -1, 0)], [move('ann', [-1, 0])]),
  },
  {
    id: 'party-corpses-block',
    mistake: 'A disabled enemy keeps its cell.',
    claims: ['movement', 'attacks', 'rulings'],
    breaks: ['occupancy.disabled', 'occupancy.cells'],
    steps: { holdsCell: () => true },
    witness: scene([ann, { ...rat, ...frail }, bat], [melee('ann', 'rat'), move('ann', [1, 0])]),
  },
  {
    id: 'party-left-cells-stay-listed',
    mistake: 'The rebuild of occupiedCells adds the new cells and never drops the old.',
    claims: ['movement'],
    breaks: ['occupancy.cells'],
    steps: {
      occupiedCells(battle) {
        const left = battle.logs.flatMap(({ actorId, positionFrom }): [string, string[]][] =>
          positionFrom ? [[cellKey(positionFrom), [actorId]]] : [],
        );
        return new Map([...left, ...base.occupiedCells(battle)]);
      },
    },
    witness: scene([ann, rat], [move('ann', [0, 1]), end('ann')]),
  },
  {
    id: 'party-ally-joins-shared-cell',
    mistake:
      'A cell that heroes share is marked as open to their whole side, so an ally can stop on it.',
    claims: ['allies'],
    breaks: ['occupancy.automatic', 'occupancy.exclusive'],
    steps: {
      blockedCells(battle, mover, around, reach) {
        const cells = base.blockedCells(battle, mover, around, reach);
        if (mover.team !== 'ALLY') return cells;
        return cells.filter((cell) => cells.filter((other) => sameCell(cell, other)).length === 1);
      },
    },
    witness: scene([{ ally: mob('dog', -1, 0) }, ann, hero('bob', 0, 0), rat]),
  },
  {
    id: 'party-disabled-enemy-hides-occupant',
    mistake:
      "A player's move looks only at the first entity on its end cell, so a disabled one hides an enemy who stands there.",
    claims: ['ai'],
    breaks: ['occupancy.exclusive'],
    steps: {
      mayStopAt(battle, mover, cell) {
        const first = [...battle.entities.values()].find(
          (other) => other !== mover && sameCell(other.position, cell),
        );
        return (!!first && !base.holdsCell(battle, first)) || base.mayStopAt(battle, mover, cell);
      },
    },
    witness: scene(
      [ann, { ...rat, ...frail }, mob('bat', 2, 0)],
      [melee('ann', 'rat'), end('ann'), move('ann', [1, 0])],
    ),
  },
];
