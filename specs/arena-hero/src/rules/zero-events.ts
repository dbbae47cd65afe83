import { Chapter } from '@rulewright/spec';
import type { ArenaParameters } from '../parameters.js';

export const chapter = new Chapter<ArenaParameters>({ needs: ['economy', 'events'] });

export const zeroEvents = chapter.openPoint({
  id: 'open.zero-events',
  question: 'Is there an event for an upkeep, a dropped cargo, an overflow or a loot of 0?',
  readings: { silent: 'No.', sent: 'Yes.' },
});
