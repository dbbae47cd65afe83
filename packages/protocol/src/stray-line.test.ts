import { expect, test } from 'vitest';
import { adviceOn } from './stray-line.js';

test.each([
  ['{"id": 2, "result": {"x": NaN}}', 'python3', /^JSON has no NaN\./],
  ['{"id":2,"result":[1,-Infinity]}', 'python3', /^JSON has no -Infinity\./],
  ['{"id":2,"result":{"x":-nan}}', './engine', /^JSON has no -nan\./],
  ['{"note": "x: NaN,", oops}', 'node', /^Write logs/],
  ['> my-engine@1.0.0 engine', 'npm', /"npm run -s"/],
  ['yarn run v1.22.22', '/usr/bin/yarn', /"yarn -s run"/],
  ['{', 'node', /on one line/],
  ["{'jsonrpc': '2.0'}", 'python3', /json.dumps/],
  ['Starting my engine', 'npm', /^Write logs/],
])('%s', (line, program, advice) => expect(adviceOn(line, [program])).toMatch(advice));
