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
  junitReport,
  type ReportOptions,
  type TerminalOptions,
  terminalReport,
} from '@rulewright/report';
export {
  type Assessment,
  type Check,
  type Counterexample,
  counterexampleOf,
  exitCode,
  type Failure,
  type Limits,
  type Progress,
  type Reading,
  replay,
  type Replayed,
  type Report,
  type RunOptions,
  type Status,
  UsageError,
  type Vector,
  type VectorOptions,
  vectors,
  type Verdict,
  type Verification,
  Verifier,
} from '@rulewright/runner';
export { type Editions, suiteOf } from './catalogue.js';
export {
  certify,
  type CertifyOptions,
  type EngineFunction,
  type ShapesOf,
  type Target,
} from './certify.js';
