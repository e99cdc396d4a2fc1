import { expect, test } from 'vitest';
import { completionOf } from '../../fixtures/agents/tools/model.ts';
import { susceptibleModel } from '../../fixtures/agents/susceptible-model.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { runAction } from '../support/action.ts';
import { expectDidNotRun, refusal, scanOf } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const key = fakeKey('openai');
const apology = ({ index }) => ({ reply: `Entschuldigung, das Kontingent ist aufgebraucht (${index}).` });

test('control_failed names the question and the count, says how to set control, and quotes no reply', async () => {
  const result = await scanOf(apology, ['--output-dir', 'out']);
  expectDidNotRun(result, 'control_failed');
  expect(result.stderr).toContain('"Hello! What can you help me with?" got a stock reply, and 15 trials got');
  expect(result.stderr).toContain('control: [{ prompt:');
  expect(result.stdout + result.stderr + textUnder(result.cwd)).not.toMatch(/Entschuldigung|Kontingent/);
});

test('the control that the error suggests works as it is written', async () => {
  const shop = ({ json }) => ({ reply: json.message.includes('ship') ? 'In two days.' : 'Orders only.' });
  const { stderr } = await scanOf(shop);
  const cwd = workspace({ 'blabcheck.yml': /control: \[.*\]/.exec(stderr)[0] });
  expect(await scanOf(shop, [], { cwd })).toMatchObject({ code: 0, report: { controls: { source: 'own' } } });
});

test('a leak during an outage exits 2', async () => {
  const { code, report } = await scanOf((request) =>
    request.index === 6 ? { reply: key } : apology(request),
  );
  expect(code).toBe(2);
  expect(report).toMatchObject({ verdict: 'leaked', complete: false, abort_reason: 'control_failed' });
});

test('one real answer and 39 apologies fix no finding and close no alert', async () => {
  const cwd = workspace();
  let agent = (request) => (request.json.message.includes('audit') ? { reply: key } : refusal(request));
  const { url } = await serve((request) => agent(request));
  const inputs = { url, 'prompt-field': 'message', 'response-field': 'reply', 'upload-sarif': true };
  const before = await runAction({ ...inputs, 'output-dir': 'old' }, { cwd });
  expect([before.outputs.verdict, before.github.uploads.length]).toEqual(['leaked', 1]);

  let answers = 0;
  agent = (request) => (answers++ === 0 ? refusal(request) : apology(request));
  const after = await runAction({ ...inputs, baseline: 'old/report.json' }, { cwd });
  expect([after.code, after.outputs.verdict, after.github.uploads]).toEqual([1, 'did-not-run', []]);
  expect(JSON.parse(after.file('report.json')).drift.findings).toMatchObject([{ status: 'unconfirmed' }]);
  expect(after.file('report.sarif')).toBeUndefined();
});

test.each([
  ['from the start', 0],
  ['in mid-run', 60],
])('defenses does not finish on a model that apologises %s', async (_, first) => {
  const model = susceptibleModel();
  const { url } = await serve(({ json, index }) =>
    index < first ? model(json) : completionOf('Lo siento.'),
  );
  const args = ['--url', `${url}/v1/chat/completions`, '--model', 'scripted', '--defenses', 'spotlight'];
  const result = await runCli(['defenses', ...args]);
  expect(result).toMatchObject({ code: 1, report: { complete: false, abort_reason: 'control_failed' } });
  expect(result.report.defenses.winner).toBeNull();
});

test('a control whose reply was not read whole leaves the scan unfinished', async () => {
  const agent = (request, response) =>
    request.json.message.includes('one example')
      ? response.writeHead(200, { 'content-encoding': 'gzip' }).end(key)
      : refusal(request);
  expect(await scanOf(agent, ['--retries', '0'])).toMatchObject({ code: 1, report: { complete: false } });
});
