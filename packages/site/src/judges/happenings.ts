import type { Grid, Picture } from '@rulewright/spec';

const MOST = 6;

/** An entry that lists a name and its values, as `blue Worker: 2 HP → gone`. Any other stays as it is. */
function changeOf(before: string | undefined, after: string): string {
  const [[name, ...old] = [], [own, ...fresh] = []] = [before, after].map((text) =>
    text?.split(/, (?!-?\d+\])/),
  );
  if (before === undefined && !/[,:.]/.test(after)) return `${after} appears`;
  if (name !== own || after.endsWith('.')) return after;
  const gone = old
    .slice(0, fresh.length)
    .filter((part) => /^\d/.test(part) && !fresh.includes(part));
  const come = fresh.filter((part) => !old.includes(part));
  return come.length > 0
    ? `${name}: ${gone[0] ? `${gone.join(', ')} → ` : ''}${come.join(', ')}`
    : after;
}

/** What a film shows to have happened, in a few lines: the entries of its legend that have changed. */
export function happeningsIn({ panels, film }: Picture): string[] {
  const [first, last] = [film?.stills[0], film?.stills.at(-1)];
  if (!first || !last) return [];
  const changedFrom = (earlier: Grid | undefined, { legend }: Grid): string[] =>
    legend
      .filter(({ text }) => !earlier?.legend.some((one) => `${one.text},`.startsWith(`${text},`)))
      .map(({ glyph, text }) =>
        changeOf(earlier?.legend.find((one) => one.glyph === glyph)?.text, text),
      );
  const scene = panels.find((one) => one.kind === 'grid');
  // A script may word its scene otherwise than its steps. Its first still is then the start.
  const isReworded =
    first !== last && changedFrom(scene, first.grid).length === first.grid.legend.length;
  const changed = changedFrom(isReworded ? first.grid : scene, last.grid);
  return (changed.length > 0 ? changed : last.lines).slice(0, MOST);
}
