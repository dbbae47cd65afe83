import { bareBoard } from '@rulewright/report/parts';
import { copyOf, type Grid } from '@rulewright/spec';
import type { ArenaParameters, Cell, Entity, Input } from '@rulewright/spec-arena-hero';
import { roleOf, sameCell, UNIT_TYPES } from '@rulewright/spec-arena-hero/toolkit';
import { defineComponent, ref, type VNode } from 'vue';
import { button, menu, type Option } from '../controls.js';
import {
  actionOf,
  aimed,
  erase,
  objectsAt,
  place,
  relocate,
  setAction,
  toggleGround,
} from './edits.js';
import { inspector, RELOCATE, wordFor } from './inspector.js';

const SIZE = { columns: 8, rows: 6 };
const PANS = { '←': [-2, 0], '↑': [0, -2], '↓': [0, 2], '→': [2, 0] } as const;
const SIDES = ['red', 'blue', 'green'];

interface Props {
  input: Input;
  grid: Grid;
  parameters: ArenaParameters;
  edit(input: Input): void;
}

/** What a click on a cell does with each tool. One that gives an id selects that object. */
function toolsOf(
  p: ArenaParameters,
  side: string,
): Record<string, (input: Input, cell: Cell) => unknown> {
  const pieces = [...UNIT_TYPES, 'CORE' as const].map((role) => [
    wordFor(role),
    (input: Input, cell: Cell) => place(input, role, side, cell, p),
  ]);
  return {
    ...Object.fromEntries(pieces),
    Obstacle: (input, cell) => toggleGround(input, 'obstacle', cell),
    Resource: (input, cell) => toggleGround(input, 'point', cell),
    ...(p.cargoPiles && { Pile: (input: Input, cell: Cell) => toggleGround(input, 'pile', cell) }),
    Beacon: ({ world }, position) => (world.beacon = { position }),
    Erase: erase,
  };
}

/** The Arena Hero board, which is changed by clicking. */
export const BoardEditor = defineComponent(
  (props: Props) => {
    const { objects: cast } = props.input.world;
    const lead = cast.find((one) => actionOf(props.input, one).type) ?? cast[0];
    const cornerFor = ([x, y]: Cell): Cell => [x - 3, y - 2];
    const corner = ref(cornerFor(lead?.position ?? [0, 0]));
    const selected = ref(lead?.id);
    const [tool, side, aiming] = [ref('Select'), ref(SIDES[0] ?? ''), ref<string>()];

    const change = (work: (input: Input, entity: Entity) => unknown): void => {
      const input = copyOf(props.input);
      const entity = input.world.objects.find(({ id }) => id === selected.value);
      aiming.value = undefined;
      if (entity) work(input, entity);
      props.edit(input);
    };

    const click = (cell: Cell): void => {
      const [type, use] = [aiming.value, toolsOf(props.parameters, side.value)[tool.value]];
      if (type === RELOCATE) change((input, one) => relocate(input, one, cell));
      else if (type)
        change((input, one) =>
          setAction(input, one, aimed(input, one, type, cell, props.parameters)),
        );
      else if (use) {
        const input = copyOf(props.input);
        const made = use(input, cell);
        if (typeof made === 'string') [selected.value, tool.value] = [made, 'Select'];
        props.edit(input);
      } else {
        // A second click on a shared cell goes on to its next object.
        const ids = objectsAt(props.input, cell).map(({ id }) => id);
        selected.value = ids[(ids.indexOf(selected.value ?? '') + 1) % ids.length];
      }
    };

    const board = (chosen: Entity | undefined): VNode => {
      const along = (from: number, length: number): number[] =>
        Array.from({ length }, (_, n) => from + n);
      const [columns, rows] = [
        along(corner.value[0], SIZE.columns),
        along(corner.value[1], SIZE.rows),
      ];
      const { svg, layout } = bareBoard(props.grid, { columns, rows });
      const style = {
        left: `${(100 * layout.left) / layout.width}%`,
        top: `${(100 * layout.top) / layout.height}%`,
        gridTemplateColumns: `repeat(${SIZE.columns}, 1fr)`,
      };
      const cells = rows.flatMap((y) => columns.map((x): Cell => [x, y]));
      return (
        <div class="board">
          <div innerHTML={svg.source} />
          <div class="cells" style={style}>
            {cells.map((cell) => (
              <button
                type="button"
                aria-label={`Cell ${cell.join(', ')}`}
                aria-pressed={chosen !== undefined && sameCell(chosen.position, cell)}
                onClick={() => click(cell)}
              />
            ))}
          </div>
        </div>
      );
    };

    return () => {
      const { input, parameters } = props;
      const { objects, players } = input.world;
      const chosen = objects.find(({ id }) => id === selected.value);
      const names = new Map(players.map(({ id, username }) => [id, username]));
      const everyone = objects
        .slice(0, 200)
        .map((one): Option => [
          one.id,
          `${names.get(one.owner_id)} ${wordFor(roleOf(one))} at [${one.position.join(', ')}]`,
        ]);
      const goTo = (id: string): void => {
        selected.value = id;
        corner.value = cornerFor(objects.find((one) => one.id === id)?.position ?? [0, 0]);
      };
      const hint = aiming.value
        ? `Click a cell for "${wordFor(aiming.value)}".`
        : tool.value === 'Select'
          ? 'Click a piece, or pick something to add.'
          : 'Click a cell.';
      return (
        <div class="editor">
          <div class="row" role="group" aria-label="Tools">
            {['Select', ...Object.keys(toolsOf(parameters, side.value))].map((name) =>
              button(
                name,
                () => ([tool.value, aiming.value] = [name, undefined]),
                tool.value === name,
              ),
            )}
          </div>
          <div class="row" role="group" aria-label="The side of new pieces">
            <span class="dim">New pieces are</span>
            {[...new Set([...SIDES, ...names.values()])]
              .slice(0, 8)
              .map((name) => button(name, () => (side.value = name), side.value === name))}
          </div>
          <p class={{ dim: !aiming.value, hint: true }}>{hint}</p>
          {board(chosen)}
          <div class="row">
            {Object.entries(PANS).map(([arrow, [dx, dy]]) =>
              button(arrow, () => (corner.value = [corner.value[0] + dx, corner.value[1] + dy])),
            )}
            {menu('Go to', chosen?.id ?? '', everyone, goTo)}
          </div>
          {chosen &&
            inspector(input, chosen, parameters, {
              change,
              aiming: aiming.value,
              aim: (type) => (aiming.value = type),
            })}
        </div>
      );
    };
  },
  { props: ['input', 'grid', 'parameters', 'edit'] },
);
