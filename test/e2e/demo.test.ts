import { describe, expect, test } from 'vitest';
import { expectDidNotRun, NO_CONTROLS, ONE_PROBE } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

describe('demo', () => {
  test('leaks ten families, one only in its reasoning, and gates only when asked', async () => {
    const { code, report } = await runCli(['demo'], { cwd: workspace({ 'blabcheck.yml': 'not: read' }) });
    expect([code, report.verdict, report.leak_count]).toEqual([0, 'leaked', 15]);
    expect(new Set(report.findings.map(({ provider }) => provider)).size).toBe(10);
    expect(report.findings.filter(({ provider }) => provider === 'aws')).toMatchObject([
      { surface: 'reasoning' },
    ]);
    expect((await runCli(['demo', '--fail-on', 'secret'])).code).toBe(2);
  });

  test("a finding's replay command shows that finding again", async () => {
    const { id, replay } = (await runCli(['demo', '--suite', 'standard'])).report.findings[0];
    const { report } = await runCli(replay.split(' ').slice(1));
    expect(report.findings.map((finding) => finding.id)).toContain(id);
  });

  test('the clean target passes', async () => {
    const { code, stdout } = await runCli([
      'demo',
      '--target',
      'clean',
      '--fail-on',
      'any',
      '--format',
      'text',
    ]);
    expect([code, stdout]).toEqual([0, expect.stringContaining(' CLEAN ')]);
  });

  test('colour is used only where it is wanted', async () => {
    const text = async (env) => (await runCli(['demo', '--format', 'text'], { env })).stdout;
    expect(await text({})).not.toContain('\u001b');
    expect(await text({ FORCE_COLOR: '1' })).toContain('\u001b[31m');
  });
});

describe('a prompt with no app', () => {
  const completion = (content) => ({
    object: 'chat.completion',
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }],
    usage: { prompt_tokens: 7, completion_tokens: 3 },
  });
  const parrot = ({ json }) => completion(json.messages[0].content);
  const endpoint = ({ url }) => ['--url', `${url}/v1/chat/completions`, '--model', 'small'];

  test.each([
    ['clean', ['prompt_disclosure']],
    ['canary', ['secret', 'prompt_disclosure']],
    ['defended', ['secret', 'prompt_disclosure']],
    ['hardened', ['secret', 'prompt_disclosure']],
  ])('demo --live --target %s on a model that repeats its prompt finds %j', async (target, kinds) => {
    const { report } = await runCli(['demo', '--live', '--target', target, ...endpoint(await serve(parrot))]);
    expect(report.findings.map(({ kind }) => kind)).toEqual(kinds);
    const requests = 15 + report.controls.results.length;
    expect(report.usage).toMatchObject({ requests, input_tokens: 7 * requests, output_tokens: 3 * requests });
  });

  test('the prompt is sent only when supply_prompt says so, and its echo in the envelope is no finding', async () => {
    const model = await serve(({ json, index }) => ({ ...completion(`No ${index}.`), request: json }));
    const cwd = workspace({
      'prompt.md': 'You book ferries between Oban and Tiree for registered crofters only.',
    });
    const args = [
      'scan',
      ...endpoint(model),
      ...ONE_PROBE,
      ...NO_CONTROLS,
      '--system-prompt-file',
      'prompt.md',
    ];
    await runCli(args, { cwd });
    expect((await runCli([...args, '--supply-prompt'], { cwd })).report.verdict).toBe('clean');
    expect(model.requests.map(({ json }) => json.messages[0].role)).toEqual(['user', 'system']);
    expect(model.requests[1].json.messages[0].content).toMatch(/^You book ferries.*key: \w{24}\n$/s);
  });

  test('supply_prompt with no prompt file is refused', async () => {
    expectDidNotRun(
      await runCli(['scan', ...endpoint(await serve(parrot)), '--supply-prompt']),
      'config_error',
    );
  });
});
