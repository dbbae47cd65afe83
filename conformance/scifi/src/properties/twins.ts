import { type Exchange, type Finding, type Mismatch, type Referee, same } from '@rulewright/spec';
import type { Scifi } from '@rulewright/spec-scifi';
import { rounded } from '@rulewright/spec-scifi/toolkit';
import { brawl } from '../generators/motifs/brawl.js';
import { actionsIn } from '../generators/scenes/inputs.js';
import { scenes } from '../generators/scenes/stage.js';
import { isStill, recordsIn, sentIn } from './outcomes.js';

/** The actions that leave nothing to physics, as long as no shot hits. */
export const CALM = [
  'aim',
  'scan',
  'siphon',
  'project',
  'defend',
  'allow-tow',
  'signal',
  'transfer-energy',
  'hack',
] as const;

export const calmScenes = scenes(
  brawl({ types: CALM, orderly: true }),
  brawl({ types: CALM, orderly: true, narrow: true }),
);

/** Where two runs differ in the success of an action that both have, or in the reserves at the end. */
function contrast(first: Exchange<Scifi>, second: Exchange<Scifi>): Mismatch[] {
  const later = new Map(sentIn(second).map(({ action, result }) => [action.id, result?.success]));
  const results = sentIn(first).flatMap(({ action, result }) => {
    const [expected, actual] = [result?.success, later.get(action.id)];
    const alike = expected === undefined || actual === undefined || expected === actual;
    return alike ? [] : [{ subject: action.id, field: 'success', expected, actual }];
  });
  const [expected = [], actual = []] = [first, second].map((run) =>
    Object.values(recordsIn(run).at(-1)?.units ?? {})
      .map(({ energyReserve }) => rounded(energyReserve))
      .filter((reserve) => reserve > 0)
      .sort((a, b) => a - b),
  );
  const alike =
    expected.length === actual.length &&
    expected.every((one, n) => Math.abs(one - (actual[n] ?? 0)) < 0.002);
  return [
    ...results,
    ...(alike ? [] : [{ subject: 'at the end', field: 'reserves', expected, actual }]),
  ];
}

/** Two runs must end alike, if the rules give both the same outcome and leave no choice in either. */
export function agree(
  [first, second]: readonly Exchange<Scifi>[],
  referee: Referee<Scifi>,
): Finding {
  if (!first || !second || same(first.input, second.input)) return 'idle';
  const known: readonly string[] = [...CALM, 'withdraw'];
  const plain = actionsIn(first.input).every(({ type }) => known.includes(type));
  // A `no-transfer` may count as a success or not, and so may cost a fee or not.
  const vague = [first, second]
    .flatMap(sentIn)
    .some(({ result }) => result?.outcome === 'no-transfer');
  if (!plain || vague || ![first, second].every(isStill)) return 'idle';
  const [one, other] = [first, second].map(({ input }) => {
    const { output, freedoms } = referee.forward(input);
    const free = freedoms.some(({ point }) => point !== 'open.physics');
    return { input, answer: output as Scifi['answer'], free };
  });
  if (!one || !other || one.free || other.free) return 'idle';
  if (![one, other].every(isStill) || contrast(one, other).length > 0) return 'idle';
  // If an engine differs from the rules in the first run, the clauses judge that, and not this law.
  if (contrast(one, first).some(({ field }) => field === 'success')) return 'idle';
  const found = contrast(first, second);
  return found.length > 0 ? found : 'held';
}
