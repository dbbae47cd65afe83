/**
 * Runs a certification inside Vitest.
 * @packageDocumentation
 * @module rulewright/vitest
 */
import type { Engine } from '@rulewright/protocol';
import { terminalFailure } from '@rulewright/report';
import { type Failure, lawsOf, provesTooLittle, type Report } from '@rulewright/runner';
import { inForce } from '@rulewright/spec';
import { beforeAll, describe, test } from 'vitest';
import { certify, type CertifyOptions, type EngineFunction } from '../certify.js';
import { type ShapesOf, suiteFor, type Target } from '../target.js';

export type { Editions } from '../catalogue.js';
export type { CertifyOptions, EngineFunction } from '../certify.js';
export type { ShapesOf, Target } from '../target.js';

/** The run has limits of its own, so Vitest's limit for a hook is set out of the way. */
const HOOK_TIMEOUT = 3_600_000;

/**
 * Registers one test for each clause and law of an edition. They share one certification, and all
 * pass only if the command line would exit with 0. Those that do not apply are skipped.
 */
export function testConformance<T extends Target>(
  target: T,
  engine: EngineFunction<ShapesOf<T>> | Engine,
  options: CertifyOptions = {},
): void {
  const suite = suiteFor(target);
  const { id: edition, clauses, parameters } = suite.edition;
  describe(edition, () => {
    let report: Report;
    beforeAll(async () => {
      report = await certify(target, engine, options);
    }, HOOK_TIMEOUT);

    for (const { id } of inForce([...clauses, ...lawsOf(suite)], parameters)) {
      test(id, ({ skip }) => {
        const failures = report.failures.filter((failure) => failure.id === id);
        const status = report.checks.find((check) => check.id === id)?.status;
        throwOn(failures);
        skip(status !== 'held', failures.length > 0 ? 'in the baseline' : status);
      });
    }
    test('protocol', () => throwOn(report.failures.filter(({ id }) => id.startsWith('protocol.'))));
    test('the run is conclusive', () => {
      const { doubts, stale = [] } = report;
      if (stale.length > 0)
        throw new Error(
          `These no longer fail: ${stale.join(', ')}. Take them out of the baseline.`,
        );
      if (provesTooLittle(report)) throw new Error(doubts.join('\n'));
    });
  });
}

function throwOn(failures: Failure[]): void {
  const text = failures.filter(({ known }) => !known).map((failure) => terminalFailure(failure));
  if (text.length > 0) throw new Error(text.join('\n'));
}
