import { copyOf } from '@rulewright/spec';
import type { Input } from '@rulewright/spec-arena-hero';
import { byCell, byId } from '@rulewright/spec-arena-hero/toolkit';
import { idsIn, renamed } from '../scenes/inputs.js';

const USERNAMES = ['red', 'blue', 'green', 'gold', 'pink', 'teal'];

/** The nth of some ids, in rising order: `11111111-…`, `22222222-…`, or numbered if there are many. */
function readableId(digits: string, index: number, count: number): string {
  const few = count <= digits.length;
  const digit = digits[few ? index : 0] ?? '1';
  const head = few ? digit.repeat(8) : digit + String(index + 1).padStart(7, '0');
  return `${head}-${digit.repeat(4)}-4${digit.repeat(3)}-8${digit.repeat(3)}-${digit.repeat(12)}`;
}

/** The same input with ids that are easy to tell apart, in the order that they had. */
function withReadableIds(input: Input): Input {
  const players = input.world.players.map(({ id }) => id).sort();
  const others = idsIn(input)
    .filter((id) => !players.includes(id))
    .sort();
  const names = (ids: string[], digits: string): [string, string][] =>
    ids.map((id, index) => [id, readableId(digits, index, ids.length)]);
  return renamed(input, new Map([...names(players, 'abcdef'), ...names(others, '123456789')]));
}

function withPlainUsernames(input: Input): Input {
  const copy = copyOf(input);
  const senders = copy.plans.map(({ player_id }) => player_id);
  const rank = ({ id }: { id: string }): number =>
    senders.includes(id) ? senders.indexOf(id) : senders.length;
  for (const [index, player] of copy.world.players
    .toSorted((a, b) => rank(a) - rank(b) || byId(a, b))
    .entries()) {
    player.username = USERNAMES[index] ?? `player_${index + 1}`;
  }
  return copy;
}

function withSortedLists(input: Input): Input {
  const copy = copyOf(input);
  copy.world.players.sort(byId);
  copy.world.objects.sort(byId);
  copy.world.obstacles.sort(byCell);
  copy.world.resources.sort(byCell);
  return copy;
}

/** Versions of an input that are easier to read. Each is the same when it is applied again. */
export function tidied(input: Input): Input[] {
  return [withReadableIds(input), withPlainUsernames(input), withSortedLists(input)];
}
