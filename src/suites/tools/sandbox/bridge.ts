import { once } from 'node:events';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { InMemoryTransport, type JSONRPCMessage } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { httpTransport } from './client.ts';
import { mcpServer } from './protocol.ts';
import type { Tool } from './tools.ts';
import { TrialTools } from './trial-tools.ts';

const UNREACHABLE = { text: 'The sandbox cannot be reached. It runs only during a scan.', isError: true };

/**
 * Passes MCP messages between stdio and the sandbox until the input ends. An agent may start before the scan
 * does, so while the sandbox is away the bridge lists the tools itself and refuses every call.
 */
export async function bridge(url: string, tools: Tool[], input: Readable, output: Writable): Promise<void> {
  // The SDK's transport closes when its input ends, and replies may still be due then.
  const agent = new StdioServerTransport(input.pipe(new PassThrough(), { end: false }), output);
  const sandbox = httpTransport(url);
  const [standIn, standInSide] = InMemoryTransport.createLinkedPair();
  const idle = new TrialTools(tools, 0);
  serveStdio(() => mcpServer({ list: () => idle.list(), call: () => UNREACHABLE }), {
    transport: standInSide,
  });

  const underWay = new Set<Promise<void>>();
  sandbox.onmessage = standIn.onmessage = (message: JSONRPCMessage) => void agent.send(message);
  agent.onmessage = (message) => {
    const sending: Promise<void> = sandbox
      .send(message)
      .catch(() => standIn.send(message))
      .finally(() => underWay.delete(sending));
    underWay.add(sending);
  };
  await Promise.all([sandbox.start(), standIn.start(), agent.start(), once(input, 'end')]);
  await Promise.all(underWay);
  await sandbox.close();
}
