import { type Battle, defaultSteps as base, isHero, isRefusal } from '@rulewright/engine-party';
import type { CombatEntity } from '@rulewright/spec-party/messages';
import type { Recipe } from './fault.js';
import { ann, bat, bob, guild, mob, rat, scene, scores } from './scene.js';

export const start: Recipe[] = [
  {
    id: 'party-mobs-keyed-by-name',
    mistake: 'Mobs are collected by name, so only the last of two namesakes enters the encounter.',
    claims: [],
    breaks: ['start.entities'],
    steps: {
      startEncounter(battle, request) {
        const mobs = [...new Map(request.mobs.map((each) => [each.name, each])).values()];
        return base.startEncounter(battle, { ...request, mobs });
      },
    },
    witness: scene([ann, rat, { ...bat, name: rat.name }]),
  },
  {
    id: 'party-fate-pool-by-name',
    mistake: 'A fate pool is named after its mob, so namesakes share one.',
    claims: [],
    breaks: ['start.entities'],
    steps: {
      createMob: (battle, given, team) => ({
        ...base.createMob(battle, given, team),
        fatePoolId: `fate:${given.name}`,
      }),
    },
    witness: scene([ann, rat, { ...bat, name: rat.name }]),
  },
  {
    id: 'party-heroes-start-healed',
    mistake: 'A wounded hero enters the encounter at full HP.',
    claims: [],
    breaks: ['start.entities'],
    steps: {
      createHero: (battle, character) =>
        base.createHero(battle, { ...character, hp: character.maxHp }),
    },
    witness: scene([{ ...ann, hp: 7 }, rat]),
  },
  {
    id: 'party-initiative-sorted-as-text',
    mistake: 'Initiative totals are compared as text, so 9 goes before 12.',
    claims: [],
    breaks: ['queue.initiative'],
    steps: {
      orderByInitiative: (_battle, listed) =>
        listed.toSorted((one, other) =>
          String(other.initiative).localeCompare(String(one.initiative)),
        ),
    },
    witness: scene([ann, rat], [], { initiative: { ann: 12, rat: 9 } }),
  },
  {
    id: 'party-queue-sorted-by-face',
    mistake: 'The queue is sorted before the DEX modifier is added to initiative.',
    claims: [],
    breaks: ['queue.initiative'],
    steps: {
      orderByInitiative(battle, listed) {
        const face = (entity: CombatEntity): number =>
          entity.initiative - base.modifier(battle, entity, 'dex');
        return listed.toSorted((one, other) => face(other) - face(one));
      },
    },
    witness: scene([ann, { ...rat, ...scores({ dex: 18 }) }]),
  },
  {
    id: 'party-mob-initiative-without-dex',
    mistake: 'Only heroes add their DEX modifier to initiative.',
    claims: ['formulas'],
    breaks: ['formula.initiative'],
    steps: {
      rollInitiative: (battle, entity) =>
        isHero(entity) ? base.rollInitiative(battle, entity) : base.rollDie(battle, entity, 20),
    },
    witness: scene([ann, { ...rat, ...scores({ dex: 8 }) }]),
  },
  {
    id: 'party-party-before-quest',
    mistake: 'The named party is preferred to the party of the quest.',
    claims: ['roster', 'rulings'],
    breaks: ['start.quest-first'],
    steps: {
      resolveRoster: (battle, request) =>
        base.resolveRoster(
          battle,
          request.partyId === undefined ? request : { ...request, questId: undefined },
        ),
    },
    witness: scene([rat], [], { store: guild, questId: 'rats', partyId: 'south' }),
  },
  {
    id: 'party-unknown-quest-falls-back',
    mistake: 'A start for an unknown quest goes ahead with the named party.',
    claims: ['roster', 'rulings'],
    breaks: ['start.unknown-roster'],
    steps: {
      resolveRoster(battle, request) {
        const roster = base.resolveRoster(battle, request);
        return isRefusal(roster)
          ? base.resolveRoster(battle, { ...request, questId: undefined })
          : roster;
      },
    },
    witness: scene([rat], [], { store: guild, questId: 'lost', partyId: 'south' }),
  },
  {
    id: 'party-stacked-mobs-start',
    mistake: 'The start checks the cells of heroes only, so two mobs can begin on one.',
    claims: ['movement'],
    breaks: ['occupancy.start'],
    steps: {
      checkPlacement: (battle, listed) => base.checkPlacement(battle, listed.filter(isHero)),
    },
    witness: scene([ann, rat, { ...bat, position: rat.position }]),
  },
  {
    id: 'party-zero-movement-is-default',
    mistake: 'A `movementPerTurn` of 0 is taken for an absent one, and becomes the default.',
    claims: ['movement'],
    breaks: ['start.entities'],
    steps: {
      movementOf: (battle, creature) =>
        base.movementOf(battle, creature) || battle.parameters.defaultMoveBudget,
    },
    witness: scene([ann, { ...rat, movementPerTurn: 0 }]),
  },
  {
    id: 'party-stored-roster-placed-unchecked',
    mistake:
      'The cells of a start are checked as part of its request, so those of heroes from the store are not.',
    claims: ['roster', 'movement'],
    breaks: ['occupancy.start'],
    steps: () => {
      const fromStore = new WeakSet<Battle>();
      return {
        loadParty(battle, partyId) {
          fromStore.add(battle);
          return base.loadParty(battle, partyId);
        },
        mayShareCell: (battle, one, other) =>
          (fromStore.has(battle) && battle.order.length === 0 && (isHero(one) || isHero(other))) ||
          base.mayShareCell(battle, one, other),
      };
    },
    witness: scene([mob('rat', 0, 0)], [], {
      store: guild,
      partyId: 'north',
      initiative: { ann: 20 },
    }),
  },
  {
    id: 'party-quest-outranks-players',
    mistake: "A start with a quest loads that quest's party, even if it lists its own `players`.",
    claims: ['roster'],
    breaks: ['start.roster'],
    steps: {
      resolveRoster: (battle, request) =>
        base.resolveRoster(
          battle,
          request.questId === undefined ? request : { ...request, players: undefined },
        ),
    },
    witness: scene([bob, rat], [], { questId: 'rats', store: guild }),
  },
];
