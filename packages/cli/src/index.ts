/**
 * Certifies game engines from code, and serves them over the adapter protocol.
 * @packageDocumentation
 * @module rulewright
 */
export {
  type Adapter,
  type Claim,
  decline,
  type Description,
  type Engine,
  type Implementation,
  inProcess,
  serve,
  subprocess,
} from '@rulewright/protocol';
export {
  htmlDiff,
  htmlMatrix,
  htmlPlaytest,
  htmlReport,
  type IndexedExample,
  type IndexedFault,
  type IndexedItem,
  type IndexedOpenPoint,
  type IndexedRule,
  junitReport,
  markdownDiff,
  markdownMatrix,
  markdownPlaytest,
  markdownReport,
  type ReportCommands,
  type SpecIndex,
  svgBadge,
  svgPictures,
  terminalMatrix,
  terminalPlaytest,
  type ReportOptions,
  terminalDiff,
  type TerminalOptions,
  terminalReport,
} from '@rulewright/report';
export {
  type Assessment,
  type BehaviourChange,
  type BothSides,
  type BrokenLaw,
  type CaseCounts,
  type Compatibility,
  type Diff,
  type DiffOptions,
  type Lineage,
  type Outcome,
  type ParameterChange,
  type RuleChange,
  type SchemaChange,
  type UnseenChange,
  type Check,
  type Counts,
  diffVerdict,
  type EarlierRun,
  type LawCase,
  type LawProperty,
  type Counterexample,
  counterexampleOf,
  exitCode,
  type Failure,
  type Limits,
  type News,
  type Estimate,
  type Measure,
  type MeasureKind,
  type MeasureName,
  type MeasureSums,
  mergePlaytests,
  type PlaytestChange,
  type PlaytestOptions,
  type PlaytestReport,
  type Replay,
  type ScenarioResult,
  type ScenarioSums,
  type Sums,
  type Progress,
  type Reading,
  replay,
  type Replayed,
  type Report,
  type RunOptions,
  type Shard,
  type ShardRecord,
  type Status,
  UsageError,
  type Vector,
  type VectorOptions,
  vectors,
  type Verdict,
  type Verification,
  Verifier,
  type VerifyOptions,
  type WireOptions,
} from '@rulewright/runner';
export type { Account, Credentials } from '@rulewright/probes';
export { type Editions, suiteOf } from './catalogue.js';
export { certify, type CertifyOptions, type EngineFunction } from './certify.js';
export { certifyServer } from './certify-server.js';
export { diff } from './diff.js';
export { merge } from './merge.js';
export { playtest } from './playtest.js';
export { type Proposal, proposal } from './proposal.js';
export { property, type PropertyOptions } from './property.js';
export { loadSuite } from './rulesets/load.js';
export type { ShapesOf, Target } from './target.js';
