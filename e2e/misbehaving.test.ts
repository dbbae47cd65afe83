import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { ids, MAIN, ROOT, rulewright, scratch } from './run.js';

const adapter = (...args) => [process.execPath, join(ROOT, 'e2e/fixtures/misbehaving.js'), ...args];
const certify = (mode, flags = '--cases 300', options) =>
  rulewright(`certify arena-hero@0.1 ${flags}`, adapter(...[mode].flat()), options);

/** A process that was killed, but whose new parent has yet to collect it, is gone too. */
function alive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function expectAllGone(pidFile) {
  const pids = readFileSync(pidFile, 'utf8').trim().split('\n').map(Number);
  expect(pids.length).toBeGreaterThan(1);
  await vi.waitFor(() => expect(pids.filter(alive)).toEqual([]), 5000);
}

describe('an adapter that proves nothing is inconclusive', () => {
  test('a command that does not exist', async () => {
    const { code, report, text } = await rulewright('certify arena-hero@0.1', ['no-such-engine']);
    expect([code, report.verdict]).toEqual([3, 'inconclusive']);
    expect(text).toContain('"no-such-engine" could not be started: it was not found');
  });

  test.each([
    ['mute', 'No answer came within 2000 ms'],
    ['unflushed', 'does not flush its output'],
    ['banner', 'Starting my engine Standard output carries only responses'],
    ['dies-at-start', 'cannot find module physics'],
    ['other-edition', 'does not claim arena-hero@0.1. It claims arena-hero@0.14'],
    ['claims-nothing', 'claims none of the features'],
    ['claims-migration-alone', 'migration needs movement'],
    ['bad-bounds', 'must include 0 and span at least 64'],
    ['declines', 'the first with: not today'],
  ])('%s', async (mode, message) => {
    const limit = ['mute', 'unflushed'].includes(mode) ? 2000 : 30_000;
    const { code, report, text } = await certify(mode, `--cases 300 --start-timeout ${limit}`);
    expect([code, report.verdict, report.failures]).toEqual([3, 'inconclusive', []]);
    expect(text).toContain(message);
  });
});

// Those that hang mostly wait.
vi.setConfig({ maxConcurrency: 3 });

describe.concurrent(
  'a case that breaks the protocol is found, shrunk and saved',
  { tags: 'slow' },
  () => {
    test.each([
      ['crash-some', 'protocol.crash', 'no line of fire'],
      ['hang-some', 'protocol.hang', 'No answer came within 5000 ms'],
      ...everyNth(5, [
        ['log', 'protocol.not-json', 'checking the line of fire'],
        ['wrong-id', 'protocol.wrong-id', 'an id that no request had'],
        ['repeated-id', 'protocol.wrong-id', 'which was answered already'],
        ['schema', 'protocol.schema', '/world/objects/0/hp must be integer, but is "five"'],
        ['errs', 'protocol.error', 'error -32000: KeyError'],
      ]),
    ])('%s', async (mode, id, message) => {
      const result = await certify(mode, '--cases 120 --timeout 1000');
      expect([result.code, ids(result)]).toEqual([1, [id]]);
      expect(result.text).toContain(message);
      // The adapter fails on a shot in a world with an obstacle: a Ranger, its Core and that obstacle.
      const { world } = result.report.failures[0].input;
      expect([world.objects.length, world.obstacles.length]).toEqual([2, 1]);

      const saved = join(result.cwd, `rulewright-report/${id}.json`);
      expect((await rulewright(['replay', saved, '--timeout', '1000'], adapter(mode))).code).toBe(
        1,
      );
      expect((await rulewright(['replay', saved], adapter('sound'))).code).toBe(0);
    });

    test.runIf(THOROUGH).each([
      ['crash-some-and-bug', 'protocol.crash'],
      ['hang-some-and-bug', 'protocol.hang'],
    ])('the run goes on after %s', async (mode, id) => {
      expect(ids(await certify(mode, '--cases 120 --timeout 1000'))).toEqual(
        expect.arrayContaining([id, 'combat.sweep']),
      );
    });

    test.each([
      ['endless', 'protocol.long-line', 'limit of 32 MiB'],
      ['unflushed-runs', 'protocol.hang', 'does not flush its output'],
      ['crash-later', 'protocol.crash', 'It takes 151 requests to one process'],
    ])('%s', async (mode, id, message) => {
      const result = await certify(mode, '--cases 150 --timeout 1000');
      expect(result.code).toBe(1);
      expect(ids(result)).toContain(id);
      expect(result.text).toContain(message);
    });
  },
);

test('an adapter that echoes its input is told to count the Tick', async () => {
  const result = await certify('echo', '--cases 20 --features combat --bail');
  expect([result.code, ids(result)]).toEqual([1, expect.arrayContaining(['world.tick'])]);
  expect(result.text).toContain('one higher');
});

test.runIf(THOROUGH)(
  'an adapter whose every answer is nested 100,000 deep is given up early',
  async () => {
    const result = await certify('deep', '--seed 1');
    expect([result.code, ids(result)]).toEqual([1, ['protocol.schema']]);
    expect(result.report.calls).toBeLessThan(1000);
  },
);

test('NaN in an answer is not taken for a log', async () => {
  const script = `console.log('{"id": 1, "result": {"x": NaN}}'); process.stdin.resume()`;
  const { text } = await rulewright('certify arena-hero@0.1', [process.execPath, '-e', script]);
  expect([text.includes('JSON has no NaN'), text.includes('Write logs')]).toEqual([true, false]);
});

test('a script that npm announces gets the switch that stops that', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'package.json'), '{"scripts": {"engine": "node -e 0"}}');
  const { code, text } = await rulewright('certify arena-hero@0.1', ['npm', 'run', 'engine'], {
    cwd,
  });
  expect([code, text]).toEqual([3, expect.stringContaining('npm run -s')]);
  expect(text).not.toContain('Write logs');
});

test('our own adapter answers no notification, and tells an invalid request from an unknown method', () => {
  const lines = [
    '{"jsonrpc":"2.0","method":"describe"}',
    '{"jsonrpc":"2.0","method":"nothing"}',
    '{"jsonrpc":"2.0","id":1,"method":"nothing"}',
    '{"jsonrpc":"2.0","id":2,"method":7}',
    '{"id":3,"method":"describe"}',
    '{"jsonrpc":"2.0","id":{},"method":"describe"}',
    '[]',
    '7',
  ];
  const output = execFileSync(process.execPath, [MAIN, 'adapter'], { input: lines.join('\n') });
  const answers = `${output}`
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers.map(({ id, error }) => `${id} ${error.code}`)).toEqual([
    '1 -32601',
    '2 -32600',
    '3 -32600',
    'null -32600',
    'null -32600',
    'null -32600',
  ]);
});

describe('habits that the protocol allows do no harm', () => {
  test.each(['flood', 'windows', 'reversed'])('%s', async (mode) => {
    const { report } = await certify(mode, '--cases 300');
    expect([report.cases, report.failures]).toEqual([300, []]);
  });

  test("an engine's name cannot steer the terminal or break the XML", async () => {
    const { stdout } = await certify('escapes', '--cases 10');
    expect(stdout).toContain('\\u001b[2J<b>&');
    expect(stdout).not.toContain('\u001b');
  });
});

describe.concurrent('no process is left behind', { tags: 'slow' }, () => {
  test.runIf(THOROUGH)(
    'an engine that always hangs is started a few times, not once for each case',
    async () => {
      const pids = join(scratch(), 'pids');
      const result = await certify(['hang-always', pids], '--timeout 500');
      expect([result.code, ids(result)]).toEqual([1, ['protocol.hang']]);
      expect(readFileSync(pids, 'utf8').trim().split('\n').length / 3).toBeLessThan(20);
      await expectAllGone(pids);
    },
  );

  test.runIf(process.platform === 'linux')('on a machine without ps', async () => {
    const pids = join(scratch(), 'pids');
    await certify(['detaches', pids], '--cases 20', { env: { PATH: '' } });
    await expectAllGone(pids);
  });

  test.each(everyNth(2, ['crash-some', 'sound']))('after %s', async (mode) => {
    const pids = join(scratch(), 'pids');
    await certify([mode, pids], '--cases 20');
    await expectAllGone(pids);
  });

  test.each(
    everyNth(2, [
      ['sound', 3, []],
      ['sound-and-bug', 1, ['combat.sweep']],
    ]),
  )('Ctrl-C with a %s engine writes the results so far', async (mode, code, failures) => {
    const pids = join(scratch(), 'pids');
    const started = (child) =>
      child.stderr.on('data', (text) => String(text).includes('750/3000') && child.kill('SIGINT'));
    const result = await certify([mode, pids], '--cases 3000 --jobs 2', { started });
    expect([result.code, result.report.interrupted]).toEqual([code, true]);
    expect(ids(result)).toEqual(expect.arrayContaining(failures));
    expect(result.report.calls).toBeGreaterThan(750);
    await expectAllGone(pids);
  });
});
