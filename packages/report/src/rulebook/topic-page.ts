import { anchorName } from '../file-name.js';
import { anchor, code, details, ownMarkdown, prose } from '../markdown.js';
import { counted, paragraphs } from '../style.js';
import type { IndexedExample, IndexedItem, IndexedRule, SpecIndex } from './spec-index.js';

const ORIGINS = { source: 'From the source', ruling: 'Our ruling', proposal: 'Proposed' };
/** What a player is told of a rule that the game's source does not have. */
const REMARKS = {
  source: [],
  ruling: ["*This is a ruling: the game's source is silent here.*"],
  proposal: ['*This rule is proposed.*'],
};

/** The heading of a clause, a law or an open point, with its anchor. */
export const headingOf = ({ id, title = id }: IndexedItem): string[] => [
  `## ${prose(title)} ${anchor(anchorName(id))}`,
];

/** The line that gives its id, its origin, its needs and its code. */
export function aboutLine({ id, needs, code: place }: IndexedItem, origin?: string): string[] {
  const parts = [
    `[${code(id)}](#${anchorName(id)})`,
    origin,
    needs && prose(`Needs ${needs}`),
    place && `[Code](${place})`,
  ];
  return [parts.filter(Boolean).join(' · ')];
}

const images = (pictures: IndexedExample['pictures']): string[] =>
  pictures.map(({ path, description }) => `![${prose(description.slice(0, 300))}](./${path})`);

/** The scene before beside the scene after. The steps between them are folded away. */
function exampleBlocks({ pictures }: IndexedExample): string[][] {
  const ends = pictures.filter((_, n) => n === 0 || n === pictures.length - 1);
  return [
    images(ends),
    ...(pictures.length > 2 ? details('Step by step', [images(pictures)]) : []),
  ];
}

function forEngineAuthors(
  rule: IndexedRule,
  examples: IndexedExample[],
  origin: string,
): string[][] {
  const faults = rule.faults.map(({ id, mistake }) => `- ${prose(mistake)} (${code(id)})`);
  return details('For engine authors', [
    aboutLine(rule, origin),
    ...examples.flatMap(({ title, told, mistake }) => [
      mistake ? [prose(`The scene tells this rule from a version that ${mistake}.`)] : [],
      told.length > 0 ? [prose(`${title}. Afterwards:`)] : [],
      told.map((line) => `- ${prose(line)}`),
    ]),
    faults.length > 0 ? [`It catches ${counted(faults.length, 'faulty engine')}:`] : [],
    faults,
  ]);
}

/** An author's text, in which `#id` leads to that rule from any page. */
export function topicText(text: string, { clauses, laws }: SpecIndex): string[] {
  const pageOf = (id: string): string | undefined =>
    [...clauses, ...laws].find((one) => one.id === id)?.page;
  return ownMarkdown(
    text.replace(/(?<=\]\()#([^)\s]+)(?=\))/g, (link, id: string) => pageOf(id) ?? link),
  );
}

/** One page of rules. Each has its sentence and a picture, and all that only engines need is folded away. */
export function topicPage(
  { title, text = '' }: Pick<SpecIndex['topics'][number], 'title' | 'text'>,
  rules: readonly IndexedRule[],
  index: SpecIndex,
): string {
  const examples = new Map(index.examples.map((one) => [one.id, one]));
  const shown = new Set<IndexedExample>();
  const ruleBlocks = (rule: IndexedRule): string[][] => {
    const own = rule.examples.flatMap((id) => examples.get(id) ?? []);
    const open = own.find((one) => !shown.has(one)) ?? own[0];
    if (open) shown.add(open);
    return [
      headingOf(rule),
      [prose(rule.text)],
      REMARKS[rule.origin],
      ...(open ? [[`**Example.** ${prose(open.title)}.`], ...exampleBlocks(open)] : []),
      ...own
        .filter((one) => one !== open)
        .flatMap((one) => details(`Another example: ${one.title}`, [images(one.pictures)])),
      ...forEngineAuthors(rule, own, index.laws.includes(rule) ? 'A law' : ORIGINS[rule.origin]),
    ];
  };
  return paragraphs([[`# ${prose(title)}`], topicText(text, index), ...rules.flatMap(ruleBlocks)]);
}
