// The engines and the judges run here, so that a large case cannot freeze the page.
import { faultsFor, suiteOf, suites } from '@rulewright/cli/pure';
import { namedExamples } from '@rulewright/report/parts';
import { schemaProblem } from '@rulewright/runner/pure';
import type { Grid } from '@rulewright/spec';
import { expose } from 'comlink';
import type { Case, Choice } from './case.js';
import { casesIn } from './cases-in.js';
import { resolve, suiteOfCase } from './resolve.js';

/** What an edition has to choose from. */
export interface Menu {
  examples: Choice[];
  /** Each faulty engine, on a scene that shows its mistake. */
  faults: Choice[];
}

const judges = {
  editions: (): string[] => suites.map(({ edition }) => edition.id),
  menu(of: Pick<Case, 'ruleset' | 'proposal'>): Menu {
    const { base, ...own } = suiteOfCase(of).edition;
    const edition = base ?? own;
    const ruleset = edition.id;
    return {
      examples: namedExamples(edition).map(({ id, title, input }) => ({
        id,
        title,
        case: { format: 1, ruleset, input },
      })),
      faults: faultsFor(edition).map(({ id, mistake, witness }) => ({
        id,
        title: mistake,
        case: { format: 1, ruleset, fault: id, input: witness },
      })),
    };
  },
  fits: (ruleset: string, input: unknown): boolean =>
    !schemaProblem(suiteOf(ruleset).edition.schemas.input, input),
  /** The board of an input that fits its schema, even if the rules object to it. */
  grid(one: Case): Grid | undefined {
    const { picture, edition } = suiteOfCase(one);
    return picture(one.input, edition.parameters).panels.find((panel) => panel.kind === 'grid');
  },
  casesIn,
  resolve,
};

export type Judges = typeof judges;

expose(judges);
