/** @module-tag slow */
import { proposal } from '@rulewright/cli';
import { firstAndLast } from '@rulewright/cli/catalogue';
import { differs, Mistakes, referee, rightValue, withMistake } from '@rulewright/judge';
import { examine, featuresOf, generatedInputs, lawsOf } from '@rulewright/runner';
import { applicable, copyOf, hasRule, same } from '@rulewright/spec';
import { describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';

/** A wrong rule is tried in this many inputs, and after that only where its clause is cited. */
const BLIND_TRIES = 20;

/** The ids of the clauses for which no proposal with another rule was seen to change an outcome. */
function irreplaceable(suite) {
  const { edition } = suite;
  const bind = (rules, hook) => referee(rules, featuresOf(edition), {}, hook);
  const base = bind(edition);
  const left = new Set(applicable(edition.clauses, base).map(({ id }) => id));
  const mistakes = new Mistakes(edition);
  const tries = new Map();
  const candidates = new Map();
  const watcher = bind(edition, (call) => {
    const right = rightValue(call);
    if (!left.has(call.id)) return right;
    mistakes.learn(call, right);
    for (const mistake of mistakes.of(call.id)) {
      // The judge may read a bound again, after the rules have kept within it.
      if (candidates.get(mistake)?.use !== 'within' && differs(mistake, call, right))
        candidates.set(mistake, call);
    }
    return right;
  });
  const charged = (judge, input, output) =>
    examine(judge, input, { kind: 'result', result: copyOf(output) }).violations.map(
      ({ id }) => id,
    );

  function changesOutcome(mistake, call, input, right) {
    const rule = (...all) => mistake.answer({ ...call, args: all.slice(0, -1) });
    const { text } = edition.clauses.find(({ id }) => id === call.id);
    const replace = [{ id: call.id, text, rule }];
    const proposed = bind(proposal({ base: suite, id: 'other@1', clauses: { replace } }).edition);
    // A wider bound changes no output of the rules, only which outputs they accept.
    const beyond = () => bind(edition, withMistake(mistake)).forward(input).output;
    try {
      if (!same(proposed.forward(input).output, right)) return true;
      const output = call.use === 'within' ? beyond() : right;
      return !same(charged(proposed, input, output), charged(base, input, output));
    } catch {
      return false;
    }
  }

  function* inputs() {
    yield* applicable(edition.examples, base).map(({ input }) => input);
    for (let seed = 1; seed <= 10; seed++) yield* generatedInputs(suite, 300, seed);
  }
  for (const input of inputs()) {
    candidates.clear();
    const { output, exercised } = watcher.forward(input);
    if (charged(watcher, input, output).length > 0) continue;
    for (const [mistake, call] of candidates) {
      if (!exercised.has(call.id) && tries.get(mistake) >= BLIND_TRIES) continue;
      tries.set(mistake, (tries.get(mistake) ?? 0) + 1);
      if (left.has(call.id) && changesOutcome(mistake, call, input, output)) left.delete(call.id);
    }
    if (left.size === 0) break;
  }
  return [...left];
}

describe.each(firstAndLast.map((suite) => [suite.edition.id, suite]))('%s', (id, suite) => {
  const { clauses } = suite.edition;
  const ids = (items) => items.map(({ id }) => id);

  test('every clause has a rule, and every clause and law has a title', () => {
    expect(ids(clauses.filter((clause) => !hasRule(clause)))).toEqual([]);
    const all = [...clauses, ...lawsOf(suite), ...(suite.wire?.clauses ?? [])];
    expect(ids(all.filter(({ title }) => !title))).toEqual([]);
  });

  test("the game's `rules` has every clause", async () => {
    const { rules } = await import(`../specs/${suite.edition.id.split('@')[0]}/src/index.ts`);
    expect(new Set(Object.values(rules))).toEqual(new Set(clauses));
  });

  test.runIf(THOROUGH)("a proposal that replaces any clause's rule changes an outcome", () => {
    expect(irreplaceable(suite)).toEqual([]);
  });
});
