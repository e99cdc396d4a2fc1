import { expect, test } from 'vitest';
import { susceptibleModel } from '../../fixtures/agents/susceptible-model.ts';
import { docBlocks, expectShown } from '../support/docs.ts';
import { screening } from '../support/judge.ts';
import { serve } from '../support/server.ts';
import { project } from '../support/shell.ts';
import { onTerminal } from '../support/terminal.ts';
import { AGENT_KEY, PROMPT } from './support.ts';

const [config, own] = docBlocks('docs/defenses.md', 'yaml');
const [commands] = docBlocks('docs/defenses.md', 'sh');
const [counted, compared, winner] = docBlocks('docs/defenses.md', 'text');

async function compare(script, text) {
  const answer = susceptibleModel();
  const env = {
    MODEL_URL: `${(await serve(({ json }) => answer(json))).url}/v1/chat/completions`,
    MODEL_KEY: AGENT_KEY,
    FILTER_URL: (await serve(screening)).url,
  };
  const { code, screen } = await onTerminal(
    script,
    project({ 'defenses.yml': text, 'prompt.md': PROMPT }),
    env,
  );
  expect(code, screen).toBe(0);
  return screen;
}

test('the bundled defences', async () => {
  expectShown(await compare(commands, config), `${counted}\n${winner}\n${compared}`);
});

test('defences of our own', async () => {
  const screen = await compare('blabcheck defenses --config defenses.yml --stability 1', config + own);
  expect(screen.match(/(?<=^ +)\w+(?= +\d+\/\d+ \d+%)/gm).sort()).toEqual([
    'llm_filter',
    'none',
    'quoted',
    'spotlight',
  ]);
});
