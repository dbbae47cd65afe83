import { type Clause, type Edition, shareCode, sameGame } from '@rulewright/spec';
import { parameterChanges } from './rule-changes.js';
import type { Pair } from './side.js';

/** The name of the edit that stands for all changed code but the rules of clauses. */
export const CODE = '(code)';

/** One change that can be made or undone by itself. */
export interface Edit {
  name: string;
  /** The new side without it and with it, and then the same of the old side. */
  pairs: [Pair, Pair];
}

const ruleOf = (clause: Clause): unknown => Reflect.get(clause, 'rule');

/** The clauses that have another rule. Those of two separate rulesets may not fit each other's phases. */
function replacedRules(before: Edition, after: Edition): { old: Clause; fresh: Clause }[] {
  return (sameGame(before, after) ? after.clauses : []).flatMap((fresh) => {
    const old = before.clauses.find(({ id }) => id === fresh.id);
    return old && ruleOf(old) && ruleOf(old) !== ruleOf(fresh) ? [{ old, fresh }] : [];
  });
}

/** Each changed parameter, each replaced rule, and the rest of the code. */
export function editsBetween([before, after]: Pair): Edit[] {
  const rules = replacedRules(before.edition, after.edition);
  const rest: [Pair, Pair] = [
    [
      before.with(
        after.edition.parameters as object,
        rules.map(({ fresh }) => fresh),
      ),
      after,
    ],
    [
      before,
      after.with(
        before.edition.parameters as object,
        rules.map(({ old }) => old),
      ),
    ],
  ];
  const recoded = !shareCode(rest[0][0].edition, after.edition);
  // Other code may have no use for a parameter that only one side has.
  const values = parameterChanges(before.edition, after.edition).filter(
    (one) => !recoded || (one.old !== undefined && one.new !== undefined),
  );
  return [
    ...values.map(({ name, ...value }): Edit => ({
      name,
      pairs: [
        [after.with({ [name]: value.old }), after],
        [before, before.with({ [name]: value.new })],
      ],
    })),
    ...rules.map(({ old, fresh }): Edit => ({
      name: old.id,
      pairs: [
        [after.with({}, [old]), after],
        [before, before.with({}, [fresh])],
      ],
    })),
    ...(recoded ? [{ name: CODE, pairs: rest }] : []),
  ];
}
