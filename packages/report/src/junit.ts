import {
  type Check,
  type Failure,
  failureKey,
  provesTooLittle,
  type Report,
} from '@rulewright/runner/pure';
import { escaped as xml } from './markup.js';
import { statusText } from './report-words.js';
import { terminalFailure } from './terminal.js';

interface TestCase {
  name: string;
  outcome?: { tag: 'failure' | 'error' | 'skipped'; message: string; text?: string };
}

function failed(failure: Failure, n: number, all: Failure[]): TestCase {
  const { id, known, message } = failure;
  const earlier = all.slice(0, n).filter((one) => one.id === id).length;
  const apart = failure.signature ? failureKey(failure) : `${id} (${earlier + 1})`;
  const name = earlier === 0 ? id : apart;
  const outcome = known
    ? ({ tag: 'skipped', message: `In the baseline: ${message}` } as const)
    : ({ tag: 'failure', message, text: terminalFailure(failure) } as const);
  return { name, outcome };
}

function checked(check: Check): TestCase {
  const { id: name, status, needs } = check;
  const message = {
    held: undefined,
    broken: `It is ${statusText(check)}.`,
    unjudged: `It was not judged: ${statusText(check)}.`,
    'not-exercised': 'No case exercised it.',
    'not-applicable': `It needs ${needs}.`,
    skipped: 'It was not asked for.',
  }[status];
  return message ? { name, outcome: { tag: 'skipped', message } } : { name };
}

/** A report as JUnit XML, with one test for each clause and law. It fails if the exit code does. */
export function junitReport(report: Report): string {
  const { failures, checks, doubts, stale = [], ruleset } = report;
  const cases: TestCase[] = [
    ...failures.map(failed),
    ...checks.filter(({ id }) => !failures.some((one) => one.id === id)).map(checked),
    ...stale.map((entry): TestCase => ({
      name: `baseline ${entry}`,
      outcome: { tag: 'failure', message: 'It no longer fails.' },
    })),
    {
      name: 'conclusive',
      ...(provesTooLittle(report) && { outcome: { tag: 'error', message: doubts.join('\n') } }),
    },
  ];
  const count = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const totals = `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"`;
  const lines = cases.map(({ name, outcome }) => {
    const open = `    <testcase classname="${xml(ruleset)}" name="${xml(name)}"`;
    if (!outcome) return `${open}/>`;
    const { tag, message, text = '' } = outcome;
    return `${open}><${tag} message="${xml(message)}">${xml(text)}</${tag}></testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="rulewright" ${totals}>`,
    `  <testsuite name="${xml(ruleset)}" ${totals} skipped="${count('skipped')}">`,
    ...lines,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
