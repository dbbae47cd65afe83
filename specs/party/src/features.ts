import type { Feature } from '@rulewright/spec';
import type { PartyParameters } from './parameters.js';

const beyondTurns: Feature<PartyParameters>[] = [
  { id: 'movement', summary: 'Moving by path, dashing and occupancy' },
  { id: 'attacks', summary: 'Melee attacks, fallen enemies and victory' },
  { id: 'ranged', summary: 'Ranged attacks', needs: ['attacks'] },
  { id: 'ai', summary: 'The turns of enemies', needs: ['attacks', 'movement'] },
  { id: 'knockout', summary: 'Fallen heroes, their rescue, and defeat', needs: ['ai'] },
  { id: 'timeout', summary: 'Deadlines and the fallback', needs: ['attacks', 'movement'] },
  { id: 'equipment', summary: 'Weapons, armor and their bonuses', needs: ['attacks'] },
  { id: 'items', summary: 'Consumables and their stock', needs: ['attacks'] },
  { id: 'abilities', summary: 'Abilities and their charges', needs: ['attacks'] },
  { id: 'roster', summary: 'Heroes from a quest or a party' },
  { id: 'quests', summary: 'The branch that a quest takes', needs: ['attacks'] },
  { id: 'allies', summary: 'Allies that the AI plays', needs: ['ai'] },
  { id: 'logs', summary: 'A full log entry for every action' },
  {
    id: 'formulas',
    summary: 'Our arithmetic for initiative, hits, damage and healing',
    origin: 'ruling',
  },
  { id: 'rulings', summary: 'Our answers to the other gaps in the source', origin: 'ruling' },
];

export const features: Feature<PartyParameters>[] = [
  { id: 'turns', summary: 'Entities, the queue, ownership, stances and refusals' },
  ...beyondTurns.map((one) => ({ ...one, needs: one.needs ?? ['turns'] })),
];
