import { htmlDiff } from '@rulewright/report';
import { cardsOf, code, diffDocument, fileName, prose, svgFile } from '@rulewright/report/parts';
import type { BehaviourChange, Diff } from '@rulewright/runner/pure';
import type { Clause } from '@rulewright/spec';

/** A page of what `diff` found, with its pictures and its reports: the text of each file, by its path in a rulebook. */
export function changesFiles(diff: Diff, clauses: readonly Clause[]): Map<string, string> {
  const files = new Map([
    ['diff.html', htmlDiff(diff)],
    ['diff.json', JSON.stringify(diff)],
  ]);
  const scene = (change: BehaviourChange): string[][] => {
    const { picture, films } = change;
    const sides = [
      [diff.old, films?.old],
      [diff.new, films?.new],
    ] as const;
    const endings = sides.flatMap(([side, film]) =>
      film
        ? {
            ...film,
            stills: film.stills.slice(-1).map((still) => ({ ...still, title: `Under ${side}` })),
          }
        : [],
    );
    const { before, after } = cardsOf(picture, endings);
    return [before, after.flat()].map((cards, row) =>
      cards.map((card, n) => {
        const path = `changes/${fileName(change.id)}.${diff.changes.indexOf(change)}.${row}.${n}.svg`;
        files.set(path, svgFile(card));
        return `![${prose(card.description.slice(0, 300))}](./${path})`;
      }),
    );
  };
  const source = `This page is what ${code('rulewright diff')} found. Its own report is <a href="./diff.html" target="_self">one file</a>.`;
  const titles = new Map(clauses.map(({ id, title }) => [id, title]));
  const page = diffDocument(diff, '#', scene, titles).replace('\n', `\n\n${source}\n`);
  return files.set('changes.md', page);
}
