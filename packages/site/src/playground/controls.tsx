import { groupBy } from '@rulewright/spec';
import type { VNode } from 'vue';

/** A value, how a menu shows it, and the heading that it is under. */
export type Option = readonly [value: string, text: string, group?: string];

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** A labelled menu. A value that is not among its options shows as `other`. */
export function menu(
  label: string,
  value: string,
  options: readonly Option[],
  pick: (value: string) => unknown,
  other = value,
): VNode {
  const listed = options.some(([one]) => one === value);
  const groups = [...groupBy(options, ([, , group]) => group)].map(([group, some]) => {
    const items = some.map(([one, text]) => (
      <option key={one} value={one}>
        {text}
      </option>
    ));
    return group ? <optgroup label={group}>{items}</optgroup> : items;
  });
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => pick(valueOf(event))}>
        {!listed && (
          <option value={value} disabled>
            {other}
          </option>
        )}
        {groups}
      </select>
    </label>
  );
}

/** A labelled box for a number. It passes over what is none. */
export function counter(label: string, value: number, set: (value: number) => unknown): VNode {
  const typed = (event: Event): unknown => valueOf(event) !== '' && set(Number(valueOf(event)));
  return (
    <label class="field number">
      <span>{label}</span>
      <input type="number" step="any" value={value} onChange={typed} />
    </label>
  );
}

export function textBox(label: string, value: string, set: (value: string) => unknown): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input value={value} onChange={(event) => set(valueOf(event))} />
    </label>
  );
}

/** @param pressed - for one of a group, of which one is on */
export function button(text: string, act: () => unknown, pressed?: boolean): VNode {
  return (
    <button type="button" aria-pressed={pressed} onClick={act}>
      {text}
    </button>
  );
}
