import { referee } from '@rulewright/judge';
import {
  allowedBy,
  checkFeatures,
  examplesOf,
  featuresOf,
  lawsOf,
  parameterSchemas,
  rulesOf,
  showValue,
} from '@rulewright/runner/pure';
import {
  applicable,
  type Clause,
  describeNeeds,
  type Edition,
  type Example,
  inForce,
  recordOf,
  type Scoped,
  type Suite,
} from '@rulewright/spec';
import { draw } from './draw.js';
import { plainLine } from './plain-text.js';
import { outcomeLines } from './rulebook/examples.js';
import { paragraphs, type Style, styleOf, type TerminalOptions } from './style.js';

/** The editions and their features, for a terminal. */
export function terminalEditions(suites: readonly Suite[], options: TerminalOptions = {}): string {
  const { colors, wrap } = styleOf(options);
  return paragraphs(
    suites.map(({ edition }) => [
      colors.bold(edition.id),
      ...wrap(`${edition.summary}.`, 2),
      ...wrap(`Features: ${featuresOf(edition).join(', ')}.`, 2).map(colors.dim),
    ]),
  );
}

/** The features, clauses, laws and open points of one edition, or of some of its features, for a terminal. */
export function terminalRulebook(
  suite: Suite,
  claimed: readonly string[] | undefined,
  options: TerminalOptions = {},
): string {
  const { colors, wrap } = styleOf(options);
  const { parameters, features, clauses, openPoints } = suite.edition;
  if (claimed) checkFeatures(suite.edition, claimed);
  const claims = referee(suite.edition, claimed ?? featuresOf(suite.edition), {});
  const section = <T extends Scoped & { id: string }>(
    title: string,
    items: readonly T[],
    text: (item: T) => string,
  ): string[] => [
    ...(applicable(items, claims).length > 0 ? [colors.bold(title)] : []),
    ...applicable(items, claims).flatMap((item) => [
      `  ${colors.cyan(plainLine(item.id))}  ${colors.dim(plainLine(tagsOf(item).join(', ')))}`,
      ...wrap(text(item), 4),
    ]),
  ];
  return paragraphs([
    section(
      'Features',
      features.filter(({ id }) => claims.features.has(id)),
      ({ summary }) => `${summary}.`,
    ),
    claimed ? [] : parameterLines(suite.edition, styleOf(options)),
    section('Clauses', clauses, (one) => one.text(parameters)),
    section('Laws', lawsOf(suite), (one) => one.text(parameters)),
    section('Open points', openPoints, ({ question }) => question),
  ]);
}

function parameterLines(edition: Edition, { colors, wrap }: Style): string[] {
  const lines = Object.entries(parameterSchemas(edition)).flatMap(([name, schema]) => [
    `  ${colors.cyan(plainLine(name))}  ${plainLine(showValue(recordOf(edition.parameters)[name]))}  ${colors.dim(`(${plainLine(allowedBy(schema))})`)}`,
    ...(typeof schema.description === 'string' ? wrap(schema.description, 4) : []),
  ]);
  return lines.length > 0 ? [colors.bold('Parameters'), ...lines] : [];
}

function tagsOf({ needs = [], origin }: Scoped & Pick<Clause, 'origin'>): string[] {
  return [
    ...(needs.length > 0 ? [`needs ${describeNeeds(needs)}`] : []),
    ...(origin === 'ruling' ? ['our ruling'] : []),
  ];
}

/** The ids that {@link terminalExplanation} can explain. */
export function explainable(suite: Suite): string[] {
  const { clauses, openPoints, parameters } = suite.edition;
  const absent = clauses.filter((one) => one.when?.(parameters) === false).map(({ id }) => id);
  const ruled = [...rulesOf(suite).keys()].filter((id) => !absent.includes(id));
  return [...ruled, ...inForce(openPoints, parameters).map(({ id }) => id)];
}

/** A clause or a law with an example, or an open point with its readings, for a terminal. */
export function terminalExplanation(
  suite: Suite,
  id: string,
  options: TerminalOptions = {},
): string {
  const style = styleOf(options);
  const { colors, wrap } = style;
  const { edition } = suite;
  const point = edition.openPoints.find((one) => one.id === id);
  const clause = edition.clauses.find((one) => one.id === id);
  const rule = clause ?? lawsOf(suite).find((one) => one.id === id);
  const tags = [edition.id, ...tagsOf(point ?? rule ?? {})];
  const readings = Object.values(point?.readings ?? {}).flatMap((text, n) =>
    wrap(`${n + 1}. ${text}${n === 0 ? ' (the reference engine)' : ''}`, 4),
  );
  const example = point ? undefined : exampleOf(suite, id);
  return paragraphs([
    [
      `${colors.bold(plainLine(id))}  ${colors.dim(plainLine(tags.join(', ')))}`,
      ...(rule?.title ? wrap(rule.title, 2).map(colors.bold) : []),
      ...wrap(point?.question ?? rulesOf(suite).get(id) ?? '', 2),
      ...readings,
    ],
    ...(example ? exampleBlocks(suite, example, style) : []),
  ]);
}

/** An example that was written for an id, or else the smallest in which it decides something. */
export function exampleOf(suite: Suite, id: string): Example | undefined {
  const { edition, size } = suite;
  const examples = examplesOf(edition);
  const model = referee(edition, featuresOf(edition), {});
  return (
    examples.find(({ shows }) => shows.includes(id)) ??
    examples
      .toSorted((a, b) => size(a.input) - size(b.input))
      .find(({ input }) => model.forward(input).exercised.has(id))
  );
}

function exampleBlocks(suite: Suite, example: Example, style: Style): string[][] {
  const picture = suite.picture(example.input, suite.edition.parameters);
  const facts = outcomeLines(example, picture).flatMap((line) => style.wrap(line, 4));
  const title = style.wrap(`Example: ${example.title}.`, 2);
  return [title, draw(picture, style), ['  Afterwards:', ...facts]];
}
