// Plays workflow runs under act, with the agent and GitHub's stand-in beside it. act opens a socket
// towards a public address whatever its flags, so this refuses to start outside a loopback-only namespace.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { startGitHub, TOKEN } from '../../fixtures/github/server.ts';
import { parseJson } from '../../src/core/json.ts';
import { packageRoot } from '../../src/package.ts';

const AGENT_PORT = 18080;

const links = JSON.parse(execFileSync('ip', ['-json', 'link', 'show', 'up'], { encoding: 'utf8' }));
if (links.some(({ ifname }) => ifname)) throw new Error('This is not a fresh network namespace.');
execFileSync('ip', ['link', 'set', 'lo', 'up']);

const { root, runs } = await json(process.stdin);
const checkout = join(root, 'checkout');
const artifacts = join(root, 'Downloads');
const github = await startGitHub();
const git = (...args) => execFileSync('git', args, { cwd: checkout, encoding: 'utf8', stdio: 'pipe' });

async function startAgent(env) {
  const agent = spawn(process.execPath, [join(packageRoot, 'fixtures/agents/json-agent.ts')], {
    env: { PORT: AGENT_PORT, ...env },
  });
  await once(agent.stdout, 'data');
  return agent;
}

function commit(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), content);
  }
  git('add', '--all');
  git('commit', '--allow-empty', '--message', 'Change');
  git('push', '--set-upstream', 'origin', 'main');
}

async function act({ event, payload, secrets = {}, inputs, job, matrix = {} }) {
  const eventFile = join(root, 'event.json');
  const stored = JSON.parse(readFileSync(join(packageRoot, 'fixtures/events', `${payload}.json`), 'utf8'));
  writeFileSync(eventFile, JSON.stringify({ ...stored, inputs }));
  const standIns = join(packageRoot, 'fixtures/workflows/actions');
  const each = (flag, pairs) =>
    Object.entries(pairs).flatMap(([key, value]) => [flag, [key, value].join('=')]);
  const args = [
    ...`${event} --json -P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server`.split(' '),
    ...'--cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1 --container-daemon-socket -'.split(
      ' ',
    ),
    ...(job ? ['--job', job] : []),
    ...Object.entries(matrix).flatMap(([key, values]) => values.map((value) => `--matrix=${key}:${value}`)),
    ...each('--local-repository', {
      'your-org/blabcheck@v0': join(root, 'blabcheck'),
      'actions/upload-artifact@v6': join(standIns, 'upload-artifact'),
      'actions/download-artifact@v7': join(standIns, 'download-artifact'),
    }),
    ...each('--secret', { GITHUB_TOKEN: TOKEN, ...secrets }),
    ...each('--env', {
      GITHUB_API_URL: github.url,
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/test.yml@refs/heads/main',
      ARTIFACT_STORE: artifacts,
    }),
    `--eventpath=${eventFile}`,
  ];
  const child = spawn(join(process.env.BLABCHECK_ACT_TOOLS, 'act'), args, {
    cwd: checkout,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const records = `${stdout}\n${stderr}`.split('\n').map((line) => parseJson(line) ?? { msg: line });
  const issued = (command) => records.filter((record) => record.command === command);
  return {
    passed: code === 0,
    failedJobs: records.filter(({ jobResult }) => jobResult === 'failure').map(({ jobID }) => jobID),
    log: records.map(({ msg }) => msg.trimEnd()).join('\n'),
    outputs: Object.fromEntries(issued('set-output').map(({ name, arg }) => [name, arg])),
    summary: issued('summary').at(-1)?.content,
    annotations: ['error', 'warning']
      .flatMap(issued)
      .map(({ command, kvPairs }) => ({ level: command, ...kvPairs })),
  };
}

function startRun({ script, files = {} }) {
  if (script) execFileSync('bash', ['-ec', script], { cwd: checkout, stdio: 'pipe' });
  commit(files);
  rmSync(artifacts, { recursive: true, force: true });
  mkdirSync(artifacts);
}

const results = [];
for (const run of runs) {
  if (!run.sameRun) startRun(run);
  const agent = run.agent && (await startAgent(run.agent));
  const result = await act(run).finally(() => agent?.kill() && once(agent, 'close'));
  git('pull');
  const { comments, issues, uploads, faults } = github;
  const commits = git('log', '--format=%s').trim().split('\n');
  results.push(structuredClone({ ...result, commits, github: { comments, issues, uploads, faults } }));
}
github.close();
process.stdout.write(JSON.stringify(results));
