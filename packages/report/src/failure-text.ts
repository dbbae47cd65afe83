import { type Failure, showValue, withNames } from '@rulewright/runner';
import { groupBy, isRecord, type Mismatch, same } from '@rulewright/spec';
import { draw } from './draw.js';
import { plainLine, plainText } from './plain-text.js';
import type { Style } from './style.js';

/** The lines of standard error that are shown. */
const STDERR_LINES = 15;

/** One failure: the rule, the scene, what was expected, and how to see it again. */
export function failureBlocks(failure: Failure, style: Style, replay?: string): string[][] {
  const { colors, wrap } = style;
  const { id, rule, detail, picture, inputs, source, known, echoes } = failure;
  const heading = known ? colors.yellow(`✗ ${id} (in the baseline)`) : colors.red(`✗ ${id}`);
  const several =
    inputs &&
    inputs.length > 1 &&
    `It takes ${inputs.length} inputs, which are all in the report. The scene is its "input".`;
  const stderr = plainText(failure.stderr ?? '')
    .trimEnd()
    .split('\n')
    .slice(-STDERR_LINES)
    .filter(Boolean);
  return [
    [colors.bold(heading), ...wrap(rule, 2), ...(source ? wrap(`at ${source}`, 2) : [])],
    picture ? draw(picture, style) : [],
    [
      detail,
      several,
      echoes && `Most likely through this fault, these fail too: ${echoes.join(', ')}.`,
    ].flatMap((text) => (text ? wrap(text, 2) : [])),
    ...mismatchBlocks(failure, style),
    stderr.length > 0
      ? ['  Its standard error:', ...stderr.map((line) => colors.dim(`  | ${line.slice(0, 300)}`))]
      : [],
    replay ? [colors.dim(`  ${plainLine(replay)}`)] : [],
  ];
}

function mismatchBlocks({ mismatches, picture }: Failure, { colors, wrap }: Style): string[][] {
  const named = (text: string): string => plainLine(withNames(text, picture));
  const short = ({ expected, actual }: Mismatch): boolean =>
    !isRecord(expected) && !isRecord(actual);
  const groups = groupBy(mismatches, (one) =>
    short(one) && !one.field.includes(' ') ? one.subject : one,
  );
  return [...groups.values()].map((list) => {
    const [first] = list as [Mismatch];
    const together = short(first) && !first.field.includes(' ');
    const raw = (which: 'expected' | 'actual'): string =>
      plainLine(
        together
          ? list.map((one) => `${one.field} ${showValue(one[which])}`).join(', ')
          : showValue(inOrderOf(first.expected, first[which])),
      );
    // Names would hide the difference where an engine gave a name in place of an id.
    const alike = named(raw('expected')) === named(raw('actual'));
    const side = (which: 'expected' | 'actual'): string => (alike ? raw(which) : named(raw(which)));
    const row = (label: string, text: string, paint: (text: string) => string): string[] =>
      wrap(text, 14).map(
        (line, n) => `    ${(n === 0 ? label : '').padEnd(10)}${paint(line.trimStart())}`,
      );
    return [
      `  ${named(together ? first.subject : `${first.subject}: ${first.field}`)}`,
      ...row('expected', side('expected'), colors.green),
      ...row('got', side('actual'), colors.red),
    ];
  });
}

/** A record with its keys in the order of another, so that the two can be read side by side. */
function inOrderOf(model: unknown, value: unknown): unknown {
  if (!isRecord(model) || !isRecord(value) || same(model, value)) return value;
  const keys = Object.keys({ ...model, ...value });
  return Object.fromEntries(keys.map((key) => [key, inOrderOf(model[key], value[key])]));
}
