import { allowedBy, parameterSchemas, UsageError } from '@rulewright/runner';
import { recordOf, type Suite } from '@rulewright/spec';

/** What a starter is made from. */
interface Draft {
  suite: Suite;
  id: string;
  /** An edition's id, or a path from the starter's folder. */
  base: string;
  isPath: boolean;
  /** The name of the schema's file. */
  schema: string;
}

const SUMMARY = 'Say what this changes';

/** Each parameter with its meaning, and with its value in a line that only needs uncommenting. */
function parameterLines({ edition }: Suite, comment: string, end: string): string[] {
  return Object.entries(parameterSchemas(edition)).flatMap(([name, schema]) => {
    const own = recordOf(edition.parameters)[name];
    const value = JSON.stringify(own ?? schema.minimum);
    const meaning =
      `${own === undefined ? 'The base leaves it unset. ' : ''}${schema.description ?? ''}`.replace(
        /\s+/g,
        ' ',
      );
    return [
      `${comment} ${name}: ${value}${end} ${comment} ${meaning} (${allowedBy(schema)})`.replace(
        '  (',
        ' (',
      ),
    ];
  });
}

function yaml({ suite, id, base, isPath, schema }: Draft): string {
  return [
    `# yaml-language-server: $schema=${schema}`,
    'format: 1',
    `base: ${isPath ? JSON.stringify(base) : base}`,
    `id: ${id}`,
    `summary: ${SUMMARY}`,
    '',
    '# These are the values of the base. To change one, take the first "# " off its line.',
    'parameters:',
    ...parameterLines(suite, '#', '').map((line) => `  ${line}`),
    '',
  ].join('\n');
}

function json({ id, base, schema }: Draft): string {
  return `${JSON.stringify({ $schema: `./${schema}`, format: 1, base, id, summary: SUMMARY, parameters: {} }, null, 2)}\n`;
}

function typescript({ suite, id, base, isPath }: Draft): string {
  if (isPath && !/\.[cm]?[jt]s$/.test(base)) {
    throw new UsageError(
      'A module cannot import a YAML or JSON proposal. Start from its base, and repeat its parameters.',
    );
  }
  const { phases, moments = {}, additions = {} } = suite.edition;
  const openings = Object.values(moments).map(
    ({ id: at, takes, summary }) => `  //   at: '${at}', with a \`${takes}\`. ${summary}`,
  );
  return [
    "import { proposal } from 'rulewright';",
    ...(isPath ? [`import base from ${JSON.stringify(base.replace(/ts$/, 'js'))};`] : []),
    '',
    'export default proposal({',
    isPath ? '  base,' : `  base: '${base}',`,
    `  id: '${id}',`,
    `  summary: '${SUMMARY}',`,
    '  parameters: {',
    ...parameterLines(suite, '//', ',').map((line) => `    ${line}`),
    '  },',
    '  // To change what happens, replace the `rule` of a clause, or change a phase.',
    '  // "rulewright list" shows the clauses, and "rulewright docs" their code.',
    ...(openings.length > 0
      ? ['  // A clause that you add can step in at one of these moments:', ...openings]
      : []),
    '  clauses: { add: [], replace: [], remove: [] },',
    `  // In order: ${phases.map((phase) => phase.id).join(', ')}.`,
    '  phases: { add: [], replace: [], remove: [] },',
    ...['newParameters', ...Object.keys(additions)].map((key) => `  ${key}: {},`),
    '});',
    '',
  ].join('\n');
}

/** By the ending of the file's name. */
export const PROPOSAL_STARTERS = new Map([
  ['.yaml', yaml],
  ['.yml', yaml],
  ['.json', json],
  ['.ts', typescript],
]);
