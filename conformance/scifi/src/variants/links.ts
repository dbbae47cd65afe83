import {
  defaultSteps as base,
  distance,
  isAlive,
  type BodyState,
  type State,
  type UnitState,
} from '@rulewright/engine-scifi';
import type { Action, Point } from '@rulewright/spec-scifi/messages';
import type { ScifiVariant } from './variant.js';

type Letter = [sender: UnitState, action: Action];

const offsets = new WeakMap<BodyState, Point>();
const outboxes = new WeakMap<State, Letter[]>();

export const links: ScifiVariant[] = [
  {
    id: 'cargo-multiplies-motor-cost',
    reading:
      "Cargo raises the motor's own cost by up to as much again, so a steady haul is cheap. The source gives no formula for the penalty.",
    steps: {
      towCost: () => 0,
      motorCost: (state, unit, share) =>
        base.motorCost(state, unit, share) * (1 + base.towLoad(state, unit)),
    },
  },
  {
    id: 'cargo-burdens-by-mass-ratio',
    reading:
      "Both penalties go by the cargo's share of the joint mass, and the cost runs even at rest. The source says only that they depend on mass.",
    declared: { towMaxEnergyPerTick: 0.03 },
    steps: {
      towLoad(_state, unit) {
        const mass = unit.tether?.cargo.massKg ?? 0;
        return mass / (mass + unit.massKg);
      },
      // A holder at rest is not driven, so its upkeep is taken apart from the motor's.
      towCost: () => 0,
      moveBodies(state) {
        base.moveBodies(state);
        for (const unit of state.units) {
          base.drain(
            state,
            unit,
            state.parameters.towMaxEnergyPerTick * state.steps.towLoad(state, unit),
          );
        }
      },
    },
  },
  {
    id: 'cargo-keeps-its-offset',
    reading:
      'Cargo stays on the side where it was grabbed, as if on a rod. The source does not say where it follows.',
    steps: {
      attachCargo(state, unit, cargo) {
        base.attachCargo(state, unit, cargo);
        offsets.set(cargo, { x: cargo.x - unit.x, y: cargo.y - unit.y });
      },
      advanceBody(state, body, step) {
        const offset = offsets.get(body);
        if (!body.holder || !offset) return base.advanceBody(state, body, step);
        const gap = { x: body.holder.x + offset.x - body.x, y: body.holder.y + offset.y - body.y };
        const { maxSpeedMetersPerSecond, ticksPerSecond } = state.parameters;
        const share = Math.min(
          1,
          maxSpeedMetersPerSecond / ticksPerSecond / Math.hypot(gap.x, gap.y),
        );
        base.displace(state, body, { x: gap.x * share, y: gap.y * share });
        // The rod takes all of the thrust of a teammate that tries to walk.
        const length = Math.hypot(step.x, step.y);
        return length === 0
          ? []
          : [{ normal: { x: -step.x / length, y: -step.y / length }, isTerrain: false }];
      },
    },
  },
  {
    id: 'revoking-consent-frees',
    reading:
      'A teammate that takes its consent back is let go at once. The source does not say what that does to a tether.',
    steps: {
      resolveAllowTow(state, unit, action) {
        const verdict = base.resolveAllowTow(state, unit, action);
        if (unit.holder && !unit.allowsTow) base.dropCargo(state, unit.holder);
        return verdict;
      },
    },
  },
  {
    id: 'hack-breaks-by-edge-gap',
    reading:
      'A hack holds up to its limit between edges, as its reach is measured. The source does not say how the limit is.',
    steps: {
      hackBreaks: (state, unit, corpse) =>
        distance(unit, corpse) - unit.radiusMeters - corpse.radiusMeters >
        state.parameters.hackBreakMeters,
    },
  },
  {
    id: 'sender-hears-own-signal',
    reading:
      'A signal goes to every living member of the team, its sender among them. The source does not leave the sender out.',
    steps: {
      receivesSignal: (_state, listener, sender) =>
        listener.team === sender.team && isAlive(listener),
    },
  },
  {
    id: 'signals-go-out-last',
    reading:
      'Signals are delivered at the end of their tick, to those who are alive or hacking then. The source does not say when in a tick a signal travels.',
    steps: {
      resolveSignal(state, unit, action) {
        // With no listeners, the action is only checked.
        const verdict = base.resolveSignal({ ...state, units: [] }, unit, action);
        if (verdict.success) outboxes.get(state)?.push([unit, action]);
        return verdict;
      },
      simulateTick(state, commands) {
        const outbox: Letter[] = [];
        outboxes.set(state, outbox);
        base.simulateTick(state, commands);
        for (const [sender, action] of outbox) base.resolveSignal(state, sender, action);
      },
    },
  },
  {
    id: 'stop-resists-the-tow',
    reading:
      'A move at speed 0 is a move like any other, so it turns the legs, and strains against a tether that pulls at its unit. The source prices the force, and not the distance.',
    steps: { activeMove: (_state, unit) => unit.move },
  },
  {
    id: 'motor-idles-in-tow',
    reading:
      'A unit in tow may set a move, but its motor gives no thrust, and so costs nothing, until it is let go. In the source cargo follows kinematically.',
    steps: {
      activeMove: (state, unit) => (unit.holder ? undefined : base.activeMove(state, unit)),
    },
  },
  {
    id: 'grab-reels-cargo-in',
    reading:
      'A grab draws its cargo in until the two touch, even while the holder stands still. The source does not say at what distance cargo follows.',
    steps: {
      attachCargo(state, unit, cargo) {
        base.attachCargo(state, unit, cargo);
        unit.tether = { cargo, lengthMeters: unit.radiusMeters + cargo.radiusMeters };
      },
    },
  },
];
