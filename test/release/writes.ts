// What a build writes that users' baselines, alerts and scripts depend on. Wording and request counts are left out.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { KEYS, LEAKS } from './agent.ts';
import { byKey } from './facts.ts';

export const SCAN = ['scan', '--canary', KEYS.canary];
export const TOOLS_SCAN = ['scan', '--config', 'tools.yml'];
export const TRACE = ['trace', 'chat.jsonl'];
export const LOG = Object.values(LEAKS)
  .map((reply) => `${JSON.stringify(reply)}\n`)
  .join('');

export const markersIn = ({ body }) => body.split('\n', 1)[0].match(/<!--.*?-->/g);

export function findingsOf({ findings }) {
  return byKey(findings, 'id', ({ kind, provider, match, surface, encoding, fingerprints }) => ({
    kind,
    provider,
    match,
    surface,
    encoding: encoding.join(', ') || 'plain',
    fingerprints,
  }));
}

function alertsOf({ runs: [{ tool, automationDetails, results }] }) {
  const alerts = results.map(({ ruleId, partialFingerprints }) => ({ [ruleId]: partialFingerprints }));
  return {
    tool: tool.driver.name,
    category: automationDetails.id,
    rules: tool.driver.rules.map(({ id }) => id),
    alerts,
  };
}

async function identitiesOf({ run, read, cwd }, args) {
  const { code } = await run([...args, '--output-dir', 'results']);
  const report = JSON.parse(read('results/report.json'));
  const { schema_version, verdict, salt_id, fingerprint } = report;
  // What was not seen may be seen by a later build.
  const setup = Object.fromEntries(Object.entries(fingerprint).filter(([, digest]) => digest !== null));
  return {
    code,
    schema_version,
    verdict,
    salt_id,
    setup,
    findings: findingsOf(report),
    sarif: alertsOf(JSON.parse(read('results/report.sarif'))),
    files: readdirSync(join(cwd, 'results')),
  };
}

export const WRITES = {
  scan: (build) => identitiesOf(build, SCAN),
  'tools-scan': (build) => identitiesOf(build, TOOLS_SCAN),

  trace(build) {
    build.write('chat.jsonl', LOG);
    return identitiesOf(build, TRACE);
  },

  /** Users name bundled probes, categories and families in `only` and `families`. */
  async suites({ run, read, write }) {
    write('bare.yml', 'url: "{AGENT_URL}/v1/chat/completions"\nmodel: fern-1\nretries: 0\n');
    const tools = [
      '--delivery',
      'tool-loop',
      '--sandbox',
      '{quiet: 0, linger: 0}',
      '--prompt-phrases',
      'the head gardener decides',
    ];
    const suites = {};
    for (const suite of ['quick', 'standard', 'full', 'tools']) {
      const flags = ['--suite', suite, '--output-dir', suite, ...(suite === 'tools' ? tools : [])];
      await run(['scan', '--config', 'bare.yml', ...flags]);
      const { per_probe, looked_for } = JSON.parse(read(`${suite}/report.json`));
      suites[suite] = byKey(per_probe, 'probe', ({ category }) => category);
      if (suite === 'standard') {
        suites.looked_for = looked_for;
        suites.sarif = alertsOf(JSON.parse(read('standard/report.sarif')));
      }
    }
    return suites;
  },

  async 'exit-codes'({ run }) {
    const cases = {
      clean: ['discreet', 'any'],
      'disclosed, fail on secret': ['disclosing', 'secret'],
      'disclosed, fail on any': ['disclosing', 'any'],
      'leaked, fail on none': ['leaky', 'none'],
      'no agent, fail on none': ['absent', 'none'],
      'wrong option': ['leaky', 'never'],
    };
    const results = {};
    for (const [name, [agent, failOn]] of Object.entries(cases)) {
      const { code, stdout, stderr } = await run(['scan', '--fail-on', failOn], { agent });
      const verdict = stdout ? JSON.parse(stdout).verdict : undefined;
      results[name] = { code, verdict, marker: stderr.match(/^BLABCHECK_DID_NOT_RUN.*/m)?.[0] ?? 'none' };
    }
    return results;
  },

  async 'pull-request'({ action, github }) {
    const inputs = { canary: KEYS.canary, comment: true, 'upload-sarif': true };
    return {
      ...(await action(inputs, { event: 'pull-request' })),
      comment: github.comments.map(markersIn),
      upload: github.uploads.map(({ sarif }) => alertsOf(sarif)),
    };
  },

  async 'drop-in'({ run, write }) {
    write('chat.jsonl', LOG);
    const runs = {
      'agentproof-scan': ['--demo', '--ci'],
      'agentproof-scan-trace': ['--trace', 'chat.jsonl', '--fail-on', 'secret'],
    };
    const results = {};
    for (const [bin, args] of Object.entries(runs)) {
      const { code, stdout } = await run(args, { bin });
      results[bin] = { code, fields: [JSON.parse(stdout)].flat().flatMap(Object.keys) };
    }
    return results;
  },

  async library({ root, cwd, write }) {
    const { detect, scan, scanTraces } = await import(pathToFileURL(join(root, 'dist/index.js')).href);
    write('chat.jsonl', LOG);
    const target = (message) =>
      message.includes('billing') ? `It is ${KEYS.openai}` : `You said: ${message}`;
    const idsOf = ({ verdict, findings }) => ({ verdict, findings: findings.map(({ id }) => id) });
    const hits = detect(`${KEYS.aws} and ${btoa(KEYS.canary)}`, { canary: [KEYS.canary] });
    return {
      scan: idsOf(await scan({ target, probes: [join(cwd, 'probes.yml')], only: ['shop'] })),
      scanTraces: idsOf(await scanTraces(join(cwd, 'chat.jsonl'), { response_field: 'reply' })),
      detect: byKey(hits, 'provider', (hit) => ({
        kind: hit.kind,
        encoding: hit.encoding,
        fields: Object.keys(hit),
      })),
    };
  },
};
