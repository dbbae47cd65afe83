import { type Clause, freeChoice, groupBy } from '@rulewright/spec';
import type { Answer, AnsweredReceipt, ReceiptDetail } from '../../messages/index.js';
import type { ArenaParameters } from '../../parameters.js';
import { planDetails, planReceipts } from '../../rules/plans/clauses.js';
import type { Flaw } from '../../rules/plans/flaw.js';
import { naturalReceipt } from '../../rules/plans/receipt.js';
import type { ArenaRules } from '../../shapes.js';
import type { Tick } from '../../state/tick.js';
import type { ArenaJudge } from '../answered.js';

const partOf = ({ unit_id, reason }: ReceiptDetail): string =>
  unit_id ?? (reason === 'TICK_MUST_BE_POSITIVE' ? 'tick' : 'core');

/** Holds the engine's receipt against the review. Nothing depends on its words, so the Tick keeps the natural one. */
export const receipts = freeChoice(naturalReceipt, {
  read(judge: ArenaJudge, review) {
    const { index, subject, flaws, accepted, clause } = review;
    const expected = naturalReceipt(review, judge);
    const all = judge.answer?.receipts;
    const actual = all?.length === judge.state.input.plans.length && all[index];
    if (!actual) return expected;
    const mismatch = { subject, field: 'receipt', expected, actual };
    const blame = { direct: true, at: judge.now() };
    if (actual.accepted !== accepted) {
      judge.differ(mismatch, clause, { ...blame, decidedBy: [[subject, 'accepted']] });
    } else if (!accepted) {
      const broken = clauseBrokenBy(actual, flaws, judge);
      if (broken) judge.differ(mismatch, broken, { ...blame, reach: 'local', decidedBy: [] });
    }
    return expected;
  },
});

export function checkReceiptCount({ input }: Tick, answer: Answer, judge: ArenaJudge): void {
  const [expected, actual] = [input.plans.length, answer.receipts?.length ?? 0];
  if (expected === actual) return;
  const mismatch = { subject: 'receipts', field: 'count', expected, actual };
  judge.differ(mismatch, planReceipts, { reach: 'apart', decidedBy: [] });
}

/** The clause that a rejection breaks, if it does not fit the flaws. */
export function clauseBrokenBy(
  receipt: AnsweredReceipt,
  flaws: readonly Flaw[],
  rules: ArenaRules,
): Clause<ArenaParameters> | undefined {
  const fitting = flaws.filter(({ errors }) => errors.some((error) => error === receipt.error));
  if (fitting.length === 0) return flaws[0]?.clause;
  if (receipt.error !== 'INVALID_COMMAND') return undefined;

  const details = receipt.details ?? [];
  // The rules name no reason for a flaw that an engine may also let pass.
  if (fitting.some(({ open }) => open)) return undefined;
  const byPart = groupBy(fitting, ({ part }) => part);
  const untrue = details.find(
    (detail) => !byPart.get(partOf(detail))?.some(({ reason }) => reason === detail.reason),
  );
  // An engine that names a key in another case has read that key wrongly, and has not mixed up its details.
  const misplaced =
    untrue &&
    fitting.some(
      ({ part, reason }) => reason === untrue.reason && part.toLowerCase() !== untrue.unit_id,
    );
  if (untrue && !misplaced) return (byPart.get(partOf(untrue)) ?? fitting)[0]?.clause;

  const order = rules.decide(planDetails, [...byPart.keys()]);
  const named = details.map((detail) => order.indexOf(partOf(detail)));
  const inOrder = named.every((index, i) => index >= (named[i - 1] ?? 0));
  // A flaw that another error fits too need not be among the details.
  const complete = fitting.every(
    ({ part, errors }) => errors.length > 1 || named.includes(order.indexOf(part)),
  );
  return !untrue && inOrder && complete && details.length > 0 ? undefined : planDetails;
}
