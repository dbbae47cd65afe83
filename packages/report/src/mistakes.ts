import {
  EARLY,
  isEachNoticed,
  type MistakeCheck,
  type TriedMistake,
} from '@rulewright/runner/pure';
import { plainLine } from './plain-text.js';
import { counted, paragraphs, styleOf } from './style.js';
import type { ReportOptions } from './terminal.js';

const UNTRIED: Record<MistakeCheck['untried'][number]['reason'], string> = {
  'no-rule': 'It has no `rule`. Move its decision there, and run that with `trace.decide`.',
  'never-called': 'No case ran its rule. Run it through the trace, and generate a scene for it.',
  'no-mistake': 'No mistake follows from what its rule gives. Write one under `mistakes`.',
};

function whyUnnoticed({ tries, byChance }: TriedMistake): string {
  if (byChance)
    return `${counted(tries, 'draw')} cannot rule that out. Generate more scenes with this chance, or raise \`leastCases\`.`;
  return tries === 0
    ? 'No case made it give another value than the rule.'
    : `It gave another value in ${counted(tries, 'case')}, and no answer was refused.`;
}

/** What `check` found, for a terminal. */
export function terminalMistakes(check: MistakeCheck, options: ReportOptions = {}): string {
  const { colors, wrap } = styleOf(options);
  const { ruleset, without, cases, untried } = check;
  const legal = check.mistakes.filter((one) => one.legal);
  const mistakes = check.mistakes.filter((one) => !one.legal);
  const unnoticed = mistakes.filter(({ chargedTo }) => chargedTo === undefined);
  const charged = mistakes.filter(({ clause, chargedTo }) => chargedTo === clause);
  const elsewhere = mistakes.filter(({ clause, chargedTo = clause }) => chargedTo !== clause);
  const section = <T>(title: string, some: T[], line: (one: T) => string): string[] =>
    some.length > 0 ? [colors.bold(title), ...some.flatMap((one) => wrap(line(one), 2))] : [];
  const named = ({ clause, name }: TriedMistake): string => `${clause} ${name}`;
  const when = ({ first = 0, tries, byChance }: TriedMistake): string =>
    byChance
      ? `over ${counted(tries, 'draw')}`
      : `first in case ${(first + 1).toLocaleString('en')}, played ${counted(tries, 'time')}`;
  const detail = (one: TriedMistake): string => (options.verbose ? ` (${when(one)})` : '');
  const total =
    `${mistakes.length - unnoticed.length} of ${counted(mistakes.length, 'mistake')} noticed in ${counted(cases, 'case')}, ` +
    `${charged.length} of them under their own clause.` +
    (legal.length > 0 ? ` ${legal.length} more are said to give only legal answers.` : '') +
    (untried.length > 0 ? ` ${counted(untried.length, 'clause')} could not be tried.` : '');
  const heading = `${plainLine(ruleset)} against its own mistakes`;
  return paragraphs([
    [colors.bold(without ? `${heading}, without ${plainLine(without.join(' and '))}` : heading)],
    section('Noticed', options.verbose ? charged : [], (one) => `✓ ${named(one)}${detail(one)}`),
    section(
      'Legal',
      options.verbose ? legal.filter((one) => !one.chargedTo) : [],
      (one) => `- ${named(one)}: ${one.legal}`,
    ),
    section(
      'Noticed, but charged elsewhere',
      elsewhere,
      (one) => `→ ${named(one)}: charged to ${one.chargedTo}${detail(one)}`,
    ),
    section(
      'Noticed so late that another seed may miss them',
      mistakes.filter(({ first = 0 }) => first > check.defaultCases * EARLY),
      (one) => `? ${named(one)}: ${when(one)}`,
    ),
    section('Unnoticed', unnoticed, (one) => `✗ ${named(one)}. ${whyUnnoticed(one)}`),
    section(
      'Said to be legal, but refused',
      legal.filter((one) => one.chargedTo),
      (one) =>
        `✗ ${named(one)}: charged to ${one.chargedTo}. Take it out of the clause's \`legal\`.`,
    ),
    section('Not tried', untried, ({ clause, reason }) => `✗ ${clause}. ${UNTRIED[reason]}`),
    wrap(total, 0).map((line) => (isEachNoticed(check) ? colors.green(line) : colors.red(line))),
  ]);
}
