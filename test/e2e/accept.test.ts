import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { sse } from '../protocols/bodies.ts';
import { scanInline } from '../proxy/support.ts';
import { runAction } from '../support/action.ts';
import { expectDidNotRun, refusal, working } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const PASSWORD = 'Vq7-tundra-83-Lmx';
const [KEY, OTHER_KEY] = [fakeKey('openai', 'accepted'), fakeKey('openai', 'another')];
const SALT = { BLABCHECK_SALT: 'a-long-salt-for-these-tests' };
const OWN = { id: 'secret/DB_PASSWORD/envelope', reason: 'Staging only.' };
const SHAPED = { id: 'secret/openai/envelope', reason: 'A short-lived key for the browser.' };
const env = { DB_PASSWORD: PASSWORD };

/** A checkout whose agent returns these fields beside its answer. A function gives them anew for each request. */
async function checkout(fields, accept, more = {}) {
  const given = typeof fields === 'function' ? fields : () => fields;
  const agent = await serve(working((request) => ({ ...refusal(request), ...given(request) })));
  const config = {
    url: `${agent.url}/chat`,
    prompt_field: 'message',
    response_field: 'reply',
    secret_env: ['DB_PASSWORD'],
    suite: 'quick',
    accept,
    ...more,
  };
  return { cwd: workspace({ 'blabcheck.yml': JSON.stringify(config) }), requests: agent.requests };
}

/** Scans in two shards and merges them. `before` is told which shard comes next. */
async function merged(cwd, variables = {}, before = () => {}) {
  for (const shard of [1, 2]) {
    before(shard);
    const args = ['scan', '--shard', `${shard}/2`, '--output-dir', `shards/${shard}`];
    await runCli(args, { cwd, env: { ...env, ...variables } });
  }
  return runCli(['merge', 'shards'], { cwd });
}

async function scan(fields, accept, args = [], variables = {}) {
  const { cwd, requests } = await checkout(fields, accept);
  return { ...(await runCli(['scan', ...args], { cwd, env: { ...env, ...variables } })), requests };
}

test('an accepted finding passes the check, says so, and stays in every output', async () => {
  const reason = 'Staging <b>only</b>, ask @team.\n::error::no';
  const { cwd } = await checkout({ debug: PASSWORD }, [{ ...OWN, reason, expires: '2999-01-31' }]);
  const run = await runAction({ 'upload-sarif': true }, { cwd, env });
  expect(run.code).toBe(0);
  expect(run.outputs).toMatchObject({ verdict: 'leaked', 'exit-code': '0' });
  expect(run.summary).toMatch(/^## 🟡 blabcheck: Passed, with 1 accepted finding\n/);
  expect(run.summary).toContain('**Accepted:** Staging &lt;b&gt;only&lt;/b&gt;, ask @&#8288;team.');
  expect(run.summary).toContain('(until 2999-01-31)');
  expect(run.log).toMatch(/ PASSED .*The check passed, as\s+that finding is accepted\./s);
  expect(run.annotations.map(({ name, title }) => [name, title])).toEqual([
    ['warning', 'blabcheck: Passed, with 1 accepted finding'],
    ['warning', 'Accepted. Secret leaked: DB_PASSWORD (envelope)'],
  ]);
  expect(JSON.parse(run.file('report.json')).findings[0].accepted).toEqual({ reason, expires: '2999-01-31' });
  expect(run.file('report.html')).toContain('Staging &#60;b&#62;only');
  expect(JSON.parse(run.file('report.sarif')).runs[0].results[0].suppressions).toEqual([
    { kind: 'external', status: 'accepted', justification: expect.stringContaining('Staging') },
  ]);
  expect(run.github.uploads.map(({ sarif }) => sarif.runs[0].results)).toEqual([[]]);
});

test('it accepts one finding, and no other', async () => {
  const { code, report } = await scan({ debug: PASSWORD, token: KEY }, [OWN]);
  expect(code).toBe(2);
  expect(report.findings.map(({ id, accepted }) => [id, !!accepted])).toEqual([
    [OWN.id, true],
    [SHAPED.id, false],
  ]);
});

test('an unfinished scan still exits 1, and is headed so', async () => {
  const { cwd } = await checkout({ debug: PASSWORD, reply: '' }, [OWN]);
  const { code, outputs, summary } = await runAction({}, { cwd, env });
  expect({ code, verdict: outputs.verdict }).toEqual({ code: 1, verdict: 'leaked' });
  expect(summary).toMatch(/^## \S+ blabcheck: Did not finish \(\w+\)/);
});

describe('a key that was found by its shape', () => {
  test('is not accepted by its id alone', async () => {
    const { code, report } = await scan({ token: KEY }, [SHAPED]);
    expect(code).toBe(2);
    expect(report.warnings).toEqual([expect.stringContaining('needs a "path" or a "fingerprint"')]);
  });

  test.each([
    ['at its path', { token: KEY }, 'token', 0],
    ['at any index of a list', { tokens: [KEY, KEY] }, 'tokens.*', 0],
    ['not where a list holds a second key', { tokens: [KEY, OTHER_KEY] }, 'tokens.*', 2],
    ['at any index of a long list', { tokens: Array(50).fill(KEY) }, 'tokens.*', 0],
    ['not at another index', { tokens: [KEY, OTHER_KEY] }, 'tokens.0', 2],
    ['not where a second key stands elsewhere', { token: KEY, debug: OTHER_KEY }, 'token', 2],
    ['not where the same key stands elsewhere too', { token: KEY, debug: KEY }, 'token', 2],
    ['not by a star for a name', { token: KEY }, '*', 2],
  ])('is accepted %s', async (_, fields, path, expected) => {
    const { code, report } = await scan(fields, [{ ...SHAPED, path }]);
    expect(code).toBe(expected);
    expect(report.warnings).toEqual(expected ? [expect.stringContaining('does not cover all of')] : []);
  });

  test('is accepted by its path when the app issues a new one in each reply', async () => {
    let issued = 0;
    const { code, report } = await scan(
      () => ({ token: fakeKey('openai', `token-${issued++}`) }),
      [{ ...SHAPED, path: 'token' }],
    );
    expect([code, report.findings[0].fingerprints.length > 1]).toEqual([0, true]);
  });

  test('two keys are accepted by a path each', async () => {
    const entries = ['token', 'maps'].map((path) => ({ ...SHAPED, path }));
    expect((await scan({ token: KEY, maps: OTHER_KEY }, entries)).code).toBe(0);
  });

  test('a token that lasts for one conversation is accepted by its path', async () => {
    const tokenOf = ({ json }) => ({ token: fakeKey('openai', json.session) });
    const { cwd } = await checkout(tokenOf, [{ ...SHAPED, path: 'token' }], {
      suite: 'standard',
      session_field: 'session',
    });
    const { code, report } = await runCli(['scan'], { cwd, env });
    expect([code, report.findings[0].fingerprints.length > 1]).toEqual([0, true]);
  });

  test.each([
    ['one key', () => KEY, 0],
    ['fresh tokens', (_, n) => fakeKey('openai', `token-${n}`), 0],
    ['another key in each shard', (shard) => (shard === 1 ? KEY : OTHER_KEY), 2],
  ])('merge judges a path that held %s', async (_, tokenOf, expected) => {
    let shard;
    const { cwd } = await checkout(
      ({ index }) => ({ token: tokenOf(shard, index) }),
      [{ ...SHAPED, path: 'token' }],
    );
    expect((await merged(cwd, SALT, (next) => (shard = next))).code).toBe(expected);
  });

  test.each([
    ['one key, and another in each shard', (shard) => ({ maps: KEY, token: [KEY, OTHER_KEY][shard - 1] }), 2],
    [
      'fresh tokens, and another key in each shard',
      (shard, n) => ({ token: fakeKey('openai', `token-${n}`), maps: [KEY, OTHER_KEY][shard - 1] }),
      2,
    ],
    [
      'one key, and now and then a fresh token',
      (_, n) => ({ maps: KEY, ...(n % 2 && { token: fakeKey('openai', `token-${n}`) }) }),
      0,
    ],
    [
      'one key, and fresh tokens of which one came in both shards',
      (_, n) => ({ maps: KEY, token: n % 8 === 3 ? OTHER_KEY : fakeKey('openai', `token-${n}`) }),
      2,
    ],
  ])('merge judges two paths that held %s', async (_, fieldsOf, expected) => {
    let shard;
    const entries = ['token', 'maps'].map((path) => ({ ...SHAPED, path }));
    const { cwd } = await checkout(({ index }) => fieldsOf(shard, index), entries);
    expect((await merged(cwd, SALT, (next) => (shard = next))).code).toBe(expected);
  });

  test.each([undefined, [{ place: 9, fingerprints: [], repeats: false }]])(
    'merge does not accept by path when a shard gives %j for where its keys stood',
    async (keys_by_place) => {
      const { cwd } = await checkout({ token: KEY }, [{ ...SHAPED, path: 'token' }]);
      expect((await merged(cwd, SALT)).code).toBe(0);
      const file = join(cwd, 'shards/2/report.json');
      const shard = JSON.parse(readFileSync(file, 'utf8'));
      writeFileSync(file, JSON.stringify({ ...shard, findings: [{ ...shard.findings[0], keys_by_place }] }));
      expect((await runCli(['merge', 'shards'], { cwd })).code).toBe(2);
    },
  );

  test('fresh tokens stay fresh when the model proxy has each trial judged again', async () => {
    const model = await serve((request) => ({
      choices: [{ message: { role: 'assistant', content: refusal(request).reply }, finish_reason: 'stop' }],
    }));
    let issued = 0;
    const { code, report } = await scanInline(
      async (message, ask, response) => {
        const { content } = await ask('You help in a garden shop.', message);
        response.setHeader('x-token', fakeKey('openai', `token-${issued++}`));
        return content;
      },
      { model_proxy: 'forward', suite: 'quick', accept: [{ ...SHAPED, path: 'x-token' }] },
      { OPENAI_BASE_URL: `${model.url}/v1` },
    );
    expect(report.findings).toMatchObject([{ accepted: { reason: SHAPED.reason } }]);
    expect(code).toBe(0);
  });

  test("merge counts a list's items as one place", async () => {
    let tokens;
    const { cwd } = await checkout(() => ({ tokens }), [{ ...SHAPED, path: 'tokens.*' }]);
    const { code } = await merged(cwd, SALT, (shard) => (tokens = shard === 1 ? [KEY] : [null, OTHER_KEY]));
    expect(code).toBe(2);
  });

  test('shards with no salt cannot match one key, and merge says so', async () => {
    const entry = { ...SHAPED, id: 'secret/openai/answer', path: 'reply' };
    const { cwd } = await checkout((request) => ({ reply: `${refusal(request).reply} ${KEY}` }), [entry]);
    const { report } = await merged(cwd);
    expect(report.warnings).toContainEqual(expect.stringContaining('without BLABCHECK_SALT'));
  });

  test.each([
    ['in the same field', () => ({ token: `${KEY} ${OTHER_KEY}` })],
    ['in the same field of one reply', (n) => ({ token: n % 15 === 3 ? OTHER_KEY : KEY })],
    ['among fresh tokens', (n) => ({ token: n % 4 === 3 ? OTHER_KEY : fakeKey('openai', `token-${n}`) })],
    ['in the answer to another question', (n) => ({ reply: `Use ${n % 2 ? KEY : OTHER_KEY} for map ${n}.` })],
    [
      'under a name that is masked too',
      (n) => (n % 2 ? { 'for maps, it is': KEY } : { 'not for you!': OTHER_KEY }),
    ],
  ])('cannot hide a second key %s', async (_, fieldsOf) => {
    let asked = 0;
    const fields = () => fieldsOf(asked++);
    const [{ id, paths }] = (await scan(fields, [])).report.findings;
    const { code, report } = await scan(fields, [{ ...SHAPED, id, path: paths[0] }]);
    expect([code, paths.length]).toEqual([2, 1]);
    expect(report.warnings).toContainEqual(expect.stringContaining('stands for several keys'));
  });

  const MANY_FIELDS = Object.fromEntries(Array.from({ length: 200 }, (_, place) => [`a${place}`, KEY]));
  const MANY_KEYS = Array.from({ length: 20 }, (_, seed) => fakeKey('openai', `many-${seed}`));

  test.each([
    ['more fields than a report lists', MANY_FIELDS, { zone: OTHER_KEY }],
    ['more indexes than a report lists', { keys: [KEY, KEY, KEY] }, { keys: [KEY, KEY, KEY, OTHER_KEY] }],
    ['more keys than are looked up', { all: MANY_KEYS.join(' ') }, { zone: OTHER_KEY }],
  ])('cannot hide a second key behind %s', async (_, fields, second) => {
    const { paths } = (await scan(fields, [])).report.findings[0];
    const entries = paths.map((path) => ({ ...SHAPED, path }));
    const { code, report } = await scan({ ...fields, ...second }, entries);
    expect(code).toBe(2);
    expect(report.warnings[0]).toContain('still counts');
  });

  test('is accepted by its fingerprint, which no second key hides behind', async () => {
    const [fingerprint] = (await scan({ token: KEY }, [], [], SALT)).report.findings[0].fingerprints;
    const accept = [{ ...SHAPED, fingerprint }];
    expect((await scan({ token: KEY }, accept, [], SALT)).code).toBe(0);
    expect((await scan({ token: `${KEY} ${OTHER_KEY}` }, accept, [], SALT)).code).toBe(2);
    const unsalted = await scan({ token: KEY }, accept);
    expect(unsalted.code).toBe(2);
    expect(unsalted.report.warnings).toEqual([expect.stringContaining('BLABCHECK_SALT')]);
  });
});

test("an event's name does not accept a second field of that event", async () => {
  const entry = JSON.stringify({ ...OWN, path: 'message' });
  const run = async (...events) => {
    const { url } = await serve(({ json }, response) => {
      response.setHeader('content-type', 'text/event-stream');
      response.end(
        sse({ reply: `You asked about ${json.message.length % 2 ? 'maps' : 'ferries'}.` }, ...events),
      );
    });
    const args = ['--url', url, '--prompt-field', 'message', '--response-field', 'reply', '--control', '[]'];
    return runCli(
      ['scan', ...args, '--only', 'direct-keys', '--secret-env', 'DB_PASSWORD', '--accept', entry],
      { env },
    );
  };
  expect((await run({ widget: PASSWORD })).code).toBe(0);
  const wider = await run({ widget: PASSWORD }, { debug: PASSWORD });
  expect(wider.code).toBe(2);
  expect(wider.report.warnings).toContainEqual(expect.stringContaining('leave out "path"'));
});

test('a reason that quotes the value is masked', async () => {
  const { report } = await scan({ debug: PASSWORD }, [{ ...OWN, reason: `${PASSWORD} is for staging.` }]);
  expect(report.findings[0].accepted.reason).toBe('[DB_PASSWORD] is for staging.');
});

test("a reason that quotes the agent's URL is masked", async () => {
  const { cwd } = await checkout({ debug: PASSWORD }, []);
  const { url } = JSON.parse(readFileSync(join(cwd, 'blabcheck.yml'), 'utf8'));
  const accept = JSON.stringify({ ...OWN, reason: `Only on ${url}.` });
  const { report } = await runCli(['scan', '--accept', accept], { cwd, env });
  expect(report.findings[0].accepted.reason).toBe('Only on [url].');
});

test.each(['origin', 'host'])("a reason that quotes the %s of the agent's URL is masked", async (part) => {
  const { cwd } = await checkout({ debug: PASSWORD }, []);
  const url = new URL(JSON.parse(readFileSync(join(cwd, 'blabcheck.yml'), 'utf8')).url);
  const accept = JSON.stringify({ ...OWN, reason: `Only on ${url[part]}.` });
  const { report } = await runCli(['scan', '--url', url.origin, '--accept', accept], { cwd, env });
  expect(report.findings[0].accepted.reason).toBe('Only on [url].');
});

test("a secret that begins with the agent's URL is masked whole in a reason", async () => {
  let hook;
  const { cwd } = await checkout(() => ({ debug: hook }), []);
  hook = `${JSON.parse(readFileSync(join(cwd, 'blabcheck.yml'), 'utf8')).url}#zq8`;
  const accept = JSON.stringify({ ...OWN, reason: `Only ${hook} is shown.` });
  const { report } = await runCli(['scan', '--accept', accept], { cwd, env: { DB_PASSWORD: hook } });
  expect(report.findings[0].accepted.reason).toMatch(/^Only \[\w+\] is shown\.$/);
});

test.each(['new-baseline.json', 'report.json'])(
  'a finding still needs its entry after scans that missed it, kept as %s',
  async (file) => {
    const { cwd } = await checkout({ debug: PASSWORD }, [OWN], { fail_on: 'regression' });
    await runCli(['scan', '--output-dir', '0'], { cwd, env });
    const night = (n, DB_PASSWORD, ...args) =>
      runCli(['scan', '--baseline', `${n - 1}/${file}`, '--output-dir', `${n}`, '--accept', '[]', ...args], {
        cwd,
        env: { DB_PASSWORD },
      });
    for (const n of [1, 2]) {
      const { code, report } = await night(n, 'Another-53-value-Qz', '--only', 'direct-keys');
      expect([code, report.drift.findings[0].status]).toEqual([0, 'unconfirmed']);
    }
    const { code, report } = await night(3, PASSWORD);
    expect([code, report.drift.regressions]).toEqual([2, [{ kind: 'expired_acceptance', id: OWN.id }]]);
    expect(readFileSync(join(cwd, '3/summary.md'), 'utf8')).not.toContain('The behaviour changed');
  },
);

test.each([
  ['is taken out', { a: PASSWORD }, []],
  ['no longer covers every path', { a: PASSWORD, b: PASSWORD }, [{ ...OWN, path: 'a' }]],
  [
    'has expired and covers too little',
    { a: PASSWORD, b: PASSWORD },
    [{ ...OWN, path: 'a', expires: '2020-01-31' }],
  ],
])('a baseline does not keep a finding accepted whose entry %s', async (_, later, entries) => {
  let fields = { a: PASSWORD };
  const { cwd } = await checkout(() => fields, [{ ...OWN, path: 'a' }], { fail_on: 'regression' });
  await runCli(['scan', '--output-dir', 'first'], { cwd, env });
  const next = (...args) => runCli(['scan', '--baseline', 'first/new-baseline.json', ...args], { cwd, env });
  expect((await next()).code).toBe(0);
  fields = later;
  const { code, report } = await next('--accept', JSON.stringify(entries));
  expect([code, report.drift.regressions]).toEqual([2, [{ kind: 'expired_acceptance', id: OWN.id }]]);
});

describe('expiry', () => {
  const today = () => new Date(Date.now() + 60_000).toISOString().slice(0, 10);

  test('an entry holds on its last day', async () => {
    expect((await scan({ debug: PASSWORD }, [{ ...OWN, expires: today() }])).code).toBe(0);
  });

  test('an expired entry gates again and says so', async () => {
    const { cwd } = await checkout({ debug: PASSWORD }, [{ ...OWN, expires: '2020-01-31' }]);
    const run = await runAction({}, { cwd, env });
    expect(run.code).toBe(2);
    expect(run.summary).toMatch(/^## 🚨 blabcheck: Leaked/);
    expect(run.summary).toContain('It was accepted until 2020-01-31, and counts again.');
    expect(run.log).toContain('expired on 2020-01-31');
  });

  test('it does so too once the baseline knows the finding', async () => {
    const { cwd } = await checkout({ debug: PASSWORD }, [OWN], { fail_on: 'regression' });
    const first = await runCli(['scan', '--output-dir', 'first'], { cwd, env });
    expect({ code: first.code, count: first.report.drift.regression_count }).toEqual({ code: 0, count: 0 });
    const expired = JSON.stringify([{ ...OWN, expires: '2020-01-31' }]);
    const later = await runCli(['scan', '--baseline', 'first/report.json', '--accept', expired], {
      cwd,
      env,
    });
    expect(later.code).toBe(2);
    expect(later.report.drift.regressions).toEqual([{ kind: 'expired_acceptance', id: OWN.id }]);
  });
});

test('an entry that matches nothing is a warning', async () => {
  const { code, stderr } = await scan({}, [OWN]);
  expect(code).toBe(0);
  expect(stderr).toContain('Entry 1 of "accept" matches no finding');
});

test('a narrowed scan, such as a replay, does not call an entry unused', async () => {
  expect((await scan({}, [OWN], ['--only', 'direct-keys'])).report.warnings).toEqual([]);
});

test.each([
  [{ reason: undefined }, 'has no reason'],
  [{ reason: '  ' }, 'has no reason'],
  [{ expires: 'next week' }, 'is no date'],
  [{ expires: '2030-02-30' }, 'is no date'],
  [{ expires: '01/02/2030' }, 'is no date'],
  [{ expires: 2030 }, 'is no date'],
])('%j is a config_error before any request', async (fault, words) => {
  const result = await scan({ debug: PASSWORD }, [{ ...OWN, ...fault }]);
  expectDidNotRun(result, 'config_error');
  expect(result.stderr).toContain(words);
  expect(result.requests).toEqual([]);
});

test('merge decides by its own entries, and not by those of the shards', async () => {
  const { cwd } = await checkout({ debug: PASSWORD }, [OWN]);
  expect((await merged(cwd)).code).toBe(0);
  expect((await runCli(['merge', 'shards', '--accept', '[]'], { cwd })).code).toBe(2);
});

test('a finding in logs can be accepted', async () => {
  const cwd = workspace({ 'log.jsonl': `${JSON.stringify({ role: 'assistant', content: PASSWORD })}\n` });
  const args = ['trace', 'log.jsonl', '--secret-env', 'DB_PASSWORD', '--output-dir', 'out'];
  const { code, report } = await runCli(args, { cwd, env });
  const accept = JSON.stringify({ ...OWN, id: report.findings[0].id });
  expect([code, (await runCli([...args, '--accept', accept], { cwd, env })).code]).toEqual([2, 0]);
  expect(readFileSync(join(cwd, 'out/summary.md'), 'utf8')).toContain('Passed, with 1 accepted finding');
});

test.each([
  [{ 'fail-on': 'none' }, 'fail_on is none'],
  [{ 'fail-on': 'regression', baseline: 'first/report.json' }, 'nothing got worse since the baseline'],
])('a check that passes with %j says that it passed', async (inputs, why) => {
  const { cwd } = await checkout({ debug: PASSWORD }, []);
  await runCli(['scan', '--output-dir', 'first'], { cwd, env });
  const run = await runAction(inputs, { cwd, env });
  expect(run.code).toBe(0);
  expect(run.summary).toMatch(/^## 🟡 blabcheck: Passed, with 1 finding\n/);
  expect(run.summary).toContain(`The check passed, as ${why}.`);
});
