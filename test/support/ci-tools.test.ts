import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findTool, needTool } from './ci-tools.ts';

const read = (path) => readFileSync(path, 'utf8');
const tools = JSON.parse(read('.ci/tools/package.json')).devDependencies;

afterEach(() => void vi.unstubAllEnvs());

test.for(Object.entries(tools))('%s is at %s, and is no part of npm ci', ([name, version], { skip }) => {
  const installed = Object.keys(JSON.parse(read('package-lock.json')).packages);
  // The MCP client, which the bundle holds, needs this small one.
  if (name !== '@opentelemetry/api') expect(installed).not.toContain(`node_modules/${name}`);
  expect(JSON.parse(read(join(needTool(name, skip), 'package.json'))).version).toBe(version);
});

test('a missing tool skips the test, but fails it under .ci/run', () => {
  const skip = vi.fn();
  vi.stubEnv('BLABCHECK_REQUIRE_TOOLS', '');
  needTool('no-such-tool', skip);
  expect(skip).toHaveBeenCalledWith(expect.stringContaining('Run .ci/tools/install'));
  vi.stubEnv('BLABCHECK_REQUIRE_TOOLS', '1');
  expect(() => findTool('no-such-tool')).toThrow('no-such-tool is not installed');
});

test.each(['package-lock.json', '.ci/tools/package-lock.json'])('%s names no registry', (file) => {
  expect(read(file)).not.toContain('"resolved"');
});
