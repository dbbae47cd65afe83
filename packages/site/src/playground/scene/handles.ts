import {
  isRecord,
  type JsonPath,
  type Place,
  placesIn,
  recordOf,
  replacedAt,
  type Spot,
} from '@rulewright/spec';

/** Something in an input that can be dragged. */
export interface Handle {
  /** Such as `rat` or `food 2`. */
  name: string;
  at: Spot;
  /** All the cells that move with it. */
  cells: Place[];
  /** The object that it is the place of. */
  owner: JsonPath;
}

const MOST_HANDLES = 200;

const isSpot = (value: unknown): value is Spot =>
  isRecord(value) && typeof value.x === 'number' && typeof value.y === 'number';

/** Whether a list of cells is one thing, such as the body of a snake: it is a field of something with an id. */
const isBody = (list: Place | undefined): boolean =>
  Array.isArray(list?.value) && !list.shape.unordered && 'id' in recordOf(list.holder?.value);

function nameOf({ path, value }: Place): string {
  const { id = recordOf(value).name } = recordOf(value);
  const words = path.slice(-2).map((key) => (typeof key === 'number' ? key + 1 : key));
  return typeof id === 'string'
    ? id
    : words.slice(typeof path.at(-1) === 'number' ? 0 : -1).join(' ');
}

/** One handle for each object with an `x` and a `y`, but for those of a route, which follows its ends. */
export function handlesIn(schema: object, input: unknown): Handle[] {
  const spots = placesIn(schema, input).filter(
    ({ value, path }) => isSpot(value) && path.at(-2) !== 'path',
  );
  const handles = spots.flatMap((place): Handle[] => {
    const { holder, path } = place;
    const at = place.value as Spot;
    if (isBody(holder)) {
      const owner = holder?.holder as Place;
      const cells = spots.filter((one) => one.holder === holder);
      return path.at(-1) === 0 ? [{ name: nameOf(owner), at, cells, owner: owner.path }] : [];
    }
    const isField = Object.keys(at).length === 2 && 'id' in recordOf(holder?.value);
    const owner = isField && holder ? holder : place;
    return [{ name: nameOf(owner), at, cells: [place], owner: owner.path }];
  });
  return handles.slice(0, MOST_HANDLES);
}

/** An input in which a handle has been dragged to another place. */
export function dragged(input: unknown, { at, cells }: Handle, to: Spot): unknown {
  const tidy = (value: number): number => Number(value.toFixed(6));
  return cells.reduce((whole, { path, value }) => {
    const { x, y } = value as Spot;
    return replacedAt(whole, path, {
      ...recordOf(value),
      x: tidy(x + to.x - at.x),
      y: tidy(y + to.y - at.y),
    });
  }, input);
}
