import { type Exchange, listOf, type Referee, valuesOf } from '@rulewright/spec';
import { rules, type Scifi, type World } from '@rulewright/spec-scifi';
import { diagonal, distance, farthestCorner, figuresOf } from '@rulewright/spec-scifi/toolkit';
import { type Sent, sentIn } from './outcomes.js';

/** The energy that the actions of a run take out of the world, if the input alone decides that. */
export function spentIn(run: Exchange<Scifi>, referee: Referee<Scifi>): number | undefined {
  if (!keepsOurPrices(run, referee)) return undefined;
  const taken = sentIn(run).filter(({ result }) => result?.success !== false);
  const costs = taken.map((one) => costOf(one, run.input.world, referee));
  return costs.every((one) => one !== undefined)
    ? costs.reduce((sum, one) => sum + one, 0)
    : undefined;
}

/** Whether no action of a run can cost an engine anything but what our rulings say. */
function keepsOurPrices(run: Exchange<Scifi>, referee: Referee<Scifi>): boolean {
  const sent = sentIn(run);
  const events = run.answer.steps.flatMap(({ frames = {} }) =>
    Object.values(frames).flatMap((frame) => listOf(frame.events)),
  );
  const shielded = sent.some(({ action }) => action.type === 'defend');
  return sent.every(({ action, result }) => {
    const { cost } = figuresOf(action, events);
    const free = !cost && referee.decide(rules.actionFee, action) === 0;
    if (result?.success === false) return free || referee.applies(rules.rejectionCost);
    if (action.type === 'defend') {
      const amount = action.energyAmount ?? valuesOf(referee).defaultDefendAmount;
      const agrees =
        Math.abs((cost ?? Infinity) - referee.decide(rules.shieldCost, amount)) < 0.005;
      return agrees || referee.applies(rules.shieldCost);
    }
    // What a siphon spills depends on how much it takes.
    const spills = action.type === 'siphon' && valuesOf(referee).siphonEfficiency < 1;
    if (spills && !referee.applies(rules.siphonDistance)) return false;
    if (spills && shielded && !referee.applies(rules.siphonPastShield)) return false;
    return action.type === 'scan' || !cost || referee.applies(rules.actionFee);
  });
}

function costOf(
  { action, playerId }: Sent,
  world: World,
  referee: Referee<Scifi>,
): number | undefined {
  const p = valuesOf(referee);
  const actor = world.units.find(({ id }) => id === playerId);
  const target = world.units.find(({ id }) => id === action.targetPlayerId);
  if (!actor || referee.decide(rules.outOfRange, action)) return undefined;
  switch (action.type) {
    case 'aim':
      return referee.decide(rules.aimCost);
    case 'signal':
    case 'transfer-energy':
      return referee.decide(rules.actionFee, action);
    case 'defend':
      return referee.decide(rules.shieldCost, action.energyAmount ?? p.defaultDefendAmount);
    case 'scan': {
      const { arcDegrees = p.defaultArcDegrees, durationSeconds = p.defaultScanSeconds } = action;
      const meters = Math.min(action.rangeMeters ?? Infinity, farthestCorner(world, actor));
      return referee.decide(rules.scanCost, meters, arcDegrees, durationSeconds);
    }
    case 'siphon': {
      if (!target?.energyReserve) return undefined;
      const amount = action.energyAmount ?? p.defaultSiphonAmount;
      const drained = referee.decide(
        rules.siphonDrain,
        amount,
        distance(actor, target),
        diagonal(world),
      );
      // A siphon may spill energy. Whatever its efficiency, it is no source of any.
      const spilled = Math.max(0, drained - referee.decide(rules.siphonGain, drained));
      return spilled + referee.decide(rules.actionFee, action);
    }
    default:
      return undefined;
  }
}
