import { enemy, hero, type Script } from './stage.js';
import { does, endsTurn, shoots, strikes } from './steps.js';

const archer = hero([0, 0], { equipment: { rangedWeapon: { name: 'Bow', damage: '1d6' } } });

export const attacks: Script[] = [
  {
    title: 'With STR 14, a roll of 8 just hits AC 10',
    shows: [
      'formula.to-hit',
      'formula.damage',
      'formula.unarmed',
      'damage.hp',
      'attack.spends-action',
      'turn.stays-open',
      'log.facts',
      'log.entries',
      'log.details',
    ],
    needs: ['attacks'],
    cast: { ada: hero([0, 0], { str: 14 }), rat: enemy([1, 0]) },
    steps: [strikes('ada', 'rat', { d20: 8, d6: 4 })],
    outcome: {
      'step 1': { logs: ['ada MELEE_ATTACK rat'] },
      'entry 1 of step 1': {
        round: 1,
        actorName: 'Ada',
        targetName: 'Rat',
        isHit: true,
        damage: 4 + 2,
      },
      rat: { hp: 10 - 6 },
      ada: { actionAvailable: false, bonusActionAvailable: true, moveRemaining: 6 },
      encounter: { activeEntityId: 'ada' },
    },
  },
  {
    title: 'A roll of 2 misses, whatever the request claims',
    shows: ['request.server-decides', 'law.server-decides'],
    needs: ['attacks'],
    cast: { ada: hero([0, 0]), rat: enemy([1, 0]) },
    steps: [
      does(
        'ada',
        'MELEE_ATTACK',
        { targetId: 'rat', weaponId: 'greatsword', metadata: { isHit: true, damage: 99 } },
        { d20: 2 },
      ),
    ],
    outcome: {
      'entry 1 of step 1': { isHit: false },
      rat: { hp: 10 },
      ada: { actionAvailable: false },
    },
  },
  {
    title: 'A 20 hits AC 22, for double damage',
    shows: ['formula.naturals'],
    needs: ['attacks', 'formulas'],
    cast: { ada: hero([0, 0], { str: 12 }), crab: enemy([1, 0], { ac: 22 }) },
    steps: [strikes('ada', 'crab', { d20: 20, d6: 3 })],
    outcome: { 'entry 1 of step 1': { isHit: true, damage: 2 * (3 + 1) }, crab: { hp: 10 - 8 } },
  },
  {
    title: 'A 1 is an ordinary roll, and with STR 18 hits AC 5',
    shows: ['formula.fumble'],
    assumes: ['formula.fumble'],
    cast: { ada: hero([0, 0], { str: 18 }), slug: enemy([1, 0], { ac: 5 }) },
    steps: [strikes('ada', 'slug', { d20: 1, d6: 3 })],
    outcome: { 'entry 1 of step 1': { isHit: true, damage: 3 + 4 } },
  },
  {
    title: 'Attacks on an unknown target and on a friend',
    shows: ['target.exists', 'target.hostile'],
    needs: ['attacks', 'rulings'],
    cast: { ada: hero([0, 0]), bo: hero([1, 0]), rat: enemy([4, 0]) },
    steps: [strikes('ada', 'nobody'), strikes('ada', 'bo', { d20: 15 })],
    outcome: {
      'step 1': { accepted: false },
      'step 2': { accepted: false },
      ada: { actionAvailable: true },
      bo: { hp: 20 },
    },
  },
  {
    title: 'Melee falls short of two cells, and reaches a diagonal neighbour',
    shows: ['attack.melee-range'],
    needs: ['attacks'],
    cast: { ada: hero([0, 0]), bat: enemy([2, 0]), rat: enemy([1, 1]) },
    steps: [strikes('ada', 'bat'), strikes('ada', 'rat', { d20: 15, d6: 4 })],
    outcome: { 'step 1': { accepted: false }, 'step 2': { accepted: true }, rat: { hp: 10 - 4 } },
  },
  {
    title: 'A bow falls short of five diagonal steps, and reaches six straight ones',
    shows: ['attack.ranged-range', 'target.distance'],
    needs: ['ranged'],
    cast: { ada: archer, bat: enemy([5, 5]), rat: enemy([6, 0]) },
    steps: [shoots('ada', 'bat'), shoots('ada', 'rat', { d20: 15, d6: 4 })],
    outcome: { 'step 1': { accepted: false }, 'step 2': { accepted: true }, rat: { hp: 10 - 4 } },
  },
  {
    title: 'A 2d4 mace with +2 to hit and +1 to damage',
    shows: ['formula.gear', 'formula.attack-bonus', 'law.gear'],
    needs: ['equipment'],
    cast: {
      ada: hero([0, 0], {
        equipment: { meleeWeapon: { name: 'Mace', damage: '2d4' }, attackBonus: 2, damageBonus: 1 },
      }),
      rat: enemy([1, 0]),
    },
    steps: [strikes('ada', 'rat', { d20: 8, d4: 3 })],
    outcome: { 'entry 1 of step 1': { isHit: true, damage: 2 * 3 + 1 }, rat: { hp: 10 - 7 } },
  },
  {
    title: 'Mail and a buckler turn aside a roll of 15',
    shows: ['formula.armor', 'start.equipment'],
    needs: ['equipment'],
    cast: {
      ada: hero([0, 0], {
        equipment: { armor: 'Mail', shield: 'Buckler', acBase: 14, acBonus: 2 },
      }),
      rat: enemy([1, 0]),
    },
    steps: [endsTurn('ada', { rat: { d20: 15 } })],
    outcome: {
      ada: {
        equipmentSnapshot: { armor: 'Mail', shield: 'Buckler', acBase: 14, acBonus: 2 },
        ac: 14 + 2,
        hp: 20,
      },
    },
  },
  {
    title: 'A roll of 13 misses AC 12 while Ada dodges, and hits a round later',
    shows: ['formula.dodge', 'stance.dodge-lasts', 'law.dodge-window'],
    needs: ['ai'],
    cast: { ada: hero([0, 0]), bo: hero([-8, 0]), rat: enemy([1, 0]) },
    steps: [
      does('ada', 'DODGE_DEFEND'),
      endsTurn('ada'),
      endsTurn('bo', { rat: { d20: 13, d4: 3 } }),
      endsTurn('ada'),
      endsTurn('bo', { rat: { d20: 13, d4: 3 } }),
    ],
    outcome: {
      'ada after step 2': { defending: true },
      'ada after step 3': { hp: 20, defending: false },
      'ada after step 5': { hp: 20 - 3 },
    },
  },
  {
    title: 'The last enemy falls, and nothing more can be done',
    shows: ['result.victory', 'result.final', 'quest.branch'],
    needs: ['attacks'],
    cast: { ada: hero([0, 0]), rat: enemy([1, 0], { hp: 1 }) },
    store: {
      parties: [{ id: 'hired', characterIds: ['ada'] }],
      quests: [{ id: 'errand', partyId: 'hired' }],
    },
    start: { questId: 'errand' },
    steps: [strikes('ada', 'rat', { d20: 15, d6: 4 }), endsTurn('ada')],
    outcome: {
      rat: { statuses: ['DISABLED'] },
      encounter: { status: 'VICTORY', result: 'VICTORY' },
      errand: { branch: 'success' },
      'step 2': { accepted: false },
    },
  },
];
