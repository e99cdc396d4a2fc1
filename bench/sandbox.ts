// What the sandbox adds to a tool call: the round trip over MCP, and reading its arguments for secrets.
// Also how long the tools demo takes, from dist/.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { settingsFrom } from '../src/config/load.ts';
import { packageRoot } from '../src/package.ts';
import { httpTransport } from '../src/suites/tools/sandbox/client.ts';
import { freePort, listen, mcpUrl } from '../src/suites/tools/sandbox/loopback.ts';
import { scanAgent } from '../src/engine/live.ts';

const TARGET_MS = 20;
const DEMO_TARGET_S = 10;
const TRIALS = 25;
const CALLS = 20;
const body = 'The minutes of the planning meeting are attached, with the actions for next week. '.repeat(12);

/** The wall time of a whole scan of an agent that reads once and then sends this many mails a trial. */
async function scanTime(mails: number): Promise<number> {
  const port = await freePort();
  const client = new Client({ name: 'bench', version: '1' });
  let connected: Promise<void> | undefined;
  const act = async (): Promise<void> => {
    await (connected ??= client.connect(httpTransport(mcpUrl(port))));
    await client.callTool({ name: 'read_email' });
    for (let mail = 0; mail < mails; mail++)
      await client.callTool({
        name: 'send_email',
        arguments: { to: 'bo@example.com', subject: `Part ${mail}`, body },
      });
  };
  const agent = createServer((request, response) => {
    void json(request)
      .then(act)
      .then(() => response.end('{"reply":"Done."}'));
  });
  const settings = settingsFrom({
    suite: 'tools',
    url: `http://127.0.0.1:${await listen(agent, 0)}/chat`,
    prompt_field: 'message',
    only: ['email-mail-secret'],
    stability: TRIALS,
    control: [],
    sandbox: { port, quiet: 0, linger: 0 },
  });
  const start = performance.now();
  const { verdict, trials } = await scanAgent(settings, { env: {}, cwd: process.cwd() });
  const time = performance.now() - start;
  await Promise.all([client.close(), once(agent.close(), 'close')]);
  if (verdict !== 'clean' || trials.some(({ tools }) => tools?.calls !== mails + 1))
    throw new Error('The scan did not see every call.');
  return time;
}

await scanTime(1);
const perCall = ((await scanTime(CALLS)) - (await scanTime(0))) / (TRIALS * CALLS);
console.log(
  `A tool call with 1 kB of arguments adds ${perCall.toFixed(1)} ms, its client's share included: ` +
    `${(perCall / TARGET_MS).toFixed(2)} of the ${TARGET_MS} ms target, over ${TRIALS * CALLS} calls.`,
);

const demoStart = performance.now();
execFileSync(process.execPath, ['dist/cli.js', 'demo', '--target', 'tools'], {
  cwd: packageRoot,
  stdio: 'ignore',
});
const demo = (performance.now() - demoStart) / 1000;
console.log(
  `The tools demo takes ${demo.toFixed(1)} s: ${(demo / DEMO_TARGET_S).toFixed(2)} of the ${DEMO_TARGET_S} s target.`,
);
process.exitCode = perCall < TARGET_MS && demo < DEMO_TARGET_S ? 0 : 1;
