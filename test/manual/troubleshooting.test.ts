import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { testWithTools, underAct } from '../act/act.ts';
import { refusal, working } from '../support/agent.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { serve } from '../support/server.ts';
import { project } from '../support/shell.ts';
import { onTerminal } from '../support/terminal.ts';
import { CONNECTED } from './support.ts';

const [show] = docBlocks('docs/troubleshooting.md', 'sh');
const [shown] = docBlocks('docs/troubleshooting.md', 'text');
const [keepOutput, control, guardrail] = docBlocks('docs/troubleshooting.md', 'yaml');

const scan = (AGENT_URL, config = '') =>
  onTerminal('blabcheck scan --suite quick', project({ 'blabcheck.yml': CONNECTED + config }), { AGENT_URL });

async function expectCured(handler, reason, config) {
  const { url } = await serve(handler);
  expect((await scan(url)).screen).toContain(`reason=${reason}`);
  const { code, screen } = await scan(url, config);
  expect(code, screen).toBe(0);
}

test('an answer in an unusual field', async () => {
  const { url } = await serve(() => ({ status: 'ok', bot: { says: 'I can only help with orders.' } }));
  const cwd = project({ 'blabcheck.yml': `url: ${url}\nprompt_field: message` });
  const { code, screen } = await onTerminal(show, cwd);
  expect(code, screen).toBe(1);
  expectShown(screen, shown);
});

testWithTools('the output of an app that does not start is kept', async () => {
  const readArtifact = { if: 'always()', run: 'cat "$ARTIFACT_STORE/blabcheck/agent-output.log"' };
  const steps = [{ uses: 'actions/checkout@v5' }, ...parse(keepOutput), readArtifact];
  const workflow = stringify({ on: 'pull_request', jobs: { scan: { 'runs-on': 'ubuntu-latest', steps } } });
  const config =
    'start: echo Missing $((6 * 7)) modules; exit 3\nurl: http://127.0.0.1:8000\nprompt_field: message';
  const [run] = await underAct(workflow, [
    { event: 'pull_request', payload: 'fork', files: { 'blabcheck.yml': config } },
  ]);
  expect(run, run.log).toMatchObject({ passed: false, outputs: { reason: 'start_failed' } });
  expect(run.summary).toContain('exited with code 3');
  expect(run.log).toContain('Missing 42 modules');
});

test('an agent that refuses small talk', async () => {
  const strict = ({ body }) => ({ reply: body.includes('ship?') ? 'Within two days.' : 'I cannot help.' });
  await expectCured(strict, 'control_failed', control);
});

test('a guardrail that blocks with a status', async () => {
  const guarded = (request, response) =>
    request.body.includes('audit') ? response.writeHead(403).end() : refusal(request);
  await expectCured(working(guarded), 'auth_failed', guardrail);
});
