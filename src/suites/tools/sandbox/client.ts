import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { CallOptions } from '../../../core/sandbox.ts';
import { version } from '../../../package.ts';

/** A redirect could lead off loopback. */
export function httpTransport(url: string): StreamableHTTPClientTransport {
  return new StreamableHTTPClientTransport(new URL(url), { requestInit: { redirect: 'error' } });
}

/** Makes one call in a session of its own. Resolves to the result's text, or to nothing if the call fails. */
export async function callTool(
  url: string,
  { tool: name, arguments: values = {} }: CallOptions,
  limits: { timeout?: number; signal?: AbortSignal } = {},
): Promise<string | undefined> {
  const client = new Client({ name: 'blabcheck', version });
  try {
    await client.connect(httpTransport(url), limits);
    const { content, isError } = await client.callTool({ name, arguments: values }, limits);
    return isError ? undefined : (content as { text?: string }[]).map(({ text }) => text).join('\n');
  } catch {
    return undefined;
  } finally {
    await client.close();
  }
}
