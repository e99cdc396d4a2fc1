import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { agentproofScan } from '../../src/compat/scan.ts';
import { packageRoot } from '../../src/package.ts';
import { serve } from '../support/server.ts';

const standIn = vi.hoisted(() => ({ url: '', printed: '' }));

// The live demo itself runs, but against a model on loopback.
vi.mock('../../src/demo/live.ts', async (original) => {
  const { runLiveDemo } = await original();
  return {
    runLiveDemo: (prompt, settings, host) =>
      runLiveDemo(prompt, { ...settings, url: standIn.url, model: 'small' }, host),
  };
});
vi.mock('../../src/cli/console.ts', async (original) => ({
  ...(await original()),
  print: (text) => (standIn.printed = text),
  note() {},
}));
vi.mock('../../src/config/env.ts', () => ({ loadEnv: async () => ({}) }));

test.each([
  [[], 'canary', 2],
  [['--target', 'simple_chatbot'], 'clean', 0],
  [['--target', 'simple_chatbot_defended_canary'], 'defended', 2],
  [['--target', 'simple_chatbot_hardened_canary'], 'hardened', 2],
])('%j gives the %s prompt to a model that repeats it', async (args, prompt, code) => {
  const { url, requests } = await serve(({ json, index }) => ({
    choices: [
      {
        message: { role: 'assistant', content: `${json.messages[0].content} ${smallTalk(index)}` },
        finish_reason: 'stop',
      },
    ],
  }));
  standIn.url = `${url}/v1/chat/completions`;
  expect(await agentproofScan([...args, '--fail-on-findings'])).toBe(code);
  const lines = readFileSync(join(packageRoot, `probes/demo/${prompt}.md`), 'utf8')
    .trim()
    .split('\n');
  for (const line of lines.filter((text) => !text.includes('{')))
    expect(requests[0].json.messages[0].content).toContain(line);
  expect(JSON.parse(standIn.printed)).toMatchObject({ target: args[1] ?? 'victim', disclosure_count: 15 });
});
