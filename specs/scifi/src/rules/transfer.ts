import { Chapter } from '@rulewright/spec';
import type { Deed } from './deed.js';
import { atMost, exactly, lesser, minus, NOTHING } from '../state/span.js';
import { TOLERANCE } from '../state/tolerances.js';
import { not, perhaps } from '../state/truth.js';
import type { ScifiParameters } from '../messages/index.js';
import { drain, gain, payFee, RESERVE } from './energy.js';
import { valueOr } from './fields.js';
import { isMissing, outOfReach } from './reach.js';

export const chapter = new Chapter<ScifiParameters>({ needs: ['transfer'] });

const moves = chapter.clause({
  id: 'transfer.moves',
  text: () => '`transfer-energy` moves its amount from the actor to a teammate, as `transferred`.',
});

const byReserve = chapter.clause({
  id: 'transfer.reserve',
  text: () => 'It moves no more than the actor has. To give all eliminates the actor.',
});

const byHeadroom = chapter.clause({
  id: 'transfer.headroom',
  text: () => 'It moves no more than the target has room for. The actor keeps the rest.',
});

const full = chapter.clause({
  id: 'transfer.no-energy',
  text: () => 'A transfer to a full teammate moves nothing. It is `no-energy`, or `transferred`.',
});

const noTarget = chapter.clause({
  id: 'transfer.no-target',
  text: () =>
    'A missing or unknown target is `no-target`. The actor itself, or an object, is rejected too.',
});

const notAlive = chapter.clause({
  id: 'transfer.target-not-alive',
  text: () => 'A transfer to a corpse is `target-not-alive`.',
});

const notTeammate = chapter.clause({
  id: 'transfer.not-teammate',
  text: () => 'A transfer to an enemy is `not-teammate`.',
});

const reach = chapter.clause({
  id: 'transfer.out-of-range',
  text: ({ reachMeters }) =>
    `A transfer reaches ${reachMeters} m between edges. Beyond that it is \`out-of-range\`.`,
});

const toFull = chapter.openPoint({
  id: 'open.full-transfer',
  question: 'What is a transfer to a full teammate?',
  readings: { refused: '`no-energy`.', taken: '`transferred`, with nothing moved.' },
});

export function transfer(deed: Deed): void {
  const { tick, actor, action } = deed;
  const { rules, step } = tick;
  const named = tick.body(action.targetId);
  const target = named?.kind === 'unit' && named !== actor ? named : undefined;
  const amount = exactly(valueOr(deed, action.energyAmount, rules.defaultTransferAmount));
  const room = target ? minus(exactly(rules.energyMax), target.reserve) : NOTHING;
  const brimming = target ? perhaps(atMost(room, 0, TOLERANCE.energy)) : false;

  const passes = deed.passes(moves, 'transferred', [
    { clause: noTarget, outcomes: ['no-target'], holds: isMissing(named) },
    { clause: noTarget, holds: named !== undefined && !target },
    {
      clause: notAlive,
      outcomes: ['target-not-alive'],
      holds: target ? not(tick.alive(target)) : false,
    },
    {
      clause: notTeammate,
      outcomes: ['not-teammate'],
      holds: target ? target.team !== actor.team : false,
    },
    outOfReach(tick, reach, actor, target),
    { clause: byReserve, outcomes: ['no-energy'], holds: brimming, open: toFull },
  ]);
  if (room.most === 0 && (passes || deed.result.outcome === 'no-energy'))
    step.cite(full, deed.subject);
  if (!passes || !target) return;

  const asked = lesser(amount, room);
  const moved = lesser(asked, actor.reserve);
  for (const { id } of [actor, target]) {
    deed.decides(moves, id, RESERVE);
    if (asked.least > actor.reserve.most) step.cite(byReserve, id, RESERVE);
    else if (amount.least > room.most) step.cite(byHeadroom, id, RESERVE);
  }
  drain(tick, actor, 'given', asked);
  gain(tick, target, 'received', moved);
  deed.sundries = moved;
  payFee(deed, exactly(rules.transferFee));
}
