import {
  editionList,
  type Failure,
  failureKey,
  showValue,
  withNames,
} from '@rulewright/runner/pure';
import { groupBy, isRecord, type Mismatch, type Picture, same } from '@rulewright/spec';
import { plainLine, plainText } from './plain-text.js';

/** The lines of standard error that are shown, and the characters of each. */
const STDERR = { lines: 15, width: 300 };

export function stderrOf({ stderr = '' }: Failure): string[] {
  const lines = plainText(stderr).trimEnd().split('\n').slice(-STDERR.lines);
  return lines.filter(Boolean).map((line) => line.slice(0, STDERR.width));
}

/** What there is to say beside the scene and the wrong values. */
export function remarksOn(failure: Failure): string[] {
  const { detail, id, signature, origin, inputs = [], echoes, rightIn } = failure;
  const { explanation, unfinished, otherPictures = [] } = failure;
  return [
    explanation && `Your engine acts as if ${explanation}.`,
    detail,
    origin === 'ruling' &&
      `This is our ruling, where the source is silent. To go your own way, declare "except": ["${id}"] among your "parameters".`,
    signature &&
      !/\p{L}/u.test(signature) &&
      'That tells this error from no other. Put the stack trace into the message of each error.',
    inputs.length > 1 &&
      (otherPictures.length + 1 === inputs.length
        ? `It takes these ${inputs.length} inputs.`
        : `It takes ${inputs.length} inputs, which are all in the report.`),
    rightIn && `This answer is right under ${editionList(rightIn)}.`,
    unfinished && 'Shrinking was stopped early, so a smaller scene may show this too.',
    echoes && `Most likely through this fault, these fail too: ${echoes.join(', ')}.`,
  ].filter((text): text is string => Boolean(text));
}

/** The line by which a baseline would list a failure, where that is more than its id. */
export function baselineEntryOf(failure: Failure): string | undefined {
  return failure.signature && !failure.known ? failureKey(failure) : undefined;
}

/** The wrong values. The plain ones of one subject share a row. */
export function mismatchRows({
  mismatches,
  picture,
}: Failure): [subject: string, expected: string, actual: string][] {
  const plain = ({ field, expected, actual }: Mismatch): boolean =>
    !isRecord(expected) && !isRecord(actual) && !field.includes(' ');
  return [...groupBy(mismatches, (one) => (plain(one) ? one.subject : one)).values()].map(
    (list) => {
      const [first] = list as [Mismatch];
      const side = (which: 'expected' | 'actual', names?: Picture): string =>
        plainLine(
          plain(first)
            ? list.map((one) => `${one.field} ${showValue(one[which], names)}`).join(', ')
            : showValue(inOrderOf(first.expected, first[which]), names),
        );
      // Names would hide the difference where an engine gave a name in place of an id.
      const names = side('expected', picture) === side('actual', picture) ? undefined : picture;
      const subject = plain(first) ? first.subject : `${first.subject}: ${first.field}`;
      return [
        plainLine(withNames(subject, picture)),
        side('expected', names),
        side('actual', names),
      ];
    },
  );
}

/** A record with its keys in the order of another, so that the two can be read side by side. */
function inOrderOf(model: unknown, value: unknown): unknown {
  if (!isRecord(model) || !isRecord(value) || same(model, value)) return value;
  const keys = Object.keys({ ...model, ...value });
  return Object.fromEntries(keys.map((key) => [key, inOrderOf(model[key], value[key])]));
}
