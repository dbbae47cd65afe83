import {
  cellKey,
  defaultSteps as base,
  everyone,
  isHero,
  isRefusal,
  isStanding,
  sameCell,
} from '@rulewright/engine-party';
import type { Mob } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { ann, bat, end, frail, hero, melee, mob, move, rat, scene } from './scene.js';

const company = ['ann', 'bob', 'cat', 'dan', 'eve'].map((id, row) => hero(id, 0, row));

/** So many mobs, far from the heroes. */
function horde(size: number): Mob[] {
  return Array.from({ length: size }, (_, row) => mob(`imp${row}`, 30, row));
}

export const crowds: Recipe[] = [
  {
    id: 'party-roster-seats-four',
    mistake: 'Only the first four members of a stored party enter the encounter.',
    claims: ['roster'],
    breaks: ['start.roster', 'start.entities'],
    steps: {
      loadParty(battle, partyId) {
        const members = base.loadParty(battle, partyId);
        return isRefusal(members) ? members : members.slice(0, 4);
      },
    },
    witness: scene([bat], [], {
      partyId: 'all',
      store: {
        characters: company,
        parties: [{ id: 'all', characterIds: company.map(({ id }) => id) }],
      },
    }),
  },
  {
    id: 'party-ninth-entity-unsorted',
    mistake: 'The first eight entities are sorted by initiative, and any others follow as listed.',
    claims: [],
    breaks: ['queue.initiative'],
    steps: {
      orderByInitiative: (battle, listed) => [
        ...base.orderByInitiative(battle, listed.slice(0, 8)),
        ...listed.slice(8),
      ],
    },
    witness: scene([ann, ...horde(8)], [], { initiative: { ann: 15, imp7: 20 } }),
  },
  {
    id: 'party-sixth-enemy-in-a-row-idles',
    mistake: 'An AI entity that follows five others in the queue ends its turn without acting.',
    claims: ['ai'],
    breaks: ['ai.sequence', 'ai.approach'],
    steps: {
      fight(battle, actor) {
        const ahead = battle.queue.slice(0, battle.turnIndex).slice(-5);
        const isTired =
          ahead.length === 5 && ahead.every((id) => battle.entities.get(id)?.aiControlled);
        if (!(actor.aiControlled && isTired)) base.fight(battle, actor);
      },
    },
    witness: scene([...horde(6), ann]),
  },
  {
    id: 'party-namesakes-share-initiative',
    mistake: 'Mobs of one name take the initiative that the first of them rolls.',
    claims: [],
    breaks: ['law.initiative', 'queue.initiative'],
    steps: {
      rollInitiative(battle, entity) {
        const own = base.rollInitiative(battle, entity);
        const first = [...battle.entities.values()].find(
          ({ name, type }) => type === 'MOB' && name === entity.name,
        );
        return entity.type === 'MOB' && first && first !== entity ? first.initiative : own;
      },
    },
    witness: scene([rat, ann, { ...bat, name: rat.name }]),
  },
  {
    id: 'party-cell-holds-two-heroes',
    mistake: 'A hero may not stop on a cell that two heroes already share.',
    claims: ['movement'],
    breaks: ['occupancy.heroes-share'],
    steps: {
      mayStopAt: (battle, mover, cell) =>
        base.mayStopAt(battle, mover, cell) &&
        everyone(battle).filter(
          (other) => other !== mover && isHero(other) && sameCell(other.position, cell),
        ).length < 2,
    },
    witness: scene([ann, hero('bob', 0, 1), hero('cat', 0, 1), bat], [move('ann', [0, 1])]),
  },
  {
    id: 'party-leaver-frees-shared-cell',
    mistake:
      'A hero who leaves a shared cell takes it out of occupiedCells until the next entry is logged.',
    claims: ['movement'],
    breaks: ['occupancy.cells'],
    steps: {
      occupiedCells(battle) {
        const cells = base.occupiedCells(battle);
        const { positionFrom: from, positionTo: to } = battle.logs.at(-1) ?? {};
        if (from && to && !sameCell(from, to)) cells.delete(cellKey(from));
        return cells;
      },
    },
    witness: scene([ann, hero('bob', 0, 0), bat], [move('ann', [0, 1])]),
  },
  {
    id: 'party-three-kills-win',
    mistake: 'The encounter is won once three enemies are down, however many still stand.',
    claims: ['attacks'],
    breaks: ['result.victory'],
    steps: {
      isVictory: (battle) =>
        base.isVictory(battle) ||
        everyone(battle).filter((entity) => entity.team === 'ENEMY' && !isStanding(entity))
          .length >= 3,
    },
    witness: scene(
      [...company.slice(0, 3), ...[0, 1, 2].map((row) => mob(`imp${row}`, 1, row, frail)), bat],
      [melee('ann', 'imp0'), end('ann'), melee('bob', 'imp1'), end('bob'), melee('cat', 'imp2')],
    ),
  },
];
