import { anchorName, markup } from '@rulewright/report/parts';
import type { DefaultTheme } from 'vitepress';
import { gamesOf, indexOf } from '../build/folder.js';
import type { Plan } from '../plan.js';

/** Listings of code and of contents would bury the rules among the results. */
const UNSEARCHED = /^examples\/|\/code\/|^rules\/.*(index|schemas|changes)\.md$/;

/**
 * For each page of a topic, what the search is to know of its rules: their words, and those of their examples
 * and of the bugs that they catch. A rule is found once, in its game's main edition if that has it.
 */
function rulePages(plan: Plan): Map<string, string> {
  const pages = new Map<string, string>();
  for (const { title: game, main, entries } of gamesOf(plan)) {
    const known = new Set<string>();
    for (const { id } of new Set([main, ...entries.toReversed()])) {
      const { clauses, laws, examples, topics } = indexOf(plan, id);
      for (const rule of [...clauses, ...laws]) {
        const [page = ''] = rule.page?.split('#') ?? [];
        const topic = topics.find((one) => one.page === page);
        const name = `${id === main.id ? game : id}: ${topic?.title ?? 'Laws'}`;
        const readers = topic && !topic.technical ? '' : ', for engine authors';
        const path = `rules/${id}/${page}`;
        // VitePress passes over a heading that has no anchor or no text under it.
        const top = markup`<h1>${name}${readers}<a href="#VPContent">#</a></h1><p>the</p>`.source;
        const shown = examples.filter((one) => rule.examples.includes(one.id) && !one.mistake);
        const words = [
          rule.text,
          rule.id,
          ...shown.map(({ title }) => title),
          ...rule.faults.map(({ mistake }) => mistake),
        ];
        // A word counts once, so that a rule with many faults does not outweigh the others.
        const text = [
          ...new Set(
            words
              .join(' ')
              .toLowerCase()
              .split(/[^\p{L}\p{N}_]+/u),
          ),
        ].join(' ');
        const section = markup`<h2>${rule.title}<a href="#${anchorName(rule.id)}">#</a></h2><p>${text}</p>`;
        pages.set(
          path,
          known.has(rule.id) ? (pages.get(path) ?? '') : (pages.get(path) || top) + section.source,
        );
        known.add(rule.id);
      }
    }
  }
  return pages;
}

export function searchOf(plan: Plan): DefaultTheme.LocalSearchOptions {
  const rules = rulePages(plan);
  const mains = gamesOf(plan).map(({ main }) => `rules/${main.id}/`);
  return {
    detailedView: true,
    // VitePress sends the source of these functions to the browser, so they can import nothing.
    miniSearch: {
      options: {
        processTerm: (term) =>
          /^(an?|the|of|to|is|are|its?|in|on|and|or|for|that|what|when|how|do|does|can|if|i|my)$/i.test(
            term,
          )
            ? null
            : term.toLowerCase().replace(/(?<=\p{L}{3})(ements?|ing|ed|es|e|s)$/u, ''),
      },
      searchOptions: {
        fuzzy: (term) => (term.length > 6 ? 1 : false),
        prefix: (_, n, terms) => n === terms.length - 1,
        boost: { title: 2, text: 2, titles: 1 },
        boostDocument: (id: string, _, stored) => {
          const isRule = /\/rules\/[^/]+\/(?!open-points|parameters)/.test(id);
          const isForPlayers = isRule && !String(stored?.titles).includes('for engine authors');
          return isForPlayers ? 2 : id.includes('/api/') ? 0.2 : 1;
        },
      },
    },
    _render(source, env, md): string {
      const path = env.relativePath;
      const isElsewhere = path.startsWith('rules/') && !mains.some((one) => path.startsWith(one));
      return (
        rules.get(path) ?? (UNSEARCHED.test(path) || isElsewhere ? '' : md.render(source, env))
      );
    },
  };
}
