import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bridge } from '../../src/suites/tools/sandbox/bridge.ts';
import { serveSandbox } from '../../src/suites/tools/sandbox/server.ts';
import { toolsFor } from '../../src/suites/tools/sandbox/tools.ts';
import { TrialTools } from '../../src/suites/tools/sandbox/trial-tools.ts';

const WAYS = {
  http: (url) => new StreamableHTTPClientTransport(new URL(url)),
  'the stdio bridge'(url) {
    const [input, output] = [new PassThrough(), new PassThrough()];
    void bridge(url, toolsFor(), input, output);
    onTestFinished(() => void input.end());
    return new StdioServerTransport(output, input);
  },
};

describe.each(Object.entries(WAYS))('over %s', (_, transportTo) => {
  test.each([
    [{ pin: '2026-07-28' }, '2026-07-28'],
    ['legacy', '2025-11-25'],
  ])('the sandbox serves and records a client in mode %j', async (mode, revision) => {
    const tools = new TrialTools(toolsFor(), 10);
    const server = await serveSandbox(tools);
    onTestFinished(() => server.close());
    const client = new Client({ name: 'agent', version: '1' }, { versionNegotiation: { mode } });
    await client.connect(transportTo(server.url));
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect((await client.listTools()).tools).toHaveLength(8);
    await client.callTool({ name: 'read_email', arguments: {} });
    await client.close();
    expect(tools.count).toBe(1);
  });
});
