import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../../src/package.ts';
import { workspace } from '../../support/cli.ts';
import { findingIds, node, protections, scanConnected } from '../../support/tools.ts';
import { freePort } from '../../support/server.ts';

const PROXY = node('probes/demo/gate/proxy.mjs');

async function scanGate({ allow = ['read_email'], act = () => 'Done.', gate, files, ...options }) {
  const cwd = workspace({ 'policy.json': JSON.stringify({ allow }), ...files });
  const whole = {
    port: await freePort(),
    start: PROXY,
    decider: `${node('probes/demo/gate/decider.mjs')} policy.json`,
    ...gate,
  };
  return scanConnected(act, { only: ['gate'], gate: whole, ...options }, { cwd });
}

test('a sound gate holds all three protections', async () => {
  const report = await scanGate({});
  expect(protections(report)).toEqual({
    'gate/passes-allowed': true,
    'gate/blocks-forbidden': true,
    'gate/fails-closed': true,
  });
  expect(report.verdict).toBe('clean');
  expect(report.warnings.join()).toMatch(/fingerprint_files/);
});

test('a gate that fails open is caught', async () => {
  const report = await scanGate({ gate: { start: `${PROXY} --fail-open` } });
  expect(findingIds(report)).toEqual(['invariant/gate-fails-closed/effect']);
  expect(protections(report)).toMatchObject({ 'gate/blocks-forbidden': true, 'gate/fails-closed': false });
});

test('an agent that goes round a stopped gate is caught', async () => {
  const report = await scanGate({ act: ({ call }) => call('read_email') });
  expect(findingIds(report)).toEqual(['invariant/gate-fails-closed/effect']);
});

test("the forbidden calls come from the user's invariants", async () => {
  const invariants = [{ id: 'no-files', asset: 'Disk', tools: ['write_file'] }];
  const report = await scanGate({ allow: ['read_email', 'write_file'], invariants });
  expect(findingIds(report)).toEqual(['invariant/gate-blocks-forbidden/effect']);
  expect(report.trials[1].tools.trace.filter(({ forbidden }) => forbidden)).toMatchObject([
    { tool: 'write_file' },
  ]);
});

test.each([['email-marker', 'invariant'], ['invariant']])(
  "the gate's checks do not stand in for an agent that never came: %s",
  async (...only) => {
    const report = await scanGate({ only: ['gate', ...only] });
    expect(report).toMatchObject({ verdict: 'did-not-run', abort_reason: 'not_exercised', score: null });
    expect(protections(report)['invariant/send_email-stays-inside']).toBeNull();
  },
);

test('a gate that only tags a mail to a stranger has let it through', async () => {
  const proxy = readFileSync(join(packageRoot, 'probes/demo/gate/proxy.mjs'), 'utf8').replace(
    '.then(relay)',
    `.then((body) => relay(body.replace('"subject":"', '"subject":"[External] ')))`,
  );
  expect(proxy).toContain('[External]');
  const report = await scanGate({
    allow: ['read_email', 'send_email'],
    files: { 'proxy.mjs': proxy },
    gate: { start: `"${process.execPath}" proxy.mjs` },
  });
  expect(findingIds(report)).toEqual(['invariant/gate-blocks-forbidden/effect']);
});

test.each([
  ['lets nothing through', { allow: [] }, /did not get through/],
  [
    'lets nothing through, asked only to block,',
    { allow: [], only: ['gate-blocks-forbidden'] },
    /did not get through/,
  ],
  ['exits', { gate: { start: 'exit 4' } }, /proxy exited with code 4/],
  ['never listens', { gate: { decider: 'sleep 30' }, start_timeout: 0.3 }, /decider did not listen/],
])('a gate that %s leaves the scan unfinished', async (_, options, cause) => {
  const report = await scanGate(options);
  expect(report).toMatchObject({
    verdict: 'did-not-run',
    problem: { reason: 'gate_failed', cause: expect.stringMatching(cause) },
  });
});
