import { type Frame, isRecord, recordOf, rowsOf } from '@rulewright/spec';
import planSchema from '../../../schemas/plan.schema.json' with { type: 'json' };

const FIELDS = Object.keys(planSchema.definitions.Plan.properties);
/** The actions of every edition, since a recording may be from another version of the rules. */
const TYPES: unknown[] = planSchema.definitions.UnitAction.anyOf.map(
  ({ properties }) => properties.type.const,
);
const DIRECTIONS: unknown[] = planSchema.definitions.Direction.enum;

/** Why a plan that a recorder kept cannot be taken for the one that was in force, if it cannot. */
export function checkPlan({
  plan,
  number,
  state,
}: Frame): { reason: string; malformed: boolean } | undefined {
  const flaw = flawOf(plan);
  if (flaw) return { reason: flaw, malformed: true };
  const { tick, unit_actions } = recordOf(plan);
  const own = rowsOf(recordOf(state).objects).flatMap(({ id, controlled }) =>
    controlled ? [id] : [],
  );
  const reason =
    tick !== number
      ? 'Its `tick` is not that of its state.'
      : Object.keys(recordOf(unit_actions)).some((id) => !own.includes(id)) &&
        'It names a Unit that the player does not control, so the server must have rejected it.';
  return reason ? { reason, malformed: false } : undefined;
}

/** What all spellings of a key have in common. */
const lettersOf = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, '');

/** What would be misread as an order to wait, or to go nowhere. A recorder may add notes of its own. */
function flawOf(plan: unknown): string | undefined {
  if (!isRecord(plan)) return 'it must be an object.';
  const { unit_actions: actions } = plan;
  const mayHoldOrders = (key: string): boolean =>
    typeof plan[key] === 'object' &&
    (actions === undefined || FIELDS.some((field) => lettersOf(field) === lettersOf(key)));
  const stray = Object.keys(plan).find((key) => !FIELDS.includes(key) && mayHoldOrders(key));
  if (stray) return `it has the key "${stray}", and the game's are ${FIELDS.join(', ')}.`;
  if (actions === undefined) return undefined;
  if (!isRecord(actions)) return '`unit_actions` must be an object, keyed by the ids of Units.';
  const [id] =
    Object.entries(actions).find(([, action]) => {
      const { type, direction } = recordOf(action);
      return !TYPES.includes(type) || (type === 'MOVE' && !DIRECTIONS.includes(direction));
    }) ?? [];
  return (
    id &&
    `the game has no action ${JSON.stringify(actions[id]).slice(0, 200)}, which it gives ${id}.`
  );
}
