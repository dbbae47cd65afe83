import {
  type Check,
  provesTooLittle,
  type Report,
  someOf,
  type Status,
} from '@rulewright/runner/pure';
import { plainLine } from './plain-text.js';
import { counted } from './style.js';

/** The characters that are shown of an engine's name and version. */
const LONGEST_NAME = 200;

export function engineName({ engine }: Report): string {
  const name = engine && `${engine.name} ${engine.version}`.slice(0, LONGEST_NAME);
  return plainLine(name ?? '').trim() || (engine ? 'An engine with no name' : 'No handshake');
}

/** The features, under what became of them. An empty list is left out. */
export function scopeOf({
  engine,
  features,
  leftOut = [],
  server,
}: Report): [title: string, features: string[]][] {
  const unclaimed = features.notTested.filter((one) => !engine?.features.includes(one));
  return Object.entries({
    Tested: features.tested,
    'Left out': leftOut,
    'Claimed, not tested': features.notTested.filter((one) => !unclaimed.includes(one)),
    [server ? 'Only an adapter can certify' : 'Not claimed']: unclaimed,
  }).filter(([, list]) => list.length > 0);
}

export function effortOf({ cases, calls, seed, server }: Report): string {
  return `${counted(cases, server ? 'probe' : 'case')}, ${counted(calls, server ? 'request' : 'call')}, seed ${seed}`;
}

/** For a certificate from fewer cases than a default run has: `80 of 8,000 cases`. */
export function shortfallOf({ verdict, cases, defaultCases = 0 }: Report): string | undefined {
  const short = verdict === 'conformant' && cases < defaultCases;
  return short ? `${cases.toLocaleString('en')} of ${counted(defaultCases, 'case')}` : undefined;
}

/** The verdict in as few words as will not mislead. */
export function verdictText(report: Report): string {
  const verdict = shortfallOf(report) ? `${report.verdict} in a short run` : report.verdict;
  return report.engine?.model ? `${verdict}, as the spec against itself` : verdict;
}

/** Such as `3 failures, 2 in the baseline`. */
export function failureCount(failures: Report['failures']): string {
  const known = failures.filter((one) => one.known).length;
  return counted(failures.length, 'failure') + (known > 0 ? `, ${known} in the baseline` : '');
}

/** What the verdict comes to, with no full stop. */
export function meaningOf(report: Report): string {
  const { verdict, features, leftOut, failures, checks, doubts } = report;
  const shortfall = shortfallOf(report);
  const unproved = provesTooLittle(report) ? '. The run proves too little about the rest' : '';
  const has = (status: Status): number => checks.filter((one) => one.status === status).length;
  const held = has('held');
  const narrowed =
    has('skipped') > 0 &&
    held > 0 &&
    has('not-exercised') + has('unjudged') === 0 &&
    doubts.length === 1;
  if (report.engine?.model && verdict === 'conformant')
    return 'The spec agrees with itself, which certifies no engine';
  return {
    conformant: `Certified for ${features.tested.join(', ')}${leftOut ? `, except for ${someOf(leftOut, 4)}` : ''}${shortfall ? ` in a short run, of only ${shortfall}` : ''}`,
    nonconformant: failureCount(failures) + unproved,
    inconclusive: narrowed
      ? `What was asked for held (${counted(held, 'rule')}), which is no certificate`
      : 'Nothing was shown broken, but this run proves too little',
  }[verdict];
}

export function statusText(check: Check): string {
  const { status, exercised, unjudged = 0, needs, explainedBy, mistakes, unnoticed = [] } = check;
  const told =
    mistakes &&
    `, with ${mistakes - unnoticed.length} of ${counted(mistakes, 'mistake')} told apart`;
  return {
    held: `held in ${counted(exercised, 'case')}${told ?? ''}`,
    broken: explainedBy ? `broken, through the failure ${explainedBy}` : 'broken',
    unjudged:
      unjudged > exercised
        ? `${unjudged.toLocaleString('en')} of its ${counted(unjudged + exercised, 'case')} got no answer to judge`
        : 'the run ended before a failing case of it was looked into',
    'not-exercised':
      exercised > 0 && unnoticed[0]
        ? `not exercised: no case would show if it ${unnoticed.join(', or ')}`
        : 'never exercised',
    'not-applicable': needs ? `needs ${needs}` : "does not apply under the engine's parameters",
    skipped: 'not asked for',
  }[status];
}

/** One character for each status, so that colour is never the only sign. */
export const SIGNS: Readonly<Record<Status, string>> = {
  held: '✓',
  broken: '✗',
  unjudged: '?',
  'not-exercised': '?',
  'not-applicable': '–',
  skipped: '–',
};

export const staleText = (entry: string): string =>
  `The baseline lists ${entry}, which no longer fails. Take it out, or use this run's report as the baseline.`;

/** The first word of an id, such as `combat`. */
export const familyOf = ({ id }: { id: string }): string => id.split('.')[0] ?? id;
