import { expect, test } from 'vitest';
import { signatureOf } from './signature.js';

const crash = (stderr, detail = 'The adapter exited with code 1 before it answered.') =>
  signatureOf({
    id: 'protocol.crash',
    detail,
    stderr,
    input: { units: [{ id: 'ada' }, { id: 'wolf' }] },
  });

/** What each language prints, for a folder, a line, a function and a message. */
const TRACES = {
  Python: (dir, line, name, message) =>
    `Traceback (most recent call last):\n  File "${dir}/e.py", line 3, in <module>\n    main()\n  File "${dir}/e.py", line ${line}, in ${name}\n    x = y[z]\n        ~^^^\nKeyError: ${message}\n`,
  JavaScript: (dir, line, name, message) =>
    `file://${dir}/e.js:${line}\n  throw error;\n  ^\n\nTypeError: ${message}\n    at ${name} (file://${dir}/e.js:${line}:7)\n    at main (file://${dir}/e.js:1:1)\n\nNode.js v20.20.2\n`,
  Java: (_, line, name, message) =>
    `Exception in thread "main" java.lang.RuntimeException: failed\n\tat Main.main(Main.java:4)\nCaused by: java.lang.IllegalStateException: ${message}\n\tat Engine.${name}(Engine.java:${line})\n\t... 1 more\n`,
  Rust: (dir, line, name, message) =>
    `thread 'main' (${line}1) panicked at ${dir}/${name}.rs:${line}:9:\n${message}\nnote: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace\n`,
  Go: (dir, line, name, message) =>
    `panic: ${message}\n\ngoroutine 1 [running]:\nmain.${name}({0xc0000${line}, 0x2})\n\t${dir}/e.go:${line} +0x1d\nmain.main()\n\t${dir}/e.go:9 +0x25\nexit status 2\n`,
};

test.each(Object.entries(TRACES))(
  'a crash in %s is known by its message and its innermost frame',
  (_, trace) => {
    const one = crash(trace('/home/a', 10, 'shoot', "no 'ada' at [1, -2] in Tick 7"));
    expect(one).toMatch(/no '\*' at \* in Tick \* \(.*shoot/);
    expect(
      crash(
        `a log line\r\n${trace('/ci/build', 99, 'shoot', "no 'wolf' at [3, 4, 5] in Tick -1.5")}`,
      ),
    ).toBe(one);
    expect(crash(trace('/home/a', 10, 'sweep', "no 'ada' at [1, -2] in Tick 7"))).not.toBe(one);
    expect(crash(trace('/home/a', 10, 'shoot', 'the list is empty'))).not.toBe(one);
  },
);

test('without a trace, last words count, and the logs of a process that was killed do not', () => {
  expect(crash('starting\nfatal: no cell 5\n')).toBe('fatal: no cell *');
  const killed = 'The adapter was killed by SIGSEGV before it answered.';
  expect([crash('moving\n', killed), crash('', undefined)]).toEqual([
    'killed by SIGSEGV',
    'nothing on standard error',
  ]);
});

test('a malformed answer is known by the field and what it must be', () => {
  const misfit = (problem) =>
    signatureOf({ id: 'protocol.schema', detail: `In the result, ${problem}.`, input: {} });
  expect(misfit('/steps/3/state/hp must be integer, but is "five"')).toBe('hp must be integer');
  expect(misfit('/world/objects/0/position/1 must be integer, but is 0.5')).toBe(
    'position must be integer',
  );
  expect(misfit("/ must have required property 'world'")).toBe(
    "the result must have required property 'world'",
  );
});

test('an exception that was only logged hides neither a signal nor other last words', () => {
  const logged = TRACES.Python('/a', 1, 'load', 'no cache');
  const killed = 'The adapter was killed by SIGSEGV before it answered.';
  expect(
    new Set([crash(logged), crash(logged, killed), crash(`${logged}fatal: table full\n`)]).size,
  ).toBe(3);
});

test('a value that Node prints in place of an error is known by itself', () => {
  const thrown = (value) =>
    crash(
      `node:internal/modules/run_main:123\n    trigger(\n    ^\n${value}\n\nNode.js v20.20.2\n`,
    );
  expect(thrown("{\n  code: 'BAD_UNIT',\n  unit: { id: 'ada' }\n}")).toBe(
    "{ code: 'BAD_UNIT', unit: *",
  );
  expect(thrown('oops 3\n(Use `node --trace-uncaught ...` to show where it was thrown)')).toBe(
    'oops *',
  );
});
