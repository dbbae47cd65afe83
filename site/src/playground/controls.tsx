import type { VNode } from 'vue';

/** A value, and how a menu shows it. */
export type Option = readonly [value: string, text: string];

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
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} onChange={(event) => pick(valueOf(event))}>
        {!listed && (
          <option selected disabled>
            {other}
          </option>
        )}
        {options.map(([one, text]) => (
          <option key={one} value={one} selected={one === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function counter(label: string, value: number, set: (value: number) => unknown): VNode {
  return (
    <label class="field number">
      <span>{label}</span>
      <input
        type="number"
        min="0"
        value={value}
        onChange={(event) => set(Math.trunc(Number(valueOf(event))))}
      />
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

export function jsonBox(label: string, text: string, type: (text: string) => unknown): VNode {
  return (
    <textarea
      aria-label={label}
      value={text}
      spellcheck={false}
      autocapitalize="off"
      onInput={(event) => type(valueOf(event))}
    />
  );
}
