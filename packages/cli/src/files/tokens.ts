import { existsSync } from 'node:fs';
import type { Credentials } from '@rulewright/probes';
import { UsageError } from '@rulewright/runner';
import { credentialsOf } from '../wire/credentials.js';
import { jsonOf } from '../wire/read-reply.js';
import { readText, withFile } from './read.js';

const VARIABLE = 'RULEWRIGHT_TOKENS';
const MAX_FILE = 2 ** 20;

/** The credentials in a file, or else in the environment. No error repeats any of them. */
export function readTokens(path: string | undefined): Credentials {
  // If there is no such file, the name may be a token that was given here by mistake, so it is not repeated.
  if (path !== undefined && !existsSync(path))
    throw new UsageError(`--tokens names no file. Tokens themselves go in one, or in ${VARIABLE}.`);
  const text = path === undefined ? process.env[VARIABLE] : readText(path, MAX_FILE);
  if (path === undefined && !text?.trim()) {
    throw new UsageError(
      `A server is tried with its players' tokens. Name their file with --tokens, or set ${VARIABLE}.`,
    );
  }
  return withFile(path ?? VARIABLE, () => credentialsOf(parsed(text?.trim() ?? '')));
}

/** JSON, or entries such as `red=TOKEN` between commas or on lines of their own. */
function parsed(text: string): unknown {
  if (/^[[{]|"players"\s*:/.test(text)) {
    const json = jsonOf(text);
    if (json === undefined) throw new UsageError('It looks like JSON, but is not JSON.');
    return json;
  }
  const entries = text.split(/[,\r\n]/).filter((entry) => entry.trim());
  const players = entries.map((entry) => {
    // A Base64 token may end in "=", which must not be taken for the "=" between an id and its token.
    const [, id, token = entry] = /^([^=]+)=(?!=*$)(.*)$/.exec(entry.trim()) ?? [];
    return { id: id?.trim(), token: token.trim() };
  });
  return { players };
}
