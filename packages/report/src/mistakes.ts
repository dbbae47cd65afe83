import type { MistakeCheck, TriedMistake } from '@rulewright/runner';
import { plainLine } from './plain-text.js';
import { counted, paragraphs, styleOf } from './style.js';
import type { ReportOptions } from './terminal.js';

const UNTRIED: Record<MistakeCheck['untried'][number]['reason'], string> = {
  'no-rule': 'It has no `rule`. Move its decision there, and run that with `trace.decide`.',
  'never-called': 'No case ran its rule. Run it through the trace, and generate a scene for it.',
  'no-mistake': 'No mistake follows from what its rule gives. Write one under `mistakes`.',
};

function whyUnnoticed({ tries }: TriedMistake): string {
  return tries === 0
    ? 'No case made it give another value than the rule.'
    : `It gave another value in ${counted(tries, 'case')}, and no answer was refused.`;
}

/** What `check` found, for a terminal. */
export function terminalMistakes(check: MistakeCheck, options: ReportOptions = {}): string {
  const { colors, wrap } = styleOf(options);
  const { ruleset, cases, mistakes, untried } = check;
  const unnoticed = mistakes.filter(({ chargedTo }) => chargedTo === undefined);
  const charged = mistakes.filter(({ clause, chargedTo }) => chargedTo === clause);
  const elsewhere = mistakes.filter(({ clause, chargedTo = clause }) => chargedTo !== clause);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colors.bold(title), ...lines.flatMap((line) => wrap(line, 2))] : [];
  const named = ({ clause, name }: TriedMistake): string => `${clause} ${name}`;
  const passed = unnoticed.length + untried.length === 0;
  const total =
    `${mistakes.length - unnoticed.length} of ${counted(mistakes.length, 'mistake')} noticed in ${counted(cases, 'case')}, ` +
    `${charged.length} of them under their own clause.` +
    (untried.length > 0 ? ` ${counted(untried.length, 'clause')} could not be tried.` : '');
  return paragraphs([
    [colors.bold(`${plainLine(ruleset)} against its own mistakes`)],
    section('Noticed', options.verbose ? charged.map((one) => `✓ ${named(one)}`) : []),
    section(
      'Noticed, but charged elsewhere',
      elsewhere.map((one) => `→ ${named(one)}: charged to ${one.chargedTo}`),
    ),
    section(
      'Unnoticed',
      unnoticed.map((one) => `✗ ${named(one)}. ${whyUnnoticed(one)}`),
    ),
    section(
      'Not tried',
      untried.map(({ clause, reason }) => `✗ ${clause}. ${UNTRIED[reason]}`),
    ),
    wrap(total, 0).map((line) => (passed ? colors.green(line) : colors.red(line))),
  ]);
}
