import { once } from 'node:events';
import { plainLine, plainText } from '@rulewright/report';
import { withSuites, withUserErrors } from '../rulesets/load.js';
import type { ServeFlags } from '../serve-options.js';
import { gameOf } from './serve-games.js';
import { startServer } from './serve-start.js';
import { checkTokensFile, saveTokens } from './serve-tokens.js';

export function serveCommand(name: string, flags: ServeFlags): Promise<number> {
  if (flags.fault === 'list') return listFaults(name);
  return withUserErrors([name, ...(flags.bots ?? [])], () => serve(name, flags));
}

async function serve(name: string, flags: ServeFlags): Promise<number> {
  checkTokensFile(flags);
  const interrupted = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const server = await startServer(name, {
    ...flags,
    log: (line) => console.error(plainLine(line)),
  });
  try {
    if (flags.saveTokens !== undefined) saveTokens(flags.saveTokens, server.tokens);
    if (flags.fault !== undefined)
      console.error(`This server is wrong on purpose: ${flags.fault}.`);
    for (const { id, token } of server.tokens.players)
      console.log(plainText(`token ${id} ${token}`));
    if (server.watchUrl) console.error(`Watch the whole board at ${server.watchUrl}`);
    console.log(`listening ${server.url}`);
    const results = await Promise.race([
      interrupted.then(() => []),
      server.failure,
      server.ended ?? server.failure,
    ]);
    for (const { id, scores } of results)
      console.log(['score', id, ...Object.entries(scores).map((pair) => pair.join('='))].join(' '));
    return 0;
  } finally {
    await server.close();
  }
}

async function listFaults(name: string): Promise<number> {
  const { serverFaults } = await import('@rulewright/server/faults');
  return withSuites([name], ({ edition }) => {
    const { ruleset } = gameOf(edition);
    for (const { id, edition: own, summary } of serverFaults) {
      if (own.startsWith(`${ruleset}@`)) console.log(`${id.padEnd(28)} ${summary}`);
    }
    return 0;
  });
}
