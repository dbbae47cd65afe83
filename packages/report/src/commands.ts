import type { Failure } from '@rulewright/runner/pure';

/** The commands that a report shows. They are left out where they are not given. */
export interface ReportCommands {
  /** The one that repeats the run. */
  command?: string;
  /** The one that shows a failure again. */
  replay?(failure: Failure): string;
}
