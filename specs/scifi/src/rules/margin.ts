import { Chapter } from '@rulewright/spec';
import type { ScifiParameters } from '../messages/index.js';

export const chapter = new Chapter<ScifiParameters>();

export const margin = chapter.openPoint({
  id: 'open.margin',
  question: 'What happens within the tolerance of a timer, a distance or an angle?',
  readings: { nominal: 'What the exact numbers give.', either: 'Either side of the threshold.' },
});

export const physics = chapter.openPoint({
  id: 'open.physics',
  needs: [['movement', 'projectiles', 'drones']],
  question: 'How do bodies, shots and drones get from one place to the next?',
  readings: { plain: 'In straight steps, once a tick.', other: 'In any way within the bounds.' },
});
