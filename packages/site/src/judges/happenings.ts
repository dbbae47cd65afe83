import type { Grid, Picture } from '@rulewright/spec';

const MOST = 6;

/** What a film shows to have happened, in a few lines: the entries of its legend that have changed. */
export function happeningsIn({ panels, film }: Picture): string[] {
  const [first, last] = [film?.stills[0], film?.stills.at(-1)];
  if (!first || !last) return [];
  const changedFrom = (earlier: Grid | undefined, { legend }: Grid): string[] =>
    legend
      .map(({ text }) => text)
      .filter(
        (text) =>
          !earlier?.legend.some((one) => one.text === text || one.text.startsWith(`${text},`)),
      );
  const scene = panels.find((one) => one.kind === 'grid');
  // A script may word its scene otherwise than its steps. Its first still is then the start.
  const isReworded =
    first !== last && changedFrom(scene, first.grid).length === first.grid.legend.length;
  const changed = changedFrom(isReworded ? first.grid : scene, last.grid);
  return (changed.length > 0 ? changed : last.lines).slice(0, MOST);
}
