import type { Phase } from '@rulewright/spec';
import type { Play } from '../state/play.js';
import { playAiTurns } from './ai.js';
import { settleBleedout } from './bleedout.js';
import { request } from './requests.js';
import { settleStances } from './stances.js';
import { start } from './start.js';
import { notEarly, scan } from './timeout.js';
import type { Party } from '../shapes.js';

/** A phase of each step, the start included. It is passed over when the start was refused. */
export function stepPhase(id: string, run: (play: Play) => void): Phase<Party> {
  return { id, run: ({ play, active }) => play && active && run(play) };
}

function obey(play: Play): void {
  const { order, encounter } = play;
  if (!order) return start(play);
  switch (order.op) {
    case 'act':
      return request(play, order);
    case 'end-turn':
      return request(play, {
        ...order,
        op: 'act',
        action: { type: 'END_TURN', entityId: order.entityId ?? '' },
      });
    case 'watchdog':
      return scan(play);
    case 'advance':
      play.otherwise = notEarly;
      encounter.now += order.ms;
  }
}

export const phases: Phase<Party>[] = [
  { id: 'order', run: ({ play }) => play && obey(play) },
  stepPhase('ai-turns', playAiTurns),
  stepPhase('stances', settleStances),
  stepPhase('bleedout', settleBleedout),
];
