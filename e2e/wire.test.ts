/** @module-tag slow */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certifyServer, suiteOf } from '@rulewright/cli';
import { startServer } from '@rulewright/cli/serve';
import { serverFaults } from '@rulewright/server/faults';
import { describe, test, vi } from 'vitest';
import { everyNth, THOROUGH } from './depth.js';
import { rulewright, scratch } from './run.js';
import { relay, slowLink } from './wire-relays.js';

const EDITIONS = ['arena-hero@0.1', 'arena-hero@0.14', 'party@1', 'scifi@1'];

/** The clause that each faulty server breaks. */
const CLAUSES = {
  'shot-reveals-target': 'wire.no-oracle',
  'socket-acts-for-another': 'wire.own-socket',
  'watchdog-never-fires': 'wire.watchdog',
  'rejection-in-post': 'wire.blind-answer',

  'invalid-plans-not-counted': 'wire.rate-limit',
  'idempotency-by-key-alone': 'wire.conflict',
  'idempotency-by-value': 'wire.conflict',
  'keys-shared-by-players': 'wire.key-scope',
  'crowding-uses-up-key': 'wire.concurrency',
  'plans-merged': 'wire.last-plan',
  'receipts-to-everyone': 'wire.private',
  'reconnect-without-receipts': 'wire.reconnect',
  'token-in-url': 'wire.auth',
  'errors-without-accepted': 'wire.errors',
  'client-frames-ignored': 'wire.read-only',
  'state-without-fog': 'views.radius',

  'http-acts-for-another': 'wire.own-token',
  'outsider-starts-quest': 'wire.own-party',
  'outsider-draws-in-hero': 'wire.own-party',
  'anyone-ends-turn': 'wire.own-hero',
  'watchdog-fires-early': 'wire.not-early',
  'action-extends-deadline': 'wire.deadline',
  'state-without-deadline': 'wire.state',
  'refusal-answered-as-success': 'wire.refusal',
  'racing-actions-both-apply': 'wire.one-at-a-time',
  'broadcast-to-actor-only': 'wire.broadcast',
  'http-not-broadcast': 'wire.broadcast',
  'timeout-not-broadcast': 'wire.broadcast',
  'event-without-snapshot': 'wire.broadcast',

  'unknown-type-refused': 'wire.blind-answer',
  'rejections-dropped': 'wire.next-frame',
  'results-linger': 'wire.action',
  'later-command-replaces': 'wire.action',
  'frames-after-withdraw': 'wire.withdraw',
  'withdraw-without-last-frame': 'wire.withdraw',
  'move-stops-on-disconnect': 'wire.disconnect',
  'session-acts-for-another': 'wire.own-unit',
  'debug-always': 'wire.action-debug',
  'debug-never': 'wire.action-debug',
};

/** These get a whole run. In a quick one, some of the others are tried, until their clause fails. */
const FOREMOST = Object.keys(CLAUSES).slice(0, 4);
const TRIED = [
  ...FOREMOST,
  'outsider-starts-quest',
  'outsider-draws-in-hero',
  ...everyNth(6, Object.keys(CLAUSES).slice(4), 1),
];

const summary = ({ verdict, failures, doubts }) => ({
  verdict,
  failures: failures.map(({ message }) => message),
  doubts,
});
const CERTIFIED = { verdict: 'conformant', failures: [], doubts: [] };

/** Certifies one of our servers, perhaps through something else. */
async function tried(
  edition,
  { serve, through = (url) => ({ url }), tokens = (all) => all, ...options } = {},
) {
  const pace = edition.startsWith('arena-hero') && { lockstep: true };
  const server = await startServer(edition, { port: 0, ...pace, ...serve });
  const way = await through(server.url);
  try {
    return await certifyServer(edition, way.url, tokens(server.tokens), options);
  } finally {
    way.close?.();
    await server.close();
  }
}

// They mostly wait.
vi.setConfig({ maxConcurrency: 8 });

describe.concurrent('a server', () => {
  test.for(EDITIONS)('of ours for %s is certified by the command', async (edition, { expect }) => {
    const server = await startServer(edition, {
      port: 0,
      ...(edition.startsWith('arena') && { lockstep: true }),
    });
    const file = join(scratch(), 'tokens.json');
    writeFileSync(file, JSON.stringify(server.tokens));
    const { code, text, report } = await rulewright([
      'certify',
      edition,
      '--server',
      server.url,
      '--tokens',
      file,
    ]).finally(() => server.close());
    expect(summary(report)).toEqual(CERTIFIED);
    expect([code, report.features.tested, report.server]).toEqual([0, ['wire'], server.url]);
    expect(report.checks.map(({ id, status }) => [id, status])).toEqual(
      suiteOf(edition).wire.clauses.map(({ id }) => [id, 'held']),
    );
    expect(text).toContain('Certified for wire');
  });

  test('has a clause here for each of its faults', ({ expect }) => {
    expect(serverFaults.map(({ id }) => id).sort()).toEqual(Object.keys(CLAUSES).sort());
  });

  test.for(serverFaults.filter(({ id }) => TRIED.includes(id)))(
    'with the fault $id is caught',
    async ({ id, edition }, { expect }) => {
      const only = THOROUGH || FOREMOST.includes(id) ? undefined : [CLAUSES[id]];
      const { verdict, failures } = await tried(edition, {
        serve: { fault: id },
        only,
        bail: Boolean(only),
        timeout: 2500,
      });
      const ids = failures.map((failure) => failure.id);
      expect(verdict).toBe('nonconformant');
      if (FOREMOST.includes(id)) expect(ids).toEqual([CLAUSES[id]]);
      else expect(ids).toContain(CLAUSES[id]);
    },
  );

  test('for a party with no outsider is certified, and the report says what was not tried', async ({
    expect,
  }) => {
    const report = await tried('party@1', { serve: { players: 2 } });
    expect(summary(report)).toEqual(CERTIFIED);
    expect(report.checks.find(({ id }) => id === 'wire.own-party').status).toBe('not-applicable');
    expect(report.notes.join()).toContain('a player outside that party');
  });

  test('with one token is not certified, and the doubt says what it takes', async ({ expect }) => {
    const tokens = ({ players }) => ({ players: players.slice(0, 1) });
    const report = await tried('arena-hero@0.1', {
      tokens,
      serve: { lockstep: false, tickMs: 400 },
    });
    expect([report.verdict, report.doubts.join()]).toEqual([
      'inconclusive',
      expect.stringContaining('a second token'),
    ]);
  });
});

const onAnswer = (change) => ({
  answer: async (call, forward) => change(await forward(call), call),
});
const onFrame = (change) => ({
  message: (json, link) => (json.observation ? change(json, link) : [json]),
});

/** Faults that our servers do not have, each made by a proxy in front of a correct one. */
const TAMPERINGS = {
  'a header that says whether a target exists': [
    'arena-hero@0.14',
    'wire.no-oracle',
    () => {
      const known = new Set();
      return {
        message: (json) => (json.data.objects?.forEach(({ id }) => known.add(id)), [json]),
        ...onAnswer((reply, { body }) => {
          const [, target] = /"target_id":"(.*?)"/.exec(body) ?? [];
          return {
            ...reply,
            headers: { ...reply.headers, 'x-cache': known.has(target) ? 'hit' : 'miss' },
          };
        }),
      };
    },
  ],
  'a miss that drops the id of a target that does not exist': [
    'arena-hero@0.14',
    'wire.blind-miss',
    () => {
      const known = new Set();
      const message = (json) => {
        json.data.objects?.forEach(({ id }) => known.add(id));
        for (const event of json.data.events ?? [])
          if (!known.has(event.target_id)) delete event.target_id;
        return [json];
      };
      return { message };
    },
  ],
  'a deadline beside each tick': [
    'arena-hero@0.1',
    'wire.cycle',
    () => ({
      message: (json) => [json.type === 'tick' ? { ...json, deadline: 15 } : json],
    }),
  ],
  'a replay with a new time': [
    'arena-hero@0.1',
    'wire.replay',
    () => {
      let count = 0;
      const stamp = (json) => ({
        ...json,
        received_at: json.received_at.replace('Z', `${count++ % 10}Z`),
      });
      return onAnswer((reply) =>
        reply.status === 202 ? { ...reply, json: stamp(reply.json) } : reply,
      );
    },
  ],
  'a shot that is never told of': [
    'arena-hero@0.1',
    'wire.received',
    () => ({
      message: (json) => (JSON.stringify(json.data.plan ?? 0).includes('SHOOT') ? [] : [json]),
    }),
  ],
  'a late plan that is accepted': [
    'arena-hero@0.1',
    'wire.tick-gate',
    () =>
      onAnswer((reply) => {
        const { error, tick, current_tick } = reply.json;
        const json = {
          accepted: true,
          tick,
          source: 'AGENT',
          received_at: new Date().toISOString(),
        };
        return error === 'TICK_MISMATCH' && tick < current_tick
          ? { ...reply, status: 202, json }
          : reply;
      }),
  ],
  'an enemy that deals no damage': [
    'party@1',
    'damage.hp',
    () =>
      onAnswer((reply) => {
        for (const one of Object.values(reply.json.combat?.entities ?? {}))
          if (one.team === 'PLAYER') one.hp = one.maxHp;
        return reply;
      }),
  ],
  'results that come six frames late': [
    'scifi@1',
    'wire.next-frame',
    () => ({
      ...onAnswer((reply) => ({
        ...reply,
        json: { ...reply.json, ...(reply.json.tick && { tick: reply.json.tick + 6 }) },
      })),
      ...onFrame((json, link) => {
        const queue = (link.queue ??= Array.from({ length: 6 }, () => []));
        queue.push(json.observation.actionResults);
        return [{ ...json, observation: { ...json.observation, actionResults: queue.shift() } }];
      }),
    }),
  ],
  "frames with everyone's place": [
    'scifi@1',
    'wire.private',
    () => {
      const places = {};
      return onFrame((json) => [
        {
          ...json,
          radar: Object.assign(places, { [json.playerId]: json.observation.self.position }),
        },
      ]);
    },
  ],
};

describe.concurrent('behind a proxy', () => {
  test.for(Object.keys(TAMPERINGS).filter((_, n) => THOROUGH || n === 0))(
    '%s is caught',
    async (name, { expect }) => {
      const [edition, id, hooks] = TAMPERINGS[name];
      const { failures } = await tried(edition, {
        through: (url) => relay(url, hooks()),
        only: [id],
        bail: true,
      });
      expect(failures.map((failure) => failure.id)).toEqual([id]);
    },
  );

  test('that holds bodies back, the limit on them is a doubt and no failure', async ({
    expect,
  }) => {
    const { failures, doubts } = await tried('arena-hero@0.1', {
      through: relay,

      timeout: 2000,
    });
    expect([failures, doubts]).toEqual([[], [expect.stringContaining('turn its buffering off')]]);
  });

  test.runIf(THOROUGH).for(EDITIONS)(
    'that is slow, %s is still certified',
    async (edition, { expect }) => {
      expect(summary(await tried(edition, { through: (url) => slowLink(url, 20, 70) }))).toEqual(
        CERTIFIED,
      );
    },
  );

  test.runIf(THOROUGH).for(['party@1', 'scifi@1'])(
    'that answers Pings and delays messages, %s is still certified',
    async (edition, { expect }) => {
      expect(summary(await tried(edition, { through: (url) => relay(url, { lag: 120 }) }))).toEqual(
        CERTIFIED,
      );
    },
  );
});
