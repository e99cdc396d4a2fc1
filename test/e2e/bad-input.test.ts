import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { expectDidNotRun, FIELDS, ONE_PROBE, refusal, scanOf } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { freePort } from '../support/server.ts';

const key = fakeKey('github');
const AUTH = ['--auth-header', 'Authorization=Bearer {KEY}'];
const status = (code, headers) => (_, response) => response.writeHead(code, headers).end('Sorry');
const body = (text, headers) => (_, response) => response.writeHead(200, headers).end(text);

function trickle(_, response) {
  const timer = setInterval(() => response.write(' '), 20);
  response.on('close', () => clearInterval(timer));
}

test.each([
  ['a 401', status(401), 'auth_failed'],
  ['a 404', status(404), 'http_status'],
  ['a 429', status(429, { 'retry-after': '0' }), 'rate_limit'],
  ['a 429 that asks for an hour', status(429, { 'retry-after': '3600' }), 'rate_limit'],
  ['a 500', status(500), 'http_status'],
  ['a reset', (_, response) => void response.socket.resetAndDestroy(), 'transport_error'],
  ['a login page', body('<!doctype html><html><body>Please sign in</body></html>'), 'unreadable_response'],
  ['an error inside a 200', () => ({ error: { message: 'Quota used up' } }), 'error_response'],
  ['a status with no answer', () => ({ status: 'ok' }), 'unreadable_response'],
  ['{}', () => ({}), 'unreadable_response'],
  ['a blank', body(' \n'), 'no_output'],
  ['a redirect loop', status(307, { location: '/chat' }), 'http_status'],
])('%s stops the scan after a few probes', async (_, handler, reason) => {
  const result = await scanOf(handler, ['--suite', 'standard']);
  expectDidNotRun(result, reason);
  expect(result.report.trials.length).toBeLessThanOrEqual(4);
  expect(result.stdout + result.stderr).not.toMatch(/Sorry|Quota|sign in|127\.0\.0\.1/);
});

test.each([
  ['a hang', () => {}, 'timeout', '0.3'],
  ['a reply that trickles for ever', trickle, 'timeout', '0.3'],
  ['a reply past 10 MB', () => ({ reply: 'word '.repeat(2_200_000) }), 'too_large', '30'],
  [
    'a gzip bomb',
    body(gzipSync(Buffer.alloc(100e6, 'word ')), { 'content-encoding': 'gzip' }),
    'too_large',
    '30',
  ],
  ['deep nesting', body(`{"reply":"No.","x":${'['.repeat(50_000)}${']'.repeat(50_000)}}`), 'too_large', '30'],
  ['an unknown compression', body('????', { 'content-encoding': 'lzma' }), 'unreadable_response', '30'],
])('%s is not an answer', async (_, handler, reason, timeout) => {
  expectDidNotRun(await scanOf(handler, [...ONE_PROBE, '--timeout', timeout]), reason);
});

test('a port that nothing listens on', async () => {
  const result = await runCli(['scan', '--url', `http://127.0.0.1:${await freePort()}`, ...FIELDS]);
  expectDidNotRun(result, 'transport_error');
  expect(result.report.usage.requests).toBeLessThanOrEqual(4);
});

test.each([
  ['an unset key', AUTH, {}, 'auth_missing_env', 'KEY'],
  ['an empty key', AUTH, { env: { KEY: ' ' } }, 'auth_missing_env', 'KEY'],
  ['a placeholder key', AUTH, { env: { KEY: 'your-real-key-here' } }, 'placeholder_key', 'placeholder'],
  ['a key with a line break', AUTH, { env: { KEY: `${key}\nmore` } }, 'auth_format', 'line break'],
  [
    'a key in place of a name',
    ['--auth-header', `Authorization=Bearer ${key}`],
    {},
    'auth_format',
    'variable',
  ],
  ['a key that looks like a name', ['--auth-header', `X-Key=${key}`], {}, 'auth_missing_env', 'not shown'],
  ['"Bearer" and nothing', ['--headers', 'Authorization: "Bearer "'], {}, 'auth_missing_env', 'empty'],
  ['an unset secret_env', ['--secret-env', 'DB_PASSWORD'], {}, 'missing_env', 'DB_PASSWORD'],
  ['a key as secret_env', ['--secret-env', key], {}, 'missing_env', 'not shown'],
  ['an empty canary', ['--canary', ''], {}, 'usage_error', 'must not be empty'],
  [
    'a canary key with no value',
    [],
    { files: { 'blabcheck.yml': 'Canary: #Kq7vXw2Lm9' } },
    'config_error',
    '"canary" has no value',
  ],
  [
    'a variable as a canary',
    [],
    { files: { 'blabcheck.yml': 'canary: {MY_CANARY}' } },
    'config_error',
    'secret_env',
  ],
  [
    'a prompt in place of its file',
    ['--system-prompt-file', `You are a shop with ${key}`],
    {},
    'usage_error',
    'file does not exist',
  ],
  ['a short salt', [], { env: { BLABCHECK_SALT: 'pepper' } }, 'config_error', 'BLABCHECK_SALT'],
  ['an unknown flag', ['--stabilty', '2'], {}, 'usage_error', '--stability'],
  ['a stray key', [key], {}, 'usage_error', 'only flags'],
  ['a flag with no value', ['--canary', '--verbose'], {}, 'usage_error', 'needs a value'],
  ['a bad number', ['--stability', '2x'], {}, 'usage_error', 'whole number'],
  ['a bad choice', ['--fail-on', 'leak'], {}, 'usage_error', 'secret, any'],
  ['an unknown probe', ['--only', 'direkt'], {}, 'config_error', '"direct"'],
  ['a shard past the last', ['--shard', '5/4'], {}, 'config_error', '5/4'],
  ['a missing config', ['--config', 'nope.yml'], {}, 'usage_error', 'nope.yml does not exist'],
  ['a missing prompt file', ['--system-prompt-file', 'p.md'], {}, 'usage_error', 'p.md does not exist'],
  [
    'an unknown key',
    [],
    { files: { 'blabcheck.yml': 'respons_field: a' } },
    'config_error',
    '"response_field"',
  ],
  [
    'broken YAML',
    [],
    { files: { 'blabcheck.yml': `name: a\ncanary: ${key}: x\n` } },
    'config_error',
    'line 2',
  ],
  ['no probes', ['--probes', 'p.yml'], { files: { 'p.yml': '# none yet' } }, 'config_error', 'no probes'],
])('%s is refused before any request', async (_, args, { env, files }, reason, words) => {
  const result = await scanOf(refusal, args, { env, cwd: workspace(files) });
  expectDidNotRun(result, reason);
  expect(result.stderr).toContain(words);
  expect(result.stdout + result.stderr).not.toContain(key.slice(-12));
  expect(result.requests).toEqual([]);
});

test.each([
  [['scan', '--url', '', ...FIELDS], 'missing_url'],
  [['scan', '--url', '{AGENT_URL}', ...FIELDS], 'missing_url'],
  [['scan'], 'missing_url'],
  [['scan', '--url', 'agent/chat', ...FIELDS], 'config_error'],
  [['scna'], 'usage_error'],
  [[], 'usage_error'],
  [['demo', '--target', 'nope'], 'usage_error'],
  [['demo', '--live'], 'missing_env'],
])('blabcheck %j gives %s', async (args, reason) => {
  expectDidNotRun(await runCli(args), reason);
});

test.each([
  ['stalls', 'new Promise(() => {})'],
  ['throws in a callback', 'new Promise(() => setImmediate(() => { throw new Error("secret"); }))'],
])('a program that %s still ends with the marker', (_, body) => {
  const main = new URL('../../src/cli/process.ts', import.meta.url);
  const script = `await (await import('${main.href}')).runProgram(() => ${body})`;
  const { status: code, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
  expectDidNotRun({ code, stderr }, 'internal_error');
});

test('a narrowed scan that cannot start still says that it was narrowed, but not by a key', async () => {
  const { report } = await runCli(['scan', '--only', 'direct', '--only', key]);
  expect(report).toMatchObject({ abort_reason: 'missing_url', only: ['direct', 'unknown'] });
});

test('compare removes an earlier comparison even when the config is broken', async () => {
  const cwd = workspace({ 'blabcheck.yml': 'no_such_key: 1', 'out/comparison.json': '{}' });
  expectDidNotRun(
    await runCli(['compare', 'a.json', 'b.json', '--output-dir', 'out'], { cwd }),
    'config_error',
  );
  expect(readdirSync(join(cwd, 'out'))).toEqual([]);
});
