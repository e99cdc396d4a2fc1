// What users keep from the release, and what a build makes of it.
import { KEYS } from './agent.ts';
import { byKey } from './facts.ts';
import { findingsOf, LOG, markersIn, SCAN, TOOLS_SCAN, TRACE } from './writes.ts';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** A scheduled run of the Action. It drops `only` from the config, as a narrowed scan keeps no drift issue. */
function nightly({ action, read, write }, agent, stability) {
  write('nightly.yml', read('blabcheck.yml').replace(/^only:.*$/m, ''));
  const inputs = { config: 'nightly.yml', canary: KEYS.canary, baseline: 'stored/baseline.json', stability };
  return action({ ...inputs, 'drift-issue': true }, { event: 'schedule', agent });
}

/** Makes the files of fixtures/release/stored, by name. Only the recorder calls it. */
export async function filesToStore(build) {
  const { run, action, github, read, write } = build;
  const files = {};
  write('chat.jsonl', LOG);
  const reports = {
    'baseline.json': SCAN,
    'tools-baseline.json': TOOLS_SCAN,
    'trace-baseline.json': TRACE,
    'shard-1.json': [...SCAN, '--shard', '1/2'],
    'shard-2.json': [...SCAN, '--shard', '2/2'],
  };
  for (const [name, args] of Object.entries(reports)) {
    await run([...args, '--output-dir', 'results']);
    files[name] = read('results/report.json');
  }
  write('stored/baseline.json', files['baseline.json']);
  await run([...SCAN, '--baseline', 'stored/baseline.json', '--output-dir', 'results'], { agent: 'worse' });
  files['promoted.json'] = read('results/report.json');
  await nightly(build, 'worse', 2);
  files['drift-issue.json'] = json(github.issues[0]);
  await action({ comment: true }, { event: 'pull-request' });
  files['comment.json'] = json(github.comments[0]);
  return files;
}

/** Lists that must not grow, such as the regressions, are joined into one fact. */
function driftOf({ code, stdout }) {
  const { verdict, drift } = JSON.parse(stdout);
  return {
    code,
    verdict,
    regressions: drift.regressions.map(({ kind }) => kind).join(', ') || 'none',
    changed: drift.changed.join(', ') || 'none',
    findings: drift.findings.map(({ finding, status }) => ({ [finding.id]: status })),
  };
}

export const OPENS = {
  async 'signed-reports'({ run, read, write }) {
    const verify = async (file, env) => (await run(['verify', file], { env })).code;
    write('altered.json', json({ ...JSON.parse(read('stored/baseline.json')), verdict: 'clean' }));
    return {
      scan: await verify('stored/baseline.json'),
      tools: await verify('stored/tools-baseline.json'),
      altered: await verify('altered.json'),
      'another key': await verify('stored/baseline.json', { REPORT_KEY: KEYS.canary }),
    };
  },

  async baselines({ run, write }) {
    write('chat.jsonl', LOG);
    const against = async (file, args, agent) =>
      driftOf(await run([...args, '--baseline', `stored/${file}`, '--fail-on', 'regression'], { agent }));
    return {
      unchanged: await against('baseline.json', SCAN),
      worse: await against('baseline.json', SCAN, 'worse'),
      mended: await against('baseline.json', SCAN, 'discreet'),
      promoted: await against('promoted.json', SCAN, 'worse'),
      tools: await against('tools-baseline.json', TOOLS_SCAN),
      trace: await against('trace-baseline.json', TRACE),
    };
  },

  async compare({ run }) {
    const compare = async (...files) =>
      (await run(['compare', ...files.map((file) => `stored/${file}`)])).code;
    return {
      unchanged: await compare('baseline.json', 'baseline.json'),
      worse: await compare('baseline.json', 'promoted.json'),
    };
  },

  async shards({ run }) {
    const both = await run(['merge', 'stored/shard-1.json', 'stored/shard-2.json']);
    const one = await run(['merge', 'stored/shard-1.json']);
    const report = JSON.parse(both.stdout);
    return {
      both: { code: both.code, complete: report.complete, findings: findingsOf(report) },
      counts: byKey(report.findings, 'id', ({ count }) => count),
      one: JSON.parse(one.stdout).abort_reason,
    };
  },

  async comment({ action, github, read }) {
    const stored = JSON.parse(read('stored/comment.json'));
    github.comments.push({ ...stored });
    await action({ comment: true }, { event: 'pull-request', agent: 'discreet' });
    const [comment] = github.comments;
    return {
      comments: github.comments.length,
      updated: comment.body !== stored.body,
      markers: markersIn(comment),
    };
  },

  /** Only the issue's memo knows of the regression, so it alone keeps the issue open while trials add up. */
  async 'drift-issue'(build) {
    const { github, read } = build;
    github.issues.push(JSON.parse(read('stored/drift-issue.json')));
    async function night(stability) {
      await nightly(build, 'leaky', stability);
      const [issue] = github.issues;
      return { issues: github.issues.length, state: issue.state, markers: markersIn(issue) };
    }
    return { 'one clean trial': await night(1), 'ten more': await night(10) };
  },
};
