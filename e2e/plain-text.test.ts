import * as writers from '@rulewright/cli';
import { faultNamed } from '@rulewright/cli/faults';
import { rulebookFiles } from '@rulewright/report';
import { DomUtils, parseDocument } from 'htmlparser2';
import { createMarkdownRenderer } from 'vitepress';
import { beforeAll, expect, test } from 'vitest';

/** What would be markup, a link, a template or a control code, if it were not kept as text. */
const HOSTILE =
  '"\'><evil a="b">]]></pre></svg> [l](//evil.test) ![i](x) http://evil.test `{{ evil }}` {evil=1} <!--@include: evil--> | \u001b[2J\u202e\n# evil\n```\n<evil>';
/** The fields whose values are ours, and come from a closed list. */
const CLOSED = /^(verdict|status|kind|origin|shape|change|senders|receivers)$/;

const spoiled = (value) =>
  JSON.parse(JSON.stringify(value), (key, one) =>
    typeof one === 'string' && !CLOSED.test(key) ? HOSTILE + one : one,
  );

let reports, diff, markdown;
beforeAll(async () => {
  const runs = ['hp-before-shield', 'scifi-shield-stops-everything']
    .map(faultNamed)
    .map(async ({ edition, create }) => {
      const report = await writers.certify(edition, writers.inProcess(create), { bail: true });
      const failures = report.failures.map((one) => ({
        ...one,
        stderr: 'e',
        detail: 'd',
        echoes: ['e'],
      }));
      const readings = [
        {
          id: 'i',
          question: 'q',
          reading: 'r',
          engine: 'e',
          reference: 'r',
          count: 1,
          instances: ['i'],
        },
      ];
      return [
        { ...report, failures, doubts: ['d'], notes: ['n'], stale: ['s'] },
        { ...report, failures: [], readings },
      ];
    });
  reports = spoiled((await Promise.all(runs)).flat());
  const longer = writers.proposal({
    base: 'arena-hero@0.1',
    id: 'a@1',
    parameters: { sweepDamage: 2 },
  });
  diff = spoiled(await writers.diff('arena-hero@0.1', longer, { features: ['combat'], cases: 30 }));
  markdown = await createMarkdownRenderer('.');
});

function expectInert(text, options) {
  const elements = DomUtils.findAll(() => true, parseDocument(text, options).children);
  const attributes = elements.flatMap(({ attribs }) => Object.entries(attribs));
  expect(text).toContain('evil');
  expect(text).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
  expect(elements.filter(({ name }) => /evil|script/.test(name)).map(({ name }) => name)).toEqual(
    [],
  );
  expect(
    attributes.filter(
      ([name, value]) =>
        /^(a|evil)$/.test(name) || (/href|src/.test(name) && /^(x$|\/\/|http)/.test(value)),
    ),
  ).toEqual([]);
}

function expectInertMarkdown(text) {
  const html = markdown.render(text);
  expectInert(html);
  // A fence is left alone by every template engine that a Markdown page passes through.
  expect(html.replace(/<pre.*?<\/pre>/gs, '')).not.toMatch(/\{\{|<h1 id="evil/);
}

const commands = { command: HOSTILE, replay: () => HOSTILE };

test('HTML keeps every text as text', () => {
  for (const report of reports) expectInert(writers.htmlReport(report, commands));
  expectInert(writers.htmlMatrix(reports));
  expectInert(writers.htmlDiff(diff, commands));
});

test('so do SVG and JUnit', () => {
  const pictures = reports.flatMap(({ failures }) =>
    failures.flatMap(({ picture }) => writers.svgPictures(picture)),
  );
  for (const text of [
    ...pictures,
    ...reports.map(writers.svgBadge),
    ...reports.map(writers.junitReport),
  ])
    expectInert(text, { xmlMode: true });
});

test('so does Markdown', () => {
  for (const report of reports) expectInertMarkdown(writers.markdownReport(report, commands));
  expectInertMarkdown(writers.markdownMatrix(reports));
  expectInertMarkdown(writers.markdownDiff(diff));
});

test('no control code reaches a terminal', () => {
  const texts = [
    ...reports.map((one) => writers.terminalReport(one, { ...commands, verbose: true })),
    writers.terminalMatrix(reports),
    writers.terminalDiff(diff),
  ];
  expect(texts.join('').match(/.{0,60}(?!\n)[\p{Cc}\u202e]/gu)).toBeNull();
});

test("a ruleset's own words stay text in its rulebook, and its ids make no path", async () => {
  const suite = writers.suiteOf('arena-hero@0.1');
  const [example] = suite.edition.examples;
  const edition = {
    ...suite.edition,
    id: HOSTILE,
    summary: HOSTILE,
    clauses: [...suite.edition.clauses, { id: `../../${HOSTILE}`, text: () => HOSTILE }],
    // The text of a topic is Markdown, in which an author may have links and headings.
    topics: [{ title: HOSTILE, text: () => HOSTILE.replace(/\S*(\]\(|:\/\/)\S*|# /g, '') }],
    openPoints: [{ id: HOSTILE, question: HOSTILE, readings: { a: HOSTILE } }],
    examples: ['../../up', HOSTILE, HOSTILE].map((title) => ({
      ...example,
      title,
      shows: [...suite.edition.clauses.map(({ id }) => id), `../../${HOSTILE}`],
    })),
  };
  const files = await rulebookFiles({ ...suite, edition });
  expect([...files.keys()].filter((path) => !/^(\w+\/)?\w[\w.-]*$/.test(path))).toEqual([]);
  expect(files.get('index.md')).toContain('evil');
  for (const [path, text] of files) {
    if (path.endsWith('.md') && text.includes('evil')) expectInertMarkdown(text);
    expect(path.endsWith('.md') && text.includes('<!--@include')).toBe(false);
  }
});
