import {
  type Grid,
  type Place,
  placesIn,
  recordOf,
  replacedAt,
  same,
  type Spot,
} from '@rulewright/spec';
import { defineComponent, ref, type VNode } from 'vue';
import { button, menu } from '../controls.js';
import { form, type Sheet } from './form.js';
import { dragged, type Handle, handlesIn } from './handles.js';
import { type Script, SCRIPTS } from './scripts.js';
import { type Surface, surfaceOf } from './surface.js';

interface Props {
  game: string;
  input: unknown;
  schema: object;
  grid: Grid | undefined;
  edit(input: unknown): void;
}

const KEYS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The pixels by which a pointer may slip, and still click. */
const SLIP = 4;
const MOST_STEPS = 60;

/** The scene of any game: its pieces are dragged, and all else is set in forms that follow from its schema. */
export const SceneEditor = defineComponent(
  (props: Props) => {
    const script = SCRIPTS.get(props.game);
    const [selected, actor, opened] = [ref(''), ref(''), ref(-1)];
    const drag = ref<{ key: string; from: Spot; share?: Spot }>();
    const board = ref<HTMLElement>();
    const edit = (input: unknown): void => {
      const [now, before] = [input, props.input] as { steps: unknown[] }[];
      props.edit(now && before && script?.mend ? script.mend(now, before) : input);
    };

    const handleOf = (handle: Handle, surface: Surface): VNode | undefined => {
      const key = JSON.stringify(handle.cells[0]?.path);
      const share = (drag.value?.key === key && drag.value.share) || surface.shareOf(handle.at);
      const put = (to: Spot): unknown =>
        !same(to, { x: handle.at.x, y: handle.at.y }) && edit(dragged(props.input, handle, to));
      const down = ({ target, pointerId, clientX: x, clientY: y }: PointerEvent): void => {
        (target as HTMLElement).setPointerCapture(pointerId);
        [drag.value, selected.value] = [{ key, from: { x, y } }, JSON.stringify(handle.owner)];
      };
      const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
        const [held, box] = [drag.value, board.value?.getBoundingClientRect()];
        if (!held || !box || (!held.share && Math.hypot(x - held.from.x, y - held.from.y) < SLIP))
          return;
        drag.value = {
          ...held,
          share: { x: (x - box.left) / box.width, y: (y - box.top) / box.height },
        };
      };
      const up = (): void => {
        if (drag.value?.share) put(surface.placeAt(drag.value.share));
        drag.value = undefined;
      };
      const press = (event: KeyboardEvent): void => {
        const way = KEYS[event.key];
        if (!way) return;
        event.preventDefault();
        put({ x: handle.at.x + way.x * surface.step.x, y: handle.at.y + way.y * surface.step.y });
      };
      return (
        share && (
          <button
            key={key}
            type="button"
            class="handle"
            aria-label={`Drag ${handle.name}`}
            title={handle.name}
            aria-pressed={selected.value === JSON.stringify(handle.owner)}
            style={{ left: `${100 * share.x}%`, top: `${100 * share.y}%` }}
            onPointerdown={down}
            onPointermove={move}
            onPointerup={up}
            onPointercancel={() => (drag.value = undefined)}
            onFocus={() => (selected.value = JSON.stringify(handle.owner))}
            onKeydown={press}
          />
        )
      );
    };

    const stepList = (own: Script, sheet: Sheet, places: readonly Place[]): VNode => {
      const input = props.input as { steps: unknown[] };
      const actors = own.actors(input);
      const who = actors.includes(actor.value) ? actor.value : (actors[0] ?? '');
      const actions = own.actions(input, who);
      const add = (name: string): void => {
        opened.value = input.steps.length;
        edit({ ...input, steps: [...input.steps, ...(actions[name] ?? [])] });
      };
      const steps = places
        .filter(({ path }) => path.length === 2 && path[0] === 'steps')
        .slice(0, MOST_STEPS);
      return (
        <div>
          <ol class="steps">
            {steps.map(({ path, shape, value }, n) => (
              <li>
                <div class="row">
                  <span>{`${n + 1}. ${own.summary(value)}`}</span>
                  {button(
                    'Edit',
                    () => (opened.value = opened.value === n ? -1 : n),
                    opened.value === n,
                  )}
                  {button('Remove', () => sheet.set(path, undefined))}
                </div>
                {opened.value === n && form(sheet, path, shape, value)}
              </li>
            ))}
          </ol>
          <div class="row">
            {menu(
              'Who acts',
              who,
              actors.map((id) => [id, id]),
              (id) => (actor.value = id),
            )}
            {menu(
              'Add an action',
              '',
              Object.keys(actions).map((name) => [name, name]),
              add,
              'Pick one…',
            )}
          </div>
        </div>
      );
    };

    return () => {
      const { input, schema, grid } = props;
      const places = placesIn(schema, input);
      const named = places.flatMap(
        ({ value, holder }) => recordOf(value)[(holder?.shape.key as string | undefined) ?? 'id'],
      );
      const ids = [...new Set(named.filter((one) => typeof one === 'string'))];
      const sheet: Sheet = {
        schema,
        ids,
        hidden: script ? ['op', 'path'] : [],
        set: (path, value) => edit(replacedAt(input, path, value)),
      };
      const handles = grid ? handlesIn(schema, input) : [];
      const surface =
        grid &&
        handles.length > 0 &&
        surfaceOf(
          grid,
          handles.map(({ at }) => at),
        );
      const [whole] = places as [Place];
      const chosen = places.find(({ path }) => JSON.stringify(path) === selected.value);
      const isOnBoard = (field: string): boolean =>
        (script !== undefined && field === 'steps') ||
        handles.some(({ owner }) => owner[0] === field);
      return (
        <div class="editor">
          {surface && [
            <p class="dim hint">Drag a piece, or click it to change it.</p>,
            <div class="board" ref={board}>
              <div innerHTML={surface.svg.source} />
              {handles.map((one) => handleOf(one, surface))}
            </div>,
          ]}
          {chosen && (
            <fieldset>
              <legend>
                {handles.find(({ owner }) => same(owner, chosen.path))?.name}{' '}
                {button('Close', () => (selected.value = ''))}
              </legend>
              {form(sheet, chosen.path, chosen.shape, chosen.value)}
            </fieldset>
          )}
          {script
            ? stepList(script, sheet, places)
            : form(sheet, [], whole.shape, input, (field) => !isOnBoard(field))}
          {surface && (
            <details>
              <summary>All of the scene, as a form</summary>
              {form(sheet, [], whole.shape, input, (field) => !script || field !== 'steps')}
            </details>
          )}
        </div>
      );
    };
  },
  { props: ['game', 'input', 'schema', 'grid', 'edit'] },
);
