import type { Account, Credentials } from '@rulewright/probes';
import { UsageError } from '@rulewright/runner';
import { listOf, recordOf } from '@rulewright/spec';

const SETTINGS = ['arenaId', 'questId', 'partyId'] as const;

/**
 * The credentials in a parsed value. No error repeats any of it.
 * @throws UsageError if they are malformed.
 */
export function credentialsOf(value: unknown): Credentials {
  const { format = 1, players, ...rest } = recordOf(value);
  if (format !== 1)
    throw new UsageError('Its "format" is not 1. It may need a later release of Rulewright.');
  const accounts = listOf(players).map(accountOf);
  if (accounts.length === 0)
    throw new UsageError('It needs "players": a list of {"id": "...", "token": "..."}.');
  for (const key of ['token', 'id'] as const) {
    const given = accounts.flatMap((one) => one[key] ?? []);
    if (new Set(given).size < given.length) throw new UsageError(`Two players have one ${key}.`);
  }
  const settings = SETTINGS.filter((name) => (rest[name] ?? undefined) !== undefined);
  const wrong = settings.find((name) => typeof rest[name] !== 'string' || rest[name] === '');
  if (wrong) throw new UsageError(`"${wrong}" must be text.`);
  return { players: accounts, ...Object.fromEntries(settings.map((name) => [name, rest[name]])) };
}

function accountOf(entry: unknown, index: number): Account {
  const { id, token } = recordOf(entry);
  if (typeof token !== 'string' || !/^[!-~]{1,4096}$/.test(token)) {
    throw new UsageError(
      `The token of player ${index + 1} must be 1 to 4096 ASCII characters, without spaces or "Bearer".`,
    );
  }
  if (id === undefined) return { token };
  if (typeof id === 'string' && id !== '') return { id, token };
  throw new UsageError(`The id of player ${index + 1} must be text.`);
}
