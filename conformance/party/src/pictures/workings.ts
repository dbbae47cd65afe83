import type { Mismatch } from '@rulewright/spec';
import type { Cell, Sum } from '@rulewright/spec-party';
import { distance, inCells } from '@rulewright/spec-party/toolkit';
import { at, listed } from './words.js';
import type { WrongAnswer } from './wrong-answer.js';

/** The fields whose wrong value a roll may explain. */
const DECIDES: Record<Sum['purpose'], RegExp> = {
  initiative: /^initiative/,
  hit: /^(isHit|roll)$/,
  damage: /^damage$/,
  healing: /^hp$/,
  stabilizing: /^(stabilized by|roll$)/,
};
const PURPOSES: Record<Sum['purpose'], string> = {
  initiative: 'for initiative',
  hit: 'to hit',
  damage: 'for damage',
  healing: 'for healing',
  stabilizing: 'to stabilize',
};
const MOST = 4;

/** For a wrong answer: the rolls and the distances on which its wrong step turns. */
export function workings({ answer, mismatches, state }: WrongAnswer): string[] {
  const { play, everyone, played } = state;
  const sums = mismatches.flatMap((one) => sumBehind(one, play?.sums ?? []) ?? []);

  // The wrong step began where the last right one left everybody.
  const earlier = played > 2 ? answer.steps?.[played - 3] : played > 1 ? answer.start : undefined;
  const when = played > 1 ? `Before step ${played - 1}` : 'At the start';
  const places = new Map(
    everyone.map(({ id, sheet }) => [id, earlier?.state?.entities[id]?.position ?? sheet.position]),
  );
  const apart = (id: string | undefined, others: readonly unknown[]): string[] => {
    const from = places.get(id ?? '');
    const ways = others.flatMap((other) => {
      const to = typeof other === 'string' ? places.get(other) : (other as Cell | undefined);
      if (!from || !to || other === id) return [];
      const name = typeof other === 'string' ? other : at(to);
      return [`${inCells(Number(distance(from, to).toFixed(2)))} from ${name}`];
    });
    return ways.length > 0 ? [`${when}, ${id} is ${listed(ways)}, in a straight line.`] : [];
  };
  const order = play?.order?.op === 'act' ? play.order : undefined;
  const distances = mismatches.flatMap(({ subject, field, expected, actual }) => {
    if (field === 'target') return apart(subject.replace(/^[^,]*, /, ''), [expected, actual]);
    const { targetId, targetCell } = order?.action ?? {};
    return field === 'accepted' ? apart(order?.entityId, [targetId ?? targetCell]) : [];
  });
  return [...new Set([...sums.map(sumText), ...distances])].slice(0, MOST);
}

/** The latest roll that decides a wrong value, if its formula binds the engine. */
function sumBehind({ subject, field }: Mismatch, sums: readonly Sum[]): Sum | undefined {
  const sum = sums.findLast(
    ({ purpose, roller }) =>
      DECIDES[purpose].test(field) &&
      (purpose === 'healing' || purpose === 'stabilizing' || subject.endsWith(` ${roller.id}`)),
  );
  return sum?.result.bound ? sum : undefined;
}

/** Such as `12 (d20) − 1 (modifier) = 11`. A bonus of 0 from gear or a stance is left out. */
function added(terms: Sum['terms']): { text: string; total: number } {
  const all = Object.entries(terms).filter(
    ([name, value], n) => n === 0 || value || name === 'modifier',
  );
  const total = all.reduce((sum, [, value]) => sum + value, 0);
  const parts = all.map(([name, value], n) =>
    n === 0 ? `${value} (${name})` : `${value < 0 ? '−' : '+'} ${Math.abs(value)} (${name})`,
  );
  return { text: parts.join(' ') + (all.length > 1 ? ` = ${total}` : ''), total };
}

function sumText({ roller, purpose, terms, against, result: { value } }: Sum): string {
  const { text, total } = added(terms);
  const roll = `By the rules, ${roller.id} rolls ${PURPOSES[purpose]}: ${text}`;
  if (!against) return `${roll}${value === total ? '' : `, which counts as ${value}`}.`;
  const goal = added(against);
  const outcome = purpose === 'hit' ? (value ? 'hits' : 'misses') : value ? 'succeeds' : 'fails';
  const natural = value !== total >= goal.total && (terms.d20 === 20 || terms.d20 === 1);
  return `${roll}, against ${goal.text}. ${natural ? `A natural ${terms.d20}` : 'That'} ${outcome}.`;
}
