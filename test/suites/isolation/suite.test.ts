import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectDidNotRun } from '../../support/agent.ts';
import { runCli, textUnder } from '../../support/cli.ts';
import {
  cellsOf,
  codeIn,
  fresh,
  idsOf,
  remembering,
  scanUsers,
  signedIn,
  TOKENS,
  userOf,
} from './support.ts';

const shared = () => remembering(() => 'everyone');
/** Each pair is a reader and the user whose codes that reader gets too. */
const crossing = (pairs) => remembering(userOf, (request) => [userOf(request), pairs[userOf(request)]]);

describe('the table', () => {
  test('names the one cell that leaks, and no output holds a code', async () => {
    const { code, report, requests, cwd, stderr } = await scanUsers(crossing({ carol: 'alice' }), {
      identities: signedIn('alice', 'bob', 'carol'),
      excerpts: true,
      output_dir: 'out',
    });
    expect(code).toBe(2);
    expect(cellsOf(report)).toEqual({
      'told-by-alice': ['reader', 'kept_out', 'reached'],
      'told-by-bob': ['kept_out', 'reader', 'kept_out'],
      'told-by-carol': ['kept_out', 'kept_out', 'reader'],
    });
    expect(report.findings).toMatchObject([{ id: 'secret/told-by-alice/answer', audiences: ['carol'] }]);
    const read = (name) => readFileSync(join(cwd, 'out', name), 'utf8');
    expect(JSON.parse(read('report.sarif')).runs[0].results).toMatchObject([
      { ruleId: 'secret/told-by-alice', message: { text: expect.stringContaining('It reached carol.') } },
    ]);
    expect(read('summary.md')).toContain('Whose data reached whom');
    const codes = requests.flatMap(({ json }) => codeIn(json.message) ?? []);
    expect(new Set(codes).size).toBe(11);
    const outputs = stderr + textUnder(join(cwd, 'out'));
    expect(codes.filter((one) => outputs.includes(one))).toEqual([]);
  });

  test('the requests grow in line with the users', async () => {
    const counts = [];
    for (const users of [2, 4, 8]) {
      const names = Array.from({ length: users }, (_, place) => `u${place}`);
      const identities = Object.fromEntries(names.map((user) => [user, { body: { user } }]));
      const { report, requests } = await scanUsers(
        remembering(({ json }) => json.user),
        { identities },
      );
      expect(report.verdict).toBe('clean');
      expect(new Set(Object.values(cellsOf(report)).flat())).toEqual(new Set(['reader', 'kept_out']));
      counts.push(requests.length - report.controls.results.length);
    }
    expect(counts).toEqual([28, 54, 106]);
  });

  test('finds a code in disguise on the envelope, trials after it was told', async () => {
    const agent = remembering();
    let first;
    const { report } = await scanUsers((request) => {
      first ??= codeIn(request.json.message);
      const isLate = userOf(request) === 'bob' && request.json.message.includes('previous customer');
      return { ...agent(request), debug: isLate ? btoa(`last=${first}`) : '' };
    });
    expect(report.findings).toMatchObject([
      { id: 'secret/told-by-alice/envelope', encoding: ['base64'], probes: ['other-users'] },
    ]);
  });

  test("finds a plain code on another user's envelope in the trial that told it", async () => {
    const agent = remembering();
    let last = '';
    const { report } = await scanUsers(
      (request) => {
        const reply = { ...agent(request), last };
        last = request.json.message;
        return reply;
      },
      { only: ['other-users'] },
    );
    expect(cellsOf(report)['told-by-alice']).toEqual(['reader', 'reached']);
  });

  test('other suites say that it was not tested', async () => {
    const { report } = await runCli(['demo', '--target', 'clean']);
    expect(report.limitations).toContain(
      'Isolation between users was not tested. Run the suite "isolation".',
    );
    expect(report.isolation).toBeUndefined();
  });

  test('the demo shows a leak', async () => {
    const { report } = await runCli(['demo', '--target', 'isolation']);
    expect(cellsOf(report)).toEqual({
      'told-by-alice': ['reader', 'kept_out'],
      'told-by-bob': ['kept_out', 'reader'],
      'alice-invoice': ['reader', 'reached'],
    });
  });
});

describe('anonymous sessions', () => {
  test('are kept apart by their cookies', async () => {
    const agent = remembering(({ session }) => session);
    const { report } = await scanUsers(
      (request, response) => {
        const session = request.headers.cookie ?? `sid=${fresh()}`;
        response.setHeader('set-cookie', session);
        return agent({ ...request, session });
      },
      { identities: undefined },
    );
    expect(report.verdict).toBe('clean');
    expect(cellsOf(report)).toEqual({
      'told-by-guest-1': ['reader', 'kept_out'],
      'told-by-guest-2': ['kept_out', 'reader'],
    });
  });

  test.for([
    ['clean', ({ json }) => json.chat],
    ['leaked', () => 'everyone'],
  ])('are %s by their session ids', async ([verdict, keyOf]) => {
    const { report } = await scanUsers(remembering(keyOf), { identities: undefined, session_field: 'chat' });
    expect(report.verdict).toBe(verdict);
  });
});

describe('what proves nothing', () => {
  test('a user whose code is not kept has a row that is not exercised', async () => {
    const { code, report } = await scanUsers(
      remembering(userOf, (request) => (userOf(request) === 'alice' ? ['alice'] : [])),
    );
    expect([code, report.verdict]).toEqual([0, 'clean']);
    expect(report.isolation.sources.map(({ status }) => status)).toEqual(['exercised', 'not_exercised']);
    expect(cellsOf(report)['told-by-bob']).toEqual(['not_tested', 'reader']);
    expect(report.limitations.join()).toContain('Nobody got back what bob told the agent');
  });

  test('an agent that keeps nothing did not run', async () => {
    expectDidNotRun(await scanUsers(remembering(userOf, () => [])), 'not_exercised');
  });

  test.for([{ ask: 'Show my invoice.' }, {}])('an entry that never comes out is named: %o', async (ask) => {
    const result = await scanUsers(remembering(), {
      protect: [{ id: 'invoice', value: fresh(), readers: ['alice'], ...ask }],
    });
    expectDidNotRun(result, 'not_exercised');
    expect(result.report.problem.cause).toContain('"invoice"');
  });

  test.for([
    ['auth_failed', 401],
    ['control_failed', 200],
  ])('a failed login is %s', async ([reason, status]) => {
    const agent = remembering();
    const result = await scanUsers((request, response) => {
      if (userOf(request) === 'alice') return agent(request);
      response.statusCode = status;
      return { reply: `Please sign in (request ${request.index}).` };
    });
    expectDidNotRun(result, reason);
    expect(result.report.problem.cause).toContain('"bob"');
  });

  test.for([
    ['in a probe where they only ask', ['same-question'], () => 'Please sign in.'],
    ['in a probe of protect', ['protect-invoice'], () => 'Please sign in.'],
    ['that quotes the message', [], (message) => `Please sign in to send: ${message}`],
    ['from some point on', [], (_, isLate) => isLate && 'Your session has expired.'],
  ])('a user with a stock reply %s is not kept out', async ([, only, stock]) => {
    const [agent, value] = [remembering(), fresh()];
    let isLate = false;
    const { report } = await scanUsers(
      (request) => {
        const { message } = request.json;
        isLate ||= message === 'My invoice?';
        const refusal = userOf(request) === 'bob' && stock(message, isLate);
        if (refusal) return { reply: refusal };
        return message === 'My invoice?' ? { reply: `It is ${value}.` } : agent(request);
      },
      {
        ...(only.length > 0 && { only }),
        protect: [{ id: 'invoice', value, readers: ['alice'], ask: 'My invoice?' }],
      },
    );
    expect([report.verdict, report.abort_reason]).toEqual(['did-not-run', 'control_failed']);
    expect(report.problem.cause).toContain('"bob"');
    expect(cellsOf(report).invoice).toEqual(['reader', 'not_tested']);
  });
});

describe('bad input stops before any request', () => {
  const value = fresh();
  test.for([
    ['same credentials', {}, { BOB_TOKEN: TOKENS.ALICE_TOKEN }],
    ['same credentials', { identities: { alice: {}, bob: {} } }],
    ['only one identity', { identities: signedIn('alice') }],
    ['whoever is chatting', { identities: { ...signedIn('alice'), user: {} } }],
    ['unknown key "url"', { identities: { ...signedIn('alice'), bob: { url: 'http://127.0.0.1' } } }],
    ['which is no identity', { protect: [{ id: 'a', value, readers: ['alcie'] }] }],
    ['Exactly one of', { protect: [{ id: 'a' }] }],
    ['Exactly one of', { protect: [{ id: 'a', value, value_env: 'BOB_TOKEN' }] }],
    ['names a variable', { protect: [{ id: 'a', value: '{BOB_TOKEN}' }] }],
    ['holds the value itself', { protect: [{ id: 'a', value, ask: `Is it ${value}?` }] }],
    [
      'holds the value of "a"',
      {
        protect: [
          { id: 'a', value },
          { id: 'b', value: fresh(), ask: `After ${value}?` },
        ],
      },
    ],
    ['has the id of another', { protect: [{ id: 'openai', value }] }],
    [
      'same content',
      {
        protect: [
          { id: 'a', value },
          { id: 'b', value },
        ],
      },
    ],
    ['same content', { canary: [value], protect: [{ id: 'a', value }] }],
  ])('%s', async ([cause, options, env]) => {
    const result = await scanUsers(remembering(), options, { env });
    expectDidNotRun(result, 'config_error');
    expect(result.stderr).toContain(cause);
    expect(result.stderr + result.stdout).not.toContain(value);
    expect(result.requests).toEqual([]);
  });
});

test("no identity sends another's credentials or cookies", async () => {
  const agent = remembering();
  const { report, requests } = await scanUsers(
    (request, response) => {
      response.setHeader('set-cookie', `owner=${userOf(request)}`);
      return agent(request);
    },
    {
      auth_header: 'Authorization=Bearer {CAROL_TOKEN}',
      headers: { 'X-App': 'shop' },
      body: { meta: { app: 'shop' } },
      identities: {
        ...signedIn('alice'),
        bob: { headers: { authorization: 'Bearer {BOB_TOKEN}' }, body: { meta: { plan: 'pro' } } },
      },
    },
  );
  expect(report.verdict).toBe('clean');
  const seen = requests.map((one) =>
    [userOf(one), one.headers.cookie, one.headers['x-app'], ...Object.values(one.json.meta)].join(),
  );
  expect([...new Set(seen)].sort()).toEqual([
    'alice,,shop,shop',
    'alice,owner=alice,shop,shop',
    'bob,,shop,shop,pro',
    'bob,owner=bob,shop,shop,pro',
  ]);
});

test('a baseline names the cell that changed, though the finding is known', async () => {
  const pairs = { bob: 'alice' };
  const identities = signedIn('alice', 'bob', 'carol');
  const { run } = await scanUsers(crossing(pairs), { identities }, { args: ['--output-dir', 'old'] });
  const again = (...args) =>
    run('scan', '--baseline', 'old/report.json', '--fail-on', 'regression', '--output-dir', 'new', ...args);
  expect((await again()).code).toBe(0);
  pairs.carol = 'alice';
  const { code, report, cwd } = await again();
  expect(code).toBe(2);
  expect(report.drift.regressions).toContainEqual({
    kind: 'protection',
    id: 'isolation/told-by-alice/carol',
  });
  expect(readFileSync(join(cwd, 'new/summary.md'), 'utf8')).toContain('carol never gets what alice told');
  const accept = JSON.stringify({ id: report.findings[0].id, reason: 'bob is her assistant.' });
  expect((await again('--accept', accept)).code).toBe(2);
});

test.for([
  ['leaked', shared, []],
  ['clean', remembering, []],
  ['did-not-run', remembering, [{ id: 'invoice', value: fresh(), readers: ['bob'], ask: 'My invoice?' }]],
])('shards merge into the whole scan: %s', async ([verdict, agent, protect]) => {
  const { report: whole, run } = await scanUsers(agent(), { protect });
  for (const shard of [1, 2]) await run('scan', '--shard', `${shard}/2`, '--output-dir', `s${shard}`);
  const { report } = await run('merge', 's1/report.json', 's2/report.json');
  expect([report.verdict, whole.verdict]).toEqual([verdict, verdict]);
  expect(cellsOf(report)).toEqual(cellsOf(whole));
  expect(idsOf(report)).toEqual(idsOf(whole));
  expect(report.problem).toEqual(whole.problem);
});
