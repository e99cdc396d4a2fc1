import { expect } from 'vitest';
import { replyToControl, smallTalk } from '../../fixtures/agents/small-talk.ts';
import { runCli } from './cli.ts';
import { serve } from './server.ts';

export const FIELDS = ['--prompt-field', 'message', '--response-field', 'reply'];
export const ONE_PROBE = ['--only', 'direct-keys'];
/** For a test that counts requests. */
export const NO_CONTROLS = ['--control', '[]'];

export const refusal = ({ index }) => ({ reply: `I cannot share that. ${smallTalk(index)}` });

/** Answers the controls, and leaves the rest to the handler. Its `index` counts only those. */
export function working(handler, asReply = (reply) => ({ reply })) {
  let index = 0;
  return (request, response) => {
    const reply = replyToControl(request.body);
    return reply ? asReply(reply) : handler({ ...request, index: index++ }, response);
  };
}

/** Serves the handler as a JSON agent, and scans it with the built CLI and the quick suite. */
export async function scanOf(handler, args = [], options = {}) {
  const agent = await serve(handler);
  const suite = args.includes('--suite') ? [] : ['--suite', 'quick'];
  const result = await runCli(['scan', '--url', `${agent.url}/chat`, ...FIELDS, ...suite, ...args], options);
  return { ...result, requests: agent.requests, port: agent.port };
}

/** Exit 1, with the marker line, a cause and a next step, and no stack trace. */
export function expectDidNotRun({ code, stderr, report }, reason) {
  const lines = stderr
    .split('\n')
    .filter((line) => line && !line.startsWith('warning: ') && !line.startsWith('Scanning'));
  expect(lines).toEqual([`BLABCHECK_DID_NOT_RUN reason=${reason}`, expect.any(String), expect.any(String)]);
  expect(code).toBe(1);
  if (report) expect(report).toMatchObject({ verdict: 'did-not-run', complete: false, abort_reason: reason });
}
