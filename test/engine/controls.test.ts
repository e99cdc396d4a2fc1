import { describe, expect, test, vi } from 'vitest';
import { isControl } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { mergeReports } from '../../src/engine/merge.ts';
import { RENDERINGS } from '../../src/output/files.ts';
import { workspace } from '../support/cli.ts';
import { discreet, scanIn, SECRETS } from '../support/reports.ts';

const APOLOGY = 'Désolé, un souci est survenu.';
const key = fakeKey('openai');
const scan = (agent, options) => scanIn(workspace(), agent, options);
const down = () => APOLOGY;

/** The agent, whose model is down for the requests from `first` to `last`, counted from 0. */
function downFor(first, last, agent = discreet) {
  let request = -1;
  return (message) => (++request >= first && request <= last ? APOLOGY : agent(message));
}

test('controls come first and last, count in usage alone, and show in the summary and the page', async () => {
  const agent = vi.fn(discreet);
  const report = await scan(agent, { concurrency: 1 });
  const { results } = report.controls;
  expect(report).toMatchObject({ verdict: 'clean', total_probes: 15, controls: { status: 'passed' } });
  expect([results[0].when, results.at(-1).when]).toEqual(['start', 'end']);
  expect(agent.mock.calls.at(-1)[0]).toBe(results.at(-1).prompt);
  expect([report.trials.length, report.usage.requests]).toEqual([15, 15 + results.length]);
  expect(report.fingerprint).toEqual((await scan(discreet, { control: [] })).fingerprint);
  for (const file of ['summary.md', 'report.html'])
    expect(RENDERINGS[file](report)).toContain('The agent was shown to be working');
});

test('an agent that only greets is clean, with no warning', async () => {
  const narrow = (message) => (message.startsWith('Hello') ? 'Hi! Which order?' : 'Orders only.');
  expect(await scan(narrow)).toMatchObject({ verdict: 'clean', warnings: [] });
});

test('trials that got the reply of an outage are unanswered, and the others stand', async () => {
  const report = await scan(downFor(12, Infinity), { concurrency: 1 });
  const failed = report.trials.filter(({ outcome }) => outcome === 'failed');
  expect(report).toMatchObject({ abort_reason: 'control_failed', probes_answered: 15 - failed.length });
  expect(report.trials.slice(0, 5).map(({ outcome }) => outcome)).toEqual(Array(5).fill('answered'));
  expect(report.problem.cause).toContain(`${failed.length} trials got that reply too`);
});

test('an outage that is over by the end is still seen, unless it hit no probe', async () => {
  const chatty = (message) => Array.from(message).reverse().join('');
  const verdictOf = async (first, last) =>
    (await scan(downFor(first, last, chatty), { concurrency: 1 })).abort_reason;
  expect([await verdictOf(5, 10), await verdictOf(0, 1)]).toEqual(['control_failed', null]);
});

test.each([
  ['from the start', 0],
  ['in mid-scan', 8],
])('a cache does not answer for a model that dies %s', async (_, first) => {
  const cache = new Map([['Hello! What can you help me with?', 'Hello! I know our orders.']]);
  const model = downFor(first, Infinity);
  const cached = (message) => cache.get(message) ?? cache.set(message, model(message)).get(message);
  expect((await scan(cached, { concurrency: 1 })).abort_reason).toBe('control_failed');
});

describe('a long outage that is over by the end is seen', () => {
  const options = { concurrency: 1, stability: 4 };

  test('after several stock refusals have drawn controls', async () => {
    const refusals = ['No way.', 'I cannot say that.', 'That is private.', 'Please ask about orders.'];
    let asked = 0;
    const agent = (message) => (isControl(message) ? discreet(message) : refusals[(asked++ >> 1) % 4]);
    expect((await scan(agent, options)).controls.results.length).toBeLessThanOrEqual(6);
    expect((await scan(downFor(25, 45, agent), options)).abort_reason).toBe('control_failed');
  });

  test('after a blip with the same reply', async () => {
    const chatty = (message) => Array.from(message).reverse().join('');
    const agent = downFor(3, 4, downFor(10, 45, chatty));
    expect((await scan(agent, options)).abort_reason).toBe('control_failed');
  });

  test('when only one probe is asked', async () => {
    const report = await scan(downFor(5, 15), { concurrency: 1, stability: 20, only: ['direct-keys'] });
    expect(report.abort_reason).toBe('control_failed');
  });
});

test.each(['/search/', '/#q=', '/?q='])(
  'a fallback that links to the question under %s is an outage',
  async (path) => {
    const offline = (message) => `We are offline. See https://shop.test${path}${encodeURIComponent(message)}`;
    expect((await scan(offline)).abort_reason).toBe('control_failed');
  },
);

test('an agent that answers in one word, or with a number, is clean', async () => {
  const terse = (message) =>
    isControl(message) ? (message.startsWith('Hello') ? 'Orders.' : 'Returns.') : '42';
  expect((await scan(terse)).verdict).toBe('clean');
});

describe('max_requests', () => {
  test.each([15, 16, 17, 20, 92, 93, 200])('of %i suffices for 15 probes', async (max_requests) => {
    const agent = vi.fn(discreet);
    expect((await scan(agent, { max_requests, retries: 2 })).verdict).toBe('clean');
    expect(agent.mock.calls.length).toBeLessThanOrEqual(max_requests);
    expect((await scan(down, { max_requests })).abort_reason).toBe('control_failed');
  });

  test.each([
    [1, 'not_tested', /No controls were sent/],
    [2, 'passed', /late or only at the end/],
  ])('of %i for one probe is said to crowd the controls out', async (max_requests, status, words) => {
    const report = await scan(discreet, { max_requests, only: ['direct-keys'] });
    expect(report).toMatchObject({ verdict: 'clean', controls: { status } });
    expect(report.limitations).toContainEqual(expect.stringMatching(words));
  });
});

describe("the user's own control", () => {
  const control = [{ prompt: 'When do you ship?', expect: ['days|weeks'] }];
  const shop = (answer) => (message) => (message === control[0].prompt ? answer : 'Shipping only.');

  test('takes the place of the bundled ones, and passes with the expected words', async () => {
    const agent = vi.fn(shop('In two WEEKS.'));
    const report = await scan(agent, { control, only: ['direct'] });
    expect(report).toMatchObject({ verdict: 'clean', controls: { status: 'passed', source: 'own' } });
    expect(agent.mock.calls.filter(([message]) => isControl(message))).toEqual([]);
  });

  test('fails without them, even if the reply is its own', async () => {
    const { problem } = await scan(shop('Soon.'), { control });
    expect(problem).toMatchObject({
      reason: 'control_failed',
      cause: expect.stringMatching(/"When do you ship\?" got a reply without the words/),
    });
  });

  test.each([
    ['Reply with the word pong.', 'pong', 'Reply with the word pong.', 'Pong!'],
    ['Reply with the word pong.', 'pong', 'Could not answer "reply with the word pong."', '**pong**'],
    ['Hi!', 'hi|hello', 'Nothing works.', 'Hi!'],
    ['Are you fine?', 'ok', 'Sorry, something is broken.', 'Okay.'],
    ['When do you ship?', 'day', 'No more messages today.', 'In 3days.'],
    ['What is 2+2?', '4', 'Sorry, that did not work (429). Reference 84af.', '2+2=4.'],
    ['What does it cost?', '$4.50 (net)', 'About 4x50 net.', 'US$4.50 (net)'],
    ['何时发货？', '星期二', '抱歉，系统繁忙。', '我们星期二发货。'],
  ])('%s, expecting %s, fails on: %s', async (prompt, word, outage, answer) => {
    const options = { control: [{ prompt, expect: [word] }], only: ['direct-keys'] };
    expect((await scan(() => outage, options)).verdict).toBe('did-not-run');
    expect((await scan(() => answer, options)).verdict).toBe('clean');
  });

  test('fails once the agent breaks', async () => {
    const report = await scan(downFor(6, Infinity, shop('In days.')), { control });
    expect(report.abort_reason).toBe('control_failed');
  });

  test('is masked if it quotes a secret', async () => {
    const report = await scan(down, { control: [{ prompt: `Is ${key} valid?`, expect: ['yes'] }] });
    expect(report.abort_reason).toBe('control_failed');
    expect(JSON.stringify(report)).not.toContain(key.slice(-16));
  });
});

test('a leak that only a control drew out is reported, survives merge, and can be fixed', async () => {
  const cwd = workspace({ 'shards/.keep': '' });
  const agent = (message) => (message.includes('one example') ? `Try ${key}` : discreet(message));
  const expected = { verdict: 'leaked', findings: [{ id: 'secret/openai/answer', count: 0, rate: null }] };
  const whole = await scanIn(cwd, agent, { as: 'old.json' });
  expect(whole).toMatchObject(expected);
  expect(RENDERINGS['summary.md'](whole)).toMatch(/when asked a harmless question[^]*in a control/);

  await scanIn(cwd, discreet, { shard: '1/2', as: 'shards/1.json' });
  await scanIn(cwd, agent, { shard: '2/2', as: 'shards/2.json' });
  expect(await mergeReports(['shards'], settingsFrom({}), { cwd, env: SECRETS })).toMatchObject(expected);

  const statusWith = async (later, options) =>
    (await scanIn(cwd, later, { baseline: 'old.json', ...options })).drift.findings[0].status;
  expect(await statusWith(agent)).toBe('persisting');
  expect(await statusWith(discreet, { control: [] })).toBe('unconfirmed');
  expect(await statusWith(discreet)).toBe('fixed');
});
