import type { Report, Status } from '@rulewright/runner/pure';
import { groupBy } from '@rulewright/spec';
import { engineName, statusText, verdictText } from '../report-words.js';

/** How one engine fared with one rule. */
export interface Entry {
  status: Status;
  /** The same in words. */
  text: string;
  /** The cases in which the rule decided something. */
  exercised: number;
}

/** The engines of one edition, side by side. Each list has one item for each engine. */
export interface Sheet {
  ruleset: string;
  engines: { name: string; report: Report }[];
  rules: { id: string; text: string; entries: Entry[] }[];
  /** The open points at which some engine leaves the reference's reading. */
  readings: { id: string; question: string; entries: string[] }[];
}

/** One sheet for each edition that the reports speak of. */
export function sheetsOf(all: readonly Report[]): Sheet[] {
  return [...groupBy(all, ({ ruleset }) => ruleset)].map(([ruleset, reports]) => {
    const names = reports.map(engineName);
    const twice = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
    // A failure under `protocol.` has no check, and reports of two releases may have other clauses.
    const texts = new Map([
      ...reports.flatMap(({ checks }) => checks.map(({ id, text }) => [id, text] as const)),
      ...reports.flatMap(({ failures }) => failures.map(({ id, rule }) => [id, rule] as const)),
    ]);
    const fared = reports.map(entriesOf);
    const absent: Entry = { status: 'skipped', text: 'not in its report', exercised: 0 };
    const points = new Map(reports.flatMap(({ readings }) => readings.map((one) => [one.id, one])));
    return {
      ruleset,
      engines: reports.map((report, n) => {
        const name = engineName(report);
        return { name: twice(name) ? `${name} (${n + 1})` : name, report };
      }),
      rules: [...texts].map(([id, text]) => ({
        id,
        text,
        entries: fared.map((one) => one.get(id) ?? absent),
      })),
      readings: [...points.values()].map(({ id, question }) => ({
        id,
        question,
        entries: reports.map(({ readings, failures }) => {
          const own = readings.filter((one) => one.id === id).map(({ engine }) => engine);
          return (
            own.join(' Or: ') ||
            (failures.length > 0 ? 'Not told.' : "None but the reference's was seen.")
          );
        }),
      })),
    };
  });
}

function entriesOf({ checks, failures }: Report): Map<string, Entry> {
  return new Map<string, Entry>([
    ...checks.map((one) => [one.id, { ...one, text: statusText(one) }] as const),
    ...failures.map(
      ({ id, known }) =>
        [
          id,
          { status: 'broken', text: known ? 'broken, in the baseline' : 'broken', exercised: 0 },
        ] as const,
    ),
  ]);
}

/** What is told of each run, over its column. */
export const ABOUT: Readonly<Record<string, (report: Report) => string>> = {
  Verdict: verdictText,
  'Features tested': ({ features: { tested, notTested } }) =>
    notTested.length === 0 && tested.length > 0 ? 'all' : tested.join(', ') || 'none',
  Cases: ({ cases, seed }) => `${cases.toLocaleString('en')}, seed ${seed}`,
  Suite: ({ suite }) => suite,
};

export const KEY = '✓ held, ✗ broken, ? never exercised or not judged, – not tested.';

/** The rules of a sheet, by how the engines fared with them. */
export function sortedRules({
  rules,
}: Sheet): Record<'broken' | 'differing' | 'alike' | 'untested', Sheet['rules']> {
  const isTested = ({ status }: Entry): boolean =>
    status !== 'not-applicable' && status !== 'skipped';
  const kinds = groupBy(rules, ({ entries }) => {
    if (entries.some(({ status }) => status === 'broken')) return 'broken';
    const { size } = new Set(entries.filter(isTested).map(({ status }) => status));
    return size === 0 ? 'untested' : size === 1 ? 'alike' : 'differing';
  });
  const of = (kind: 'broken' | 'differing' | 'alike' | 'untested'): Sheet['rules'] =>
    kinds.get(kind) ?? [];
  return {
    broken: of('broken'),
    differing: of('differing'),
    alike: of('alike'),
    untested: of('untested'),
  };
}
