import { inForce, type Notes, type Panel, type Picture, same } from '@rulewright/spec';
import type { Cause, Causes } from './causes.js';
import type { BehaviourChange, Outcome } from './diff-report.js';
import type { Finding } from './findings.js';
import { deedsIn, outcomesIn } from './outcomes.js';
import { placeOf } from './scene.js';
import type { Side } from './side.js';

/** The values that are kept of one change. */
const MOST_OUTCOMES = 12;

/** Findings as `diff.json` has them, in the order of the rulebook. */
export function behaviourChanges(
  findings: readonly Finding[],
  causes: Causes,
  compared: number,
): BehaviourChange[] {
  const [before, after] = causes.pair;
  const order = [...after.edition.clauses, ...before.edition.clauses].map(({ id }) => id);
  return findings
    .map((finding) => changeOf(finding, causes, compared))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

function changeOf(
  { scene, effect, groups }: Finding,
  causes: Causes,
  compared: number,
): BehaviourChange {
  const [before, after] = causes.pair;
  const [{ cause }] = groups;
  const { input } = scene;
  const { size: cases } = new Set(groups.flatMap((group) => [...group.cases]));
  const deciding = new Set(effect.divergences.map(({ outcome }) => placeOf(outcome)));
  const touchedBy = ({ pair }: Cause): string[] =>
    (scene.contrast(pair) ?? []).map(({ outcome }) => placeOf(outcome));
  const confirmed = causes.confirmed(scene, cause, effect);
  const following = new Set(touchedBy(cause));
  for (const { outcome } of confirmed) following.delete(placeOf(outcome));
  const real = scene.contrast(causes.pair) ?? [];
  const outputs = { old: scene.answer(before), new: scene.answer(after) };
  const consequences = real.filter(({ outcome }) => following.has(placeOf(outcome)));
  const judged = outcomesIn(outputs, [...confirmed, ...consequences]);
  const isTold = (deed: Outcome): boolean =>
    judged.some(
      (one) => same([one.old, one.new], [deed.old, deed.new]) && one.subject.includes(deed.subject),
    );
  const deeds = deedsIn(
    outputs,
    causes.pair.flatMap((side) => scene.deedsOf(effect.id, side)),
  );
  const outcomes = [...judged, ...deeds.filter((one) => !isTold(one))];
  const otherCauses = (cause.suffices(scene, effect) ? [] : causes.explain(scene))
    .map(([one]) => one)
    .filter((one) => touchedBy(one).some((place) => deciding.has(place)));
  const joined = groups.map((one) => one.cause).filter((one) => one !== causes.together);
  const involved = [
    ...groups.map(({ id }) => id),
    ...cause.pair.flatMap((side) => [...scene.run(side).exercised]),
  ];
  const away = causes.pair.find((side) => scene.carriedTo(side));
  const carried = away && scene.carriedTo(away);
  const pictureOf = (author: Side, { referee }: Side): Picture => {
    const answered = effect.id.startsWith('protocol.')
      ? undefined
      : { answer: scene.answer(author), referee: away ? author.referee : referee };
    return author.suite.picture(scene.inputFor(author), author.edition.parameters, answered);
  };
  const [old, fresh] = [pictureOf(before, after), pictureOf(after, before)];
  const drawn = away === after ? old : fresh;
  const lines = carried?.notes.map((note) => `Under ${away?.edition.id}, ${note}.`);
  const mapping: Notes[] = lines ? [{ kind: 'notes', lines }] : [];
  return {
    id: effect.id,
    input,
    ...(carried && {
      carried: { to: away === before ? 'old' : 'new', input: carried.input, notes: carried.notes },
    }),
    rule: { old: sentenceOf(effect.id, before), new: sentenceOf(effect.id, after) },
    causes: [...new Set([cause, ...otherCauses, ...joined].flatMap(({ names }) => names))],
    also: [...cause.clauses].filter((id) => id !== effect.id && involved.includes(id)),
    outcomes: outcomes.slice(0, MOST_OUTCOMES),
    outputs,
    cases,
    share: cases / compared,
    picture: {
      panels: [
        ...drawn.panels.map((one) =>
          attributed(one, away ? (away === after ? before : after) : before),
        ),
        ...mapping,
      ],
      names: { ...old.names, ...fresh.names, ...drawn.names },
    },
    ...(old.film && fresh.film && { films: { old: old.film, new: fresh.film } }),
  };
}

/** A picture explains a value by "the rules", and here there are two sets. */
function attributed(panel: Panel, { edition }: Side): Panel {
  if (panel.kind !== 'notes') return panel;
  return {
    ...panel,
    lines: panel.lines.map((line) => line.replace(/^By the rules/, () => `Under ${edition.id}`)),
  };
}

function sentenceOf(id: string, { edition: { clauses, parameters } }: Side): string | undefined {
  return inForce(clauses, parameters)
    .find((clause) => clause.id === id)
    ?.text(parameters);
}
