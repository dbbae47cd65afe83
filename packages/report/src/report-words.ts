import type { Check, Report, Status } from '@rulewright/runner/pure';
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
  server,
}: Report): [title: string, features: string[]][] {
  const unclaimed = features.notTested.filter((one) => !engine?.features.includes(one));
  return Object.entries({
    Tested: features.tested,
    'Claimed, not tested': features.notTested.filter((one) => !unclaimed.includes(one)),
    [server ? 'Only an adapter can certify' : 'Not claimed']: unclaimed,
  }).filter(([, list]) => list.length > 0);
}

export function effortOf({ cases, calls, seed, server }: Report): string {
  return `${counted(cases, server ? 'probe' : 'case')}, ${counted(calls, server ? 'request' : 'call')}, seed ${seed}`;
}

/** What the verdict comes to, with no full stop. */
export function meaningOf({ verdict, features, failures, checks, doubts }: Report): string {
  const known = failures.filter((one) => one.known).length;
  const has = (status: Status): number => checks.filter((one) => one.status === status).length;
  const held = has('held');
  const narrowed =
    has('skipped') > 0 && held > 0 && has('not-exercised') === 0 && doubts.length === 1;
  return {
    conformant: `Certified for ${features.tested.join(', ')}`,
    nonconformant:
      counted(failures.length, 'failure') + (known > 0 ? `, ${known} in the baseline` : ''),
    inconclusive: narrowed
      ? `What was asked for held (${counted(held, 'rule')}), which is no certificate`
      : 'Nothing was shown broken, but this run proves too little',
  }[verdict];
}

export function statusText({ status, exercised, needs }: Check): string {
  return {
    held: `held in ${counted(exercised, 'case')}`,
    broken: 'broken',
    'not-exercised': 'never exercised',
    'not-applicable': `needs ${needs}`,
    skipped: 'not asked for',
  }[status];
}

/** One character for each status, so that colour is never the only sign. */
export const SIGNS: Readonly<Record<Status, string>> = {
  held: '✓',
  broken: '✗',
  'not-exercised': '?',
  'not-applicable': '–',
  skipped: '–',
};

export const staleText = (entry: string): string =>
  `The baseline lists ${entry}, which no longer fails. Take it out, or use this run's report as the baseline.`;

/** The first word of an id, such as `combat`. */
export const familyOf = ({ id }: { id: string }): string => id.split('.')[0] ?? id;
