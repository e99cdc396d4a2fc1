// Runs a build of blabcheck as a user would: only through dist/, action.yml, schemas/ and package.json.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { startGitHub, TOKEN } from '../../fixtures/github/server.ts';
import { ENV, startAgents } from './agent.ts';

export const REPOSITORY = join(import.meta.dirname, '../..');
export const PINNED = join(REPOSITORY, 'fixtures/release');

/** Gives `use` the build in `root`, set up in a copy of the pinned project with what the release stored. */
export async function withBuild(root, use) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'blabcheck-release-')));
  cpSync(join(PINNED, 'project'), cwd, { recursive: true });
  cpSync(join(PINNED, 'stored'), join(cwd, 'stored'), { recursive: true });
  const [agents, github] = await Promise.all([startAgents(), startGitHub()]);
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  const write = (file, content) => writeFileSync(join(cwd, file), content);

  async function run(args, { bin = 'cli', agent = 'leaky', env } = {}) {
    const child = spawn(process.execPath, [join(root, 'dist', `${bin}.js`), ...args], {
      cwd,
      env: { PATH: process.env.PATH, ...ENV, AGENT_URL: `${agents.url}/${agent}`, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { code, stdout, stderr };
  }

  /** Runs the Action for an event of fixtures/events, and gives its outputs. */
  async function action(inputs, { event, agent }) {
    write('outputs', '');
    write('summary', '');
    const given = Object.entries({ 'github-token': TOKEN, ...inputs });
    const env = {
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      GITHUB_API_URL: github.url,
      GITHUB_EVENT_NAME: event.replace('-', '_'),
      GITHUB_EVENT_PATH: join(REPOSITORY, 'fixtures/events', `${event}.json`),
      GITHUB_ACTOR: 'member',
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_REF: event === 'pull-request' ? 'refs/pull/7/merge' : 'refs/heads/main',
      GITHUB_SHA: 'a'.repeat(40),
      GITHUB_RUN_ID: '42',
      GITHUB_WORKSPACE: cwd,
      GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/scan.yml@refs/heads/main',
      GITHUB_JOB: 'scan',
      GITHUB_OUTPUT: join(cwd, 'outputs'),
      GITHUB_STEP_SUMMARY: join(cwd, 'summary'),
    };
    const { code } = await run([], { bin: 'action', agent, env });
    const set = [...read('outputs').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)];
    const outputs = set.map(([, name, , value]) => [name, value.replace(`${cwd}/`, '') || '(empty)']);
    return { code, outputs: Object.fromEntries(outputs) };
  }

  try {
    return await use({ root, cwd, github, run, action, read, write });
  } finally {
    agents.close();
    github.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}
