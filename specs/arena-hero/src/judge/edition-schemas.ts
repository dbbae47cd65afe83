import { copyOf, type Schemas } from '@rulewright/spec';
import planSchema from '../../schemas/plan.schema.json' with { type: 'json' };
import type { ArenaParameters } from '../parameters.js';
import { type ActionForm, actionForms } from '../rules/plans/actions.js';
import { added } from '../state/added.js';
import { unitTypes } from '../state/stats.js';
import { eventTypesOf, isEventType } from './events/kinds.js';

/** What is read and changed here of a generated schema. */
interface Node {
  definitions: Record<string, Node>;
  properties: Record<string, Node>;
  required: string[];
  anyOf: Node[];
  enum: string[];
  const?: string;
  maxItems?: number;
}

function part(nodes: Record<string, Node>, name: string): Node {
  const node = nodes[name];
  if (!node) throw new Error(`An Arena Hero schema must have ${name}.`);
  return node;
}

/** Makes a field that only some editions have either required or unknown. */
function settle(node: Node, field: string, present: boolean): void {
  if (present) node.required.push(field);
  else Reflect.deleteProperty(node.properties, field);
}

/** The message types cover every edition. These schemas have only what one of them sends and takes. */
export function messages(schemas: Schemas, p: ArenaParameters): Record<string, object> {
  const [input, output] = [copyOf(schemas.input) as Node, copyOf(schemas.output) as Node];
  const { definitions } = output;
  const worlds = [
    part(input.definitions, 'World'),
    part(part(definitions, 'Output').properties, 'world'),
  ];
  for (const world of p.cargoPiles ? [] : worlds) part(world.properties, 'piles').maxItems = 0;

  const types = part(definitions, 'EventType');
  const own = eventTypesOf(p);
  types.enum = types.enum.filter((type) => !isEventType(type) || own.includes(type));
  settle(part(definitions, 'View'), 'population_tier', p.upkeep);
  settle(part(definitions, 'View'), 'upkeep_next_tick', p.upkeep);
  if (!p.optionalCoreOwners)
    settle(part(definitions, 'SeenCore'), 'owner_username', p.publicCoreOwners);
  return { input, plan: planOf(p), output, declared: schemas.declared };
}

function planOf(p: ArenaParameters): Node {
  const plan = copyOf<object>(planSchema) as Node;
  for (const [kind, name] of [
    ['UNIT', 'UnitAction'],
    ['CORE', 'CoreAction'],
  ] as const) {
    const actions = part(plan.definitions, name);
    const forms = actionForms(kind, p);
    const types: (string | undefined)[] = forms.map(({ type }) => type);
    actions.anyOf = actions.anyOf.filter(({ properties }) =>
      types.includes(properties.type?.const),
    );
    const shot = actions.anyOf.find(({ properties }) => properties.target_id);
    if (!p.cellShots) shot?.required.push('target_id');
    actions.anyOf.push(...forms.filter(({ type }) => type in added(p).actions).map(newAction));
  }
  part(plan.definitions, 'UnitType').enum = unitTypes(p);
  return plan;
}

const FIELD_TYPES = {
  direction: 'Direction',
  target_id: 'Uuid',
  expected_cell: 'Cell',
  unit_type: 'UnitType',
};

function newAction({ type, fields }: ActionForm): Node {
  const own = fields.map((field) => [field, { $ref: `#/definitions/${FIELD_TYPES[field]}` }]);
  return {
    type: 'object',
    properties: { type: { type: 'string', const: type }, ...Object.fromEntries(own) },
    required: ['type', ...fields],
    additionalProperties: false,
  } as unknown as Node;
}
