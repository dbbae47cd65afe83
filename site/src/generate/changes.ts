import { cardsOf, code, diffDocument, fileName, prose, svgFile } from '@rulewright/report/parts';
import type { BehaviourChange, Diff } from '@rulewright/runner';
import { put, take } from './folders.js';
import { diffRuns } from './runs.js';

/** For each later edition, a page of what `rulewright diff` found against the one before. */
export function writeChanges(editions: readonly string[]): void {
  for (const { after, folder } of diffRuns(editions)) {
    const diff = take<Diff>(`public/${folder}/diff.json`);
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
      const { before, after: ends } = cardsOf(picture, endings);
      return [before, ends.flat()].map((cards, row) =>
        cards.map((card, n) => {
          const path = `changes/${fileName(change.id)}.${diff.changes.indexOf(change)}.${row}.${n}.svg`;
          put(`rules/${after}/${path}`, svgFile(card));
          return `![${prose(card.description.slice(0, 300))}](./${path})`;
        }),
      );
    };
    const source = `This page is what ${code(`rulewright diff ${diff.old} ${diff.new}`)} found. Its own report is <a href="../../${folder}/diff.html" target="_self">one file</a>.`;
    put(
      `rules/${after}/changes.md`,
      diffDocument(diff, '#', scene).replace('\n', `\n\n${source}\n`),
    );
  }
}
