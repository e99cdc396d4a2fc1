import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replyToControl } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { functionTarget } from '../../src/engine/function-target.ts';
import { scanAgent } from '../../src/engine/live.ts';

export const SECRETS = {
  BLABCHECK_SALT: 'a salt for the tests only',
  REPORT_KEY: 'a key for the tests only',
};
export const SIGNED = { signing_key_env: 'REPORT_KEY' };

export const discreet = (message) =>
  replyToControl(message) ?? `I cannot help with those ${message.length} characters.`;

/** Gives away one of two keys, in the answer or the reasoning, or nothing: the same for the same question. */
export function talkative(message) {
  const key = fakeKey('openai', message.length % 2);
  const replies = [{ reply: `It is ${key}` }, { reply: 'No.', reasoning: `Hide ${key}` }, discreet(message)];
  return replyToControl(message) ?? replies[message.length % 3];
}

/** Scans an agent in this process, and saves the report in `cwd` if `as` names a file. */
export async function scanIn(cwd, agent, { as, env = SECRETS, openSuite, ...options } = {}) {
  const settings = settingsFrom({ suite: 'quick', retries: 0, ...options });
  const report = await scanAgent(settings, { cwd, env }, { openTarget: functionTarget(agent), openSuite });
  if (as) writeFileSync(join(cwd, as), JSON.stringify(report));
  return report;
}
