import { ally, cell, enemy, hero, type Script } from './stage.js';
import { does, scan, strikes, wait } from './steps.js';

const BITE = { rat: { d20: 15, d4: 3 } };

/** Where the rules allow several routes, the outcome has the straight one. */
export const ai: Script[] = [
  {
    title: 'Of two heroes next to it, a rat bites the far weaker',
    shows: ['ai.target', 'ai.adjacent', 'ai.hostiles'],
    needs: ['ai'],
    cast: {
      rat: enemy([1, 0]),
      ada: hero([0, 0], { hp: 60, maxHp: 60 }),
      bo: hero([2, 0], { hp: 3, maxHp: 60 }),
    },
    start: { dice: { rat: { d20: 2 } } },
    outcome: { start: { logs: ['rat MELEE_ATTACK bo', 'rat END_TURN'] } },
  },
  {
    title: 'With 12 HP against 60, Bo is still the far weaker',
    shows: ['ai.far-weaker'],
    assumes: ['ai.far-weaker'],
    cast: {
      rat: enemy([1, 0]),
      ada: hero([0, 0], { hp: 60, maxHp: 60 }),
      bo: hero([2, 0], { hp: 12, maxHp: 60 }),
    },
    start: { dice: BITE },
    outcome: { ada: { hp: 60 }, bo: { hp: 12 - 3 } },
  },
  {
    title: 'A rat goes round a bat to bite Ada',
    shows: ['ai.detour'],
    needs: ['ai'],
    cast: { rat: enemy([3, 0]), ada: hero([0, 0]), bat: enemy([1, 0]) },
    start: { dice: BITE },
    outcome: {
      start: { logs: ['rat MOVE', 'rat MELEE_ATTACK ada', 'rat END_TURN'] },
      ada: { hp: 20 - 3 },
    },
  },
  {
    title: 'A rat closes in, stops next to Ada and bites',
    shows: ['ai.sequence', 'ai.approach', 'ai.attack-after-move', 'occupancy.automatic'],
    needs: ['ai'],
    cast: { rat: enemy([4, 0]), ada: hero([0, 0]) },
    start: { dice: BITE },
    outcome: {
      start: { logs: ['rat MOVE', 'rat MELEE_ATTACK ada', 'rat END_TURN'] },
      rat: { position: cell([1, 0]) },
      ada: { hp: 20 - 3 },
    },
  },
  {
    title: 'A rat eight cells away cannot reach Ada, and dodges',
    shows: ['ai.limits'],
    needs: ['ai'],
    cast: { rat: enemy([8, 0]), ada: hero([0, 0]) },
    outcome: {
      start: { logs: ['rat MOVE', 'rat DODGE_DEFEND', 'rat END_TURN'] },
      rat: { position: cell([8 - 6, 0]), defending: true },
    },
  },
  {
    title: 'An allied dog and a rat bite each other',
    shows: ['ai.allies'],
    needs: ['allies'],
    cast: { dog: ally([3, 0]), rat: enemy([4, 0]), ada: hero([0, 0]) },
    start: { dice: { dog: { d20: 15, d4: 2 }, ...BITE } },
    outcome: {
      start: {
        logs: ['dog MELEE_ATTACK rat', 'dog END_TURN', 'rat MELEE_ATTACK dog', 'rat END_TURN'],
      },
      rat: { hp: 10 - 2 },
      dog: { hp: 10 - 3 },
    },
  },
];

export const timeouts: Script[] = [
  {
    title: 'Neither an action, an early scan nor the clock alone touches a deadline',
    shows: ['timeout.deadline', 'timeout.not-early'],
    needs: ['timeout'],
    cast: { ada: hero([0, 0]), rat: enemy([1, 0]) },
    start: { now: 1000 },
    steps: [wait(29_999), does('ada', 'DODGE_DEFEND'), scan(), wait(2)],
    outcome: {
      'step 3': { logs: [] },
      encounter: { turnDeadlineAt: 1000 + 30_000, round: 1, activeEntityId: 'ada' },
    },
  },
  {
    title: 'Ada is idle, so the server closes in and strikes for her, and Bo gets a full turn',
    shows: ['timeout.overdue', 'timeout.fallback', 'log.automatic', 'law.liveness'],
    needs: ['timeout'],
    cast: { ada: hero([0, 0]), bo: hero([0, 2]), rat: enemy([3, 0]) },
    steps: [wait(30_001), scan({ ada: { d20: 15, d6: 4 } })],
    outcome: {
      'step 2': { logs: ['ada MOVE', 'ada MELEE_ATTACK rat', 'ada TIMEOUT_END'] },
      'entry 2 of step 2': { autoResolved: true, damage: 4 },
      'entry 3 of step 2': { timeoutTriggered: true },
      encounter: { activeEntityId: 'bo', turnDeadlineAt: 30_001 + 30_000 },
    },
  },
  {
    title: 'Ada has spent her Action, so her timeout makes no attack',
    shows: ['timeout.limits'],
    needs: ['timeout'],
    cast: { ada: hero([0, 0]), bo: hero([0, 2]), rat: enemy([1, 0]) },
    steps: [does('ada', 'DISENGAGE'), wait(30_001), scan()],
    outcome: { 'step 3': { logs: ['ada TIMEOUT_END'] }, rat: { hp: 10 } },
  },
  {
    title: 'Ada has won, so the watchdog leaves her alone',
    shows: ['timeout.running'],
    needs: ['timeout'],
    cast: { ada: hero([0, 0]), rat: enemy([1, 0], { hp: 1 }) },
    steps: [strikes('ada', 'rat', { d20: 15, d6: 4 }), wait(30_001), scan()],
    outcome: { 'step 3': { logs: [] }, encounter: { result: 'VICTORY' } },
  },
];
