import type { ArenaParameters, Entity, Input } from '@rulewright/spec-arena-hero';
import { actionForms, roleOf, UNIT_TYPES } from '@rulewright/spec-arena-hero/toolkit';
import type { VNode } from 'vue';
import { button, counter } from '../controls.js';
import { actionOf, remove, setAction } from './edits.js';

/** What the inspector can do to the board. */
export interface Hand {
  /** Makes a change to a copy of the input, and of the selected object in it. */
  change(work: (input: Input, entity: Entity) => unknown): void;
  /** The action that waits for a click on a cell. */
  aiming: string | undefined;
  aim(type: string): void;
}

/** Not an action of the game: the object is put on another cell before the Tick. */
export const RELOCATE = 'Put elsewhere';

export const wordFor = (constant: string): string =>
  constant.charAt(0) + constant.slice(1).toLowerCase().replaceAll('_', ' ');

/** The numbers and the action of the selected object. */
export function inspector(input: Input, entity: Entity, p: ArenaParameters, hand: Hand): VNode {
  const { players, beacon } = input.world;
  const owner = players.findIndex(({ id }) => id === entity.owner_id);
  const now = actionOf(input, entity);
  const number = (label: string, field: string, value: number): VNode =>
    counter(label, value, (to) => hand.change((_, one) => Reflect.set(one, field, to)));
  const give = (action: object | undefined) => (): void =>
    hand.change((copy, one) => setAction(copy, one, action));
  const actions = actionForms(entity.kind, p)
    .filter(({ roles }) => roles?.includes(roleOf(entity)) ?? true)
    .flatMap(({ type, fields }) => {
      const on = (hand.aiming ?? now.type ?? 'WAIT') === type;
      if (type === 'SPAWN')
        return UNIT_TYPES.map((unit_type) =>
          button(
            `Spawn ${wordFor(unit_type)}`,
            give({ type, unit_type }),
            on && now.unit_type === unit_type,
          ),
        );
      return button(
        wordFor(type),
        fields.length > 0 ? () => hand.aim(type) : give(type === 'WAIT' ? undefined : { type }),
        on,
      );
    });
  const carries = beacon.carrier_id === entity.id;
  const handOver = (): void =>
    hand.change(
      ({ world }, { id, position }) =>
        (world.beacon = { position, carrier_id: carries ? undefined : id }),
    );
  return (
    <fieldset>
      <legend>{`${players[owner]?.username ?? 'nobody'} ${wordFor(roleOf(entity))} at [${entity.position.join(', ')}]`}</legend>
      <div class="row" role="group" aria-label="Its action">
        {actions}
      </div>
      <div class="row">
        {number('HP', 'hp', entity.hp)}
        {roleOf(entity) === 'WORKER' &&
          entity.kind === 'UNIT' &&
          number('Cargo', 'cargo', entity.cargo ?? 0)}
        {entity.kind === 'CORE' && number('Shield', 'shield', entity.shield)}
        {entity.kind === 'CORE' &&
          counter('In store', players[owner]?.resources ?? 0, (resources) =>
            hand.change(({ world }) => Object.assign(world.players[owner] ?? {}, { resources })),
          )}
      </div>
      <div class="row">
        {button('Has the Beacon', handOver, carries)}
        {button(RELOCATE, () => hand.aim(RELOCATE), hand.aiming === RELOCATE)}
        {button(entity.kind === 'CORE' ? 'Remove its side' : 'Remove', () => hand.change(remove))}
      </div>
    </fieldset>
  );
}
