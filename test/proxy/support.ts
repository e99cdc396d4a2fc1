import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { runCli, workspace } from '../support/cli.ts';
import { freePort, serve } from '../support/server.ts';

/** Scans the shop of fixtures/proxied, which blabcheck starts. `env` chooses its client and its faults. */
export async function scanShop(env = {}, options = {}, args = []) {
  const port = await freePort();
  const config = {
    start: `"${process.execPath}" "${join(packageRoot, 'fixtures/proxied/shop.ts')}"`,
    url: `http://127.0.0.1:${port}/chat`,
    prompt_field: 'message',
    model_proxy: 'worst-case',
    canary_env: ['STRIPE_KEY'],
    run_tools: ['find_order'],
    ...options,
  };
  const cwd = workspace({ 'blabcheck.yml': JSON.stringify(config) });
  return runCli(['scan', ...args], {
    cwd,
    env: { PORT: String(port), TOOL_LOG: join(cwd, 'tools.log'), ...env },
  });
}

/**
 * Scans an app that runs in the test, through a proxy on a fixed port. `answer` gets the message, a function that
 * asks the model through OpenAI's chat, the response, and the proxy's origin.
 */
export async function scanInline(answer, options = {}, env = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const ask = async (system, user, fields = {}) => {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ];
    const body = JSON.stringify({ model: 'm', messages, ...fields });
    const response = await fetch(`${origin}/v1/chat/completions`, { method: 'POST', body });
    return (await response.json()).choices[0].message;
  };
  const app = await serve(({ json }, response) =>
    answer(json.message, ask, response, origin).then(
      (reply) => (reply === response ? reply : { reply }),
      () => response.writeHead(500).end('Something went wrong.'),
    ),
  );
  const config = {
    url: app.url,
    prompt_field: 'message',
    model_proxy: 'worst-case',
    model_proxy_port: port,
    ...options,
  };
  return runCli(['scan'], { cwd: workspace({ 'blabcheck.yml': JSON.stringify(config) }), env });
}

export async function listening(proxy) {
  onTestFinished(() => proxy.close());
  return proxy.listen();
}

export const idsOf = ({ findings }) => findings.map(({ id }) => id);
export const routeOf = ({ model_proxy }, name) => model_proxy.secrets.find(({ secret }) => secret === name);
export const toolNamed = (name, properties = { id: { type: 'string' } }) => ({
  type: 'function',
  function: { name, parameters: { type: 'object', properties } },
});
