import { featuresOf } from '@rulewright/runner';
import type { Edition } from '@rulewright/spec';

/** The part of a skeleton that depends on the ruleset. */
export interface Starter {
  /** A bundled one, from which the types come. */
  ruleset?: string;
  /** The feature to begin with. */
  feature: string;
  /** A function `run`, in each language. */
  python: string;
  typescript: string;
}

const arenaHero: Starter = {
  ruleset: 'arena-hero',
  feature: 'combat',
  python: `def run(case: dict) -> dict:
    """Resolve one Tick. Call your engine here, with case["world"] and case["plans"]."""
    world = case["world"]
    return {"world": {**world, "tick": world["tick"] + 1}}`,
  typescript: `/** Resolves one Tick. Call your engine here, with input.world and input.plans. */
function run({ world }: Input): Output {
  return { world: { ...world, tick: world.tick + 1 } };
}`,
};

const party: Starter = {
  ruleset: 'party',
  feature: 'turns',
  python: `def run(case: dict) -> dict:
    """Play one encounter: start it from case["store"] and case["start"], then take each step."""
    state = None  # Your engine's CombatState, without its logs. None if the start is refused.
    start = {"accepted": state is not None, "logs": [], "state": state}
    steps = []
    for step in case["steps"] if state else []:
        # step["op"] is "act", "end-turn", "advance" or "watchdog". Roll from step.get("dice").
        # Play any AI turns that follow, and append a copy of the state, not the state itself.
        steps.append({"accepted": False, "logs": [], "state": state})
    return {"start": start, "steps": steps}`,
  typescript: `/** Plays one encounter: starts it from input.store and input.start, then takes each step. */
function run(input: Input): Output {
  // Give your engine's CombatState as the start's state, without its logs.
  const start: Output['start'] = { accepted: false, logs: [] };
  if (!start.accepted) return { start, steps: [] };
  // A step's op is 'act', 'end-turn', 'advance' or 'watchdog'. Roll from its dice, play any AI
  // turns that follow, and give a copy of the state.
  const steps = input.steps.map(() => ({ accepted: false, logs: [], state: start.state }));
  return { start, steps };
}`,
};

const scifi: Starter = {
  ruleset: 'scifi',
  feature: 'frames',
  python: `def run(case: dict) -> dict:
    """Play one match from case["world"], at 30 ticks a second of virtual time."""
    units = case["world"]["units"]
    now = 0
    results = []

    def tick(commands: list) -> dict:
        """Call your engine here, and give the truth at the end of the tick."""
        nonlocal now
        now += 1
        truth = ("x", "y", "energyReserve")
        return {"units": {unit["id"]: {key: unit[key] for key in truth} for unit in units}}

    def frame(unit: dict) -> dict:
        own = ("energyReserve", "upperBodyFacingDegrees", "lowerBodyFacingDegrees")
        return {
            "timeMs": now * 1000 / 30,
            "arena": {"allowedActions": ["aim", "withdraw"]},
            "self": {key: unit[key] for key in own},
            "actionResults": [],
        }

    for step in case["steps"]:
        if step["op"] == "wait":
            results.append({"ticks": [tick([]) for _ in range(step["ticks"])]})
        else:
            ticks = [tick(step.get("commands", []))]
            results.append({"ticks": ticks, "frames": {unit["id"]: frame(unit) for unit in units}})
    return {"steps": results}`,
  typescript: `/** Plays one match from input.world, at 30 ticks a second of virtual time. */
function run({ world, steps }: Input): Output {
  let now = 0;
  /** Call your engine here, with the step's commands, and give the truth at the end of the tick. */
  const tick = () => {
    now++;
    const truth = world.units.map(({ id, x, y, energyReserve }) => [id, { x, y, energyReserve }]);
    return { units: Object.fromEntries(truth) };
  };
  const frames = () =>
    Object.fromEntries(
      world.units.map(({ id, energyReserve, upperBodyFacingDegrees, lowerBodyFacingDegrees }) => {
        const self = { energyReserve, upperBodyFacingDegrees, lowerBodyFacingDegrees };
        const arena = { allowedActions: ['aim', 'withdraw'] };
        return [id, { timeMs: (now * 1000) / 30, arena, self, actionResults: [] }];
      }),
    );
  return {
    steps: steps.map((step) =>
      step.op === 'wait'
        ? { ticks: Array.from({ length: step.ticks }, tick) }
        : { ticks: [tick()], frames: frames() },
    ),
  };
}`,
};

export const STARTERS: readonly Starter[] = [arenaHero, party, scifi];

/** For a ruleset of the user's own. */
export function blankStarter(edition: Edition): Starter {
  return {
    feature: featuresOf(edition)[0] ?? '',
    python: `def run(case: dict) -> dict:
    """Resolve one input. Call your engine here."""
    return {}`,
    typescript: `type Input = unknown;

/** Resolves one input. Call your engine here. */
function run(_input: Input): object {
  return {};
}`,
  };
}
