import {
  type BehaviourChange,
  type BothSides,
  type BrokenLaw,
  CODE,
  type Diff,
  diffVerdict,
  type Outcome,
  showValue,
  type UnseenChange,
  withNames,
} from '@rulewright/runner/pure';
import { isRecord, same } from '@rulewright/spec';
import { plainLine } from './plain-text.js';
import { counted } from './style.js';

/** What follows from a broken law. */
export function consequenceOf({ removed, invariant }: BrokenLaw): string {
  if (invariant)
    return "The new rules leave a state that the game cannot have. A rule that uses the game's verbs gets this right.";
  return removed
    ? 'The new side has removed this law, so engines are not held to it.'
    : 'No engine can be certified until the proposal keeps this law, or lists it under `laws.remove`.';
}

/** The parts of two records that are not the same. Long ones are hard to compare by eye. */
function gist({ old, new: fresh }: BothSides<unknown>): unknown[] {
  if (!isRecord(old) || !isRecord(fresh)) return [old, fresh];
  const keys = Object.keys({ ...old, ...fresh }).filter((key) => !same(old[key], fresh[key]));
  return [old, fresh].map((side) => Object.fromEntries(keys.map((key) => [key, side[key]])));
}

/** What differs in a scene: the name of each value, its old value and its new. */
export function outcomeRows({ outcomes, picture }: BehaviourChange): string[][] {
  const row = (outcome: Outcome): string[] => [
    withNames(`${outcome.subject}: ${outcome.field}`, picture),
    ...gist(outcome).map((value) => showValue(value, picture)),
  ];
  return outcomes.map((outcome) => row(outcome).map(plainLine));
}

/** The rule that decides a change. */
export function sentenceOf({ rule }: BehaviourChange): string | undefined {
  return rule.new ?? (rule.old && `No longer: ${rule.old}`);
}

/** How many cases a change touches, and what brings it about. */
export function reachOf(
  { share, cases, causes, also }: BehaviourChange,
  { cases: { compared } }: Diff,
): string {
  const percent = share < 0.001 ? 'under 0.1%' : `${(share * 100).toFixed(1)}%`;
  const through = causes.map((one) => (one === CODE ? 'the changed code' : `\`${one}\``));
  return [
    `It touches ${percent} of the cases (${cases.toLocaleString('en')} of ${compared.toLocaleString('en')}), through ${through.join(' with ')}.`,
    ...(also.length > 0
      ? [`These have a part in it: ${also.map((id) => `\`${id}\``).join(', ')}.`]
      : []),
  ].join(' ');
}

export function unseenText({ kind, id, beyond }: UnseenChange): string {
  return `${kind} \`${id}\`${beyond ? ': it decides something only in scenes that one side cannot reach' : ''}`;
}

export const UNSEEN = 'No differing case was found for these changes';

export const remarksOf = ({ notes, doubts = [] }: Diff): string[] => [...notes, ...doubts];

/** The verdict in one word, and the rest of its line. */
export function conclusionOf(diff: Diff): [string, string] {
  const { changes, laws, cases, seed, features, defaultCases = 0 } = diff;
  const verdicts: Record<ReturnType<typeof diffVerdict>, [word: string, meaning: string]> = {
    different: ['Different', `${counted(changes.length, 'change')} of behaviour`],
    alike: ['Alike', 'No change of behaviour was found'],
    inconclusive: ['Inconclusive', 'Cases that the changes touch could not be compared'],
  };
  const [word, meaning] = verdicts[diffVerdict(diff)];
  const found = [
    meaning,
    changes.length === 0 && cases.generated < defaultCases && ' in a short run',
    laws.length > 0 && `, ${counted(laws.length, 'law')} broken`,
  ];
  const scope = features ? ` for ${features.join(', ')} only` : '';
  const effort = `${counted(cases.compared, 'case')} compared${scope}, seed ${seed}`;
  return [word, `${found.filter(Boolean).join('')} (${effort}).`];
}
