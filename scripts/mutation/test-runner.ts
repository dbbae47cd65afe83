// Stryker's plugin. Its one test is a default certification of each of the engine's editions.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { certify, suiteOf } from '@rulewright/cli';
import type { Suite } from '@rulewright/spec';
import type { StrykerOptions } from '@stryker-mutator/api/core';
import { commonTokens, declareClassPlugin, PluginKind, tokens } from '@stryker-mutator/api/plugin';
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestRunner,
  type TestRunnerCapabilities,
  TestStatus,
} from '@stryker-mutator/api/test-runner';
import { type Assignment, ENGINES, entryOf } from './engines.js';
import { type Fate, Ledger } from './ledger.js';
import { type Maker, Switchboard } from './switchboard.js';
import { type Page, Transcript } from './transcript.js';

class Certification implements TestRunner {
  static readonly inject = tokens(commonTokens.options);
  private readonly assignment: Assignment;
  private readonly ledger: Ledger;
  private readonly suites: Suite[];
  private readonly pages = new Map<Suite, Page[]>();
  private board: Promise<Switchboard> | undefined;

  constructor(options: StrykerOptions) {
    this.assignment = options.certification as Assignment;
    this.ledger = new Ledger(this.assignment);
    this.suites = (ENGINES[this.assignment.engine] ?? []).map(suiteOf);
  }

  capabilities(): TestRunnerCapabilities {
    return { reloadEnvironment: true };
  }

  async dryRun(): Promise<DryRunResult> {
    for (const suite of this.suites) await this.pagesOf(suite);
    const test = { id: 'certify', name: 'certify', timeSpentMs: 1 };
    return { status: DryRunStatus.Complete, tests: [{ ...test, status: TestStatus.Success }] };
  }

  async mutantRun({ activeMutant }: MutantRunOptions): Promise<MutantRunResult> {
    let fate = this.ledger.get(activeMutant);
    if (!fate) this.ledger.set(activeMutant, (fate = await this.fateOf(Number(activeMutant.id))));
    if (!fate.killedBy) return { status: MutantRunStatus.Survived, nrOfTests: 1 };
    const killed = { killedBy: ['certify'], failureMessage: fate.killedBy, nrOfTests: 1 };
    return { status: MutantRunStatus.Killed, ...killed };
  }

  private switchboard(): Promise<Switchboard> {
    return (this.board ??= Switchboard.of(entryOf(this.assignment.engine)));
  }

  private async transcriptOf(suite: Suite): Promise<Transcript> {
    return new Transcript(suite, await this.switchboard(), this.assignment);
  }

  /** They are recorded once, and shared with the other workers through a file. */
  private async pagesOf(suite: Suite): Promise<Page[]> {
    const { folder, stamp } = this.assignment;
    const path = join(folder, `${suite.edition.id}.${stamp}.transcript`);
    if (!existsSync(path)) {
      writeFileSync(`${path}.part`, serialize(await (await this.transcriptOf(suite)).record()));
      renameSync(`${path}.part`, path);
    }
    const pages = this.pages.get(suite) ?? (deserialize(readFileSync(path)) as Page[]);
    this.pages.set(suite, pages);
    return pages;
  }

  private async fateOf(mutant: number): Promise<Fate> {
    const board = await this.switchboard();
    let make: Maker;
    try {
      make = board.load(mutant);
      for (const { edition } of this.suites) make(edition.parameters);
    } catch {
      return { killedBy: 'no handshake', killedAt: 0 };
    }
    const fates: Fate[] = [];
    for (const suite of this.suites) {
      const fate = this.assignment.whole
        ? await this.certified(suite, make)
        : await (await this.transcriptOf(suite)).fateOf(mutant, make, await this.pagesOf(suite));
      if (fate.killedAt !== undefined) return fate;
      fates.push(fate);
    }
    const sum = (name: 'reached' | 'changed'): number =>
      fates.reduce((all, one) => all + (one[name] ?? 0), 0);
    const { change } = fates.find((one) => one.change) ?? {};
    const survivor = { reached: sum('reached'), changed: sum('changed'), change };
    return fates.find(({ killedBy }) => killedBy) ?? survivor;
  }

  private async certified(suite: Suite, make: Maker): Promise<Fate> {
    const { seed, cases } = this.assignment;
    const { id: edition, parameters } = suite.edition;
    const report = await certify(suite, make(parameters), { seed, cases, bail: true });
    const killedBy = report.failures[0]?.id ?? report.doubts[0];
    return killedBy ? { killedBy, edition, killedAt: report.cases } : {};
  }
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, 'certification', Certification),
];

export const strykerValidationSchema = { properties: { certification: { type: 'object' } } };
