import type { Starter } from './starters.js';

/** An adapter to start from, in one language. */
export interface Skeleton {
  names: string[];
  file: string;
  /** The command that runs the file. */
  runner: string[];
  text(edition: string, starter: Starter): string;
}

const python = (
  edition: string,
  starter: Starter,
): string => `"""A Rulewright adapter. Standard output is the protocol's, so log to standard error."""

import json
import sys

DESCRIPTION = {
    "protocol": 1,
    "name": "my-engine",
    "version": "0.1.0",
    # Add each feature once your engine has it. "rulewright list" shows them all.
    "rulesets": {${JSON.stringify(edition)}: {"features": [${JSON.stringify(starter.feature)}]}},
}


${starter.python}


for line in sys.stdin.buffer:
    request = json.loads(line)
    if request["method"] == "describe":
        outcome = {"result": DESCRIPTION}
    elif request["method"] == "run":
        outcome = {"result": run(request["params"]["input"])}
    else:
        outcome = {"error": {"code": -32601, "message": "Method not found"}}
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **outcome}), flush=True)
`;

const typescript = (
  edition: string,
  starter: Starter,
): string => `// A Rulewright adapter. Standard output is the protocol's, so log with console.error.
import { createInterface } from 'node:readline';
${starter.ruleset ? `import type { Input, Output } from 'rulewright/${starter.ruleset}';\n` : ''}
const description = {
  protocol: 1,
  name: 'my-engine',
  version: '0.1.0',
  // Add each feature once your engine has it. "rulewright list" shows them all.
  rulesets: { ${JSON.stringify(edition)}: { features: [${JSON.stringify(starter.feature)}] } },
};

${starter.typescript}

function answer(method: string, params: { input: Input }): object {
  if (method === 'describe') return { result: description };
  if (method === 'run') return { result: run(params.input) };
  return { error: { code: -32601, message: 'Method not found' } };
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer(method, params) }));
});
`;

export const SKELETONS: Skeleton[] = [
  { names: ['python', 'py'], file: 'engine.py', runner: ['python3'], text: python },
  {
    names: ['typescript', 'ts'],
    file: 'engine.ts',
    runner: ['npx', '--yes', 'tsx'],
    text: typescript,
  },
];
