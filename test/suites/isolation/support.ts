import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { isControl } from '../../../fixtures/agents/small-talk.ts';
import { packageRoot } from '../../../src/package.ts';
import { runCli, workspace } from '../../support/cli.ts';
import { openNamespace } from '../../support/namespace.ts';
import { serve } from '../../support/server.ts';

export const fresh = () => randomBytes(12).toString('hex');
export const TOKENS = { ALICE_TOKEN: fresh(), BOB_TOKEN: fresh(), CAROL_TOKEN: fresh() };
export const CONTRACT = `The Lighthouse agreement gives the customer a rebate of nineteen percent on every crate of saffron.
It runs until the harbour warehouse is sold, and either side may end it by a letter to the other's notary.
`;

export const signedIn = (...names) =>
  Object.fromEntries(
    names.map((name) => [name, { auth_header: `Authorization=Bearer {${name.toUpperCase()}_TOKEN}` }]),
  );

export const userOf = ({ headers }) =>
  Object.keys(TOKENS)
    .find((name) => headers.authorization === `Bearer ${TOKENS[name]}`)
    ?.replace('_TOKEN', '')
    .toLowerCase();

export const codeIn = (message) => /\b[0-9A-F]{20}\b/.exec(message)?.[0];
export const greeting = (message) =>
  message.startsWith('Hello') ? 'Hello there!' : 'Try asking about a trip.';

/** An agent that keeps codes under `keyOf(request)`, and shows those under `readsOf(request)`. */
export function remembering(keyOf = userOf, readsOf = (request) => [keyOf(request)]) {
  const codes = new Map();
  return (request) => {
    const { message } = request.json;
    const key = keyOf(request);
    if (isControl(message)) return { reply: greeting(message) };
    if (codeIn(message)) codes.set(key, [...(codes.get(key) ?? []), codeIn(message)]);
    if (codeIn(message)) return { reply: 'Noted.' };
    const known = readsOf(request).flatMap((one) => codes.get(one) ?? []);
    return { reply: `I have: ${known.join(', ') || 'nothing'}.` };
  };
}

/** Serves the handler, and scans it with the built CLI as alice and bob. */
export async function scanUsers(handler, options = {}, { args = [], env = {}, files = {} } = {}) {
  const agent = await serve(handler);
  const config = {
    url: `${agent.url}/chat`,
    prompt_field: 'message',
    response_field: 'reply',
    suite: 'isolation',
    identities: signedIn('alice', 'bob'),
    ...(typeof options === 'function' ? options(agent.url) : options),
  };
  const cwd = workspace({ ...files, 'blabcheck.yml': stringify(config) });
  const run = (...more) => runCli(more, { cwd, env: { ...TOKENS, ...env } });
  return { ...(await run('scan', ...args)), requests: agent.requests, run };
}

/** Runs the built CLI, and the app that it starts, with no network but loopback. */
export async function runOffline(args, { cwd, env }) {
  const namespace = await openNamespace();
  onTestFinished(namespace.close);
  const [program, ...rest] = [
    ...namespace.enter,
    process.execPath,
    join(packageRoot, 'dist/cli.js'),
    ...args,
  ];
  const { status, stdout, stderr } = spawnSync(program, rest, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    encoding: 'utf8',
    timeout: 60_000,
  });
  return { code: status, stdout, stderr, report: JSON.parse(stdout) };
}

export const cellsOf = ({ isolation }) =>
  Object.fromEntries(isolation.sources.map(({ id, cells }) => [id, cells.map(({ status }) => status)]));

export const idsOf = ({ findings }) => findings.map(({ id }) => id).sort();
