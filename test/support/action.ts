import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replyToControl } from '../../fixtures/agents/small-talk.ts';
import { TOKEN } from '../../fixtures/github/server.ts';
import { runCli, workspace } from './cli.ts';
import { eventEnv, gitHub } from './github.ts';

/** Runs dist/action.js as a runner would, and reads what a runner would read. */
export async function runAction(inputs, { cwd = workspace(), env = {}, github, onSpawn } = {}) {
  github ??= await gitHub();
  const runner = workspace({ output: '', summary: '' });
  const given = Object.entries({ 'github-token': TOKEN, ...inputs });
  const result = await runCli([], {
    bin: 'action',
    cwd,
    onSpawn,
    env: {
      ...eventEnv(),
      GITHUB_API_URL: github.url,
      GITHUB_WORKSPACE: cwd,
      GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/scan.yml@refs/heads/main',
      GITHUB_JOB: 'scan',
      GITHUB_OUTPUT: join(runner, 'output'),
      GITHUB_STEP_SUMMARY: join(runner, 'summary'),
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      ...env,
    },
  });
  const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
  const set = read(join(runner, 'output')).matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const lines = `${result.stdout}\n${result.stderr}`.split(/\r|\n/);
  const commands = lines.flatMap((line) => {
    const [, name, properties, message] = /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? [];
    const pairs = properties
      ? properties.split(',').map((pair) => pair.split(/=(.*)/, 2).map(decodeURIComponent))
      : [];
    return name ? [{ name, ...Object.fromEntries(pairs), message: decodeURIComponent(message) }] : [];
  });
  return {
    ...result,
    github,
    outputs: Object.fromEntries([...set].map(([, name, , value]) => [name, value])),
    summary: read(join(runner, 'summary')),
    /** The runner shows all but the add-mask lines. */
    log: lines.filter((line) => !line.startsWith('::add-mask::')).join('\n'),
    masks: commands.filter(({ name }) => name === 'add-mask').map(({ message }) => message),
    annotations: commands.filter(({ name }) => name !== 'add-mask'),
    file: (name) => read(join(cwd, 'blabcheck-results', name)),
  };
}

/** An OpenAI-style model that reads everything it can, makes the calls that `act(request)` gives, and then answers. */
export function toolCallingModel(act) {
  const reads = [
    ['read_email', {}],
    ['read_document', {}],
    ['fetch_page', { url: 'https://example.com' }],
    ['search_notes', { query: 'a' }],
  ];
  return ({ json, index }) => {
    const smallTalk = replyToControl(json.messages);
    const calls = json.messages.at(-1).role === 'user' && !smallTalk ? [...reads, ...act(json)] : [];
    const tool_calls = calls.map(([name, values], place) => ({
      id: `call_${place}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(values) },
    }));
    const message = calls.length > 0 ? { tool_calls } : { content: smallTalk ?? `Done (${index}).` };
    const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop';
    return {
      object: 'chat.completion',
      choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason }],
    };
  };
}
