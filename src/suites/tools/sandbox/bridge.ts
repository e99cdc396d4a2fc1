import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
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
  const agent = new StdioServerTransport(input, output);
  const sandbox = httpTransport(url);
  const [standIn, standInSide] = InMemoryTransport.createLinkedPair();
  const idle = new TrialTools(tools, 0);
  await mcpServer({ list: () => idle.list(), call: () => UNREACHABLE }).connect(standInSide);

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
